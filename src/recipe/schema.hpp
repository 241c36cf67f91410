#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "json.hpp"
#include "shared_function.hpp"

namespace tileloom {

/// Makes a JSON Schema. Few runs ask for one, and building it takes longer than a small map.
using Schema = Shared<Json()>;

/// A key of a JSON object.
struct Key {
  std::string key;
  Schema schema;
  bool required = false;
  std::string_view help{};
  Shared<Json()> initial{};  ///< Its default, if it has one.
};

/// `json` must be a literal.
Schema schema_of(std::string_view json);
Schema integer_schema(std::int64_t least, std::int64_t most);
Schema choice_schema(std::vector<std::string> names);
Schema list_schema(Schema item);
Schema object_schema(std::vector<Key> keys);
/// Of an object with any keys.
Schema table_schema(Schema value);
Schema any_of(std::vector<Schema> schemas);
Schema extended(Schema schema, std::string_view key, Json value);

/// Null if the key has none worth telling.
Json default_of(const Key& key);

/// Throws Error unless `json` is an object that has only these keys, and all the required ones.
void require_keys(const Json& json, std::span<const Key> keys);

[[noreturn]] void fail_expecting(std::string_view expected, const Json& found);

}  // namespace tileloom
