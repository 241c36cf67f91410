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

template <class Owner>
Parameter parameter_of(const Field<Owner>& field, Scope scope) {
  return {field.key, std::string(field.help), field.syntax, typed_form(default_of(field)), scope};
}

/// False if none of the fields is this parameter.
template <class Owner>
bool set_field(const std::vector<Field<Owner>>& fields, Owner& owner, std::string_view name,
               std::string_view text) {
  for (const Field<Owner>& field : fields) {
    if (field.key != name || !field.from_text) continue;
    Document document;
    field.read(owner, field.from_text(text), document);
    return true;
  }
  return false;
}

}  // namespace

bool is_in_scope(const Recipe& recipe, Scope scope) {
  if (scope == Scope::kSample) return !recipe.sample.empty() || !recipe.examples.empty();
  return scope == Scope::kAny || recipe.cave.has_value() == (scope == Scope::kCave);
}

const std::vector<Parameter>& parameters() {
  static const std::vector<Parameter> kParameters = [] {
    std::vector<Parameter> all;
    for (const Field<Recipe>& field : parameter_fields())
      all.push_back(parameter_of(field, scope_of(field.key)));
    for (const Field<Cave>& field : cave_fields()) {
      if (field.from_text) all.push_back(parameter_of(field, Scope::kCave));
    }
    return all;
  }();
  return kParameters;
}

void set_parameter(Recipe& recipe, std::string_view name, std::string_view text) {
  if (set_field(parameter_fields(), recipe, name, text)) return;
  Cave unused;
  if (set_field(cave_fields(), recipe.cave ? *recipe.cave : unused, name, text)) {
    if (!recipe.cave) fail("{} is for a cave, and this recipe has none", name);
    return;
  }
  std::vector<std::string> known;
  for (const Parameter& parameter : parameters()) known.push_back(parameter.name);
  fail("unknown parameter {}{}", in_quotes(name), did_you_mean(name, known));
}

}  // namespace tileloom
