# The first Python on which torch.compile refuses to run.
source:
  - check_if_dynamo_supported in torch/_dynamo/eval_frame.py of each wheel
rows:
  - {key: "==2.0.*", python: "3.11"}
  - {key: ">=2.1,<2.4", python: "3.12"}
  - {key: ">=2.4,<2.6", python: "3.13"}
  - {key: ">=2.6,<2.10", python: "3.14"}
  - {key: ">=2.10,<2.14", python: "3.15"}
