#include "codec.hpp"

#include "formatted.hpp"

namespace tileloom {

std::string item_label(const Json& item, std::size_t index) {
  const bool named = item.contains("name") && item["name"].is_string();
  return formatted("item {}{}", index + 1,
                   named ? " (" + in_quotes(item["name"].get<std::string>()) + ")" : "");
}

}  // namespace tileloom
