add_executable(make_map make_map.cpp)
tileloom_compile_options(make_map)
target_link_libraries(make_map PRIVATE tileloom::formats)

add_test(NAME Examples.MakeMap
  COMMAND make_map ${CMAKE_CURRENT_BINARY_DIR}/roads.png
  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
