#include "ui/sheet/sheet_view.hpp"
#include "ui/tools/tools.hpp"

#include <cmath>

namespace flipsheet::ui {
namespace {

/// On a sheet it is the file's own colour, even where the key has made that transparent.
std::optional<core::Pixel> colour_at(const FrameLayout& layout, QPointF at) {
    const core::Source& source = layout.source();
    core::ImagePtr image = source.original;
    if (const auto index = layout.frame_at(at); index && !image) {
        image = core::share(core::render(source.frames[*index].picture));
        at -= layout.rects()[*index].topLeft();
    }
    const auto x = static_cast<int>(std::floor(at.x()));
    const auto y = static_cast<int>(std::floor(at.y()));
    if (!image || !image->bounds().contains(x, y)) return {};
    return image->row(y)[x];
}

Drag press_to_pick_key(SheetView& view, const Pointer& pointer) {
    const auto colour = colour_at(*view.frames(), view.to_art(pointer.at));
    if (!colour) return {};
    if (*colour == 0) refuse(tr("That pixel is transparent already."));
    Session& session = view.session();
    session.edit(tr("Pick key colour"),
                 resliced(session, [&](core::Slicing& slicing) { slicing.key = *colour | core::opaque; }));
    session.use_default_tool();
    return {};
}

QCursor key_cursor(const SheetView& /*view*/, QPointF /*at*/) { return Qt::CrossCursor; }

}  // namespace

const Tool& key_tool() {
    static const Tool tool{
        .id = "key",
        .name = tr("Pick Key Colour"),
        .icon = R"(<path d="M2.5 13.5l.6-2.6 6-6 2 2-6 6zM8 3.5l4.5 4.5M10 4.5l2-2 1.5 1.5-2 2"/>)",
        .key = "K",
        .hint = tr("Click the colour that should be transparent."),
        .on_sheet = {.press = press_to_pick_key, .cursor_at = key_cursor},
    };
    return tool;
}

}  // namespace flipsheet::ui
