id: mlx-lacks-model-type
title: mlx-lm {mlx-lm} does not know this model's type
severity: error
needs_log: true
subjects: [mlx-lm]
when:
  - os.family is macos
log:
  - regex: 'No module named ''mlx_lm\.models\.\w+'''
  - regex: 'ERROR:root:Model type [\w-]+ not supported\.'
symptom: "ValueError: Model type gemma4 not supported."
why: It has a module for each architecture, so a new model needs a release that came after it.
fix:
  - install: mlx-lm >{mlx-lm}
    advice: It should be at least as new as the model.
  - advice: Upgrade mlx-lm, or use mlx-vlm for a model that takes images.
refs:
  - mlx_lm/utils.py in the mlx-lm 0.28.3 wheel
examples:
  - {expect: likely, given: {}, log: "ModuleNotFoundError: No module named 'mlx_lm.models.gemma4'"}
  - {expect: likely, given: {}, log: "ERROR:root:Model type gemma4 not supported."}
  - {expect: quiet, given: {os.family: linux}, log: "ModuleNotFoundError: No module named 'mlx_lm.models.gemma4'"}
