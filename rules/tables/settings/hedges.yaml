# The English that shows that a version in a report is not the one installed. All the rows of one key are tried.
source: the wording of public bug reports
rows:
  # Only the words after the last of these are about the version.
  - key: clause-start
    regex: '(?i)^.*(?:[.!?;] |\b(?:but|however|now|whereas|while)\b)'
  # Before a version: an example, a requirement, a suggestion or the past.
  - key: before
    regex: '(?i)\b(?:e\.g|eg|example|such as|try(?: \w+)?(?:$| with| the| using| installing| upgrading| pip)|tried (?:with|also)|also tried|requires?|required|requirements?|needs?|should|must|please|recommend\w*|suggest\w*|consider|downgrad\w*|revert\w*|back to|supports?|supported|compatible|until|before|prior|previous\w*|than|if|instead|unlike|(?:compiled|built) (?:with|against|for|using)|expect\w*|(?:introduced|removed|added|deprecated) in|at least|minimum|up to|(?:upgrad|updat|mov|migrat)\w+ from|(?:can|could) you)\b'
  # Before a version, unless a denial goes with it: "it works with X", but not "it does not work with X".
  - key: success
    regex: '(?i)\b(?:work(?:s|ed|ing)|fine|ok|okay|fix(?:e[sd])?|(?:re)?solve[sd]|succe\w+)\b'
  - key: denial
    regex: '(?i)(?:\b(?:not|never|no longer|stopped|cannot|nor|none|nothing)|n''t|n\xE2\x80\x99t|\bdoesnt|\bdont)(?: \w+){0,2} (?:work|fix|solv|help)'
  # Straight after a version.
  - key: after
    regex: '(?i)^[`*''")]*(?:\+(?:\W|$)|,? (?:or|and) (?:later|newer|higher|above|up|less|lower|older|earlier|greater|below)\b| (?:it |everything |this )?(?:(?:is|was|runs|ran) (?:fine|ok|okay|required|needed)|work(?:s|ed)|fixe[sd]|solve[sd])\b| ?(?:,|/|-|->|to|or|and|vs\.?) ?v?\d+\.\d)'
  # A line that ends so announces a block of advice, unless it has a denial or speaks of trouble.
  - key: advice
    regex: '(?i)\b(?:work(?:s|ed|ing)|work-?arounds?|fix(?:e[sd])?|solution|solved?|resolved|try|downgrad\w+|recommend\w*|suggest\w*)\b[^.]*:\**$'
  # Straight before a package that the reporter changed. The others that worked before that are still installed.
  - key: change
    regex: '(?i)\b(?:(?:up(?:grad|dat)|bump)(?:ed|ing)(?: to)?|(?:went|going|mov(?:ed|ing)|switch(?:ed|ing))(?: up)? to)(?: the| my)?[ `*]*$'
  - key: trouble
    regex: '(?i)\b(?:error|fail\w*|when|but|tried|to (?:run|import|install|use|load|build))\b'
