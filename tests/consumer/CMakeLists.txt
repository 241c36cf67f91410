# A user's project, which `scripts/test install` builds outside the checkout.
cmake_minimum_required(VERSION 4.4)
project(consumer C CXX)

if(REPOSITORY)
  include(FetchContent)
  FetchContent_Declare(tileloom GIT_REPOSITORY ${REPOSITORY} GIT_TAG main)
  FetchContent_MakeAvailable(tileloom)
else()
  find_package(tileloom 0.1 REQUIRED ${COMPONENTS})
endif()

add_executable(from_c make_map.c)
target_link_libraries(from_c PRIVATE tileloom::c)
if(NOT COMPONENTS)
  add_executable(from_cpp make_map.cpp)
  target_link_libraries(from_cpp PRIVATE tileloom::formats)
endif()
