#include <flipsheet/group.hpp>

#include "calls.hpp"

namespace flipsheet {
namespace {

/// Beyond one for each sprite, for resized frames. A batch with still more quads takes further calls.
constexpr std::size_t spare_quads = 512;

/// For the looks and pieces of all sprites: some 7 MB.
constexpr std::size_t most_further_quads = 65'536;

/// What the quads of one geometry call have in common.
struct BatchKey {
    const Sheet* sheet = nullptr;
    std::size_t page = 0;
    Blending blend = Blending::normal;
    Filter filter = Filter::nearest;
    bool silhouette = false;
    bool operator==(const BatchKey&) const = default;
};

}  // namespace

Handle Group::add(const Sheet& sheet, std::string_view clip, Vec2 position, const DrawOptions& options, int layer) {
    make_room(sheet);
    return BasicGroup::add(sheet, clip, position, options, layer);
}

Handle Group::add(const Sheet& sheet, std::size_t frame, Vec2 position, const DrawOptions& options, int layer) {
    make_room(sheet);
    return BasicGroup::add(sheet, frame, position, options, layer);
}

void Group::make_room(const Sheet& sheet) {
    several_renderers_ = size() != 0 && (several_renderers_ || sheet.renderer_ != renderer_);
    renderer_ = sheet.renderer_;
    software_ = sheet.software_ || (software_ && size() != 0);
    most_quads_ = std::max(most_quads_, std::min(sheet.extent().most_quads, most_further_quads));
    const std::size_t further =
        std::min(std::min(size() + 1, most_further_quads - 1) * (most_quads_ - 1), most_further_quads);
    while (!sheet.software_ && vertices_.size() / 4 <= size() + further + spare_quads) {
        for (const int index : sdl::quad_indices) indices_.push_back(static_cast<int>(vertices_.size()) + index);
        vertices_.resize(vertices_.size() + 4);
    }
}

// Flattened, so that each quad goes from registers straight into its vertices.
FLIPSHEET_FLATTEN std::size_t Group::draw(const GroupView& view) noexcept {
    if (size() == 0) return 0;
    GroupView bounded = view;
    if (view.size == Vec2{} && !several_renderers_) bounded.size = sdl::screen_size(renderer_);

    std::size_t calls = 0;
    BatchKey batch;
    Vec2 texel;
    SDL_Vertex* const first = vertices_.data();
    SDL_Vertex* const end = first + vertices_.size();
    SDL_Vertex* next = first;
    const auto submit = [&] {
        if (next == first) return;
        if (SDL_Texture* texture = batch.sheet->texture_for(batch.page, batch.blend, batch.silhouette))
            sdl::draw_geometry(batch.sheet->renderer_, texture, batch.blend, batch.filter, {first, next},
                               indices_.data());
        next = first;
        ++calls;
    };
    emit_all(bounded, software_, [&](const Sheet& sheet, const Quad& quad) {
        if (sheet.software_ || quad.diced) [[unlikely]] {
            if (!sheet.software_) submit();
            sheet.draw_quad(Quad{quad}, true);  // A copy, so that other quads need no address.
            ++calls;
            return;
        }
        if (const BatchKey key{&sheet, quad.page, quad.blend, quad.filter, quad.silhouette};
            key != batch || next == end) [[unlikely]] {
            submit();
            batch = key;
            texel = sheet.pages_[quad.page].texel;
        }
        sdl::write_vertices(next, quad, texel);
        next += 4;
    });
    submit();
    return calls;
}

}  // namespace flipsheet
