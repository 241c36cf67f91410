# shellcheck shell=bash
# Builds and tests the JavaScript package and the studio. Source it after common.sh.
# shellcheck disable=SC2154 # root comes from common.sh.

# Unpacks Debian's sources of the libraries that the file formats need, into build/sources/NAME.
# apt keeps the lists of sources there too, so the system's own stay as they are.
fetch_format_sources() {
  local folder=$root/build/sources name
  [[ ! -e $folder/ready ]] || return 0
  install_packages dpkg-dev
  rm -rf "$folder"
  mkdir -p "$folder"/apt/{lists/partial,none}
  # shellcheck disable=SC2016 # apt expands these.
  apt-get indextargets --no-release-info --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' \
    'Identifier: Packages' 'Component: main' | sort -u >"$folder/apt/sources.list"
  local apt=(apt-get -qq -o "Dir::Etc::SourceList=$folder/apt/sources.list"
    -o "Dir::Etc::SourceParts=$folder/apt/none" -o "Dir::State::Lists=$folder/apt/lists"
    -o "Dir::Cache=$folder/apt" -o "APT::Sandbox::User=$(id -un)")
  echo "Fetching the sources of the format libraries" >&2
  "${apt[@]}" update >&2
  for name in cgif libb64 libpng1.6 libzstd pugixml zlib; do
    (cd "$folder/apt" && "${apt[@]}" source --only-source --download-only "$name" >&2)
    dpkg-source -q --no-check --no-copy -x "$folder/apt/${name}"_*.dsc "$folder/$name" >&2
  done
  rm -rf "$folder/apt"
  touch "$folder/ready"
}

# install_node_modules FOLDER
install_node_modules() {
  [[ $1/node_modules/.package-lock.json -nt $1/package.json ]] ||
    (cd "$1" && npm install --silent --no-audit --no-fund >&2 && touch node_modules/.package-lock.json)
}

# Leaves the package in bindings/js, ready to pack.
build_javascript() {
  local package=$root/bindings/js
  require node 26
  install_build_packages
  # Emscripten's folder goes on PATH with a Node and a Python of its own, so it gets a subshell.
  (
    use_emscripten
    link_headers
    fetch_format_sources
    configure wasm-js -DTILELOOM_WERROR=ON
    build wasm tileloom_module
  )
  install_node_modules "$package"
  rm -rf "$package/dist"
  npm run --silent --prefix "$package" build
  cp "$root"/build/wasm/src/tileloom.{js,wasm} "$package/dist"
  cp "$root/LICENSE" "$package"
  write_notices >"$package/dist/NOTICES.txt"
}

# The licences of the libraries that are compiled into the module.
write_notices() {
  local file
  for file in "$root"/build/sources/*/debian/copyright \
    /usr/share/doc/{libfmt-dev,libhwy-dev,nlohmann-json3-dev}/copyright; do
    printf '==== %s\n\n' "$(basename "$(dirname "${file/\/debian/}")")"
    cat "$file"
  done
}

# Leaves the site in build/studio.
build_studio() {
  build_javascript
  install_node_modules "$root/apps/studio"
  npm run --silent --prefix "$root/apps/studio" build
  cp "$root/bindings/js/dist/NOTICES.txt" "$root/build/studio"
}

test_studio() {
  build_studio
  command -v "${CHROMIUM:-chromium}" >/dev/null || install_packages chromium
  configure release -DTILELOOM_WERROR=ON
  build release tileloom
  local folder
  for folder in bindings/js apps/studio; do
    npm run --silent --prefix "$root/$folder" check
    npm run --silent --prefix "$root/$folder" test
  done
}
