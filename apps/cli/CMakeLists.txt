find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(TBB REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(tileloom ${sources})
tileloom_compile_options(tileloom)
set_target_properties(tileloom PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_compile_definitions(tileloom PRIVATE TILELOOM_VERSION="${PROJECT_VERSION}")
target_link_libraries(tileloom PRIVATE
  tileloom::formats CLI11::CLI11 fmt::fmt nlohmann_json::nlohmann_json TBB::tbb)
