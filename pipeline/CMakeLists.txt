file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(pipeline STATIC ${sources})
target_compile_definitions(pipeline PUBLIC TENSORDOCTOR_VERSION="${PROJECT_VERSION}")
target_link_libraries(pipeline PUBLIC probes rules PRIVATE sodium_static)
