id: illegal-instruction
builtin: true
title: The program ran an instruction that this processor lacks
severity: error
why: A package was compiled for a newer processor, or the machine is emulated.
wording:
  other_build: Install a build for this processor, such as conda-forge's, or compile the package here.
