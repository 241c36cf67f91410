#include "file_names.hpp"

#include <algorithm>

#include "fail.hpp"
#include "paths.hpp"
#include "tileloom/files.hpp"
#include "utf8.hpp"

namespace tileloom {

namespace fs = std::filesystem;

std::string with_whole_syllables(std::string_view name) {
  // The Unicode Standard, section 3.12.
  constexpr char32_t kSyllable = 0xAC00;
  constexpr char32_t kLead = 0x1100;
  constexpr char32_t kVowel = 0x1161;
  constexpr char32_t kNoTail = 0x11A7;
  constexpr char32_t kLeads = 19;
  constexpr char32_t kVowels = 21;
  constexpr char32_t kTails = 28;
  const std::vector<std::string_view> letters = characters(name);
  // Unsigned, so a letter before `first` is far past it.
  const auto past = [&](std::size_t index, char32_t first) -> char32_t {
    return (index < letters.size() ? code_point(letters[index]).value_or(0) : 0) - first;
  };
  std::string whole;
  for (std::size_t index = 0; index < letters.size(); ++index) {
    if (past(index, kLead) >= kLeads || past(index + 1, kVowel) >= kVowels) {
      whole += letters[index];
      continue;
    }
    char32_t syllable =
        kSyllable + (past(index, kLead) * kVowels + past(index + 1, kVowel)) * kTails;
    ++index;
    if (past(index + 1, kNoTail + 1) < kTails - 1) syllable += past(++index, kNoTail);
    whole +=
        {static_cast<char>(0xE0 | syllable >> 12), static_cast<char>(0x80 | (syllable >> 6 & 0x3F)),
         static_cast<char>(0x80 | (syllable & 0x3F))};
  }
  return whole;
}

std::optional<fs::path> spelled_alike(const fs::path& wanted, const std::vector<fs::path>& paths) {
  const auto loosely = [](const fs::path& path) {
    return ascii_lower(with_whole_syllables(utf8_of(path)));
  };
  const std::string key = loosely(wanted);
  std::vector<std::string> alike;
  for (const fs::path& path : paths) {
    if (loosely(path) == key) alike.push_back(utf8_of(path));
  }
  if (alike.empty()) return std::nullopt;
  std::sort(alike.begin(), alike.end());
  if (alike.size() > 1) {
    fail("{} could be {}; spell it exactly as the one that is meant", shown(wanted),
         listed_names(alike, "or"));
  }
  return std::u8string(alike.front().begin(), alike.front().end());
}

fs::path path_on_disk(const fs::path& path) {
  std::error_code problem;
  if (fs::exists(path, problem) || problem) return path;
  fs::path found;
  for (const fs::path& part : path) {
    if (fs::exists(found / part, problem)) {
      found /= part;
      continue;
    }
    std::vector<fs::path> entries;
    for (const auto& entry : fs::directory_iterator(found / ".", problem))
      entries.push_back(found / entry.path().filename());
    std::optional<fs::path> alike = spelled_alike(found / part, entries);
    if (!alike) return path;
    found = std::move(*alike);
  }
  return found;
}

}  // namespace tileloom
