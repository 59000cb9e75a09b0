file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/builtin\\.cpp$")
add_library(rule_engine STATIC ${sources})
target_link_libraries(rule_engine PUBLIC facts PRIVATE sodium_static)
generate_check_ids(${CMAKE_CURRENT_BINARY_DIR}/include/rules/check_ids.hpp ${CMAKE_CURRENT_SOURCE_DIR}/catalogue/checks)
target_include_directories(rule_engine SYSTEM PUBLIC ${CMAKE_CURRENT_BINARY_DIR}/include)
# A check that is missing from TENSORDOCTOR_CHECKS has no declaration.
target_compile_options(rule_engine PRIVATE -Werror=missing-$<IF:$<CXX_COMPILER_ID:GNU>,declarations,prototypes>)

# Parsing the YAML would cost every run hundreds of milliseconds, so the build does it once.
if(TENSORDOCTOR_RULE_COMPILER)
  add_executable(compile-rules IMPORTED)
  set_target_properties(compile-rules PROPERTIES IMPORTED_LOCATION ${TENSORDOCTOR_RULE_COMPILER})
else()
  add_executable(compile-rules ${PROJECT_SOURCE_DIR}/tools/compile_rules.cpp ${PROJECT_SOURCE_DIR}/pipeline/rule_files.cpp)
  target_link_libraries(compile-rules PRIVATE rule_engine probes)
endif()
add_library(rules STATIC engine/loading/builtin.cpp)
include(edition.cmake)
target_compile_definitions(rules PRIVATE RULES_SERIAL=${RULES_SERIAL} RULES_DATE="${RULES_DATE}")

# embed_rules(NAME.ENDING FOLDER...) embeds what compile-rules makes of the folders as embedded_NAME().
function(embed_rules output)
  get_filename_component(name ${output} NAME_WE)
  list(TRANSFORM ARGN PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/ OUTPUT_VARIABLE folders)
  list(TRANSFORM folders APPEND /*.yaml OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS ${patterns})
  # Rewritten only when the list changes, so that removing a rule also rebuilds it.
  file(CONFIGURE OUTPUT ${name}.txt CONTENT "${files}")
  add_custom_command(
    OUTPUT ${output}
    COMMAND compile-rules ${output} ${folders}
    DEPENDS compile-rules ${files} ${CMAKE_CURRENT_BINARY_DIR}/${name}.txt
    VERBATIM)
  embed_file(rules embedded_${name} ${CMAKE_CURRENT_BINARY_DIR}/${output})
endfunction()

embed_rules(rules.image catalogue tables generated)
embed_rules(examples.json catalogue tables generated)

file(GLOB histories CONFIGURE_DEPENDS generated/history/*.zst)
file(CONFIGURE OUTPUT history.txt CONTENT "${histories}")
add_custom_command(
  OUTPUT embedded_history.cpp
  COMMAND compile-rules embedded_history.cpp ${CMAKE_CURRENT_SOURCE_DIR}/generated/history
  DEPENDS compile-rules ${histories} ${CMAKE_CURRENT_BINARY_DIR}/history.txt
  VERBATIM)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/embedded_history.cpp PROPERTIES
  SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS -Wno-overlength-strings)
target_sources(rules PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/embedded_history.cpp)
target_link_libraries(rules PUBLIC rule_engine)

# For tools/history, and its tests.
add_executable(survey-release ${PROJECT_SOURCE_DIR}/tools/survey_release.cpp)
target_link_libraries(survey-release PRIVATE rules probes)
set_target_properties(survey-release PROPERTIES EXCLUDE_FROM_ALL $<NOT:$<BOOL:${TENSORDOCTOR_TESTS}>>)
