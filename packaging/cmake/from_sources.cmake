# The targets of dependencies.cmake, compiled for whichever system the toolchain is for.
enable_language(C)
set(CMAKE_C_FLAGS_RELEASE "-O2 -DNDEBUG")
set(sources_root ${TENSORDOCTOR_SOURCES})
include_directories(SYSTEM ${sources_root}/include ${sources_root}/include/utf8cpp)
foreach(name fmt::fmt-header-only CLI11::CLI11 nlohmann_json::nlohmann_json tl::expected)
  add_library(${name} INTERFACE IMPORTED)
endforeach()
target_compile_definitions(fmt::fmt-header-only INTERFACE FMT_HEADER_ONLY)
set(UTFCPP_INCLUDE_DIR ${sources_root}/include)
set(TOMLPLUSPLUS_INCLUDE_DIR ${sources_root}/include)

# add_source_library(TARGET FOLDER HEADERS PATTERN...), with the last two under FOLDER.
function(add_source_library target folder headers)
  list(TRANSFORM ARGN PREPEND ${sources_root}/${folder}/ OUTPUT_VARIABLE patterns)
  file(GLOB files ${patterns})
  add_library(${target} STATIC ${files})
  set_target_properties(${target} PROPERTIES UNITY_BUILD OFF COMPILE_OPTIONS -w CXX_STANDARD 17)
  target_include_directories(${target} SYSTEM PUBLIC ${sources_root}/${folder}/${headers})
endfunction()

add_source_library(yaml_cpp yaml-cpp include
  src/d*.cpp src/exceptions.cpp src/exp.cpp src/null.cpp src/parser.cpp src/regex_yaml.cpp src/s*.cpp src/tag.cpp)
target_compile_definitions(yaml_cpp PUBLIC YAML_CPP_STATIC_DEFINE)

add_source_library(re2_static re2 . re2/*.cc util/rune.cc util/strutil.cc)

add_source_library(cpu_features cpu-features include
  src/filesystem.c src/stack_line_reader.c src/string_view.c src/impl_*.c)
target_sources(cpu_features PRIVATE $<$<PLATFORM_ID:Linux>:${sources_root}/cpu-features/src/hwcaps.c>)
target_compile_definitions(cpu_features PRIVATE STACK_LINE_READER_BUFFER_SIZE=1024
  $<$<PLATFORM_ID:Linux>:HAVE_STRONG_GETAUXVAL> $<$<PLATFORM_ID:Darwin>:HAVE_SYSCTLBYNAME>)
add_library(CpuFeatures::cpu_features ALIAS cpu_features)

# Unconfigured, libsodium is its portable reference code, which is all that checking a signature needs.
add_source_library(sodium_static libsodium src/libsodium/include
  src/libsodium/*/*.c src/libsodium/*/*/*.c src/libsodium/*/*/*/*.c)
target_include_directories(sodium_static PRIVATE ${sources_root}/libsodium/src/libsodium/include/sodium)
target_compile_definitions(sodium_static PUBLIC SODIUM_STATIC PRIVATE CONFIGURED=1 _GNU_SOURCE)
target_link_libraries(sodium_static PRIVATE $<$<PLATFORM_ID:Windows>:advapi32>)

# Only what decompresses.
add_source_library(zlib_static zlib . adler32.c crc32.c inffast.c inflate.c inftrees.c zutil.c)
add_source_library(zstd_static libzstd lib lib/common/*.c lib/decompress/*.c)
target_compile_definitions(zstd_static PRIVATE ZSTD_DISABLE_ASM)
