#pragma once

#include <algorithm>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "art_text.hpp"
#include "fail.hpp"
#include "json.hpp"
#include "memory_budget.hpp"
#include "schema.hpp"
#include "text.hpp"
#include "tileloom/recipe.hpp"

/// Codecs describe each kind of value once, for reading, writing, flags and the JSON Schema.
namespace tileloom {

inline constexpr bool kRequired = true;

/// What the pictures of one document share.
struct Document {
  ArtKeys keys;
  ImageSource images;
  VoxelSource models;
  std::map<std::string, Image> loaded;
  std::int64_t pixels_taken = 0;  ///< From files, which many tiles may name.
  MemoryBudget budget{};
};

template <class Value>
struct Codec {
  Shared<Value(const Json&, Document&)> read;
  Shared<Json(const Value&, Document&)> write;
  Schema schema;
  /// For a value that can be a flag: how it is typed, and the JSON that typed text stands for.
  std::string syntax{};
  Shared<Json(std::string_view)> from_text{};
};

/// A key of a JSON object, and the member of `Owner` that it sets.
template <class Owner>
struct Field : Key {
  /// `description` must be a literal.
  template <class Value>
  Field(std::string name, Value Owner::* member, const Codec<Value>& codec,
        std::string_view description, bool needed = false)
      : Key{std::move(name), codec.schema, needed, description},
        read([member, read_value = codec.read](Owner& owner, const Json& json, Document& document) {
          owner.*member = read_value(json, document);
        }),
        write([member, write_value = codec.write](const Owner& owner, Document& document) {
          return write_value(owner.*member, document);
        }),
        is_default([=](const Owner& owner) { return owner.*member == defaults().*member; }),
        syntax(codec.syntax),
        from_text(codec.from_text) {
    describe_default();
  }

  Shared<void(Owner&, const Json&, Document&)> read;
  Shared<Json(const Owner&, Document&)> write;
  Shared<bool(const Owner&)> is_default;
  std::string syntax;
  Shared<Json(std::string_view)> from_text;

 private:
  static const Owner& defaults() {
    static const Owner kDefaults{};
    return kDefaults;
  }

  void describe_default() {
    initial = [write_value = write] {
      Document document;
      return write_value(defaults(), document);
    };
  }
};

template <class Owner>
Codec<Owner> object_of(const std::vector<Field<Owner>>& fields) {
  const std::vector<Key> keys(fields.begin(), fields.end());
  return {[=](const Json& json, Document& document) {
            require_keys(json, keys);
            Owner owner{};
            for (const Field<Owner>& field : fields) {
              if (!json.contains(field.key)) continue;
              within(field.key, [&] { field.read(owner, json[field.key], document); });
            }
            return owner;
          },
          [=](const Owner& owner, Document& document) {
            Json json = Json::object();
            for (const Field<Owner>& field : fields) {
              if (field.required || !field.is_default(owner))
                json[field.key] = field.write(owner, document);
            }
            return json;
          },
          object_schema(keys)};
}

/// "item 3", with the item's name if it has one.
std::string item_label(const Json& item, std::size_t index);

template <class Value>
Codec<std::vector<Value>> list_of(const Codec<Value>& item) {
  return {[=](const Json& json, Document& document) {
            if (!json.is_array()) fail_expecting("a list in square brackets", json);
            document.budget.take(std::ssize(json) * std::int64_t{sizeof(Value)});
            std::vector<Value> values;
            values.reserve(json.size());
            for (const Json& entry : json) {
              try {
                values.push_back(item.read(entry, document));
              } catch (const Error& error) {
                fail("{}: {}", item_label(entry, values.size()), error.what());
              }
            }
            return values;
          },
          [=](const std::vector<Value>& values, Document& document) {
            Json json = Json::array();
            for (const Value& value : values) json.push_back(item.write(value, document));
            return json;
          },
          list_schema(item.schema)};
}

/// A list that is refused unread if it has more than `most` items.
template <class Value>
Codec<std::vector<Value>> list_of(const Codec<Value>& item, int most) {
  Codec<std::vector<Value>> list = list_of(item);
  list.read = [most, read = list.read](const Json& json, Document& document) {
    if (json.is_array() && std::ssize(json) > most)
      fail("there are {}, past the limit of {}", json.size(), most);
    return read(json, document);
  };
  return list;
}

/// Absent when its key is left out, or its text is empty.
template <class Value>
Codec<std::optional<Value>> optional_of(const Codec<Value>& codec) {
  Codec<std::optional<Value>> optional{
      [read = codec.read](const Json& json, Document& document) {
        return json.is_null() ? std::nullopt : std::optional(read(json, document));
      },
      [=](const std::optional<Value>& value, Document& document) {
        return value ? codec.write(*value, document) : Json();
      },
      codec.schema, codec.syntax};
  if (codec.from_text)
    optional.from_text = [from_text = codec.from_text](std::string_view text) {
      return text.empty() ? Json() : from_text(text);
    };
  return optional;
}

/// An enumeration whose values, from 0, have these names.
template <class Enum>
Codec<Enum> choice_of(const std::vector<std::string>& names) {
  std::string syntax;
  for (const std::string& name : names) syntax += (syntax.empty() ? "" : "|") + name;
  return {
      [=](const Json& json, Document&) {
        const auto found =
            std::find(names.begin(), names.end(), json.is_string() ? json.get<std::string>() : "");
        if (found == names.end()) fail_expecting(listed_names(names, "or"), json);
        return static_cast<Enum>(found - names.begin());
      },
      [=](const Enum& value, Document&) {
        const auto index = static_cast<std::size_t>(value);
        return index < names.size() ? Json(names[index]) : Json(index);
      },
      choice_schema(names), syntax, [](std::string_view text) { return Json(ascii_lower(text)); }};
}

}  // namespace tileloom
