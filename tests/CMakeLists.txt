if(TENSORDOCTOR_SOURCES)
  file(CONFIGURE OUTPUT catch_main.cpp CONTENT "#define CATCH_CONFIG_MAIN\n#include <catch2/catch.hpp>\n")
  add_library(catch_main STATIC ${CMAKE_CURRENT_BINARY_DIR}/catch_main.cpp)
  target_compile_options(catch_main PRIVATE -O0)
  add_library(Catch2::Catch2WithMain ALIAS catch_main)
else()
  find_package(Catch2 REQUIRED)
endif()

file(GLOB sources CONFIGURE_DEPENDS unit/*.cpp)
add_executable(unit-tests ${sources})
target_compile_definitions(unit-tests PRIVATE TEST_DATA="${CMAKE_CURRENT_SOURCE_DIR}/data")
# Optimising test code takes far longer than running it.
target_compile_options(unit-tests PRIVATE -O0)
target_link_libraries(unit-tests PRIVATE cli Catch2::Catch2WithMain)

# One library stands in for both of NVIDIA's; the tests link to it under each name.
add_library(nvidia-stand-in MODULE stand_ins/nvidia.cpp)

if(WIN32)
  target_compile_options(unit-tests PRIVATE -Wa,-mbig-obj)
endif()

add_executable(elf-dump stand_ins/elf_dump.cpp)
target_compile_options(elf-dump PRIVATE -O0)
target_link_libraries(elf-dump PRIVATE probes)

add_executable(syntax-dump stand_ins/syntax_dump.cpp)
target_compile_options(syntax-dump PRIVATE -O0)
target_link_libraries(syntax-dump PRIVATE probes)

# Without libFuzzer it is not built, but is still linted.
add_library(fuzz_targets OBJECT fuzz/targets.cpp)
target_link_libraries(fuzz_targets PUBLIC cli)
set_target_properties(fuzz_targets PROPERTIES EXCLUDE_FROM_ALL ON)
if(TENSORDOCTOR_FUZZ)
  add_executable(fuzz $<TARGET_OBJECTS:fuzz_targets>)
  target_link_libraries(fuzz PRIVATE cli -fsanitize=fuzzer)
endif()

add_test(NAME unit COMMAND unit-tests)
add_test(NAME rule-examples COMMAND tensordoctor rules test)
# The system's Python is the one that its pytest and PyYAML packages are for.
find_program(TENSORDOCTOR_PYTHON python3 HINTS /usr/bin)
set(program_tests cli)
set(variables TENSORDOCTOR_BUILD=${PROJECT_BINARY_DIR})
if(TENSORDOCTOR_SANITIZE)
  # A sanitized run takes seconds, so only the tests with the rawest input, or the most threads, are run.
  set(program_tests binaries diff from golden imports loader run sharing)
  list(TRANSFORM program_tests REPLACE ".+" "cli/test_\\0.py")
  list(APPEND variables TENSORDOCTOR_SANITIZED=${TENSORDOCTOR_SANITIZE})
endif()
add_test(NAME program COMMAND ${TENSORDOCTOR_PYTHON} -m pytest -q -rs -n auto --dist loadfile ${program_tests}
         WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
set_tests_properties(program PROPERTIES ENVIRONMENT "${variables}")
