#pragma once

#include "ui/sheet/sheet_view.hpp"
#include "ui/widgets/commands.hpp"

namespace flipsheet::ui {

/// One cycle of the current clip in play order: a ruler, its steps, lanes of marks, and what each game rate shows.
class Timeline : public Surface, public FrameTarget {
    Q_OBJECT
public:
    explicit Timeline(Session& session);
    ~Timeline() override;

    double x_of(Time time) const { return gutter + core::milliseconds(time) * zoom_ - scroll_; }
    Time time_at(double x) const;
    /// Of a position in the reel's cycle.
    QRectF card_rect(std::size_t position) const;
    QRectF rate_row(std::size_t index) const;
    /// The first lane of that name; empty when none shows.
    QRectF lane_rect(const std::string& name) const;

    bool hover_frames(std::optional<QPoint> at) override;
    void drop_frames(const core::Names& frames, QPoint at) override;

Q_SIGNALS:
    /// A step or a bar has been clicked.
    void chosen();
    // A double click, on the current step or on a lane under it.
    void step_opened();
    void marks_opened(const flipsheet::ui::MarkKind* kind);

protected:
    void paint(QPainter& painter, const QRect& area) override;
    Drag press(const Pointer& pointer) override;
    void double_click(const Pointer& pointer) override;
    void right_click(const Pointer& pointer) override;
    QCursor cursor_at(QPointF at) const override;
    void pan(QPointF distance) override;
    void zoom_by(int notches, QPointF about) override;
    void drag_ended() override;
    void escape() override;
    void resizeEvent(QResizeEvent* /*event*/) override { refresh(); }

private:
    class Lanes;

    static constexpr double gutter = 92;
    static constexpr double ruler_height = 20;
    static constexpr double row_height = 20;

    const Reel* reel() const { return session().transport().reel().get(); }
    /// The height of the rows below the lanes: those of events and of the rates.
    double rows_height() const;
    /// Without any lanes.
    double least_height() const { return ruler_height + 52 + rows_height(); }
    double rows_top() const { return height() - 4 - rows_height(); }
    double cards_bottom() const;
    QRectF mark_row(std::size_t index) const;
    void make_room();
    /// Scrolls while a drag is past either end.
    void scroll_towards(double x);
    void refresh();
    void follow_playhead();
    void reveal(Time time);
    /// Positions in the cycle.
    std::optional<std::size_t> card_at(QPointF at) const;
    std::optional<std::size_t> edge_at(QPointF at) const;
    /// The nearest place between steps, in play order.
    std::size_t gap_at(double x) const;
    std::size_t authored_gap(std::size_t gap) const;
    Drag drag_edge(std::size_t position);
    Drag drag_steps(std::size_t position, const Pointer& pointer);
    void hold_until(const core::Showing& showing, const Pointer& now);
    void carry_steps(const Pointer& now);
    void drop_steps(const Pointer& now);

    void paint_ruler(QPainter& painter, const QRectF& area) const;
    void paint_card(QPainter& painter, std::size_t position) const;
    void paint_card_contents(QPainter& painter, const QRectF& card, const core::Showing& showing) const;
    void paint_marks(QPainter& painter, std::size_t row, std::size_t position) const;
    void paint_rate(QPainter& painter, const QRectF& row, double rate, const QRectF& area) const;
    void paint_gutter(QPainter& painter) const;

    std::unique_ptr<Lanes> lanes_;
    std::shared_ptr<const Reel> measured_;
    QRectF dressed_art_;  ///< What the steps of that reel cover; empty unless it wears looks.
    double zoom_ = 1;     ///< Pixels to a millisecond.
    double scroll_ = 0;
    bool fitted_ = true;  ///< Until the user zooms, the zoom follows the clip and the view follows the playhead.
    int playhead_ = 0;    ///< Where it was last painted.
    std::string clip_;
    std::size_t step_ = 0;
    std::optional<std::size_t> gap_;  ///< Where what is being dragged would land.
};

/// The commands on steps that are shown outside the menus too.
struct StepActions {
    QList<QAction*> clipboard;
    QAction* insert_frames = nullptr;
    QAction* insert_blank = nullptr;
    QAction* duplicate = nullptr;
    QAction* reverse = nullptr;
    QAction* loop_from = nullptr;
    QAction* repoint = nullptr;
    QAction* remove = nullptr;
};

/// The keys that other panels use too work only within `scopes`.
StepActions add_step_commands(Commands& commands, std::initializer_list<QWidget*> scopes);
/// Play, pause and step, the preview's speed, and the verdict on the target rate. A tap on `space` plays or pauses.
QWidget* transport_bar(Commands& commands, const StepActions& steps, const SpaceKey& space);
/// What the game rate makes of the current clip, with the frame times that would be even.
Notice timing_verdict(Session& session);

}  // namespace flipsheet::ui
