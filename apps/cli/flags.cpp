// The flags and help of each command.
#include "flags.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <tuple>

#include "flag_values.hpp"
#include "input.hpp"

namespace tileloom::cli {
namespace {

/// The heading under which the help lists a flag.
std::string group_of(Scope scope) {
  constexpr std::array kGroups{"Settings (these override the recipe's)", "Tile sets and samples",
                               "Sample pictures and example maps", "Caves"};
  return kGroups[static_cast<int>(scope)];
}

void add_parameter(CLI::App& command, const Parameter& parameter, Arguments& arguments) {
  const std::string flag = flag_name(parameter.name);
  const auto set = [&arguments, &parameter](const std::string& text) {
    arguments.parameters[parameter.name] = text;
  };
  const std::string group = group_of(parameter.scope);
  if (!parameter.syntax.empty()) {
    const std::string initial =
        parameter.default_text.empty() ? "" : fmt::format(" [{}]", parameter.default_text);
    command.add_option_function<std::string>("--" + flag, set, parameter.help + initial)
        ->type_name(parameter.syntax)
        ->group(group);
    return;
  }
  // The help shows the flag that changes the default. The other can undo a recipe's setting.
  const bool on = parameter.default_text == "true";
  command.add_flag_callback(
             "--" + flag, [set] { set("true"); }, parameter.help)
      ->group(on ? "" : group);
  command.add_flag_callback(
             "--no-" + flag, [set] { set("false"); }, "Turn off: " + parameter.help)
      ->group(on || parameter.default_text.empty() ? group : "");
}

void add_sketches(CLI::App& command, Arguments& arguments) {
  command
      .add_option("--from", arguments.from,
                  "Keep the painted cells of this map, and generate the rest. For a cave: start "
                  "from this grid of # and . (or this PNG).")
      ->type_name("FILE");
  command
      .add_option("--mask", arguments.mask,
                  "Force walls (# or black) and floor (. or white); ? and other colours are free.")
      ->type_name("FILE")
      ->group(group_of(Scope::kCave));
}

void add_map_options(CLI::App& command, Arguments& arguments) {
  command
      .add_option_function<std::string>(
          "--tile-size",
          [&](const std::string& text) { arguments.load.tile_size = size_of("--tile-size", text); },
          "Cut a screenshot or a .vox model into tiles of this size.")
      ->type_name("WxH[xD]");
  command
      .add_option_function<std::string>(
          "--reroll", [&](const std::string& text) { arguments.reroll = area_of(text); },
          "Generate just this area of the --from map again.")
      ->type_name("X,Y,WxH")
      ->needs("--from");
  const auto add_neighbors = [&](const std::vector<std::string>& texts) {
    for (const std::string& text : texts) arguments.beside.push_back(neighbor_of(text));
  };
  command
      .add_option_function<std::vector<std::string>>(
          "--beside", add_neighbors,
          "Fit against a finished map that lies at this place. May be repeated.")
      ->type_name("X,Y[,Z]=FILE")
      ->allow_extra_args(false);
  command
      .add_option("--dress", arguments.dress,
                  "Give a cave, or another grid of terrains, the tiles of this set.")
      ->type_name("FILE");
  const auto add_terrains = [&](const std::vector<std::string>& pairs) {
    for (const std::string& pair : pairs) {
      const auto [name, terrain] = terrain_of(pair);
      arguments.terrains[name] = terrain;
    }
  };
  command
      .add_option_function<std::vector<std::string>>(
          "--terrain", add_terrains, "The terrain for a name in the --dress grid. May be repeated.")
      ->type_name("NAME=TERRAIN")
      ->allow_extra_args(false)
      ->needs("--dress");
}

/// A command that reads an input, with the flags that say how.
CLI::App& add_reader(CLI::App& app, const std::string& name, const std::string& summary,
                     const std::string& examples, Arguments& arguments) {
  CLI::App& command = *app.add_subcommand(name, summary);
  command.footer("Examples:\n" + examples);
  const bool takes_map = name == "verify";
  command
      .add_option_function<std::vector<std::string>>(
          "INPUT",
          [&arguments, takes_map](std::vector<std::string> files) {
            if (takes_map) {
              if (files.size() < 2) throw UsageError("verify needs the rules, and then the map");
              arguments.map = files.back();
              files.pop_back();
            }
            arguments.input = files.front();
            arguments.load.more_examples.assign(files.begin() + 1, files.end());
          },
          std::string("A recipe (.json), a tile set (.xml, .tsx, .tsj, or a folder of .vox), or "
                      "examples to learn from (.tmx, .tmj, .png, .csv, .txt, .vox).") +
              (takes_map ? " Then the map." : ""))
      ->required()
      ->type_name("FILE");
  command
      .add_option("--subset", arguments.load.subset,
                  "A subset of an XML tile set, or a terrain set of a Tiled file.")
      ->type_name("NAME");
  add_sketches(command, arguments);
  add_map_options(command, arguments);
  command.add_flag("--sheet", arguments.load.sheet,
                   "The PNG is a sheet of 3x3 Wang tiles, not a sample.");
  for (const Parameter& parameter : parameters()) add_parameter(command, parameter, arguments);
  return command;
}

CLI::Option* add_output(CLI::App& command, Arguments& arguments, const std::string& help) {
  return command.add_option("-o,--output", arguments.outputs, help)
      ->type_name("FILE")
      ->allow_extra_args(false);
}

void add_making(CLI::App& command, Arguments& arguments) {
  add_output(command, arguments,
             "Write a .png, .gif, .tmx, .tmj, .json, .csv or .txt, or for a cave or a 3D world a "
             ".glb, .obj, .vox or .svg; {seed} is replaced. May be repeated.");
  command
      .add_option("--wall-height", arguments.save.mesh.wall_height,
                  "The height of a mesh's walls, in cells. [3]")
      ->check(CLI::Range(0.001, 1e6).description(""))
      ->type_name("H");
  command
      .add_option("--scale", arguments.save.scale,
                  "Pixels of a PNG for each pixel of art, or each plain cell.")
      ->check(CLI::Range(1, 64).description(""))
      ->type_name("1..64");
  command
      .add_option_function<std::string>(
          "--view",
          [&arguments](const std::string& name) {
            arguments.save.view = name == "layers" ? View::kLayers : View::kIsometric;
          },
          "How a picture shows a 3D world. [isometric, unless the tiles have flat art]")
      ->check(CLI::IsMember({"isometric", "layers"}).description(""))
      ->type_name("isometric|layers");
  command
      .add_option("--count", arguments.count,
                  "Make this many maps, from a numeric seed upward. [1]")
      ->check(CLI::Range(1, 1'000'000'000).description(""))
      ->type_name("N");
  command
      .add_option("--threads", arguments.threads,
                  "Use this many cores, for several maps or a world. [all]")
      ->check(CLI::Range(1, 4096).description(""))
      ->type_name("N");
  command.add_flag("--stats", arguments.stats, "Print a line of JSON for each map.");
}

void add_cave(CLI::App& app, Arguments& arguments) {
  CLI::App& command =
      *app.add_subcommand("cave", "Make a cave. With no output named, show it in the terminal.");
  command.footer(
      "Examples:\n"
      "  tileloom cave --size 128x72 --fill 48 -o cave.png -o cave.glb\n"
      "  tileloom cave examples/cave.json --seed dragon --agent-radius 2 -o cave.json\n"
      "  tileloom cave --from grid.txt --raw --update in-place");
  command.add_option("RECIPE", arguments.input, "A recipe with a cave, to start from.")
      ->type_name("FILE");
  add_making(command, arguments);
  for (const Parameter& parameter : parameters()) {
    if (parameter.scope == Scope::kAny || parameter.scope == Scope::kCave)
      add_parameter(command, parameter, arguments);
  }
  add_sketches(command, arguments);
}

void add_world(CLI::App& app, Arguments& arguments) {
  CLI::App& command = add_reader(
      app, "world", "Make a window of an endless world, of tiles or a cave.",
      "  tileloom world examples/landscape.json --seed 1 --origin=-500,9000 --size 256 -o far.png\n"
      "  tileloom world examples/cave.json --seed 1 --origin=64,0 --size 64 -o chunk.glb\n"
      "  tileloom world examples/village --seed 1 --size 32x32x4 -o village.vox",
      arguments);
  const auto set_origin = [&](const std::string& text) {
    std::tie(arguments.origin, arguments.origin_has_z) = origin_of(text);
  };
  command
      .add_option_function<std::string>(
          "--origin", set_origin,
          "The window's first cell. With Z, a 3D world that has no sky is endless upward. [0,0]")
      ->type_name("X,Y[,Z]");
  add_making(command, arguments);
}

void add_generate(CLI::App& app, Arguments& arguments) {
  add_making(
      add_reader(app, "generate", "Make a map. With no output named, show it in the terminal.",
                 "  tileloom generate examples/roads.json -o roads.png\n"
                 "  tileloom generate Knots.xml --subset Dense --size 64x64 --wrap -o knots.json\n"
                 "  tileloom generate desert.tsx --size 128x128 -o desert.tmx\n"
                 "  tileloom generate desert.tsx --from started.tmx -o finished.tmx\n"
                 "  tileloom generate samples.xml -o pictures\n"
                 "  tileloom generate sample.png --pattern 3 --seed 1 --count 10 -o map-{seed}.png",
                 arguments),
      arguments);
}

void add_check(CLI::App& app, Arguments& arguments) {
  CLI::App& check =
      add_reader(app, "check", "Look for faults in a tile set, its border, pins and constraints.",
                 "  tileloom check examples/roads.json\n"
                 "  tileloom check desert.tsx -o missing.png\n"
                 "  tileloom check tiles.png --sheet --json",
                 arguments);
  check.add_flag("--json", arguments.json, "Print the findings as JSON.");
  add_output(check, arguments, "Draw the tiles that the set lacks in this .png.");
}

void add_verify(CLI::App& app, Arguments& arguments) {
  add_reader(app, "verify", "Check a map against the rules.",
             "  tileloom verify examples/roads.json roads-map.json\n"
             "  tileloom verify sample.png map.png --pattern 3 --wrap",
             arguments);
}

void add_import(CLI::App& app, Arguments& arguments) {
  add_output(add_reader(app, "import", "Write any input as a recipe that stands alone.",
                        "  tileloom import Castle.xml -o castle.json\n"
                        "  tileloom import sample.png --pattern 2 --symmetry 1",
                        arguments),
             arguments, "Write the recipe to this .json, not to standard output.");
}

}  // namespace

void add_commands(CLI::App& app, Arguments& arguments, std::string_view first_word) {
  using Command = std::pair<std::string_view, void (*)(CLI::App&, Arguments&)>;
  constexpr std::array<Command, 6> kCommands{{{"generate", add_generate},
                                              {"cave", add_cave},
                                              {"world", add_world},
                                              {"check", add_check},
                                              {"verify", add_verify},
                                              {"import", add_import}}};
  const auto is_named = [&](const Command& command) { return command.first == first_word; };
  const bool adds_all = std::none_of(kCommands.begin(), kCommands.end(), is_named);
  for (const Command& command : kCommands) {
    if (adds_all || is_named(command)) command.second(app, arguments);
  }
  app.add_subcommand("schema", "Print the JSON Schema of a recipe.")
      ->footer("Examples:\n  tileloom schema > recipe.schema.json\n  tileloom schema --markdown")
      ->add_flag("--markdown", arguments.markdown, "Print it as a reference page.");
  app.add_subcommand("manual", "Print the man page.");
  app.add_subcommand("completion", "Print a script that completes commands and flags in Bash.");
}

}  // namespace tileloom::cli
