# The runtime on its own needs header-only libraries alone. Beside the formats, which need compiled
# libraries anyway, it takes the compiled fmt: that halves the build time.
add_library(tileloom_headers INTERFACE)
if(TILELOOM_HEADERS)
  target_include_directories(tileloom_headers SYSTEM INTERFACE ${TILELOOM_HEADERS})
  target_compile_definitions(tileloom_headers INTERFACE FMT_HEADER_ONLY)
else()
  find_package(fmt REQUIRED)
  find_package(hwy REQUIRED)
  find_package(nlohmann_json REQUIRED)
  get_target_property(highway_headers hwy::hwy INTERFACE_INCLUDE_DIRECTORIES)
  target_include_directories(tileloom_headers SYSTEM INTERFACE ${highway_headers})
  target_link_libraries(tileloom_headers INTERFACE nlohmann_json::nlohmann_json
    $<IF:$<BOOL:${TILELOOM_FORMATS}>,fmt::fmt,fmt::fmt-header-only>)
  if(TILELOOM_FORMATS)
    set(compiled_fmt fmt::fmt)
  endif()
endif()

# A layer is a folder. Its sources see only its own headers and those of the layers that it USES,
# so a dependency in the wrong direction does not compile.
function(tileloom_layer name)
  cmake_parse_arguments(PARSE_ARGV 1 layer "" "" "USES;LIBRARIES")
  file(GLOB sources CONFIGURE_DEPENDS ${name}/*.cpp)
  add_library(tileloom_${name}_layer OBJECT ${sources})
  tileloom_compile_options(tileloom_${name}_layer)
  set_target_properties(tileloom_${name}_layer PROPERTIES
    POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
  target_include_directories(tileloom_${name}_layer PUBLIC ${name} ${PROJECT_SOURCE_DIR}/include)
  list(TRANSFORM layer_USES REPLACE "(.+)" "tileloom_\\1_layer")
  target_link_libraries(tileloom_${name}_layer PUBLIC ${layer_USES} ${layer_LIBRARIES})
endfunction()

# What programs link: the code of some layers, with the public headers alone.
function(tileloom_library name type)
  list(TRANSFORM ARGN REPLACE "(.+)" "$<TARGET_OBJECTS:tileloom_\\1_layer>")
  add_library(tileloom_${name} ${type} ${ARGN})
  add_library(tileloom::${name} ALIAS tileloom_${name})
  set_target_properties(tileloom_${name} PROPERTIES EXPORT_NAME ${name})
  target_include_directories(tileloom_${name} INTERFACE
    $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:include>)
endfunction()

# Highway includes each of these again for every instruction set.
set_source_files_properties(cave/simultaneous_step.cpp solve/lookahead.cpp solve/wave.cpp
  PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

tileloom_layer(base LIBRARIES tileloom_headers)
tileloom_layer(rules USES base)
tileloom_layer(solve USES rules)
tileloom_layer(cave USES base)
tileloom_layer(mesh USES base)
tileloom_layer(constrain USES solve)
tileloom_layer(check USES constrain)
tileloom_layer(world USES constrain cave)
tileloom_layer(recipe USES check world mesh)
set(runtime_layers base rules solve cave mesh constrain check world recipe)
tileloom_library(runtime STATIC ${runtime_layers})
# The public headers ask no more of a game than C++20.
target_compile_features(tileloom_runtime INTERFACE cxx_std_20)
target_link_libraries(tileloom_runtime PRIVATE ${compiled_fmt})

tileloom_layer(capi LIBRARIES tileloom_headers)
target_compile_definitions(tileloom_capi_layer
  PUBLIC TILELOOM_BUILDING PRIVATE TILELOOM_VERSION="${PROJECT_VERSION}")
if(EMSCRIPTEN OR IOS)
  tileloom_library(c STATIC capi ${runtime_layers})
else()
  tileloom_library(c SHARED capi ${runtime_layers})
  set_target_properties(tileloom_c PROPERTIES
    VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})
endif()
target_link_libraries(tileloom_c PRIVATE ${compiled_fmt})
set_target_properties(tileloom_c PROPERTIES OUTPUT_NAME tileloom)
if(WIN32)
  set_target_properties(tileloom_c PROPERTIES PREFIX "")
elseif(LINUX)
  # Hidden visibility does not cover what the standard library's templates bring in.
  target_link_options(tileloom_c PRIVATE
    LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/capi/exports.map)
endif()

if(TILELOOM_FORMATS)
  if(EMSCRIPTEN)
    include(${PROJECT_SOURCE_DIR}/cmake/format-sources.cmake)
  else()
    include(${PROJECT_SOURCE_DIR}/cmake/format-libraries.cmake)
  endif()
  tileloom_layer(formats USES recipe LIBRARIES ${tileloom_format_libraries})
  tileloom_library(formats STATIC formats)
  target_link_libraries(tileloom_formats PUBLIC tileloom_runtime PRIVATE ${tileloom_format_libraries})
endif()

# The JavaScript package's further C functions. Native test builds compile them for the linters.
if(TILELOOM_FORMATS AND (EMSCRIPTEN OR TILELOOM_TESTS))
  tileloom_layer(capi_tools USES capi formats)
  if(EMSCRIPTEN)
    include(${PROJECT_SOURCE_DIR}/cmake/javascript-module.cmake)
  endif()
endif()
