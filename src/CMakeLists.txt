find_package(fmt REQUIRED)
find_package(hwy REQUIRED)
find_package(nlohmann_json REQUIRED)

# A layer is a folder. Its sources see only its own headers and those of the layers that it USES,
# so a dependency in the wrong direction does not compile.
function(tileloom_layer name)
  cmake_parse_arguments(PARSE_ARGV 1 layer "" "" "USES;LIBRARIES")
  file(GLOB sources CONFIGURE_DEPENDS ${name}/*.cpp)
  add_library(tileloom_${name} STATIC ${sources})
  tileloom_compile_options(tileloom_${name})
  target_include_directories(tileloom_${name} PUBLIC ${name} ${PROJECT_SOURCE_DIR}/include)
  list(TRANSFORM layer_USES PREPEND tileloom_)
  target_link_libraries(tileloom_${name} PUBLIC ${layer_USES} ${layer_LIBRARIES})
endfunction()

# What programs link: a layer's code with the public headers alone.
function(tileloom_public_library name layer)
  add_library(tileloom_public_${name} INTERFACE)
  add_library(tileloom::${name} ALIAS tileloom_public_${name})
  target_compile_features(tileloom_public_${name} INTERFACE cxx_std_20)
  target_include_directories(tileloom_public_${name} INTERFACE ${PROJECT_SOURCE_DIR}/include)
  target_link_libraries(tileloom_public_${name} INTERFACE $<LINK_ONLY:tileloom_${layer}>)
endfunction()

# The runtime on its own needs header-only libraries alone. Beside the formats, which need compiled
# libraries anyway, it takes the compiled fmt: that halves the build time.
tileloom_layer(base LIBRARIES $<IF:$<BOOL:${TILELOOM_FORMATS}>,fmt::fmt,fmt::fmt-header-only>)
tileloom_layer(rules USES base)
tileloom_layer(solve USES rules)
tileloom_layer(cave USES base)
tileloom_layer(mesh USES base)
tileloom_layer(constrain USES solve)
tileloom_layer(check USES constrain)
tileloom_layer(world USES constrain cave)
tileloom_layer(recipe USES check world mesh LIBRARIES nlohmann_json::nlohmann_json)
foreach(layer solve cave)
  target_include_directories(tileloom_${layer} SYSTEM PRIVATE
    $<TARGET_PROPERTY:hwy::hwy,INTERFACE_INCLUDE_DIRECTORIES>)
endforeach()
tileloom_public_library(runtime recipe)

if(TILELOOM_FORMATS)
  find_package(PNG REQUIRED)
  find_package(pugixml REQUIRED)
  find_package(PkgConfig REQUIRED)
  pkg_check_modules(codecs REQUIRED IMPORTED_TARGET GLOBAL cgif libzstd zlib)
  find_library(B64_LIBRARY b64 REQUIRED)
  tileloom_layer(formats USES recipe
    LIBRARIES PNG::PNG pugixml::pugixml PkgConfig::codecs ${B64_LIBRARY})
  tileloom_public_library(formats formats)
endif()
