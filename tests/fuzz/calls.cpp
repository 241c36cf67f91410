// Any function of the C API, with any handles and numbers, in any order. Buffers are as long as
// they are said to be and no longer, so that the sanitizer sees a write past them.
#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <limits>
#include <memory>
#include <stdexcept>
#include <tuple>
#include <typeindex>
#include <utility>
#include <vector>

#include "fuzz.hpp"
#include "tileloom_tools.h"

namespace tileloom::fuzz {
namespace {

/// The C header leaves the kinds of handle incomplete.
template <class Kind>
concept Opaque = std::is_class_v<Kind> && !requires { sizeof(Kind); };

class Caller {
 public:
  explicit Caller(std::string_view bytes) : bytes_(bytes) {}
  Caller(const Caller&) = delete;
  Caller& operator=(const Caller&) = delete;
  ~Caller() {
    for (const auto& [kind, handle] : handles_) tileloom_destroy(handle);
  }

  [[nodiscard]] bool done() const { return bytes_.empty(); }

  template <class Items>
  const auto& any_of(const Items& items) {
    return *std::next(items.begin(), byte() % items.size());
  }

  /// Calls the function with the arguments that the next bytes stand for.
  template <class... Args>
  void call(tileloom_status (*function)(Args...)) {
    constexpr std::array kCapacities{0, 1, 3, 64, 4096, -1};
    capacity_ = any_of(kCapacities);
    after_buffer_ = false;
    // Braces make them in order.
    const std::tuple<Args...> arguments{argument(std::type_identity<Args>())...};
    finish(std::apply(function, arguments));
  }

