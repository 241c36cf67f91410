#pragma once

#include <map>

#include "handles.hpp"
#include "tileloom/files.hpp"
#include "tileloom_tools.h"

struct tileloom_files final : tileloom::capi::Object {
  static constexpr std::string_view kName = "the set of files";

  void put(const std::filesystem::path& path, std::string bytes);
  /// Reads from these files, which must outlive the options.
  [[nodiscard]] tileloom::LoadOptions load_options() const;

  std::map<std::filesystem::path, std::string> contents;
};
