# The ES module and the WebAssembly that bindings/js wraps.
add_executable(tileloom_module
  $<TARGET_OBJECTS:tileloom_capi_layer> $<TARGET_OBJECTS:tileloom_capi_tools_layer>)
target_link_libraries(tileloom_module PRIVATE tileloom_formats)
set_target_properties(tileloom_module PROPERTIES OUTPUT_NAME tileloom SUFFIX .js)
# The package reads the WebAssembly itself, so the module needs no code for Node, which bundlers
# would trip over.
target_link_options(tileloom_module PRIVATE --no-entry -sMODULARIZE -sEXPORT_ES6 -sWASM_BIGINT
  -sENVIRONMENT=web -sDYNAMIC_EXECUTION=0 -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=2GB
  -sSTACK_SIZE=2MB -sINCOMING_MODULE_JS_API=wasmBinary -sEXPORTED_FUNCTIONS=_malloc,_free)
