#include "reference.hpp"

#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <algorithm>

namespace tileloom::cli {
namespace {

std::string roff(std::string_view text) {
  std::string escaped = "\\&";
  for (const char letter : text) {
    if (letter == '-') escaped += '\\';
    escaped += letter;
    if (letter == '\\') escaped += 'e';
    if (letter == '\n') escaped += "\\&";
  }
  return escaped;
}

std::vector<const CLI::Option*> shown_options(const CLI::App& command) {
  return command.get_options(
      [](const CLI::Option* option) { return !option->get_group().empty(); });
}

std::string value_of(const CLI::Option& option) {
  return option.get_items_expected_max() == 0 ? "" : option.get_type_name();
}

}  // namespace

std::string man_page(const CLI::App& app) {
  std::string page = fmt::format(
      ".TH TILELOOM 1 \"\" \"tileloom {}\"\n.ad l\n.SH NAME\ntileloom \\- generate game maps\n"
      ".SH SYNOPSIS\n.B tileloom\n.I command\n.RI [ input ]\n.RI [ options ]\n.SH "
      "DESCRIPTION\n{}\n",
      TILELOOM_VERSION, roff(app.get_description()));
  std::vector<std::string> options;
  page += ".SH COMMANDS\n";
  for (const CLI::App* command : app.get_subcommands({})) {
    page += fmt::format(".TP\n.B {}\n{}\n", command->get_name(), roff(command->get_description()));
    if (!command->get_footer().empty())
      page += fmt::format(".IP\n.nf\n{}\n.fi\n", roff(command->get_footer()));
    for (const CLI::Option* option : shown_options(*command)) {
      const std::string entry =
          fmt::format(".TP\n\\fB{}\\fR {}\n{}\n", roff(option->get_name(false, true)),
                      roff(value_of(*option)), roff(option->get_description()));
      if (std::find(options.begin(), options.end(), entry) == options.end())
        options.push_back(entry);
    }
  }
  const std::string footer = app.get_footer();
  return page + fmt::format(
                    ".SH OPTIONS\nEach command's \\-\\-help lists those that it takes.\n{}.SH EXIT "
                    "STATUS\n{}\n",
                    fmt::join(options, ""), roff(footer.substr(footer.rfind('\n') + 1)));
}

std::string bash_completion(const CLI::App& app) {
  std::string commands;
  std::string cases;
  for (const CLI::App* command : app.get_subcommands({})) {
    commands.append(command->get_name()).append(" ");
    std::string flags;
    for (const CLI::Option* option : shown_options(*command)) {
      for (const std::string& name : option->get_lnames()) {
        flags.append("--").append(name).append(" ");
        std::string choices = value_of(*option);
        if (!choices.contains('|')) continue;
        std::replace(choices.begin(), choices.end(), '|', ' ');
        cases +=
            fmt::format("    '{} --{} '*) words='{}' ;;\n", command->get_name(), name, choices);
      }
    }
    cases += fmt::format("    '{} '*' -'*) words='{}' ;;\n", command->get_name(), flags);
  }
  return fmt::format(
      "_tileloom() {{\n  local words=\n  ((COMP_CWORD > 1)) || words='{}'\n"
      "  case \"${{COMP_WORDS[1]}} $3 $2\" in\n{}  esac\n"
      "  mapfile -t COMPREPLY < <(compgen -W \"$words\" -- \"$2\")\n}}\n"
      "complete -o default -F _tileloom tileloom\n",
      commands, cases);
}

}  // namespace tileloom::cli
