# What tileloom::formats links, compiled from the sources in TILELOOM_SOURCES, for WebAssembly.
# The libraries' own builds run programs and probe the system, so their files are listed here.
set(from ${TILELOOM_SOURCES})
configure_file(${from}/libpng1.6/scripts/pnglibconf.h.prebuilt codecs/pnglibconf.h COPYONLY)
file(GLOB codec_sources
  ${from}/cgif/src/*.c ${from}/libb64/src/cdecode.c ${from}/libpng1.6/png*.c
  ${from}/libzstd/lib/common/*.c ${from}/libzstd/lib/decompress/*.c
  ${from}/pugixml/src/pugixml.cpp ${from}/zlib/*.c)
list(FILTER codec_sources EXCLUDE REGEX "/(pngtest|gz[a-z]+)\\.c$")

add_library(tileloom_codecs STATIC ${codec_sources})
target_compile_options(tileloom_codecs PRIVATE -O2 -w)
target_compile_definitions(tileloom_codecs PUBLIC PUGIXML_NO_XPATH)
target_include_directories(tileloom_codecs SYSTEM PUBLIC ${CMAKE_CURRENT_BINARY_DIR}/codecs
  ${from}/cgif/inc ${from}/libb64/include ${from}/libpng1.6 ${from}/libzstd/lib
  ${from}/pugixml/src ${from}/zlib)
set(tileloom_format_libraries tileloom_codecs)
