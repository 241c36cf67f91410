find_package(benchmark REQUIRED)

foreach(name solver_bench files_bench cave_bench world_bench)
  add_executable(${name} ${name}.cpp)
  tileloom_compile_options(${name})
  # Google Benchmark's macros use __COUNTER__.
  target_compile_options(${name} PRIVATE $<$<CXX_COMPILER_ID:Clang>:-Wno-c2y-extensions>)
  target_compile_definitions(${name} PRIVATE TILELOOM_ROOT="${PROJECT_SOURCE_DIR}")
  target_link_libraries(${name} PRIVATE tileloom_formats_layer tileloom::runtime benchmark::benchmark_main)
endforeach()
