#include <array>

#include "objects.hpp"
#include "tileloom/parameters.hpp"

using namespace tileloom;
using namespace tileloom::capi;

tileloom_status tileloom_parameter_count(int32_t* count) {
  return guarded([&] { given(count, "count") = static_cast<int32_t>(parameters().size()); });
}

tileloom_status tileloom_parameter_text(int32_t index, int32_t field, char* buffer,
                                        int32_t capacity, int32_t* count) {
  return guarded([&] {
    constexpr std::array kScopes{"any", "rules", "sample", "cave"};
    const auto& [name, help, syntax, initial, scope] = item_at(parameters(), index, "parameter");
    const std::array<std::string_view, 5> fields{name, help, syntax, initial,
                                                 kScopes[static_cast<int>(scope)]};
    deliver_text(item_at(fields, field, "field"), buffer, capacity, count);
  });
}

tileloom_status tileloom_schema(char* buffer, int32_t capacity, int32_t* count) {
  return guarded([&] { deliver_text(recipe_schema(), buffer, capacity, count); });
}

tileloom_status tileloom_recipe_parse(const char* json, tileloom_recipe** recipe) {
  return create(recipe, [&] {
    return std::make_shared<tileloom_recipe>(parse_recipe(given_text(json, "json")));
  });
}

tileloom_status tileloom_recipe_set(tileloom_recipe* recipe, const char* parameter,
                                    const char* text) {
  return guarded([&] {
    in_turn(recipe, [&](tileloom_recipe& own) {
      set_parameter(own.recipe, given_text(parameter, "parameter"), given_text(text, "text"));
    });
  });
}

tileloom_status tileloom_recipe_add_neighbor(tileloom_recipe* recipe, const tileloom_xyz* at,
                                             const tileloom_map* map) {
  return guarded([&] {
    const auto [x, y, z] = given(at, "at");
    in_turn(recipe, [&, place = Position{x, y, z}](tileloom_recipe& own) {
      own.recipe.beside.push_back(neighbor_at(place, *open(map)->map));
    });
  });
}

tileloom_status tileloom_recipe_json(const tileloom_recipe* recipe, char* buffer, int32_t capacity,
                                     int32_t* count) {
  return guarded([&] {
    in_turn(recipe, [&](const tileloom_recipe& own) {
      deliver_text(recipe_json(own.recipe), buffer, capacity, count);
    });
  });
}
