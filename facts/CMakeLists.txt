file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(facts STATIC ${sources})
target_link_libraries(facts PUBLIC base)
