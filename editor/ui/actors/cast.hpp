#pragma once

#include "ui/actors/show.hpp"
#include "ui/model/session.hpp"

namespace flipsheet::ui {

/// Who is on the stage. The first actor is the current clip as the preview shows it; the others are remembered in the
/// user's settings, by the project's file. None of it is in the project, or in its history.
class Cast : public QObject {
    Q_OBJECT
public:
    static constexpr std::size_t most_actors = 12;

    Cast(Session& session, QObject* parent);

    Session& session() const { return *session_; }
    /// Those of the actors after the first, while the stage shows.
    std::vector<std::shared_ptr<const Reel>> other_reels() const;
    /// Null while another tab shows, or there is no clip. Nothing below may be used then.
    const std::shared_ptr<const Show>& show() const { return show_; }
    std::size_t selected() const { return selected_; }
    const Actor& actor() const { return show_->actors()[selected_]; }

    void select(std::size_t index);
    void add();
    /// These work on the selected actor. The first one's clip is changed by selecting another.
    void remove();
    void change(const std::function<void(Role&)>& edit);
    /// As a drag goes: `remember` it afterwards.
    void move_to(QPoint place);
    void remember() const;

private:
    struct Extra {
        Role role;
        std::size_t position = 0;  ///< Of its clip in the project, by which a renaming is followed.
        Actor made;                ///< Kept while the role and the project stay the same.
    };

    void refresh();
    void recall();
    void follow_project();
    /// Has every panel, this one first, show it again.
    void announce();

    Session* session_;
    QPoint first_place_;
    std::vector<Extra> extras_;
    std::size_t selected_ = 0;
    std::shared_ptr<const Show> show_;
    std::uint64_t generation_ = 0;
    std::uint64_t revision_ = 0;
    std::size_t clip_count_ = 0;  ///< At that revision, as the slots are.
    std::vector<core::ProjectSlot> slots_;
    fs::path project_file_;
};

}  // namespace flipsheet::ui
