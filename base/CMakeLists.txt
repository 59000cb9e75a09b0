file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(base STATIC ${sources})
# toml++ is slow to compile, and seldom needs it.
set_source_files_properties(toml.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_include_directories(base PUBLIC ${PROJECT_SOURCE_DIR})
target_include_directories(base SYSTEM PRIVATE ${UTFCPP_INCLUDE_DIR} ${TOMLPLUSPLUS_INCLUDE_DIR})
target_link_libraries(base PUBLIC fmt::fmt-header-only nlohmann_json::nlohmann_json tl::expected Threads::Threads
                           PRIVATE yaml_cpp re2_static zlib_static zstd_static)
