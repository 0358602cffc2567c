// Places, boxes, quads and groups.
#include "objects.hpp"

namespace flipsheet::c {
namespace {

static_assert(FLIPSHEET_OWN_SIZE == own_size && static_cast<Blending>(FLIPSHEET_BLEND_NONE) == Blending::none &&
              static_cast<Blending>(FLIPSHEET_BLEND_NORMAL) == Blending::normal &&
              static_cast<Blending>(FLIPSHEET_BLEND_ADD) == Blending::add &&
              static_cast<Blending>(FLIPSHEET_BLEND_MODULATE) == Blending::modulate &&
              static_cast<Blending>(FLIPSHEET_BLEND_MULTIPLY) == Blending::multiply);

Vec2 from_c(flipsheet_vec2 point) noexcept { return {point.x, point.y}; }
Rgba8 from_c(flipsheet_color color) noexcept { return {color.r, color.g, color.b, color.a}; }
flipsheet_vec2 to_c(Vec2 point) noexcept { return {point.x, point.y}; }
flipsheet_color to_c(Rgba8 color) noexcept { return {color.r, color.g, color.b, color.a}; }

template <class T>
flipsheet_rect to_c(const BasicRect<T>& rect) noexcept {
    return {static_cast<float>(rect.x), static_cast<float>(rect.y), static_cast<float>(rect.w),
            static_cast<float>(rect.h)};
}

QuadOptions from_c(const flipsheet_options* options) noexcept {
    if (!options) return {};
    return {.flip_x = options->flip_x,
            .flip_y = options->flip_y,
            .scale = options->scale,
            .rotation = options->rotation,
            .tint = from_c(options->tint),
            .alpha = options->alpha,
            .blend = static_cast<Blending>(options->blend),
            .filter = options->linear ? Filter::linear : Filter::nearest,
            .snap = options->snap,
            .stretch = from_c(options->stretch),
            .flash = options->flash,
            .flash_color = from_c(options->flash_color),
            .size = from_c(options->size),
            .tile = options->tile};
}

flipsheet_options to_c(const QuadOptions& options) noexcept {
    return {.scale = options.scale,
            .rotation = options.rotation,
            .stretch = to_c(options.stretch),
            .size = to_c(options.size),
            .alpha = options.alpha,
            .flash = options.flash,
            .tint = to_c(options.tint),
            .flash_color = to_c(options.flash_color),
            .blend = static_cast<int>(options.blend),
            .flip_x = options.flip_x,
            .flip_y = options.flip_y,
            .snap = options.snap,
            .tile = options.tile,
            .linear = options.filter == Filter::linear};
}

/// Fills the game's array, and counts on past its end.
struct QuadWriter {
    flipsheet_quad* quads;
    std::size_t capacity;
    std::size_t count = 0;

    void operator()(const flipsheet_atlas& atlas, const Quad& quad) noexcept {
        if (count++ >= capacity || !quads) return;
        const bool weighs_by_alpha = quad.blend == Blending::normal || quad.blend == Blending::add;
        const int art = weighs_by_alpha ? FLIPSHEET_PIXELS_ART : FLIPSHEET_PIXELS_EXACT;
        quads[count - 1] = {
            .atlas = &atlas,
            .page = static_cast<int>(quad.page),
            .pixels = quad.silhouette ? int{FLIPSHEET_PIXELS_SILHOUETTE} : art,
            .source = to_c(quad.source),
            .corners = {to_c(quad.corners[0]), to_c(quad.corners[1]), to_c(quad.corners[2]), to_c(quad.corners[3])},
            .color = to_c(quad.color),
            .blend = static_cast<int>(quad.blend),
            .linear = quad.filter == Filter::linear};
    }
};

/// Empty when no step is showing.
std::optional<Placed> placed(const flipsheet_player* player) noexcept {
    if (!player || !player->shown().step) return {};
    return Placed{player->player, player->position, player->options};
}

flipsheet_player* enrol(flipsheet_group& group, flipsheet_atlas& atlas, Handle handle) noexcept {
    flipsheet_player* player = group.find(handle);
    player->owner = atlas.shared_from_this();
    player->group = &group;
    player->handle = handle;
    return player;
}

}  // namespace
}  // namespace flipsheet::c

flipsheet_options flipsheet_default_options(void) { return flipsheet::c::to_c(flipsheet::QuadOptions{}); }

void flipsheet_player_place(flipsheet_player* player, float x, float y, const flipsheet_options* options) {
    if (!player) return;
    player->position = {x, y};
    player->options = flipsheet::c::from_c(options);
}

bool flipsheet_player_box(const flipsheet_player* player, const char* name, int index, flipsheet_rect* box) {
    const auto placed = flipsheet::c::placed(player);
    const auto found = placed && name && box && index >= 0 ? placed->box(name, index) : std::nullopt;
    if (found) *box = flipsheet::c::to_c(*found);
    return found.has_value();
}

bool flipsheet_player_point(const flipsheet_player* player, const char* name, int index, flipsheet_vec2* point) {
    const auto placed = flipsheet::c::placed(player);
    const auto found = placed && name && point && index >= 0 ? placed->point(name, index) : std::nullopt;
    if (found) *point = flipsheet::c::to_c(*found);
    return found.has_value();
}

