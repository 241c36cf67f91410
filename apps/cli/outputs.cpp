#include "outputs.hpp"

#include <fmt/core.h>

#include <ostream>

#include "interrupt.hpp"
#include "terminal.hpp"

namespace tileloom::cli {

void require_known_formats(const Arguments& arguments) {
  for (const std::string& output : arguments.outputs) {
    try {
      map_format(output);
    } catch (const Error& error) {
      throw UsageError(error.what());
    }
  }
}

Seeds seeds_of(const Arguments& arguments, const Recipe& recipe) {
  const bool given = arguments.parameters.contains("seed") || !recipe.seed.empty();
  return {given ? std::optional(recipe.seed) : std::nullopt, arguments.count};
}

Outputs::Outputs(const Arguments& arguments, const Input& input, const Seeds& seeds)
    : arguments_(arguments), input_(input) {
  for (const std::string& output : arguments.outputs) {
    if (arguments.count > 1 && !output.contains(kSeedMark)) {
      throw UsageError(fmt::format("each map would overwrite {}; put {} in the name",
                                   printable(output), kSeedMark));
    }
    const std::filesystem::path first = with_seed(output, seeds.at(0));
    input.require_not_source(first);
    std::error_code unknown;
    if (first.has_parent_path() && !std::filesystem::exists(first.parent_path(), unknown) &&
        !unknown) {
      throw Error(
          fmt::format("cannot write {}: its folder does not exist", printable(first.string())));
    }
  }
}

void Outputs::require_writable(Size size, const Palette& palette) const {
  for (const std::string& output : arguments_.outputs)
    tileloom::require_writable(size, palette, map_format(output), arguments_.save);
}

Report Outputs::deliver(const std::string& seed, const Result& result, double milliseconds,
                        const std::function<void(std::ostream&)>& animate) const {
  Report report{result.outcome, arguments_.stats ? stats_line(seed, result, milliseconds) : "",
                "seed " + printable(seed)};
  if (result.outcome != Outcome::kSolved) {
    report.message += failure_text(result);
  } else if (!arguments_.outputs.empty()) {
    report.message += ": wrote" + save(result.map, animate);
  } else if (arguments_.stats) {
    report.message.clear();
  } else {
    report.output = preview(result.map);
  }
  if (!report.message.empty()) report.message += mismatch_text(result);
  return report;
}

/// Returns the names of the files.
std::string Outputs::save(const Map& map, const std::function<void(std::ostream&)>& animate) const {
  StagedFiles files;
  std::string names;
  for (const std::string& output : arguments_.outputs) {
    const std::string name = with_seed(output, map.seed);
    std::vector<OutputFile> parts = files_of(map, name, arguments_.save);
    if (animate && map_format(name) == MapFormat::kGif) parts.back().write = animate;
    for (const OutputFile& part : parts) {
      input_.require_not_source(part.path);
      files.stage(part.path, [&](std::ostream& file) {
        InterruptibleBuffer buffer(*file.rdbuf());
        std::ostream out(&buffer);
        part.write(out);
        file.setstate(out.rdstate());
      });
      names.append(" ").append(printable(part.path.string()));
    }
  }
  stop_if_interrupted();
  files.commit();
  return names;
}

}  // namespace tileloom::cli
