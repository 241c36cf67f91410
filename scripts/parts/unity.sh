# shellcheck shell=bash disable=SC2154
# Tests the engine-free C# on Mono against the packaged library, and compiles the rest.

package=$root/build/unity/org.tileloom.unity
run_csharp=(env LD_LIBRARY_PATH="$package/Runtime/Plugins/Linux/x86_64" mono "$root/build/csharp/Tests.dll")

# Unity passes over any file or folder that has no .meta file, outside folders that end in ~.
check_meta_files() {
  diff <(find "$package" -mindepth 1 -name '*~' -prune -o ! -name '*.meta' -printf '%p.meta\n' | sort) \
    <(find "$package" -name '*~' -prune -o -name '*.meta' -print | sort)
  diff /dev/null <(grep -rh '^guid: ' "$package" --include '*.meta' | sort | uniq -d)
}

check_exports() {
  local declared
  declared=$(grep -o 'tileloom_[a-z_]*(' "$root/include/tileloom/tileloom.h" | tr -d '(' | sort -u)
  diff <(echo "$declared") <(nm -D --defined-only --format just-symbols "$package"/Runtime/Plugins/Linux/x86_64/libtileloom.so | sort)
  diff <(echo "$declared") <(x86_64-w64-mingw32-objdump -p "$package"/Runtime/Plugins/Windows/x86_64/tileloom.dll |
    sed -n '/Ordinal.Name Pointer/,/^$/s/.*[0-9]].* //p' | sort)
}

# Unity's editor for Linux is made for Ubuntu, whose 22.04 has this version.
check_glibc() {
  local newest
  newest=$(objdump -T "$package"/Runtime/Plugins/Linux/x86_64/libtileloom.so | grep -o 'GLIBC_[0-9.]*' | sort -V | tail -n 1)
  printf '%s\n' "$newest" GLIBC_2.35 | sort -V --check
}

build_csharp() {
  install_packages mono-devel
  # Later SDKs lack the references of .NET Standard 2.1, which Unity has.
  use_tool dotnet dotnet-sdk=8
  export DOTNET_CLI_TELEMETRY_OPTOUT=1 DOTNET_NOLOGO=1 DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1
  local project
  for project in editor tests; do
    dotnet build "$root/tests/unity/$project" --configuration Release --disable-build-servers --verbosity quiet
  done
}

test_unity() (
  "$root/scripts/unity-package"
  use_mingw
  check_meta_files
  check_exports
  check_glibc
  build_csharp
  for folder in bindings/unity tests/unity; do
    dotnet format whitespace "$root/$folder" --folder --verify-no-changes
  done
  "${run_csharp[@]}"
)
