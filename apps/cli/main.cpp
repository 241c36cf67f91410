#include <iostream>

#include "commands.hpp"
#include "flags.hpp"
#include "interrupt.hpp"
#include "reference.hpp"

namespace tileloom::cli {
namespace {

ExitCode run(int argc, char** argv) {
  CLI::App app(
      "Tileloom makes game maps: from tiles, from sample pictures, and caves, finite or endless.",
      "tileloom");
  app.set_version_flag("--version", "tileloom " TILELOOM_VERSION);
  app.require_subcommand(0, 1);
  app.footer(
      "Examples:\n"
      "  tileloom generate examples/roads.json -o roads.png\n"
      "  tileloom generate --help\n\n"
      "Exit codes: 0 done, 1 bad input or faults found, 2 usage, 3 impossible, 4 gave up.");
  Arguments arguments;
  add_commands(app, arguments, argc > 1 ? argv[1] : "");
  try {
    app.parse(argc, argv);
  } catch (const CLI::Success& request) {
    app.exit(request);
    return kDone;
  } catch (const CLI::ParseError& error) {
    throw UsageError(printable(error.what()));
  }
  const std::vector<CLI::App*> chosen = app.get_subcommands();
  const std::string command = chosen.empty() ? "" : chosen.front()->get_name();
  arguments.needs_cave = command == "cave";
  if (command == "generate" || command == "cave") return run_generate(arguments);
  if (command == "world") return run_world(arguments);
  if (command == "check") return run_check(arguments);
  if (command == "verify") return run_verify(arguments);
  if (command == "import") return run_import(arguments);
  if (command == "schema") return run_schema(arguments);
  if (command == "manual" || command == "completion") {
    std::cout << (command == "manual" ? man_page : bash_completion)(app);
    return kDone;
  }
  std::cerr << app.help();
  return kUsage;
}

}  // namespace
}  // namespace tileloom::cli

int main(int argc, char** argv) {
  namespace cli = tileloom::cli;
  try {
    const cli::ExitCode code = cli::run(argc, argv);
    if (!std::cout.flush()) throw tileloom::Error("cannot write to standard output");
    cli::die_if_interrupted();
    return code;
  } catch (const cli::UsageError& error) {
    std::cerr << "tileloom: " << error.what() << "\nRun with --help for the options.\n";
    return cli::kUsage;
  } catch (const std::bad_alloc&) {
    std::cerr << "tileloom: out of memory; use a smaller map or fewer threads\n";
  } catch (const std::exception& error) {
    cli::die_if_interrupted();
    std::cerr << "tileloom: " << tileloom::printable(error.what()) << '\n';
  }
  return cli::kBadInput;
}
