format: 2
id: torch-compile-needs-cxx
title: torch.compile finds no C++ compiler
severity: error
needs_log: true
subjects: [torch, compiler]
log:
  - No working C++ compiler found in torch._inductor
  - regex: 'Compiler: \S+ is not found'
why: It generates C++ for the CPU and compiles it at run time.
fix:
  - advice: Install g++. CXX names the compiler.
    when: [os.family is linux|macos]
  - advice: On Windows, install the Visual Studio Build Tools, and start Python from their prompt.
    when: [os.family is windows]
refs:
  - torch/_inductor/exc.py and cpp_builder.py in the torch 2.9.1 wheel
examples:
  - {expect: quiet, given: {}}
  - {expect: confirmed, given: {}, log: "No working C++ compiler found in torch._inductor"}
  - {expect: confirmed, given: {}, log: "RuntimeError: Compiler: cl is not found."}
