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

# check_platform PRESET SUFFIX [EMULATOR...]
check_platform() {
  local programs=$root/build/$1/src
  build_runtime "$1" c_api_test c_hash_maps
  "${@:3}" "$programs/c_api_test$2"
  "${@:3}" "$programs/c_hash_maps$2" "$pinned_maps" "$root/build/recipes" | tr -d '\r' >"$root/build/$1/pinned-maps.txt"
  diff "$pinned_maps" "$root/build/$1/pinned-maps.txt"
  echo "$1 gives the pinned maps"
}

check_linux_platforms() {
  check_platform linux ''
  check_platform clang ''
  use_arm_compiler
  local compiler=aarch64-conda-linux-gnu-g++
  check_platform arm64 '' qemu-aarch64 -L "$($compiler -print-sysroot)" \
    -E "LD_LIBRARY_PATH=$(dirname "$($compiler -print-file-name=libstdc++.so.6)")"
}

check_other_platforms() {
  use_mingw
  # Wine would otherwise offer to download its Mono and Gecko.
  check_platform windows .exe env WINEPREFIX="$root/build/wine" WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml=' wine
  use_emscripten
  check_platform wasm .js node
}

test_platforms() (
  install_packages clang-22 qemu-user wine wine64
  import_pinned_inputs
  # Side by side, since each build ends with one long file that would leave the other cores idle.
  trap wait EXIT
  check_linux_platforms &
  local linux=$!
  check_other_platforms
  wait "$linux"
)
