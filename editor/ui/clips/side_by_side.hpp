#pragma once

#include "ui/model/session.hpp"

#include <QWidget>

namespace flipsheet::ui {

/// Plays the selected clips on one clock and at one scale; with one selected, those of its folder.
class SideBySide : public QWidget {
public:
    explicit SideBySide(Session& session);
    const core::Names& clips() const { return names_; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    void follow_session();
    void tick();
    QRectF tile(std::size_t index) const;
    void draw_clip(QPainter& painter, std::size_t index, double scale) const;

    Session* session_;
    core::Names names_;
    std::size_t not_shown_ = 0;
    std::vector<std::shared_ptr<const Reel>> reels_;  ///< One for each name, as are the bounds.
    std::vector<QRectF> bounds_;
    QRectF all_bounds_;
    std::uint64_t revision_ = 0;
    QElapsedTimer clock_;
    Time time_{};
};

}  // namespace flipsheet::ui
