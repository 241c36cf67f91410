# shellcheck shell=bash disable=SC2154
# Uses the packages as a user would, in a folder outside the checkout.

# build_consumer FOLDER [CMAKE OPTION...]
build_consumer() {
  cmake -S consumer -B "$1" -G Ninja --no-warn-unused-cli --log-level=WARNING "${@:2}" >/dev/null
  cmake --build "$1" -j "$(getconf _NPROCESSORS_ONLN)" | tail -n 20 | sed '/^\[/d'
  "$1/from_c" | cmp - cave.txt
}

check_program() {
  local share=$1/share
  "$1/bin/tileloom" generate "$share/tileloom/examples/roads.json" --seed hello -o expected.png
  "$1/bin/tileloom" cave --size 60x20 --seed hello -o cave.txt
  man --warnings -l "$share/man/man1/tileloom.1" >manual.txt 2>warnings.txt
  grep -q -e --origin manual.txt
  diff /dev/null warnings.txt
  # shellcheck disable=SC1091
  source "$share/bash-completion/completions/tileloom"
  [[ $(completed tileloom wo) == world ]]
  [[ $(completed tileloom cave --agent) == --agent-radius ]]
  [[ $(completed tileloom generate a.json --method l) == lookahead ]]
}

completed() {
  COMP_WORDS=("$@")
  COMP_CWORD=$(($# - 1))
  _tileloom tileloom "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"
  echo "${COMPREPLY[*]}"
}

check_cpp_consumer() {
  rm -f roads.png
  "$1"
  cmp roads.png expected.png
}

check_pkg_config() {
  local flags
  export PKG_CONFIG_PATH=$1/lib/pkgconfig
  read -ra flags < <(pkg-config --cflags --libs tileloom)
  cc -std=c99 -pedantic-errors -fsyntax-only "$1/include/tileloom/tileloom.h"
  cc -std=c23 consumer/make_map.c "${flags[@]}" -o plain_c
  LD_LIBRARY_PATH=$1/lib ./plain_c | cmp - cave.txt
  read -ra flags < <(pkg-config --cflags --libs tileloom-formats)
  c++ -std=c++20 consumer/make_map.cpp "${flags[@]}" -o plain_cpp
  check_cpp_consumer ./plain_cpp
}

test_install() (
  install_packages dpkg-dev file git man-db
  configure release -DTILELOOM_WERROR=ON
  build release
  scratch=$(mktemp -d)
  trap 'rm -rf "$scratch"' EXIT
  cd "$scratch" || exit
  cp -r "$root/tests/consumer" .
  cp "$root"/examples/make_map.{c,cpp} consumer

  cpack --config "$root/build/release/CPackConfig.cmake" -B packages >/dev/null
  mkdir unpacked
  tar -xf packages/*.tar.gz -C unpacked --strip-components 1
  dpkg-deb --extract packages/*.deb debian
  [[ $(dpkg-deb --field packages/*.deb Depends) == *libtbb* ]]
  cmake --install "$root/build/release" --prefix installed >/dev/null
  ln -s unpacked/share/tileloom/examples .
  for prefix in unpacked debian/usr installed; do
    check_program "$prefix"
    build_consumer "with-$prefix" -DCMAKE_PREFIX_PATH="$PWD/$prefix"
    check_cpp_consumer "with-$prefix/from_cpp"
  done
  build_consumer only-c -DCMAKE_PREFIX_PATH="$PWD/unpacked" -DCOMPONENTS=c -DCMAKE_DISABLE_FIND_PACKAGE_fmt=ON
  check_pkg_config "$PWD/unpacked"

  git init --quiet --initial-branch main repository
  cp -r "$root"/{CMakeLists.txt,cmake,include,src} repository
  git -C repository add .
  git -C repository -c user.name=test -c user.email=test commit --quiet --message 'The library'
  build_consumer fetched -DREPOSITORY="file://$PWD/repository"
  check_cpp_consumer fetched/from_cpp
  echo "The packages, pkg-config and FetchContent work"
)
