find_package(benchmark REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(tileloom_bench ${sources})
tileloom_compile_options(tileloom_bench)
target_compile_definitions(tileloom_bench PRIVATE TILELOOM_ROOT="${PROJECT_SOURCE_DIR}")
target_link_libraries(tileloom_bench PRIVATE tileloom_formats benchmark::benchmark_main)
