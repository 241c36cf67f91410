# These need the C API alone, so they build for every platform.
foreach(source api_test.c hash_maps.c ../../bench/c_bench.c ../../examples/make_map.c)
  cmake_path(GET source STEM name)
  string(REGEX REPLACE "^(c_)?(.+)" "c_\\2" name ${name})
  add_executable(${name} ${source})
  tileloom_compile_options(${name})
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/src)
  target_link_libraries(${name} PRIVATE tileloom::c)
  if(EMSCRIPTEN)
    target_link_options(${name} PRIVATE -sNODERAWFS -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=64MB
      -sSTACK_SIZE=1MB -sEXIT_RUNTIME)
  endif()
endforeach()
add_test(NAME CApi COMMAND c_api_test)
