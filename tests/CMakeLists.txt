find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
find_program(JSONSCHEMA jsonschema REQUIRED)
include(GoogleTest)

file(GLOB sources CONFIGURE_DEPENDS *.cpp support/*.cpp)
add_executable(tileloom_tests ${sources})
tileloom_compile_options(tileloom_tests)
# Test code gains nothing from the optimiser, which would double its build time.
target_compile_options(tileloom_tests PRIVATE -O0)
target_link_libraries(tileloom_tests PRIVATE
  tileloom_formats_layer tileloom::runtime GTest::gmock GTest::gtest_main rapidcheck)
target_compile_definitions(tileloom_tests PRIVATE
  TILELOOM_ROOT="${PROJECT_SOURCE_DIR}"
  TILELOOM_PROGRAM="$<TARGET_FILE:tileloom>"
  TILELOOM_SANITIZED=$<IF:$<BOOL:${TILELOOM_FUZZ}>,true,false>
  JSONSCHEMA_PROGRAM="${JSONSCHEMA}"
  NPM_MODULES="${PROJECT_SOURCE_DIR}/build/npm/node_modules")
add_dependencies(tileloom_tests tileloom)
gtest_discover_tests(tileloom_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60)

add_executable(threads_test threads/threads_test.cpp)
tileloom_compile_options(threads_test)
target_link_libraries(threads_test PRIVATE tileloom::runtime GTest::gtest_main)
add_test(NAME Threads COMMAND threads_test)

add_subdirectory(fuzz)
