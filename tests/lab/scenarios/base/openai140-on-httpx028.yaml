python: "3.11"
install: [openai==1.40.0, httpx==0.28.1]
as_of: 2026-12-28
trigger: import openai; openai.OpenAI(api_key="none")
fails_with: unexpected keyword argument 'proxies'
expect: openai-passes-proxies-to-httpx
