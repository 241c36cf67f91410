#include "json.hpp"

#include <array>
#include <set>
#include <vector>

#include "fail.hpp"
#include "memory_budget.hpp"
#include "text.hpp"
#include "tileloom/limits.hpp"
#include "utf8.hpp"

namespace tileloom {
namespace {

constexpr std::size_t kLineLength = 100;

/// Builds the document. The library's own builder keeps the last of a repeated key without a word,
/// and takes quadratic time on an ordered object with many keys.
class Builder final : public Json::json_sax_t {
 public:
  bool null() override { return add(nullptr); }
  bool boolean(bool value) override { return add(value); }
  bool number_integer(number_integer_t value) override { return add(value); }
  bool number_unsigned(number_unsigned_t value) override { return add(value); }
  bool number_float(number_float_t value, const string_t& /*text*/) override { return add(value); }
  bool string(string_t& value) override { return add(std::move(value)); }
  bool binary(binary_t& /*value*/) override { return false; }
  bool start_object(std::size_t /*size*/) override { return open(); }
  bool start_array(std::size_t /*size*/) override { return open(); }

  bool key(string_t& name) override {
    Level& level = levels_.back();
    if (!level.seen.insert(name).second) {
      fail("the key {} appears twice in one object; remove one", in_quotes(name));
    }
    level.keys.push_back(name);
    return true;
  }

  bool end_object() override {
    Level level = close();
    Json::object_t members;
    members.reserve(level.keys.size());
    for (std::size_t i = 0; i < level.keys.size(); ++i) {
      members.emplace_back(std::move(level.keys[i]), std::move(level.values[i]));
    }
    Json object = Json::object();
    object.get_ref<Json::object_t&>().swap(members);
    return add(std::move(object));
  }

  bool end_array() override { return add(close().values); }

  bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                   const Json::exception& error) override {
    const std::string_view what = error.what();
    problem = printable(what.substr(what.find(' ') + 1, 300));
    return false;
  }

  Json document() { return std::move(levels_.front().values.front()); }

  std::string problem;

 private:
  struct Level {
    std::set<std::string> seen;
    std::vector<std::string> keys;
    Json::array_t values;
  };

  bool add(Json value) {
    levels_.back().values.push_back(std::move(value));
    return true;
  }

  bool open() {
    if (levels_.size() > limits::kJsonDepth) {
      fail("the JSON is nested more than {} deep, which is the limit", limits::kJsonDepth);
    }
    levels_.emplace_back();
    return true;
  }

  Level close() {
    Level level = std::move(levels_.back());
    levels_.pop_back();
    return level;
  }

  std::vector<Level> levels_{1};
};

/// An estimate of the document's bytes, from the marks that begin its values.
std::int64_t memory_of_json(std::string_view text) {
  std::array<std::uint8_t, 256> bytes_for{};
  bytes_for[','] = 16;
  bytes_for['"'] = 24;
  bytes_for['['] = bytes_for['{'] = 64;
  bytes_for[':'] = 48;
  std::int64_t bytes = 0;
  for (const char letter : text) bytes += bytes_for[static_cast<unsigned char>(letter)];
  return bytes;
}

std::string laid_out(const Json& value, const std::string& indent, std::size_t column) {
  if (!value.is_structured()) return compact_json(value);
  const std::string deeper = indent + "  ";
  std::vector<std::string> parts;
  std::size_t length = column;
  for (const auto& [key, item] : value.items()) {
    const std::string label = value.is_object() ? compact_json(key) + ": " : "";
    parts.push_back(label + laid_out(item, deeper, deeper.size() + label.size()));
    length += parts.back().size() + 2;
  }
  const bool one_line = length < kLineLength;
  const std::string gap = one_line ? "" : "\n" + deeper;
  std::string text = value.is_object() ? "{" : "[";
  for (const std::string& part : parts) {
    if (text.size() > 1) text += one_line ? ", " : ",";
    text.append(gap).append(part);
  }
  return text + (one_line ? "" : "\n" + indent) + (value.is_object() ? "}" : "]");
}

}  // namespace

Json parse_json(std::string_view text) {
  MemoryBudget().take(memory_of_json(text));
  Builder builder;
  if (!Json::sax_parse(text, &builder, Json::input_format_t::json, true, true)) {
    // A file that is cut short may end inside a character.
    require_utf8(text.substr(0, text.find_last_of("\"\n") + 1));
    fail("not valid JSON: {}", builder.problem);
  }
  return builder.document();
}

std::string compact_json(const Json& value) {
  const std::string text = value.dump(-1, ' ', false, Json::error_handler_t::replace);
  // JSON lets some control characters through, which would drive a terminal.
  return text == printable(text) ? text : value.dump(-1, ' ', true, Json::error_handler_t::replace);
}

std::string pretty_json(const Json& value) { return laid_out(value, "", 0) + "\n"; }

void require_known_version(const Json& document) {
  if (!document.is_object()) fail("expected an object in braces, not {}", document.type_name());
  const Json version = document.value("version", Json(kFormatVersion));
  if (version == std::to_string(kFormatVersion))
    fail("version is a number; write it without quotes");
  if (version != kFormatVersion) {
    fail("version is {}, but this release reads only version {}",
         printable(compact_json(version).substr(0, 40)), kFormatVersion);
  }
}

}  // namespace tileloom
