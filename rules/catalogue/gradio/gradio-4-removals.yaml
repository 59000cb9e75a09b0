id: gradio-4-removals
title: gradio {gradio} lacks what apps for gradio 3 use
severity: error
needs_log: true
subjects: [gradio]
when:
  - gradio >=4
log:
  - regex: 'module ''gradio'' has no attribute ''(inputs|outputs|Box)'''
  - regex: 'No module named ''(gradio\.inputs|gradio\.outputs)'''
  - regex: '''(Textbox|Chatbot|Gallery|Button|Row|Image)'' object has no attribute ''style'''
  - regex: 'launch\(\) got an unexpected keyword argument ''enable_queue'''
  - regex: 'Blocks\.queue\(\) got an unexpected keyword argument ''concurrency_count'''
  - regex: '\bImage\.__init__\(\) got an unexpected keyword argument ''(source|tool)'''
  - regex: '\b(Audio|Video)\.__init__\(\) got an unexpected keyword argument ''source'''
symptom: "AttributeError: module 'gradio' has no attribute 'inputs'"
why: gradio 4 removed the inputs and outputs modules, Box, the style() methods and enable_queue.
fix:
  - install: gradio <4
  - advice: Update the app.
refs:
  - https://github.com/gradio-app/gradio/blob/gradio%403.50.2/gradio/__init__.py
  - https://github.com/gradio-app/gradio/blob/gradio%403.50.2/gradio/blocks.py
  - gradio/components/audio.py in the gradio 3.50.2 and 4.0.0 wheels
examples:
  - {expect: confirmed, given: {gradio: 4.0.0}, log: "AttributeError: module 'gradio' has no attribute 'inputs'"}
  - {expect: quiet, given: {gradio: 3.50.2}, log: "AttributeError: module 'gradio' has no attribute 'inputs'"}
  - {expect: likely, given: {}, log: "AttributeError: module 'gradio' has no attribute 'inputs'"}
  - {expect: likely, given: {}, log: "ModuleNotFoundError: No module named 'gradio.inputs'"}
  - {expect: likely, given: {}, log: "AttributeError: 'Textbox' object has no attribute 'style'"}
  - {expect: likely, given: {}, log: "TypeError: launch() got an unexpected keyword argument 'enable_queue'"}
  - {expect: likely, given: {}, log: "TypeError: Blocks.queue() got an unexpected keyword argument 'concurrency_count'"}
  - {expect: likely, given: {}, log: "TypeError: Image.__init__() got an unexpected keyword argument 'source'"}
  - {expect: likely, given: {}, log: "TypeError: Audio.__init__() got an unexpected keyword argument 'source'"}
