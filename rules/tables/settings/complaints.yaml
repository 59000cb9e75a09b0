# How people tell of a fault that raises nothing. A line of a report that matches `regex` makes likely the rules whose
# `symptom` is one of `symptoms`, if the report gives packages and a system that fit them.
source: the wording of public bug reports
rows:
  - key: gpu-unseen
    symptoms: ["tf.config.list_physical_devices('GPU') returns []", torch.cuda.is_available() returns False]
    regex: '(?i)(?:\bnot|n.{1,3}t|\bnever|unable to|fails? to) (?:being |able to )?(?:detect|find|see|recogni[sz])\w* (?:the |my |any |an? )?(?:nvidia )?gpu|\bgpus?(?: is| are| was)? ?(?:not|n.{1,3}t) (?:being )?(?:detected|found|recogni[sz]ed|visible|available|used)|\bno gpus?(?: is| are| was)? (?:detected|found|visible)|\bgpus?\b[^\[\]=]{0,30}(?:\[ ?\]|empty list)|gpus available:? +0\b|cuda\.is_available\(\)[`)\s:]*(?:(?:return(?:s|ed|ing)?|is|gives|says|prints)[`\s]+)?false(?:$|[^:])'
