# shellcheck shell=bash disable=SC2154
# Runs the C API's test, and makes the maps of tests/c/pinned-maps.txt, on each platform.

pinned_maps=$root/tests/c/pinned-maps.txt

# The runtime reads only recipes that stand alone.
import_pinned_inputs() {
  local input
  configure release -DTILELOOM_WERROR=ON
  build release tileloom
  awk '/^[^#]/ {print $2}' "$pinned_maps" | sort -u | while read -r input; do
    mkdir -p "$(dirname "$root/build/recipes/$input")"
    "$root/build/release/tileloom" import "$root/examples/$input" >"$root/build/recipes/$input.json"
  done
}

# check_pinned_maps PRESET SUFFIX [EMULATOR...]
check_pinned_maps() {
  local made=$root/build/$1/pinned-maps.txt
  "${@:3}" "$root/build/$1/src/c_hash_maps$2" "$pinned_maps" "$root/build/recipes" | tr -d '\r' >"$made"
  diff "$pinned_maps" "$made"
  echo "$1 gives the pinned maps"
}

# check_platform PRESET SUFFIX [EMULATOR...]
check_platform() {
  build_runtime "$1" c_api_test c_hash_maps
  "${@:3}" "$root/build/$1/src/c_api_test$2"
  check_pinned_maps "$@"
}

check_native_platforms() {
  check_platform linux ''
  use_arm_compiler
  check_platform arm64 '' qemu-aarch64 -L "$(aarch64-conda-linux-gnu-g++ -print-sysroot)"
  use_mingw
  # Wine would otherwise offer to download its Mono and Gecko.
  check_platform windows .exe env WINEPREFIX="$root/build/wine" WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml=' wine
}

test_platforms() (
  install_packages qemu-user wine wine64
  import_pinned_inputs
  # Side by side, since each build ends with one long file that would leave the other cores idle.
  trap wait EXIT
  check_native_platforms &
  local native=$!
  use_emscripten
  check_platform wasm .js node
  wait "$native"
)
