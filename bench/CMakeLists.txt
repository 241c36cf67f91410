find_package(benchmark REQUIRED)

foreach(name solver_bench files_bench cave_bench world_bench)
  add_executable(${name} ${name}.cpp)
  tileloom_compile_options(${name})
  target_compile_definitions(${name} PRIVATE TILELOOM_ROOT="${PROJECT_SOURCE_DIR}")
  target_link_libraries(${name} PRIVATE tileloom_formats_layer tileloom::runtime benchmark::benchmark_main)
endforeach()
