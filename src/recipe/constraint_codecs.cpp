// The description of constraints, shares and guides, as recipe_fields.cpp has that of the rest.
#include "constraint_codecs.hpp"

#include "tileloom/limits.hpp"
#include "value_codecs.hpp"

namespace tileloom {
namespace {

constexpr int kMostCells = limits::kMapCells;

Codec<Names> names_codec() { return list_of(text_codec()); }
Codec<Axis> axis_codec() { return choice_of<Axis>({"x", "y", "z"}); }

/// The fields, after "tiles" and "tags".
template <class Owner>
std::vector<Field<Owner>> choosing(std::string_view what, const std::vector<Field<Owner>>& others) {
  std::vector<Field<Owner>> fields{
      {"tiles", &Owner::tiles, names_codec(), what},
      {"tags", &Owner::tags, names_codec(), "Tiles with any of these tags are meant too."}};
  fields.insert(fields.end(), others.begin(), others.end());
  return fields;
}

/// One alternative of Constraint, which its "type" names.
struct Kind {
  std::string type;
  Codec<Constraint> codec;
};

Schema kind_schema(const std::string& type, const Schema& object) {
  return [=] {
    Json schema{
        {"title", type},
        {"properties", {{"type", {{"enum", {type}}, {"description", "The kind of constraint."}}}}}};
    schema.merge_patch(object());
    schema["required"].push_back("type");
    return schema;
  };
}

template <class Alternative>
Kind kind_of(const std::string& type, const std::vector<Field<Alternative>>& fields) {
  const Codec<Alternative> object = object_of(fields);
  return {type,
          {[read = object.read](Json json, Document& document) {
             json.erase("type");
             return Constraint(read(json, document));
           },
           [type, write = object.write](const Constraint& constraint, Document& document) {
             Json json{{"type", type}};
             json.update(write(std::get<Alternative>(constraint), document));
             return json;
           },
           kind_schema(type, object.schema)}};
}

/// In the order of Constraint's alternatives.
std::vector<Kind> kinds() {
  using Connected = ConnectedConstraint;
  using Separation = SeparationConstraint;
  const auto positions = list_of(position_codec());
  return {
      kind_of(
          "area",
          choosing<AreaConstraint>(
              "The only tiles allowed in the area.",
              {{"ban", &AreaConstraint::ban, switch_codec(),
                "These tiles are forbidden there, and all others allowed."},
               {"at", &AreaConstraint::at, world_position_codec(),
                "The north-west corner of a box."},
               {"size", &AreaConstraint::size, optional_of(size_codec()),
                "The size of that box. By default, the rest of the map."},
               {"side", &AreaConstraint::side,
                optional_of(choice_of<Direction>({"north", "east", "south", "west", "up", "down"})),
                "Only the outermost cells on this side."},
               {"mask", &AreaConstraint::mask, sketch_codec(),
                "Only the cells under # in these rows, or under black in this PNG, stretched to "
                "the map."}})),
      kind_of("connected",
              choosing<Connected>(
                  "The walkable tiles.",
                  {{"edges", &Connected::edges, names_codec(),
                    "Only sides with one of these labels lead on. Tiles with such a side are "
                    "walkable."},
                   {"points", &Connected::points, positions,
                    "Cells that must be walkable and connected."},
                   {"all", &Connected::all, optional_of(switch_codec()),
                    "Every walkable cell must be connected. By default, unless there are points."},
                   {"loops", &Connected::loops, switch_codec(),
                    "There may be more than one way between two cells."},
                   {"start", &Connected::start, optional_of(position_codec()),
                    "Where the route begins. By default the pin to the tile start, or else the "
                    "first point."},
                   {"exit", &Connected::exit, optional_of(position_codec()),
                    "Where it ends. By default the pin to the tile exit, or else the last point."},
                   {"min_length", &Connected::min_length, integer_codec(0, kMostCells),
                    "The fewest steps that any way from the start to the exit takes."},
                   {"through", &Connected::through, positions, "Cells that every such way passes."},
                   {"through_tags", &Connected::through_tags, names_codec(),
                    "Every such way passes a tile with each of these tags."}})),
      kind_of("count",
              choosing<CountConstraint>(
                  "The tiles to count together. A piece counts once.",
                  {{"min", &CountConstraint::min, integer_codec(0, kMostCells), "The fewest."},
                   {"max", &CountConstraint::max, optional_of(integer_codec(0, kMostCells)),
                    "The most."}})),
      kind_of("separation",
              choosing<Separation>(
                  "The tiles to keep apart.",
                  {{"from_tiles", &Separation::from_tiles, names_codec(),
                    "The tiles to keep them from. By default, one another."},
                   {"from_tags", &Separation::from_tags, names_codec(),
                    "And those with any of these tags."},
                   {"distance", &Separation::distance, integer_codec(1, limits::kSeparation),
                    "The fewest steps between them, along the axes. Neighbours are 1 apart.",
                    kRequired}})),
      kind_of("run", choosing<RunConstraint>(
                         "The tiles that make a run.",
                         {{"max", &RunConstraint::max, integer_codec(1, limits::kMapSide),
                           "The most in a straight line.", kRequired},
                          {"axes", &RunConstraint::axes, list_of(axis_codec()),
                           "The lines to look along."}})),
      kind_of<MirrorConstraint>(
          "mirror", {{"axis", &MirrorConstraint::axis, choice_of<Axis>({"x", "y"}),
                      "With x the east half mirrors the west, and with y the south the north."}}),
  };
}

}  // namespace

Codec<Constraint> constraint_codec() {
  const auto all = std::make_shared<const std::vector<Kind>>(kinds());
  std::vector<std::string> types;
  std::vector<Schema> schemas;
  for (const Kind& kind : *all) {
    types.push_back(kind.type);
    schemas.push_back(kind.codec.schema);
  }
  return {[all, type = choice_of<int>(types).read](const Json& json, Document& document) {
            if (!json.contains("type")) fail_expecting(R"(an object with a "type")", json);
            return (*all)[within("type", [&] { return type(json["type"], document); })].codec.read(
                json, document);
          },
          [all](const Constraint& constraint, Document& document) {
            return (*all)[constraint.index()].codec.write(constraint, document);
          },
          any_of(schemas)};
}

Codec<std::vector<Share>> shares_codec() {
  const Codec<double> percent = number_codec(100);
  return {[=](const Json& json, Document& document) {
            if (!json.is_object())
              fail_expecting(
                  R"(percentages by name, such as {"sand": 70} or the flag sand=70,rock=10)", json);
            std::vector<Share> shares;
            for (const auto& entry : json.items())
              shares.push_back({entry.key(), within(in_quotes(entry.key()), [&] {
                                  return percent.read(entry.value(), document);
                                })});
            return shares;
          },
          [=](const std::vector<Share>& shares, Document& document) {
            Json json = Json::object();
            for (const Share& share : shares)
              json[share.name] = percent.write(share.percent, document);
            return json;
          },
          table_schema(percent.schema), "NAME=PERCENT,...",
          [](std::string_view text) {
            Json json = Json::object();
            for (std::string_view rest = text; !rest.empty();) {
              const std::size_t equals = rest.find('=');
              if (equals == std::string_view::npos) return Json(text);
              const std::size_t end = std::min(rest.find(',', equals), rest.size());
              const std::string_view number = rest.substr(equals + 1, end - equals - 1);
              json[std::string(rest.substr(0, equals))] = number_from_text(
                  number.substr(0, number.size() - (number.ends_with('%') ? 1 : 0)));
              rest.remove_prefix(std::min(rest.find_first_not_of(", ", end), rest.size()));
            }
            return json;
          }};
}

Codec<Guide> guide_codec() {
  return object_of(
      choosing<Guide>("The tiles whose weights change.",
                      {{"terrains", &Guide::terrains, names_codec(),
                        "Labels. A tile's weight changes by as much as it shows of them."},
                       {"picture", &Guide::picture, art_codec(),
                        "Light and dark, stretched over the map. It is given as a tile's art is."},
                       {"noise", &Guide::noise, integer_codec(0, limits::kMapSide),
                        "In place of a picture: random blots about this many cells wide."},
                       {"seed", &Guide::seed, text_codec(),
                        "Guides with the same noise and seed have the same blots."},
                       {"island", &Guide::island, switch_codec(),
                        "Light in the middle of the map, and dark toward its edges."},
                       {"dark", &Guide::dark, number_codec(1e6),
                        "What the weights are multiplied by where it is black."},
                       {"light", &Guide::light, number_codec(1e6), "And where it is white."}}));
}

}  // namespace tileloom
