# Other builds describe the fuzzer for the linter, and do not compile it.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(tileloom_fuzz EXCLUDE_FROM_ALL ${sources})
tileloom_compile_options(tileloom_fuzz)
target_compile_definitions(tileloom_fuzz PRIVATE TILELOOM_ROOT="${PROJECT_SOURCE_DIR}")
target_link_libraries(tileloom_fuzz PRIVATE
  tileloom_capi_tools_layer tileloom_capi_layer tileloom_formats_layer tileloom::runtime)

if(TILELOOM_FUZZ)
  set_target_properties(tileloom_fuzz PROPERTIES EXCLUDE_FROM_ALL OFF)
  target_link_options(tileloom_fuzz PRIVATE -fsanitize=fuzzer)
  # Coverage guides the fuzzer through the code that reads input. It would only slow the rest.
  foreach(name base_layer solve_layer cave_layer mesh_layer constrain_layer check_layer world_layer
      tests fuzz)
    target_compile_options(tileloom_${name} PRIVATE
      -fno-sanitize-coverage=inline-8bit-counters,indirect-calls,pc-table,stack-depth,trace-cmp)
  endforeach()
endif()
