#pragma once

#include <filesystem>
#include <set>
#include <string>

#include "commands.hpp"

namespace tileloom::cli {

/// The recipe that a command works on: its input file, with the flags laid over it.
class Input {
 public:
  explicit Input(const Arguments& arguments);

  [[nodiscard]] const Recipe& recipe() const { return recipe_; }
  /// As the file has it, whatever the flags say.
  [[nodiscard]] Size own_size() const { return own_size_; }
  /// That of the cave that is being dressed.
  [[nodiscard]] const std::optional<Level>& level() const { return level_; }

  /// Throws UsageError if writing `output` would replace a file that the recipe came from.
  void require_not_source(const std::filesystem::path& output) const;

  /// Returns action(recipe), with the input's name in front of any Error.
  template <class Action>
  [[nodiscard]] auto apply(const Action& action) const {
    try {
      return action(recipe_);
    } catch (const Error& error) {
      throw Error(name_ + ": " + error.what());
    }
  }

 private:
  void require_scope(const std::string& flag, Scope scope) const;

  std::string name_;
  std::set<std::filesystem::path> sources_;
  Recipe recipe_;
  Size own_size_;
  std::optional<Level> level_;
};

/// Throws UsageError for a bad value.
void apply_flags(const Arguments& arguments, Recipe& recipe);

/// The flag for a parameter, without its dashes.
std::string flag_name(std::string parameter);

}  // namespace tileloom::cli
