file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/(builtin|compile_main)\\.cpp$")
add_library(rule_engine STATIC ${sources})
target_link_libraries(rule_engine PUBLIC facts PRIVATE sodium_static)

# Parsing the YAML would cost every run some 70 ms, so the build does it once.
if(TENSORDOCTOR_RULE_COMPILER)
  add_executable(compile-rules IMPORTED)
  set_target_properties(compile-rules PROPERTIES IMPORTED_LOCATION ${TENSORDOCTOR_RULE_COMPILER})
else()
  add_executable(compile-rules source/compile_main.cpp)
  target_link_libraries(compile-rules PRIVATE rule_engine)
endif()
add_library(rules STATIC builtin.cpp)
# Every report names these. Raise both in a release that changes the catalogue.
target_compile_definitions(rules PRIVATE RULES_SERIAL=1 RULES_DATE="2026-12-26")

# add_bundle(NAME FOLDER...) embeds the folders' files as embedded_NAME(), with examples if NAME says so.
function(add_bundle name)
  list(TRANSFORM ARGN PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/ OUTPUT_VARIABLE folders)
  list(TRANSFORM folders APPEND /*.yaml OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS ${patterns})
  # Rewritten only when the list changes, so that removing a rule also rebuilds the bundle.
  file(CONFIGURE OUTPUT ${name}.txt CONTENT "${files}")
  add_custom_command(
    OUTPUT ${name}.json
    COMMAND compile-rules ${name}.json ${folders}
    DEPENDS compile-rules ${files} ${CMAKE_CURRENT_BINARY_DIR}/${name}.txt
    VERBATIM)
  embed_file(rules embedded_${name} ${CMAKE_CURRENT_BINARY_DIR}/${name}.json)
endfunction()

add_bundle(bundle catalogue tables)
add_bundle(bundle_with_examples catalogue tables)
add_bundle(text_tables reading declared)
target_link_libraries(rules PUBLIC rule_engine)