  /// For the calls whose work is counted: any amount would be allowed, and take too long.
  template <class Handle, class Out>
  void advance(tileloom_status (*function)(Handle*, int32_t, Out*)) {
    constexpr std::array kWork{20'000, 1, 100, 0, -1};
    Handle* handle = argument(std::type_identity<Handle*>());
    const int work = any_of(kWork);
    finish(function(handle, work, argument(std::type_identity<Out*>())));
  }

  void parse() {
    const std::string& json = any_of(recipes());
    finish(tileloom_recipe_parse(json.c_str(), argument(std::type_identity<tileloom_recipe**>())));
  }

  /// Reaches a finished map in one step, as most functions need one.
  void solve() {
    tileloom_generator* generator = nullptr;
    tileloom_job* job = nullptr;
    tileloom_map* map = nullptr;
    tileloom_job_state state{};
    finish(tileloom_generator_create(argument(std::type_identity<tileloom_recipe*>()), &generator));
    finish(tileloom_job_create(generator, "1", &job));
    finish(tileloom_job_advance(job, 50'000, &state));
    finish(tileloom_job_map(job, &map));
    keep(generator);
    keep(job);
    keep(map);
  }

  /// Likewise for a stream.
  void explore() {
    tileloom_world* world = nullptr;
    tileloom_stream* stream = nullptr;
    const tileloom_xyz chunk{4, 4, 1};
    finish(tileloom_world_create(argument(std::type_identity<tileloom_recipe*>()), 1, &world));
    finish(tileloom_stream_create(world, &chunk, 1, 0, &stream));
    keep(world);
    keep(stream);
    finish(tileloom_stream_move(stream, argument(std::type_identity<const tileloom_world_xyz*>())));
  }

  void set() {
    auto* recipe = argument(std::type_identity<tileloom_recipe*>());
    std::array<char, 64> name{};
    int32_t count = 0;
    finish(tileloom_parameter_count(&count));
    finish(tileloom_parameter_text(byte() % count, TILELOOM_PARAMETER_NAME, name.data(),
                                   name.size(), &count));
    constexpr std::array kValues{"0",      "1",      "2",        "5",      "8",         "-1",
                                 "3x2x2",  "true",   "false",    "",       "greedy",    "wfc",
                                 "g=50",   "65537",  "\xff",     "repair", "backtrack", "restart",
                                 "fewest", "B3/S23", "lookahead"};
    finish(tileloom_recipe_set(recipe, name.data(), any_of(kValues)));
  }

  /// A set of every sound file, of which one is cut short.
  void put_files() {
    tileloom_files* files = nullptr;
    finish(tileloom_files_create(&files));
    keep(files);
    for (const auto& [name, bytes] : sound_files())
      finish(tileloom_files_put(files, name.c_str(), bytes.data(),
                                static_cast<int32_t>(bytes.size())));
    const auto& [name, bytes] = any_of(sound_files());
    const int32_t size = std::min(number(), static_cast<int32_t>(bytes.size()));
    finish(tileloom_files_put(files, name.c_str(), bytes.data(), size));
  }

  void destroy() {
    if (!handles_.empty()) finish(tileloom_destroy(any_of(handles_).second));
  }

 private:
  static const std::vector<std::string>& recipes() {
    static const auto kRecipes = [] {
      std::vector<std::string> all;
      for (const auto& [name, bytes] : sound_files()) {
        if (name.extension() == ".json" && name.stem().extension() != ".map") all.push_back(bytes);
      }
      return all;
    }();
    return kRecipes;
  }

  int byte() {
    if (done()) return 0;
    const auto value = static_cast<unsigned char>(bytes_.front());
    bytes_.remove_prefix(1);
    return value;
  }

  bool rarely() { return byte() >= 248; }

  /// Small, or past every limit: what lies between is allowed, and only slow.
  template <class Integer = int32_t>
  Integer number() {
    using Limits = std::numeric_limits<Integer>;
    constexpr std::array<Integer, 16> kNumbers{1,
                                               0,
                                               2,
                                               3,
                                               1,
                                               0,
                                               2,
                                               4,
                                               5,
                                               1,
                                               -1,
                                               -5,
                                               Limits::max(),
                                               Limits::min(),
                                               Limits::max() - 2,
                                               Limits::max() / 128 * 124};
    return any_of(kNumbers);
  }

  template <class Kind>
  void keep(Kind* handle) {
    if (handle != nullptr) handles_.emplace_back(typeid(Kind*), handle);
  }

  template <class Value>
  Value* room_for(std::size_t count, Value value = {}) {
    const auto items = std::make_shared<std::vector<Value>>(count, value);
    rooms_.push_back(items);
    return rarely() ? nullptr : items->data();
  }

  int32_t argument(std::type_identity<int32_t> /*kind*/) {
    return std::exchange(after_buffer_, false) ? capacity_ : number();
  }

  float argument(std::type_identity<float> /*kind*/) {
    constexpr std::array kFloats{3.0F, 0.0F, -1.0F, 1e30F, NAN, INFINITY};
    return any_of(kFloats);
  }

  const char* argument(std::type_identity<const char*> /*kind*/) {
    constexpr std::array kTexts{"",      "",        "Plain", "a.png",   "a.json", "a.csv",
                                "a.txt", "a.svg",   "a.obj", "a.glb",   "a.vox",  "a.gif",
                                "a.tmx", "a/b.tmj", ".",     "\xff\x1b"};
    if (rarely()) return nullptr;
    return byte() % 2 == 0 ? any_of(kTexts) : any_of(sound_files()).first.c_str();
  }

  const tileloom_xyz* argument(std::type_identity<const tileloom_xyz*> /*kind*/) {
    return room_for(1, tileloom_xyz{number(), number(), number()});
  }

  const tileloom_world_xyz* argument(std::type_identity<const tileloom_world_xyz*> /*kind*/) {
    return room_for(1, tileloom_world_xyz{number<int64_t>(), number<int64_t>(), number<int64_t>()});
  }

  const tileloom_save_options* argument(std::type_identity<const tileloom_save_options*> /*kind*/) {
    return room_for(
        1, tileloom_save_options{number(), number(), argument(std::type_identity<float>())});
  }

  /// A handle: nearly always of the right kind, though it may be destroyed.
  template <Opaque Kind>
  Kind* argument(std::type_identity<Kind*> /*kind*/) {
    const bool any_kind = rarely();
    std::vector<void*> choices;
    for (const auto& [kind, handle] : handles_) {
      if (any_kind || kind == typeid(std::remove_const_t<Kind>*)) choices.push_back(handle);
    }
    std::reverse(choices.begin(), choices.end());
    return choices.empty() ? nullptr : static_cast<Kind*>(any_of(choices));
  }

  template <Opaque Kind>
  Kind** argument(std::type_identity<Kind**> /*kind*/) {
    Kind** place = room_for<Kind*>(1);
    if (place != nullptr) keep_new_handle_ = [this, place] { keep(*place); };
    return place;
  }

  /// A buffer, if a capacity follows, or else a place for one value.
  template <class Value>
  Value* argument(std::type_identity<Value*> /*kind*/) {
    after_buffer_ = true;
    return room_for<Value>(std::max(capacity_, 1));
  }

  void finish(tileloom_status status) {
    if (keep_new_handle_) std::exchange(keep_new_handle_, {})();
    rooms_.clear();
    if (status != TILELOOM_INTERNAL_ERROR && status != TILELOOM_NO_MEMORY) return;
    std::array<char, 4096> message{};
    int32_t count = 0;
    tileloom_last_error(message.data(), message.size(), &count);
    throw std::logic_error(message.data());
  }

  std::string_view bytes_;
  std::vector<std::pair<std::type_index, void*>> handles_;
  std::vector<std::shared_ptr<void>> rooms_;
  std::function<void()> keep_new_handle_;
  int32_t capacity_ = 0;
  bool after_buffer_ = false;
};

using Step = std::function<void(Caller&)>;

template <class... Functions>
std::vector<Step> steps_for(Functions... functions) {
  return {&Caller::solve,
          &Caller::explore,
          &Caller::parse,
          &Caller::set,
          &Caller::put_files,
          &Caller::destroy,
          [](Caller& caller) { caller.advance(tileloom_job_advance); },
          [](Caller& caller) { caller.advance(tileloom_stream_advance); },
          [functions](Caller& caller) { caller.call(functions); }...};
}

}  // namespace

void fuzz_calls(std::string_view bytes) {
  static const std::vector<Step> kSteps = steps_for(
      tileloom_version, tileloom_last_error, tileloom_parameter_count, tileloom_parameter_text,
      tileloom_schema, tileloom_recipe_parse, tileloom_recipe_set, tileloom_recipe_add_neighbor,
      tileloom_recipe_json, tileloom_generator_create, tileloom_job_create, tileloom_job_cancel,
      tileloom_job_message, tileloom_job_map, tileloom_job_preview, tileloom_job_changes,
      tileloom_map_describe, tileloom_map_seed, tileloom_map_cells, tileloom_map_tile,
      tileloom_map_tile_text, tileloom_map_tile_art, tileloom_map_pass, tileloom_map_route,
      tileloom_map_rooms, tileloom_map_passages, tileloom_map_outlines, tileloom_mesh_create,
      tileloom_mesh_colors, tileloom_mesh_name, tileloom_mesh_vertices, tileloom_mesh_indices,
      tileloom_world_create, tileloom_world_depth, tileloom_world_window, tileloom_stream_create,
      tileloom_stream_move, tileloom_stream_cancel, tileloom_stream_poll, tileloom_diagnose,
      tileloom_verify, tileloom_diagnosis_describe, tileloom_finding_text, tileloom_files_create,
      tileloom_files_count, tileloom_files_path, tileloom_files_bytes, tileloom_recipe_load,
      tileloom_batch_load, tileloom_recipe_load_grid, tileloom_recipe_import,
      tileloom_map_require_writable, tileloom_map_write, tileloom_animation_write,
      tileloom_recipe_takes, tileloom_map_stacked, tileloom_job_entropies, tileloom_job_conflicts,
      tileloom_rules_create, tileloom_rules_tiles, tileloom_rules_beside);
  constexpr int kMostSteps = 24;
  Caller caller(bytes);
  caller.parse();
  for (int step = 0; step < kMostSteps && !caller.done(); ++step) caller.any_of(kSteps)(caller);
}

}  // namespace tileloom::fuzz
