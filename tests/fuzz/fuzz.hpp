#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <string>
#include <string_view>

namespace tileloom::fuzz {

/// Gives the bytes to every reader of files with this extension, and uses what they accept.
void fuzz_file(const std::string& extension, const std::string& bytes);

/// Makes the calls of the C API that the bytes stand for.
void fuzz_calls(std::string_view bytes);

/// Changes a number, a quoted word or a line, so that the text is likely to stay well formed.
std::string mutated_text(std::string text, std::uint32_t seed);

/// The files of tests/fuzz/seeds and tests/format-1, by name.
const std::map<std::filesystem::path, std::string>& sound_files();

}  // namespace tileloom::fuzz
