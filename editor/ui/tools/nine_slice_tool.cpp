#include "core/edits/frame_edits.hpp"
#include "ui/tools/shape_gestures.hpp"
#include "ui/tools/tools.hpp"

namespace flipsheet::ui {
namespace {

/// One of the four lines that cut a frame into nine.
struct BorderLine {
    int Borders::*border;
    int Borders::*opposite;
    bool upright;
    bool from_end;  ///< It is measured from the right or the bottom.

    int extent(Size frame) const { return upright ? frame.w : frame.h; }

    /// In the frame's pixels.
    QLineF place(const Frame& frame) const {
        const int at = from_end ? extent(frame.size) - frame.borders.*border : frame.borders.*border;
        return upright ? QLineF(at, 0, at, frame.size.h) : QLineF(0, at, frame.size.w, at);
    }
};

constexpr std::array<BorderLine, 4> border_lines{{
    {.border = &Borders::left, .opposite = &Borders::right, .upright = true, .from_end = false},
    {.border = &Borders::right, .opposite = &Borders::left, .upright = true, .from_end = true},
    {.border = &Borders::top, .opposite = &Borders::bottom, .upright = false, .from_end = false},
    {.border = &Borders::bottom, .opposite = &Borders::top, .upright = false, .from_end = true},
}};

/// As it is exported, so a mirrored clip's is mirrored. Null for a blank step.
const Frame* frame_on_stage(Session& session) {
    const auto& reel = session.transport().reel();
    if (!reel || !session.frame()) return nullptr;
    return &reel->atlas.frames()[reel->clip().steps[session.selection().step].frame];
}

const BorderLine* border_line_at(const Stage& stage, QPointF at) {
    const Frame* frame = frame_on_stage(stage.session());
    if (!frame) return nullptr;
    constexpr double reach = 6;
    const QPointF pointer = stage.frame_to_view().inverted().map(at);
    const BorderLine* nearest = nullptr;
    double least = reach / stage.scale();
    for (const BorderLine& line : border_lines) {
        // Each is taken to lie a little towards its own edge, so that two which meet can be told apart.
        const QPointF from_line = pointer - line.place(*frame).p1();
        const double across = (line.upright ? from_line.x() : from_line.y()) + (line.from_end ? -0.01 : 0.01);
        if (std::abs(across) >= least) continue;
        least = std::abs(across);
        nearest = &line;
    }
    return nearest;
}

struct DraggingBorder {
    Session& session;
    FrameRuler ruler;
    BorderLine line;
    Size frame;
    Borders before;

    void move(const Pointer& now) const {
        const Vec2 moved = ruler.moved(now);
        const int inwards = static_cast<int>(line.upright ? moved.x : moved.y) * (line.from_end ? -1 : 1);
        Borders borders = before;
        borders.*line.border = std::clamp(before.*line.border + inwards, 0, line.extent(frame) - before.*line.opposite);
        session.document().try_out(tr("Move border"), [&](core::Project& project) {
            core::set_borders(project, session.frames_of_steps(), borders);
        });
    }
};

Drag press_to_drag_border(Stage& stage, const Pointer& pointer) {
    stage.start_editing();
    const BorderLine* line = border_line_at(stage, pointer.at);
    if (!line) return stage.press_on_nothing(pointer);
    const Frame& frame = *frame_on_stage(stage.session());
    return drag_of(DraggingBorder{stage.session(), {stage, pointer}, *line, frame.size, frame.borders});
}

QCursor border_cursor(const Stage& stage, QPointF at) {
    const BorderLine* line = border_line_at(stage, at);
    if (!line) return Qt::ArrowCursor;
    return line->upright ? Qt::SplitHCursor : Qt::SplitVCursor;
}

void paint_borders(const Stage& stage, QPainter& painter) {
    const Frame* frame = frame_on_stage(stage.session());
    if (!frame) return;
    for (const BorderLine& line : border_lines) {
        const QLineF shown = stage.frame_to_view().map(line.place(*frame));
        const QRectF bar = QRectF{shown.p1(), shown.p2()}.normalized();
        painter.fillRect(bar.adjusted(-1, -1, 1, 1), theme().accent);
        // The two numbers of each direction are at opposite ends, so that they never cover each other.
        const QPointF end = line.from_end ? bar.bottomRight() : bar.topLeft();
        const int width = frame->borders.*line.border;
        if (width > 0)
            draw_tag(painter, end - QPointF{7, 7}, QString::number(width), theme().accent, theme().on_accent);
    }
}

bool has_borders(const Session& session) {
    if (!session.step()) return false;
    const auto is_bordered = [&](std::size_t step) {
        const core::FrameRef frame = session.frames().find(session.content()->steps[step].frame);
        return frame && frame.borders() != Borders{};
    };
    return std::any_of(session.selection().steps.begin(), session.selection().steps.end(), is_bordered);
}

void clear_borders(Session& session) {
    session.edit(tr("Clear borders"),
                 [&](core::Project& project) { core::set_borders(project, session.frames_of_steps(), Borders{}); });
}

void add_border_commands(Commands& commands) {
    const Command clear_borders_command{
        .id = "clear_borders",
        .text = tr("Clear Nine-slice Borders"),
        .tip = tr("Take the borders off the selected steps' frames"),
        .run = clear_borders,
        .enabled = has_borders,
    };
    commands.add(Section::edit_tools, clear_borders_command);
}

}  // namespace

const Tool& nine_slice_tool() {
    // It has no label, since few sheets need it and the tool bar is for all.
    static const Tool tool{
        .id = "nine_slice",
        .name = tr("Nine-slice Borders"),
        .key = "9",
        .hint = tr("Drag the frame's edges inwards, to mark the corners that a game keeps when it stretches it."),
        .tab = Tab::step,
        .on_stage = {.press = press_to_drag_border, .cursor_at = border_cursor, .paint = paint_borders},
        .add_commands = add_border_commands,
    };
    return tool;
}

}  // namespace flipsheet::ui
