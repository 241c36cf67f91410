# shellcheck shell=bash
# What the scripts share. Progress goes to standard error, so that the program's output stays clean.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# install_packages NAME...: installs the Debian packages that are missing.
install_packages() {
  # On other systems, CMake names whatever is missing.
  command -v dpkg-query >/dev/null || return 0
  local package missing=() apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq)
  for package in "$@"; do
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] ||
      missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0
  ((EUID == 0)) || apt=(sudo "${apt[@]}")
  echo "Installing ${missing[*]}" >&2
  # Scripts that run side by side take turns.
  flock "$root/scripts" "${apt[@]}" update >&2
  flock "$root/scripts" "${apt[@]}" install -y --no-install-recommends "${missing[@]}" >&2
}

# require PROGRAM MAJOR[.MINOR]: Debian's own builds of these are too old to install.
require() {
  local found
  found=$("$1" --version 2>/dev/null | grep -oE '[0-9]+\.[0-9]+\.[0-9]+' | head -n 1) || true
  printf '%s\n' "$2" "${found:-0}" | sort -V --check=quiet || {
    echo "This needs $1 $2 or later on PATH, and found ${found:-none}" >&2
    exit 1
  }
}

install_build_packages() {
  require cmake 4.4
  install_packages ninja-build pkg-config libb64-dev libcgif-dev libcli11-dev libfmt-dev \
    libhwy-dev libpng-dev libpugixml-dev libtbb-dev libzstd-dev nlohmann-json3-dev
}

install_test_packages() {
  install_packages libbenchmark-dev libgmock-dev libgtest-dev librapidcheck-dev locales parallel \
    python3-jsonschema tiled
  require node 26
  [[ -d $root/build/npm/node_modules/vox-reader ]] ||
    npm install --silent --no-package-lock --prefix "$root/build/npm" gltf-validator@2.0.0-dev.3.10 \
      omggif@1.0.10 vox-reader@4.0.1 >&2
}

# use_tool PROGRAM CONDA_PACKAGE...: puts a program on PATH. If there is none, it comes from conda-forge.
use_tool() {
  local program=$1 prefix=$root/build/tools/$1
  shift
  ! command -v "$program" >/dev/null || return 0
  if [[ ! -e $prefix/ready ]]; then
    command -v micromamba >/dev/null || {
      echo "This needs $program on PATH, or micromamba to install $*" >&2
      exit 1
    }
    echo "Installing $*" >&2
    micromamba create --yes --quiet --prefix "$prefix" --channel conda-forge "$@" >&2
    touch "$prefix/ready"
  fi
  PATH=$prefix/bin:$prefix/lib/dotnet:$PATH
}

# Debian's Emscripten is too old for this C++, and conda-forge's 4.0 fails to link optimised code.
use_emscripten() { use_tool emcc emscripten=3.1.58 nodejs=26 python=3.12; }

# Debian's cross compilers are GCC 12, and conda-forge has none of 16.
use_mingw() { use_tool x86_64-w64-mingw32-g++ gxx_impl_win-64=15; }
use_arm_compiler() { use_tool aarch64-conda-linux-gnu-g++ gxx_impl_linux-aarch64=15; }

# Fills build/headers, for compilers that must not see the rest of this system's headers.
link_headers() {
  mkdir -p "$root/build/headers"
  ln -sfn /usr/include/{fmt,hwy,nlohmann} "$root/build/headers"
}

# configure PRESET [CMAKE OPTION...]
configure() {
  local cmake=(cmake)
  [[ $1 != wasm* ]] || cmake=(emcmake cmake)
  "${cmake[@]}" -S "$root" --log-level=WARNING --preset "$@" >/dev/null
}

# build PRESET [TARGET...]: says nothing if there is nothing to do.
build() {
  local folder=$root/build/$1
  shift
  NINJA_STATUS='[%f/%t] ' ninja -C "$folder" -j "$(getconf _NPROCESSORS_ONLN)" "$@" |
    sed -u '/^ninja: \(Entering\|no work\)/d; /Re-checking globbed/d' >&2
}

# build_runtime PRESET TARGET...: builds the C API, or its programs, for one platform.
build_runtime() {
  link_headers
  configure "$1" -DTILELOOM_WERROR=ON
  build "$@"
}
