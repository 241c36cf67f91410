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

/// A function that is cheap to copy. Codecs hold the codecs of their parts, and deep copies of
/// them would multiply at each level.
template <class Signature>
class Shared {
 public:
  Shared() = default;
  template <class Function>
  Shared(Function function)
      : function_(std::make_shared<std::function<Signature>>(std::move(function))) {}

  template <class... Args>
  auto operator()(Args&&... args) const {
    return (*function_)(std::forward<Args>(args)...);
  }

 private:
  std::shared_ptr<const std::function<Signature>> function_;
};

template <class Value>
struct Codec {
  Shared<Value(const Json&, Document&)> read;
  Shared<Json(const Value&, Document&)> write;
  Json schema;
  /// For a value that can be a flag: how it is typed, and the JSON that typed text stands for.
  std::string syntax{};
  std::function<Json(std::string_view)> from_text{};
};

[[noreturn]] void fail_expecting(std::string_view expected, const Json& found);

/// A key of a JSON object, and the member of `Owner` that it sets.
template <class Owner>
struct Field {
  template <class Value>
  Field(std::string name, Value Owner::* member, const Codec<Value>& codec, std::string_view help,
        bool needed = false)
      : key(std::move(name)),
        required(needed),
        read([member, read_value = codec.read](Owner& owner, const Json& json, Document& document) {
          owner.*member = read_value(json, document);
        }),
        write([member, write_value = codec.write](const Owner& owner, Document& document) {
          return write_value(owner.*member, document);
        }),
        is_default([=](const Owner& owner) {
          static const Owner kDefaults{};
          return owner.*member == kDefaults.*member;
        }),
        schema(codec.schema),
        syntax(codec.syntax),
        from_text(codec.from_text) {
    if (!help.empty()) schema["description"] = help;
    Document document;
    const Json initial = write(Owner{}, document);
    const bool blank = initial.is_string() ? initial.get<std::string>().empty() : initial.empty();
    if (!required && !blank) schema["default"] = initial;
  }

  std::string key;
  bool required;
  Shared<void(Owner&, const Json&, Document&)> read;
  Shared<Json(const Owner&, Document&)> write;
  std::function<bool(const Owner&)> is_default;
  Json schema;
  std::string syntax;
  std::function<Json(std::string_view)> from_text;
};

/// Throws Error unless `json` is an object that `schema` has every key of, and no required one
/// is missing.
void require_keys(const Json& json, const Json& schema);

template <class Owner>
Codec<Owner> object_of(const std::vector<Field<Owner>>& fields) {
  Json schema{{"type", "object"}, {"additionalProperties", false}};
  for (const Field<Owner>& field : fields) {
    schema["properties"][field.key] = field.schema;
    if (field.required) schema["required"].push_back(field.key);
  }
  return {[=](const Json& json, Document& document) {
            require_keys(json, schema);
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
          schema};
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
          {{"type", "array"}, {"items", item.schema}}};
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
  return {[=](const Json& json, Document&) {
            const auto found = std::find(names.begin(), names.end(),
                                         json.is_string() ? json.get<std::string>() : "");
            if (found == names.end()) fail_expecting(listed_names(names, "or"), json);
            return static_cast<Enum>(found - names.begin());
          },
          [=](const Enum& value, Document&) {
            const auto index = static_cast<std::size_t>(value);
            return index < names.size() ? Json(names[index]) : Json(index);
          },
          {{"enum", names}},
          syntax,
          [](std::string_view text) { return Json(ascii_lower(text)); }};
}

}  // namespace tileloom
