#include "tileloom/parameters.hpp"

#include "recipe_fields.hpp"

namespace tileloom {
namespace {

std::string typed_form(const Json& value) {
  if (value.is_null()) return "";
  if (value.is_string()) return value.get<std::string>();
  if (!value.is_array()) return value.dump();
  std::string sides;
  for (const Json& side : value) sides.append(sides.empty() ? "" : "x").append(side.dump());
  return sides;
}

}  // namespace

const std::vector<Parameter>& parameters() {
  static const std::vector<Parameter> kParameters = [] {
    std::vector<Parameter> all;
    for (const Field<Recipe>& field : parameter_fields()) {
      all.push_back({field.key, field.schema["description"].get<std::string>(), field.syntax,
                     typed_form(field.schema.value("default", Json())),
                     is_sample_parameter(field.key)});
    }
    return all;
  }();
  return kParameters;
}

void set_parameter(Recipe& recipe, std::string_view name, std::string_view text) {
  std::vector<std::string> known;
  for (const Field<Recipe>& field : parameter_fields()) {
    known.push_back(field.key);
    if (field.key != name) continue;
    Document document;
    field.read(recipe, field.from_text(text), document);
    return;
  }
  fail("unknown parameter {}{}", in_quotes(name), did_you_mean(name, known));
}

}  // namespace tileloom
