python: "3.11"
install: [gradio==4.44.1]
as_of: 2025-04-15
trigger: |
  import gradio
  gradio.Interface(lambda x: x, "file", "file", analytics_enabled=False).get_api_info()
variables: {GRADIO_ANALYTICS_ENABLED: "False"}
fails_with: argument of type 'bool' is not iterable
expect: gradio-misreads-pydantic-schema
