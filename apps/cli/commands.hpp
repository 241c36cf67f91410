#pragma once

#include <cstdint>
#include <map>
#include <stdexcept>
#include <string>
#include <vector>

#include "tileloom/tileloom.hpp"

namespace tileloom::cli {

enum ExitCode : std::uint8_t { kDone, kBadInput, kUsage, kImpossible, kGaveUp };

/// Flags that are wrong in themselves, or wrong together.
class UsageError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// What the command line said. Each command uses a part of it.
struct Arguments {
  std::string input;  ///< Empty for a cave that the flags alone describe.
  bool needs_cave = false;
  std::string from;
  std::string mask;
  std::optional<Area> reroll;
  std::vector<std::pair<Position, std::string>> beside;
  WorldPosition origin;
  bool origin_has_z = false;
  std::string dress;
  std::map<std::string, std::string> terrains;  ///< By the names of the grid that is dressed.
  LoadOptions load;
  std::map<std::string, std::string> parameters;  ///< As typed, by name.
  std::string map;
  std::vector<std::string> outputs;
  SaveOptions save;
  std::int64_t count = 1;
  int threads = 0;  ///< 0 for all cores.
  bool stats = false;
  bool json = false;
  bool markdown = false;
};

/// "no faults", "1 fault", "2 faults".
std::string counted_faults(std::int64_t faults);

ExitCode run_generate(const Arguments& arguments);
ExitCode run_batch(const Arguments& arguments, std::vector<BatchEntry> entries);
ExitCode run_world(const Arguments& arguments);
ExitCode run_check(const Arguments& arguments);
ExitCode run_verify(const Arguments& arguments);
ExitCode run_import(const Arguments& arguments);
ExitCode run_schema(const Arguments& arguments);

}  // namespace tileloom::cli
