#pragma once

#include "ui/marks/chosen_mark.hpp"
#include "ui/timeline/timeline.hpp"

namespace flipsheet::ui {

/// The timeline's rows of bars: one for each name of a box, a point, a flag or a slot behind the body.
class Timeline::Lanes {
public:
    explicit Lanes(Timeline& timeline) : timeline_(timeline), session_(timeline.session()) {}

    /// Follows the clip, and brings a mark that has just been selected into view.
    void refresh();
    /// What the timeline makes room for. Any more are scrolled to.
    double wanted_height() const;
    /// Of those that show.
    double height() const;
    void scroll_by(int rows);
    /// Empty when no lane of that name shows.
    QRectF rect_of(const std::string& name) const;
    bool contains(QPointF at) const { return row_at(at).has_value(); }
    bool is_on_end(QPointF at) const;

    void paint(QPainter& painter, const QRect& area) const;
    void paint_names(QPainter& painter) const;

    /// Selects the bar or the lane there, and returns whether there is one.
    bool select_at(QPointF at);
    /// Nothing when there is no bar or name there.
    std::optional<Drag> press(const Pointer& pointer);
    /// Opens a bar's mark, or gives the lane a step that it lacks.
    void double_click(QPointF at);

private:
    struct Row {
        ChosenMark mark;
        std::vector<core::Bar> bars;
    };
    struct Grip {
        core::Bar bar;
        Qt::Edges end;  ///< None for its middle.
    };
    struct Resizing;

    std::size_t shown() const;
    std::size_t first_shown() const { return std::min(first_, rows_.size() - shown()); }
    QRectF row_rect(std::size_t row) const;
    QRectF bar_rect(std::size_t row, core::Bar bar) const;
    /// Between steps and positions in play order, either way.
    core::Bar played(core::Bar bar) const;
    std::optional<std::size_t> row_at(QPointF at) const;
    std::optional<Grip> grip_at(std::size_t row, QPointF at) const;
    bool is_chosen(const Row& row) const;
    void paint_bar(QPainter& painter, std::size_t row, core::Bar bar) const;

    Timeline& timeline_;
    Session& session_;
    std::vector<Row> rows_;
    std::size_t first_ = 0;
    std::pair<std::uint64_t, std::string> read_;  ///< The revision and the clip that the rows are of.
    std::optional<ChosenMark> chosen_;
};

/// Selects lanes and steps, and moves a bar's ends, by key. Up and Down work only within `scopes`.
void add_lane_commands(Commands& commands, std::initializer_list<QWidget*> scopes);
/// The edit that moves the ends of a bar of the current clip.
Edit bar_edit(const Session& session, const ChosenMark& mark, core::Bar from, core::Bar to);

}  // namespace flipsheet::ui
