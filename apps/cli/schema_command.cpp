#include <fmt/format.h>

#include <iostream>
#include <nlohmann/json.hpp>

#include "commands.hpp"

namespace tileloom::cli {
namespace {

using Json = nlohmann::ordered_json;

std::string as_code(const Json& value) { return fmt::format("`{}`", value.dump()); }

std::string type_text(const Json& schema) {
  std::vector<std::string> kinds;
  for (const Json& value : schema.value("enum", Json::array())) kinds.push_back(as_code(value));
  for (const Json& other : schema.value("anyOf", Json::array())) kinds.push_back(type_text(other));
  kinds.erase(std::unique(kinds.begin(), kinds.end()), kinds.end());
  if (schema.contains("$ref")) return "recipe";
  if (!kinds.empty()) return fmt::format("{}", fmt::join(kinds, ", "));
  if (schema.contains("pattern")) return "colour";
  if (schema.contains("maximum")) {
    return fmt::format("{} {:.12g} to {:.12g}", schema["type"].get<std::string>(),
                       schema["minimum"].get<double>(), schema["maximum"].get<double>());
  }
  const Json& type = schema["type"];
  if (type == "array")
    return schema.contains("items") ? "list of " + type_text(schema["items"]) : "list";
  return type.is_array() || type == "string" ? "text" : type.get<std::string>();
}

/// A table of an object's keys, and then one for each kind of object inside it.
void print_tables(const std::string& title, const Json& schema) {
  std::cout << "\n## " << title << "\n\n| Key | Value | Default | Meaning |\n|---|---|---|---|\n";
  const Json required = schema.value("required", Json::array());
  for (const auto& [key, property] : schema["properties"].items()) {
    const bool needed = std::find(required.begin(), required.end(), key) != required.end();
    const std::string initial = property.contains("default") ? as_code(property["default"]) : "";
    std::cout << fmt::format("| `{}` | {} | {} | {} |\n", key, type_text(property),
                             needed ? "required" : initial,
                             property["description"].get<std::string>());
  }
  for (const auto& [key, property] : schema["properties"].items()) {
    const Json inner = property.value("items", property);
    if ((inner.contains("required") && key != "corners") || key == "cave" || key == "guides")
      print_tables(fmt::format("In `{}`", key), inner);
    for (const Json& kind : inner.value("anyOf", Json::array())) {
      if (kind.contains("title"))
        print_tables(fmt::format("Constraint `{}`", kind["title"].get<std::string>()), kind);
    }
  }
}

}  // namespace

ExitCode run_schema(const Arguments& arguments) {
  if (!arguments.markdown) {
    std::cout << recipe_schema();
    return kDone;
  }
  std::cout
      << "# Recipe reference\n\n"
         "Written by `tileloom schema --markdown`. [Recipes](recipes.md) explains the keys with "
         "examples.\nThe sides are `north`, `east`, `south`, `west`, `up` and `down`.\n";
  print_tables("Top level", Json::parse(recipe_schema()));
  return kDone;
}

}  // namespace tileloom::cli
