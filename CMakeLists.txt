cmake_minimum_required(VERSION 4.4)
project(tileloom VERSION 0.1.0 LANGUAGES C CXX
  DESCRIPTION "Generates game maps: from tiles or examples, caves, and endless worlds")

option(TILELOOM_FORMATS "Build the readers and writers of files" ON)
option(TILELOOM_CLI "Build the tileloom program" ${PROJECT_IS_TOP_LEVEL})
option(TILELOOM_TESTS "Build the tests, examples and benchmarks" OFF)
option(TILELOOM_FUZZ "Build the fuzzer with the tests, which needs Clang" OFF)
option(TILELOOM_WERROR "Treat warnings as errors" OFF)
option(TILELOOM_JUMBO "Compile each folder as one file: a whole build is quicker, an edit slower" ON)
option(TILELOOM_INSTALL "Add rules to install and package" ${PROJECT_IS_TOP_LEVEL})
set(TILELOOM_HEADERS "" CACHE PATH
  "A folder with fmt/, hwy/ and nlohmann/, in place of their packages, as when cross-compiling")

# The runtime alone also builds with the older compilers that engines and cross toolchains bring.
if(TILELOOM_FORMATS AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 16)
  message(FATAL_ERROR "Tileloom needs GCC 16 or later, and this is ${CMAKE_CXX_COMPILER_VERSION}. "
    "Set CC and CXX to a newer one, or build only the runtime with -DTILELOOM_FORMATS=OFF.")
endif()

# Flags for our own targets, which do not reach programs that use the library.
function(tileloom_compile_options target)
  set_target_properties(${target} PROPERTIES
    C_STANDARD 23 C_EXTENSIONS OFF CXX_STANDARD 23 CXX_STANDARD_REQUIRED ON CXX_EXTENSIONS OFF
    CXX_SCAN_FOR_MODULES OFF COMPILE_WARNING_AS_ERROR ${TILELOOM_WERROR}
    UNITY_BUILD ${TILELOOM_JUMBO} UNITY_BUILD_BATCH_SIZE 0
    # Under any other name, Clang's analyser would pass over the sources that the file includes.
    UNITY_BUILD_FILENAME_PREFIX UnifiedSource_)
  if(NOT MSVC)
    # A fused multiply-add rounds differently, and would make maps differ between platforms.
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow -ffp-contract=off)
  endif()
endfunction()

add_subdirectory(src)
if(TILELOOM_CLI AND TILELOOM_FORMATS)
  add_subdirectory(apps/cli)
endif()
if(TILELOOM_TESTS)
  enable_testing()
  add_subdirectory(tests/c)
endif()
if(TILELOOM_TESTS AND TILELOOM_FORMATS)
  add_subdirectory(examples)
  add_subdirectory(tests)
  if(NOT TILELOOM_FUZZ)
    add_subdirectory(bench)
  endif()
endif()
if(TILELOOM_INSTALL)
  include(cmake/install.cmake)
endif()
