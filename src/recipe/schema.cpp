#include "schema.hpp"

#include <algorithm>

#include "fail.hpp"
#include "text.hpp"

namespace tileloom {

Schema schema_of(std::string_view json) {
  return [json] { return parse_json(json); };
}

Schema integer_schema(std::int64_t least, std::int64_t most) {
  return extended(extended(schema_of(R"({"type": "integer"})"), "minimum", least), "maximum", most);
}

Schema choice_schema(std::vector<std::string> names) {
  return [names = std::move(names)] { return Json{{"enum", names}}; };
}

Schema list_schema(Schema item) {
  return [item = std::move(item)] { return Json{{"type", "array"}, {"items", item()}}; };
}

Schema object_schema(std::vector<Key> keys) {
  return [keys = std::move(keys)] {
    Json object{{"type", "object"}, {"additionalProperties", false}};
    for (const Key& key : keys) {
      Json& property = object["properties"][key.key] = key.schema();
      if (!key.help.empty()) property["description"] = key.help;
      if (Json initial = default_of(key); !initial.is_null())
        property["default"] = std::move(initial);
      if (key.required) object["required"].push_back(key.key);
    }
    return object;
  };
}

Schema table_schema(Schema value) {
  return [value = std::move(value)] {
    return Json{{"type", "object"}, {"additionalProperties", value()}};
  };
}

Schema any_of(std::vector<Schema> schemas) {
  return [schemas = std::move(schemas)] {
    Json any;
    for (const Schema& schema : schemas) any["anyOf"].push_back(schema());
    return any;
  };
}

Schema extended(Schema schema, std::string_view key, Json value) {
  return [schema = std::move(schema), key, value = std::move(value)] {
    Json json = schema();
    json[std::string(key)] = value;
    return json;
  };
}

Json default_of(const Key& key) {
  const Json initial = key.required || !key.initial ? Json() : key.initial();
  const bool blank = initial.is_string() ? initial.get<std::string>().empty() : initial.empty();
  return blank ? Json() : initial;
}

void require_keys(const Json& json, std::span<const Key> keys) {
  if (!json.is_object()) fail_expecting("an object in braces", json);
  for (const auto& entry : json.items()) {
    const auto matches = [&](const Key& key) { return key.key == entry.key(); };
    if (std::any_of(keys.begin(), keys.end(), matches)) continue;
    std::vector<std::string> known;
    for (const Key& key : keys) known.push_back(key.key);
    fail("unknown key {}{}", in_quotes(entry.key()), did_you_mean(entry.key(), known));
  }
  for (const Key& key : keys) {
    if (key.required && !json.contains(key.key)) fail("the key {} is missing", in_quotes(key.key));
  }
}

void fail_expecting(std::string_view expected, const Json& found) {
  constexpr std::size_t kLongest = 60;
  const std::string text = compact_json(found);
  fail("expected {}, not {}{}", expected, printable(text.substr(0, kLongest)),
       text.size() > kLongest ? "..." : "");
}

}  // namespace tileloom
