#include "near_misses.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "formatted.hpp"
#include "pieces.hpp"
#include "pixels.hpp"
#include "text.hpp"
#include "voxels.hpp"

namespace tileloom {
namespace {

constexpr int kNearChannel = 6;
/// Comparing all pairs of more labels would take too long.
constexpr std::size_t kMostLabels = 2000;
constexpr std::size_t kMostFindings = 20;

std::vector<std::string> colors_of(const Image& face) {
  std::set<std::uint32_t> colors;
  for (const Color color : face.pixels()) colors.insert(packed(color));
  std::vector<std::string> names;
  names.reserve(colors.size());
  for (const std::uint32_t color : colors) names.push_back(to_text(unpacked(color)));
  return names;
}

/// For each label or colour that the rules depend on, the tiles that use it.
std::map<std::string, std::set<std::string>> users_of_labels(const Model& model) {
  std::map<std::string, std::set<std::string>> users;
  for (std::size_t index = 0; index < model.palette()->size(); ++index) {
    const PaletteEntry& entry = (*model.palette())[index];
    if (model.patterns() != nullptr) {
      if (parse_color(entry.name)) users[entry.name].insert(entry.tile);
      continue;
    }
    for (const Direction side : model.rules().sides()) {
      if (is_joint(entry.part, side)) continue;
      for (const std::string& label : entry.voxels.empty()
                                          ? model.variants()[static_cast<TileId>(index)].edges[side]
                                          : colors_of(face_of(entry.voxels, side)))
        users[label].insert(entry.tile);
    }
  }
  return users;
}

std::string letters_of(const std::string& label) {
  std::string letters = ascii_lower(label);
  std::erase_if(letters, [](char letter) { return letter == ' ' || letter == '_'; });
  return letters;
}

bool are_near(const std::string& rare, const std::string& usual, bool has_one_user) {
  const std::optional<Color> first = parse_color(rare);
  const std::optional<Color> second = parse_color(usual);
  if (first && second) {
    return std::max({std::abs(first->red - second->red), std::abs(first->green - second->green),
                     std::abs(first->blue - second->blue),
                     std::abs(first->alpha - second->alpha)}) <= kNearChannel;
  }
  if (rare.size() < 3) return false;
  if (letters_of(rare) == letters_of(usual)) return true;
  // Labels such as wall1 and wall2, or roof_n and roof_s, differ on purpose.
  const bool is_word = rare.size() >= 4 && std::all_of(rare.begin(), rare.end(), [](char letter) {
                         return letter >= 'a' && letter <= 'z';
                       });
  return has_one_user && is_word && is_near_any(rare, {usual});
}

}  // namespace

void find_near_misses(const Model& model, Diagnosis& diagnosis) {
  const auto users = users_of_labels(model);
  if (users.size() > kMostLabels) return;
  std::size_t found = 0;
  for (const auto& [rare, its_users] : users) {
    for (const auto& [usual, other_users] : users) {
      const bool is_rarer =
          std::pair(its_users.size(), usual) < std::pair(other_users.size(), rare);
      if (found == kMostFindings || !is_rarer ||
          !are_near(rare, usual, its_users.size() == 1 && other_users.size() > 1))
        continue;
      const std::vector<std::string> tiles(its_users.begin(), its_users.end());
      const std::string where =
          model.patterns() != nullptr ? "" : ", on " + listed_names(tiles) + ",";
      diagnosis.findings.push_back({"near_miss", false,
                                    formatted("{}{} is nearly {}, but does not match it",
                                              in_quotes(rare), where, in_quotes(usual)),
                                    tiles});
      ++found;
    }
  }
}

}  // namespace tileloom
