#include "memory_files.hpp"

#include "fail.hpp"
#include "file_names.hpp"
#include "paths.hpp"

using namespace tileloom;
using namespace tileloom::capi;
namespace fs = std::filesystem;

namespace {

/// One spelling for each file. Tiled's readers make paths absolute, from the working folder.
fs::path key_of(const fs::path& path) {
  const fs::path root = fs::current_path();
  const fs::path whole = (root / path).lexically_normal();
  return (whole.has_filename() ? whole : whole.parent_path()).lexically_relative(root);
}

template <class Read>
tileloom_status read_entry(const tileloom_files* files, int32_t index, const Read& read) noexcept {
  return guarded([&] {
    in_turn(files, [&](const tileloom_files& own) {
      const auto& [path, bytes] =
          *std::next(own.contents.begin(), checked_index(index, own.contents.size(), "file"));
      read(path, bytes);
    });
  });
}

}  // namespace

void tileloom_files::put(const fs::path& path, std::string bytes) {
  contents[key_of(path)] = std::move(bytes);
}

LoadOptions tileloom_files::load_options() const {
  LoadOptions options;
  options.resolver = [this](const fs::path& path) {
    if (const auto found = contents.find(key_of(path)); found != contents.end())
      return found->second;
    std::vector<fs::path> paths;
    paths.reserve(contents.size());
    for (const auto& [file, bytes] : contents) paths.push_back(file);
    const std::optional<fs::path> alike = spelled_alike(key_of(path), paths);
    if (!alike) fail("cannot read {}: it is not among the files given", shown(key_of(path)));
    return contents.at(*alike);
  };
  options.lister = [this](const fs::path& path) -> std::optional<std::vector<fs::path>> {
    const fs::path folder = key_of(path);
    std::vector<fs::path> names;
    for (const auto& [file, bytes] : contents) {
      if (key_of(file.parent_path()) == folder) names.push_back(file.filename());
    }
    if (names.empty()) return std::nullopt;
    return names;
  };
  return options;
}

tileloom_status tileloom_files_create(tileloom_files** files) {
  return create(files, [] { return std::make_shared<tileloom_files>(); });
}

tileloom_status tileloom_files_put(tileloom_files* files, const char* path, const char* bytes,
                                   int32_t size) {
  return guarded([&] {
    if (size < 0) refuse(TILELOOM_BAD_ARGUMENT, "the size is below 0");
    in_turn(files, [&](tileloom_files& own) {
      own.put(given_text(path, "path"), std::string(&given(bytes, "bytes"), size));
    });
  });
}

tileloom_status tileloom_files_count(const tileloom_files* files, int32_t* count) {
  return guarded([&] {
    given(count, "count") = in_turn(
        files, [](const tileloom_files& own) { return static_cast<int32_t>(own.contents.size()); });
  });
}

tileloom_status tileloom_files_path(const tileloom_files* files, int32_t index, char* buffer,
                                    int32_t capacity, int32_t* count) {
  return read_entry(files, index, [&](const fs::path& path, const std::string&) {
    deliver_text(utf8_of(path), buffer, capacity, count);
  });
}

tileloom_status tileloom_files_bytes(const tileloom_files* files, int32_t index, char* buffer,
                                     int32_t capacity, int32_t* count) {
  return read_entry(files, index, [&](const fs::path&, const std::string& bytes) {
    if (has_room(bytes.size(), buffer, capacity, count))
      std::copy(bytes.begin(), bytes.end(), buffer);
  });
}
