id: transformers-check-model-inputs-changed
title: The model code and transformers {transformers} disagree about check_model_inputs
severity: error
needs_log: true
subjects: [transformers]
when:
  - transformers <4.57.4
log:
  - "check_model_inputs() missing 1 required positional argument: 'func'"
  - regex: 'check_model_inputs\.<locals>\.wrapped_fn\(\) got an unexpected keyword'
why: The decorator takes no brackets up to 4.57.1, and needs them in 4.57.2 and 4.57.3. From 4.57.4 both forms work.
fix:
  - install: transformers >=4.57.4,<5
refs:
  - transformers/utils/generic.py in the transformers wheels from 4.57.1 to 4.57.6
examples:
  - expect: confirmed
    given: {transformers: 4.57.1}
    log: "check_model_inputs() missing 1 required positional argument: 'func'"
  - expect: likely
    given: {}
    log: "TypeError: check_model_inputs.<locals>.wrapped_fn() got an unexpected keyword argument 'input_ids'"
  - expect: quiet
    given: {transformers: 4.57.4}
    log: "check_model_inputs() missing 1 required positional argument: 'func'"