bool flipsheet_player_hang(const flipsheet_player* holder, const char* point, flipsheet_vec2* position,
                           flipsheet_options* options) {
    if (!holder || !point || !position || !options) return false;
    const auto hung = flipsheet::hang(holder->current(), point, holder->position, holder->options);
    if (!hung) return false;
    *position = flipsheet::c::to_c(hung->position);
    *options = flipsheet::c::to_c(hung->options);
    return true;
}

bool flipsheet_player_overlaps(const flipsheet_player* player, const char* name, const flipsheet_player* other,
                               const char* other_name) {
    const auto placed = flipsheet::c::placed(player);
    const auto target = flipsheet::c::placed(other);
    return placed && target && name && other_name && placed->overlaps(name, *target, other_name);
}

bool flipsheet_player_entered_overlaps(const flipsheet_player* player, const char* name, const flipsheet_player* other,
                                       const char* other_name) {
    const auto target = flipsheet::c::placed(other);
    if (!player || !target || !name || !other_name) return false;
    const auto steps = player->passed.steps();
    return std::any_of(steps.begin(), steps.end(), [&](const flipsheet::EnteredStep& step) {
        return flipsheet::Placed{step, player->position, player->options}.overlaps(name, *target, other_name);
    });
}

size_t flipsheet_player_quads(const flipsheet_player* player, flipsheet_quad* quads, size_t capacity) {
    if (!player) return 0;
    const auto [frame, step] = player->shown();
    if (!frame) return 0;
    const flipsheet::Atlas& atlas = player->owner->atlas();
    flipsheet::c::QuadWriter write{quads, capacity};
    const auto emit = [&](const flipsheet::Quad& quad) { write(*player->owner, quad); };
    const flipsheet::QuadOptions options =
        flipsheet::detail::with_blend(player->options, player->player.clip_data().additive);
    const flipsheet::Vec2 offset = step ? step->offset : flipsheet::Vec2{};
    const auto draw = [&](const flipsheet::Frame& layer) {
        flipsheet::for_each_quad(layer, offset, player->position, options, emit);
    };
    if (player->outfit) player->outfit->rebind(atlas);
    player->outfit ? player->outfit->for_each_frame(atlas, *frame, step, draw) : draw(*frame);
    return write.count;
}

size_t flipsheet_atlas_frame_quads(const flipsheet_atlas* atlas, int frame, float x, float y,
                                   const flipsheet_options* options, flipsheet_quad* quads, size_t capacity) {
    const flipsheet::Frame* found = atlas ? flipsheet::c::item(atlas->atlas().frames(), frame) : nullptr;
    if (!found) return 0;
    flipsheet::c::QuadWriter write{quads, capacity};
    flipsheet::for_each_quad(*found, {}, {x, y}, flipsheet::c::from_c(options),
                             [&](const flipsheet::Quad& quad) { write(*atlas, quad); });
    return write.count;
}

flipsheet_group* flipsheet_group_create(void) { return new (std::nothrow) flipsheet_group; }

void flipsheet_group_destroy(flipsheet_group* group) { delete group; }

flipsheet_player* flipsheet_group_add(flipsheet_group* group, flipsheet_atlas* atlas, const char* clip, int layer) {
    if (!group || !atlas || !clip) return nullptr;
    return flipsheet::c::or_null(
        nullptr, [&] { return flipsheet::c::enrol(*group, *atlas, group->add(*atlas, clip, {}, {}, layer)); });
}

flipsheet_player* flipsheet_group_add_frame(flipsheet_group* group, flipsheet_atlas* atlas, int frame, int layer) {
    const flipsheet::Frame* found = group && atlas ? flipsheet::c::item(atlas->atlas().frames(), frame) : nullptr;
    if (!found) return nullptr;
    return flipsheet::c::or_null(nullptr, [&] {
        std::string name = found->name;
        flipsheet_player* player =
            flipsheet::c::enrol(*group, *atlas, group->add(*atlas, static_cast<std::size_t>(frame), {}, {}, layer));
        player->still = std::move(name);
        return player;
    });
}

bool flipsheet_group_set_layer(flipsheet_group* group, flipsheet_player* player, int layer) {
    return group && player && group->set_layer(player->handle, layer);
}

void flipsheet_group_advance(flipsheet_group* group, double seconds) {
    if (group)
        group->for_each(
            [&](flipsheet::Handle, flipsheet_player& player) { flipsheet_player_advance(&player, seconds); });
}

size_t flipsheet_group_quads(flipsheet_group* group, const flipsheet_view* view, flipsheet_quad* quads,
                             size_t capacity) {
    if (!group) return 0;
    const flipsheet_view given = view ? *view : flipsheet_view{};
    flipsheet::c::QuadWriter write{quads, capacity};
    group->quads({.camera = flipsheet::c::from_c(given.camera),
                  .sort_by_y = given.sort_by_y,
                  .zoom = given.zoom == 0 ? 1 : given.zoom,
                  .size = flipsheet::c::from_c(given.size)},
                 write);
    return write.count;
}
