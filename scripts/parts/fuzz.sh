# shellcheck shell=bash
# The fuzzer, for scripts/test and scripts/fuzz.

# Each target, and the runs that the tests give it.
declare -A fuzz_runs=([calls]=500 [json]=500 [xml]=500 [tmx]=500 [tmj]=500 [tsx]=500 [tsj]=500
  [csv]=500 [txt]=500 [png]=500 [vox]=500)

install_sanitize_packages() { install_packages clang-22 libclang-rt-22-dev llvm-22; }

# fuzz TARGET CORPUS [LIBFUZZER OPTION...]: prints one line, or the finding.
fuzz() {
  local target=$1 corpus=$2 length=4096
  shift 2
  [[ $target != calls ]] || length=128
  mkdir -p "$corpus"
  find examples tests/cases tests/format-1 tests/fuzz/seeds -name "*.$target" -size -7 \
    -exec cp --backup=numbered -t "$corpus" {} +
  build/sanitize/tests/fuzz/tileloom_fuzz --target="$target" -max_len="$length" -len_control=0 \
    -reload=0 -print_funcs=0 -timeout=120 -rss_limit_mb=4096 -artifact_prefix="$corpus-" "$@" "$corpus" \
    2>"$corpus.log" || {
    grep -v "^#[0-9]" "$corpus.log" >&2
    return 1
  }
  echo "fuzz $target: $(tail -n 1 "$corpus.log")"
}

fuzz_briefly() {
  local target
  rm -rf build/sanitize/brief
  for target in "${!fuzz_runs[@]}"; do
    fuzz "$target" "build/sanitize/brief/$target" -seed=1 -runs="${fuzz_runs[$target]}"
  done
}
