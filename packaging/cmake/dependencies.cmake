# Everything but glibc is linked statically: a bad library on LD_LIBRARY_PATH would stop us before main,
# on just the machine that we are needed on.
if(SKBUILD)
  execute_process(COMMAND sh ${PROJECT_SOURCE_DIR}/packaging/setup.sh --only-name libraries
                  RESULT_VARIABLE status ERROR_VARIABLE advice)
  if(status EQUAL 1)
    message(FATAL_ERROR "${advice}")
  endif()
endif()

find_package(PkgConfig REQUIRED)
find_package(fmt REQUIRED)
find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(tl-expected REQUIRED)
find_package(CpuFeatures REQUIRED)
find_path(UTFCPP_INCLUDE_DIR utf8.h PATH_SUFFIXES utf8cpp REQUIRED)
find_path(TOMLPLUSPLUS_INCLUDE_DIR toml++/toml.h REQUIRED)
# Headers only: the library is loaded when a URL is first read.
pkg_check_modules(CURL REQUIRED libcurl)

# An imported target for a pkg-config module and all that it needs, as archives where they exist.
function(add_static_dependency target module)
  pkg_check_modules(${target} REQUIRED ${module})
  add_library(${target} INTERFACE IMPORTED)
  target_include_directories(${target} INTERFACE ${${target}_INCLUDE_DIRS})
  set(archives)
  foreach(library IN LISTS ${target}_STATIC_LIBRARIES)
    if(NOT library MATCHES "^(m|rt|pthread|dl|atomic)$")
      find_library(ARCHIVE_${library} NAMES lib${library}.a ${library} HINTS ${${target}_STATIC_LIBRARY_DIRS} REQUIRED)
      list(APPEND archives ${ARCHIVE_${library}})
    endif()
  endforeach()
  target_link_libraries(${target} INTERFACE ${archives})
endfunction()

add_static_dependency(yaml_cpp yaml-cpp)
add_static_dependency(re2_static re2)
add_static_dependency(sodium_static libsodium)
add_static_dependency(zlib_static zlib)
add_static_dependency(zstd_static libzstd)
