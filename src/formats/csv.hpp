#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

/// Names as the fields of CSV, and back.
namespace tileloom {

/// A field that a spreadsheet shows as text, and for_each_csv_row() reads as this name.
std::string csv_field(const std::string& name);

/// Calls visit() with the names of each row, between commas, semicolons or tabs. A blank cell is an
/// empty name, and a blank line a row with no names.
void for_each_csv_row(std::string_view text,
                      const std::function<void(const std::vector<std::string>&)>& visit);

}  // namespace tileloom
