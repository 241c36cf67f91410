#include "json.hpp"

#include <set>
#include <vector>

#include "fail.hpp"
#include "text.hpp"
#include "tileloom/limits.hpp"

namespace tileloom {
namespace {

constexpr std::size_t kLineLength = 100;

/// Refuses what the parser would let through: it keeps only the last of a repeated key.
class Proofreader final : public Json::json_sax_t {
 public:
  bool null() override { return true; }
  bool boolean(bool /*value*/) override { return true; }
  bool number_integer(number_integer_t /*value*/) override { return true; }
  bool number_unsigned(number_unsigned_t /*value*/) override { return true; }
  bool number_float(number_float_t /*value*/, const string_t& /*text*/) override { return true; }
  bool string(string_t& /*value*/) override { return true; }
  bool binary(binary_t& /*value*/) override { return true; }
  bool start_object(std::size_t /*size*/) override { return open(); }
  bool start_array(std::size_t /*size*/) override { return open(); }
  bool end_object() override { return close(); }
  bool end_array() override { return close(); }

  bool key(string_t& name) override {
    if (!keys_.back().insert(name).second) {
      fail("the key {} appears twice in one object; remove one", in_quotes(name));
    }
    return true;
  }

  bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                   const Json::exception& error) override {
    const std::string_view what = error.what();
    fail("not valid JSON: {}", printable(what.substr(what.find(' ') + 1, 300)));
  }

 private:
  bool open() {
    if (keys_.size() == limits::kJsonDepth) {
      fail("the JSON is nested more than {} deep, which is the limit", limits::kJsonDepth);
    }
    keys_.emplace_back();
    return true;
  }

  bool close() {
    keys_.pop_back();
    return true;
  }

  std::vector<std::set<std::string>> keys_;
};

std::string laid_out(const Json& value, const std::string& indent, std::size_t column) {
  if (!value.is_structured()) return compact_json(value);
  std::vector<std::string> parts;
  std::size_t length = column;
  for (const auto& [key, item] : value.items()) {
    const std::string label = value.is_object() ? compact_json(key) + ": " : "";
    parts.push_back(label + laid_out(item, indent + "  ", indent.size() + 2 + label.size()));
    length += parts.back().size() + 2;
  }
  const bool one_line = length < kLineLength;
  const std::string gap = one_line ? "" : "\n  " + indent;
  std::string text = value.is_object() ? "{" : "[";
  for (const std::string& part : parts) {
    if (text.size() > 1) text += one_line ? ", " : ",";
    text.append(gap).append(part);
  }
  return text + (one_line ? "" : "\n" + indent) + (value.is_object() ? "}" : "]");
}

}  // namespace

Json parse_json(std::string_view text) {
  Proofreader proofreader;
  Json::sax_parse(text, &proofreader, Json::input_format_t::json, true, true);
  return Json::parse(text, nullptr, true, true);
}

std::string compact_json(const Json& value) {
  return value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

std::string pretty_json(const Json& value) { return laid_out(value, "", 0) + "\n"; }

void require_known_version(const Json& document) {
  if (!document.is_object()) fail("expected an object in braces, not {}", document.type_name());
  const Json version = document.value("version", Json(kFormatVersion));
  if (version != kFormatVersion) {
    fail("version is {}, but this release reads only version {}",
         printable(compact_json(version).substr(0, 40)), kFormatVersion);
  }
}

}  // namespace tileloom
