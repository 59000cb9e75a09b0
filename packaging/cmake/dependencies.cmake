# Finds the libraries. Each minimum is Debian 12's version, the oldest that is tested.

# conda's compiler has a C library of its own, and must not be given the system's libraries.
cmake_path(SET conda_prefix "$ENV{CONDA_PREFIX}")
cmake_path(IS_PREFIX conda_prefix "${CMAKE_CXX_COMPILER}" is_conda_compiler)
if(conda_prefix AND is_conda_compiler)
  list(PREPEND CMAKE_PREFIX_PATH ${conda_prefix})
endif()

# Notes a library that is missing or too old, so that one message can name them all.
macro(require_version name minimum found)
  if("${found}" STREQUAL "")
    string(APPEND unmet_libraries "\n  ${name} ${minimum} or later: not found")
  elseif("${found}" VERSION_LESS ${minimum})
    string(APPEND unmet_libraries "\n  ${name} ${minimum} or later: found ${found}")
  endif()
endmacro()

# Given a version, find_package would also refuse a later major release.
macro(require_package name minimum)
  find_package(${name} CONFIG QUIET)
  require_version(${name} ${minimum} "${${name}_VERSION}")
endmacro()

macro(require_module prefix module minimum)
  pkg_check_modules(${prefix} QUIET ${module})
  require_version(${module} ${minimum} "${${prefix}_VERSION}")
endmacro()

find_package(PkgConfig QUIET)
require_version(pkg-config 0.29 "${PKG_CONFIG_VERSION_STRING}")
require_package(CLI11 2.1.2)
require_package(CpuFeatures 0.7.0)
require_package(fmt 9.1.0)
require_package(nlohmann_json 3.11.2)
require_package(tl-expected 1.0.0)
require_package(tomlplusplus 3.3.0)
# Headers only: the library is loaded when a URL is first read.
require_module(CURL libcurl 7.88.1)
require_module(sodium_static libsodium 1.0.18)
require_module(yaml_cpp yaml-cpp 0.7.0)
require_module(zlib_static zlib 1.2.13)
require_module(zstd_static libzstd 1.5.4)

# RE2's version is the number of its binary interface. Older releases give it only in the library's name.
pkg_check_modules(re2_static QUIET re2)
set(re2_version "${re2_static_VERSION}")
if(re2_version STREQUAL 0.0.0)
  file(REAL_PATH ${re2_static_LIBDIR}/libre2${CMAKE_SHARED_LIBRARY_SUFFIX} re2_file)
  string(REGEX REPLACE ".*libre2[.so]*([0-9]*).*" "\\1" re2_version ${re2_file})
endif()
require_version(re2 9 "${re2_version}")

# utfcpp's headers have no version, and not every packager adds one. This header came with 3.2.
find_path(UTFCPP_INCLUDE_DIR utf8/cpp17.h PATH_SUFFIXES utf8cpp)
if(NOT UTFCPP_INCLUDE_DIR)
  require_version(utfcpp 3.2 "")
endif()

if(unmet_libraries)
  execute_process(COMMAND sh ${PROJECT_SOURCE_DIR}/packaging/setup.sh --advise ERROR_VARIABLE advice)
  message(FATAL_ERROR "The build needs:${unmet_libraries}\n${advice}")
endif()

# Its own target would link a shared library, and we compile it from its headers.
get_target_property(TOMLPLUSPLUS_INCLUDE_DIR tomlplusplus::tomlplusplus INTERFACE_INCLUDE_DIRECTORIES)

# Makes a target of a pkg-config module and all that it needs, as archives where they exist: a bad library on
# LD_LIBRARY_PATH would stop us before main, on just the machine that we are needed on.
function(add_static_dependency target)
  add_library(${target} INTERFACE IMPORTED)
  target_include_directories(${target} INTERFACE ${${target}_INCLUDE_DIRS})
  foreach(library IN LISTS ${target}_STATIC_LIBRARIES)
    if(NOT library MATCHES "^(m|rt|pthread|dl|atomic)$")
      find_library(ARCHIVE_${library} NAMES lib${library}.a ${library} NAMES_PER_DIR
                   HINTS ${${target}_LIBDIR} ${${target}_STATIC_LIBRARY_DIRS} REQUIRED)
      target_link_libraries(${target} INTERFACE ${ARCHIVE_${library}})
      if(NOT ARCHIVE_${library} MATCHES "\\.a$")
        set(HAS_SHARED_DEPENDENCY ON PARENT_SCOPE)
      endif()
    endif()
  endforeach()
endfunction()

foreach(target yaml_cpp re2_static sodium_static zlib_static zstd_static)
  add_static_dependency(${target})
endforeach()
