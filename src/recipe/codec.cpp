#include "codec.hpp"

namespace tileloom {

void fail_expecting(std::string_view expected, const Json& found) {
  constexpr std::size_t kLongest = 60;
  const std::string text = compact_json(found);
  fail("expected {}, not {}{}", expected, printable(text.substr(0, kLongest)),
       text.size() > kLongest ? "..." : "");
}

void require_keys(const Json& json, const Json& schema) {
  if (!json.is_object()) fail_expecting("an object in braces", json);
  const Json& properties = schema["properties"];
  for (const auto& entry : json.items()) {
    if (properties.contains(entry.key())) continue;
    std::vector<std::string> known;
    for (const auto& property : properties.items()) known.push_back(property.key());
    fail("unknown key {}{}", in_quotes(entry.key()), did_you_mean(entry.key(), known));
  }
  for (const Json& key : schema.value("required", Json::array())) {
    if (!json.contains(key.get<std::string>())) fail("the key {} is missing", compact_json(key));
  }
}

std::string item_label(const Json& item, std::size_t index) {
  const bool named = item.contains("name") && item["name"].is_string();
  return fmt::format("item {}{}", index + 1,
                     named ? " (" + in_quotes(item["name"].get<std::string>()) + ")" : "");
}

}  // namespace tileloom
