#include <cerrno>
#include <fstream>
#include <random>

#include "fail.hpp"
#include "paths.hpp"
#include "tileloom/files.hpp"

namespace tileloom {

namespace fs = std::filesystem;

StagedFiles::~StagedFiles() {
  std::error_code ignored;
  for (const File& file : files_) fs::remove(file.draft, ignored);
}

void StagedFiles::stage(const fs::path& path, const std::function<void(std::ostream&)>& write) {
  std::error_code problem;
  // A link keeps pointing to its file, which is what gets replaced.
  const fs::path destination = fs::weakly_canonical(path, problem);
  if (problem) fail("cannot write {}: {}", shown(path), problem.message());
  const fs::file_status existing = fs::status(destination, problem);
  if (fs::exists(existing) && !fs::is_regular_file(existing)) {
    fail("cannot write {}: it is not a regular file", shown(path));
  }
  if (fs::exists(existing) && !std::ofstream(destination, std::ios::app)) {
    fail("cannot write {}: {}", shown(path), std::generic_category().message(errno));
  }

  std::random_device entropy;
  const fs::path draft =
      destination.parent_path() / formatted(".tileloom-{:08x}{:08x}.tmp", entropy(), entropy());
  files_.push_back({draft, {}});
  std::ofstream out(draft, std::ios::binary);
  if (out) {
    if (fs::exists(existing)) fs::permissions(draft, existing.permissions(), problem);
    write(out);
    out.close();
  }
  if (!out) fail("cannot write {}: {}", shown(path), std::generic_category().message(errno));
  files_.back().destination = destination;
}

void StagedFiles::commit() {
  for (File& file : files_) {
    if (file.destination.empty()) continue;
    std::error_code problem;
    fs::rename(file.draft, file.destination, problem);
    if (problem) fail("cannot write {}: {}", shown(file.destination), problem.message());
    file.destination.clear();
  }
}

}  // namespace tileloom
