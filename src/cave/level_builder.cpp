#include "level_builder.hpp"

#include <algorithm>

#include "disc.hpp"
#include "farthest.hpp"
#include "formatted.hpp"
#include "room_list.hpp"
#include "text.hpp"
#include "tunnels.hpp"

namespace tileloom {
namespace {

using Run = Regions::Run;

Failure walled_in(const Room& room, std::string_view lack) {
  return {formatted("the room at {} cannot be joined to the rest: {}. Open a gap in the mask, or "
                    "turn joining off",
                    to_text(room.center), lack),
          room.center,
          {"the mask"}};
}

std::vector<bool> only(const Regions& regions, std::uint32_t region) {
  std::vector<bool> kept(regions.count());
  kept[region] = true;
  return kept;
}

/// Which regions have a cell that is open in `blocked`.
std::vector<bool> with_open_cell(const Regions& regions, const BitGrid& blocked) {
  return regions.where(
      [&](int y, const Run& run) { return blocked.run_has(y, run.begin, run.end, false); });
}

}  // namespace

LevelBuilder::LevelBuilder(const CavePlan& plan, BitGrid& walls, Random random)
    : plan_(plan),
      cave_(plan.cave),
      walls_(walls),
      bedrock_(walls.width(), walls.height(), false),
      random_(random) {
  plan.force_cells(walls_);
  plan.force_cells(bedrock_);
  too_near_bedrock_ = blocked_for_disc(bedrock_, cave_.agent_radius);
}

std::optional<Failure> LevelBuilder::step() {
  const Stage stage = stage_;
  stage_ = static_cast<Stage>(stage + 1);
  if (stage == kRemoveSpecks) remove_specks();
  if (stage == kFindRooms) return find_rooms();
  if (stage == kJoinRooms) return join_rooms();
  if (stage == kMakeStandingRoom) make_standing_room();
  if (stage == kTidy && (!level_.passages.empty() || cave_.agent_radius > 0)) tidy();
  if (stage == kWiden && widen_once()) stage_ = kWiden;
  if (stage == kPlaceEnds) return place_ends();
  return std::nullopt;
}

void LevelBuilder::remove_specks() {
  if (cave_.min_wall <= 1) return;
  Regions regions(walls_, true);
  // A wall at the edge is a part of the rock outside, however little of it shows.
  std::vector<bool> kept = regions.where([&](int y, const Run& run) {
    return y == 0 || y == walls_.height() - 1 || run.begin == 0 || run.end == walls_.width() ||
           (plan_.mask && plan_.mask->forces_wall(y, run.begin, run.end));
  });
  for (std::uint32_t region = 0; region < regions.count(); ++region) {
    if (regions.area(region) >= cave_.min_wall) kept[region] = true;
  }
  regions.keep_only(kept, walls_);
}

std::vector<bool> LevelBuilder::rooms_with_forced_floor() const {
  return rooms_.where([&](int y, const Run& run) {
    return plan_.mask && plan_.mask->forces_floor(y, run.begin, run.end);
  });
}

std::optional<Failure> LevelBuilder::find_rooms() {
  rooms_ = Regions(walls_, false);
  if (rooms_.count() == 0) {
    return Failure{formatted("no floor is left in the {} cave. Lower the fill (now {}%), use fewer "
                             "steps, or make the map larger",
                             to_text(plan_.size), cave_.fill),
                   {},
                   {}};
  }
  std::vector<bool> kept = rooms_with_forced_floor();
  // A narrow room can be widened, unless it is squeezed against walls that must stay.
  const std::vector<bool> wide = with_open_cell(rooms_, too_near_bedrock_);
  std::optional<std::uint32_t> largest;
  for (std::uint32_t room = 0; room < rooms_.count(); ++room) {
    if (!wide[room]) continue;
    if (rooms_.area(room) >= cave_.min_room) kept[room] = true;
    if (!largest || rooms_.area(room) > rooms_.area(*largest)) largest = room;
  }
  if (!largest) {
    return Failure{
        formatted("no floor is left where an agent of radius {} could fit. Lower that or the "
                  "fill (now {}%), or make the map larger",
                  cave_.agent_radius, cave_.fill),
        {},
        {}};
  }
  kept[*largest] = true;
  rooms_.keep_only(kept, walls_);
  return std::nullopt;
}

std::optional<Failure> LevelBuilder::join_rooms() {
  level_.rooms = rooms_of(rooms_);
  if (!cave_.join) return std::nullopt;
  TunnelPlan plan = plan_tunnels(walls_, rooms_, bedrock_, cave_.loops, random_);

  // Only a mask can keep groups apart. Then the one with forced floor stays, or else the largest.
  const std::vector<bool> forced = rooms_with_forced_floor();
  const auto first_forced = std::find(forced.begin(), forced.end(), true);
  const std::uint32_t group =
      plan.groups[first_forced != forced.end() ? first_forced - forced.begin() : rooms_.largest()];
  std::vector<bool> kept(rooms_.count());
  for (std::uint32_t room = 0; room < rooms_.count(); ++room) {
    kept[room] = plan.groups[room] == group;
    if (forced[room] && !kept[room])
      return walled_in(level_.rooms[room], "the mask forces floor on both sides of a wall");
  }
  if (std::find(kept.begin(), kept.end(), false) != kept.end()) {
    std::erase_if(plan.tunnels,
                  [&](const Tunnel& tunnel) { return !kept[rooms_.region_at(tunnel.front())]; });
    rooms_.keep_only(kept, walls_);
    level_.rooms = rooms_of(rooms_);
  }

  const auto room_at = [&](Position cell) { return static_cast<int>(rooms_.region_at(cell)); };
  for (const Tunnel& tunnel : plan.tunnels) {
    dig(tunnel);
    level_.passages.push_back(
        {room_at(tunnel.front()), room_at(tunnel.back()), tunnel.front(), tunnel.back()});
  }
  return std::nullopt;
}

void LevelBuilder::dig(const Tunnel& tunnel) {
  const int radius = std::max(cave_.passage_radius, cave_.agent_radius);
  for (const Position cell : tunnel) dig_disc(walls_, bedrock_, cell, radius);
}

/// Digs a place for the agent in each room that has none.
void LevelBuilder::make_standing_room() {
  const int radius = cave_.agent_radius;
  if (radius == 0) return;
  std::vector<bool> has_place = with_open_cell(rooms_, blocked_for_disc(walls_, radius));
  rooms_.for_each_run([&](int y, const Run& run) {
    for (int x = run.begin; x < run.end && !has_place[run.region]; ++x) {
      if (too_near_bedrock_.at(x, y)) continue;
      dig_disc(walls_, bedrock_, {x, y}, radius);
      has_place[run.region] = true;
    }
  });
}

/// Digging cuts new specks from walls, and can reach across a thin wall of the mask.
void LevelBuilder::tidy() {
  if (plan_.mask && cave_.join) {
    Regions floors(walls_, false);
    floors.keep_only(only(floors, floors.region_at(level_.rooms.front().center)), walls_);
  }
  remove_specks();
}

/// Joins the places where the agent can stand. That can open new ones, so it is repeated.
bool LevelBuilder::widen_once() {
  if (!cave_.join || cave_.agent_radius == 0) return false;
  const BitGrid blocked = blocked_for_disc(walls_, cave_.agent_radius);
  const TunnelPlan plan =
      plan_tunnels(blocked, Regions(blocked, false), too_near_bedrock_, 0, random_);
  if (plan.tunnels.empty()) return false;
  for (const Tunnel& tunnel : plan.tunnels) dig(tunnel);
  tidy();
  return true;
}

std::optional<Failure> LevelBuilder::place_ends() {
  BitGrid blocked = blocked_for_disc(walls_, cave_.agent_radius);
  Position inside = level_.rooms[rooms_.largest()].center;
  if (cave_.agent_radius > 0) {
    Regions spaces(blocked, false);
    if (spaces.count() == 0)
      return walled_in(level_.rooms.front(), "no way is wide enough for the agent");
    spaces.keep_only(only(spaces, spaces.largest()), blocked);
    inside = rooms_of(spaces).front().center;
    const std::vector<bool> reached = with_open_cell(rooms_, blocked);
    for (std::uint32_t room = 0; room < rooms_.count() && cave_.join; ++room) {
      if (!reached[room])
        return walled_in(level_.rooms[room], "no way is wide enough for the agent");
    }
  }
  level_.start = farthest_from(blocked, inside);
  level_.exit = farthest_from(blocked, level_.start);
  return std::nullopt;
}

}  // namespace tileloom
