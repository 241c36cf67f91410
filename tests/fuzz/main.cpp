// One program for all targets: `tileloom_fuzz --target=tmx CORPUS`. scripts/fuzz runs it.
#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <span>

#include "fuzz.hpp"
#include "tileloom/files.hpp"

namespace tileloom::fuzz {
namespace {

std::string chosen_target;

}  // namespace

const std::map<std::filesystem::path, std::string>& sound_files() {
  static const auto kFiles = [] {
    std::map<std::filesystem::path, std::string> files;
    for (const char* folder :
         {TILELOOM_ROOT "/tests/fuzz/seeds", TILELOOM_ROOT "/tests/format-1"}) {
      for (const auto& file : std::filesystem::directory_iterator(folder))
        files[file.path().filename()] = read_file(file);
    }
    return files;
  }();
  return kFiles;
}

}  // namespace tileloom::fuzz

using namespace tileloom::fuzz;

// NOLINTBEGIN(readability-identifier-naming, readability-non-const-parameter): libFuzzer's names.
extern "C" {

std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t room);

int LLVMFuzzerInitialize(int* count, char*** words) {
  constexpr std::string_view kFlag = "--target=";
  for (const std::string_view word : std::span(*words, *count)) {
    if (word.starts_with(kFlag)) chosen_target = word.substr(kFlag.size());
  }
  if (chosen_target.empty()) {
    std::cerr << "give --target=calls, or the extension of a file, as in --target=tmx\n";
    std::exit(2);
  }
  return 0;
}

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string bytes(data, data + size);
  if (chosen_target == "calls") {
    fuzz_calls(bytes);
  } else {
    fuzz_file("." + chosen_target, bytes);
  }
  return 0;
}

std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t room,
                                    unsigned seed) {
  const std::string before(data, data + size);
  const bool is_text = chosen_target != "calls" && chosen_target != "png" && chosen_target != "vox";
  const std::string after = is_text && seed % 4 != 0 ? mutated_text(before, seed) : before;
  if (after == before || after.size() > room) return LLVMFuzzerMutate(data, size, room);
  std::copy(after.begin(), after.end(), data);
  return after.size();
}
}
// NOLINTEND(readability-identifier-naming, readability-non-const-parameter)
