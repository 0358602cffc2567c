#pragma once

#include "core/clips/step_edits.hpp"
#include "core/edits/open.hpp"
#include "ui/model/art_warnings.hpp"
#include "ui/model/document.hpp"
#include "ui/model/handler.hpp"
#include "ui/model/jobs.hpp"
#include "ui/model/mark_kind.hpp"
#include "ui/model/set_index.hpp"
#include "ui/model/text.hpp"
#include "ui/model/tool.hpp"
#include "ui/model/transport.hpp"
#include "ui/model/wardrobe.hpp"

namespace flipsheet::ui {

using Action = std::function<void()>;
using Answer = std::function<void(const QString&)>;

/// Remembers a value, and returns whether it differs from the one remembered before.
template <class Value>
bool became(Value& remembered, const Value& now) {
    return std::exchange(remembered, now) != now;
}

/// A line for the user, with what they can do about it in one click.
struct Notice {
    enum class Level : std::uint8_t { plain, warning, error };
    struct Offer {
        QString label;
        Action run;
    };
    QString text;
    Level level = Level::plain;
    std::vector<Offer> offers;
};

/// It always names things that exist, and has a source, a clip and a step wherever there is one.
struct Selection {
    std::string source;
    core::Names frames;  ///< In the order in which they were picked.
    std::string clip;
    core::Names clips;  ///< With `clip` among them. A set's row gives one facing; `SetIndex::whole` gives the rest.
    std::size_t step = 0;
    core::StepSet steps;  ///< With `step` among them.
    std::optional<ShapeRef> shape;
};

/// What the panels share. They change things through it, and show them again on `changed`.
class Session : public QObject {
    Q_OBJECT
public:
    explicit Session(const Tool& default_tool);

    Document& document() { return document_; }
    Transport& transport() { return transport_; }
    Jobs& jobs() { return jobs_; }
    ArtWarnings& art_warnings() { return art_warnings_; }
    const core::Project& project() const { return document_.project(); }
    const core::FrameIndex& frames() const { return document_.frames(); }
    const SetIndex& sets() const { return sets_; }
    const Selection& selection() const { return selection_; }
    const ViewOptions& view() const { return view_; }
    /// The game rate and the chosen ones, in rising order.
    std::vector<double> shown_rates() const;

    // Each is null when there is none. The pointers last until the next change.
    const core::Source* source() const;
    /// The source, if it is a sheet whose image has been read.
    const core::Source* sheet() const;
    const core::ProjectClip* clip() const;
    /// The clip that holds the current one's steps.
    const core::ProjectClip* content() const;
    const core::ProjectStep* step() const;
    /// The frame that the step shows.
    core::FrameRef frame() const;
    /// The ids of the frames that the selected steps show.
    core::Names frames_of_steps() const;

    /// A clip with these looks on, and on this skin's art unless that is empty. Throws `Error`.
    std::shared_ptr<const Reel> reel_of(const std::string& clip, const core::Wearing& wearing, const std::string& skin);
    /// The same in what the preview wears.
    std::shared_ptr<const Reel> reel_of(const std::string& clip) { return reel_of(clip, view_.wearing, view_.skin); }
    /// Rises whenever such a reel may differ: with the project, what is worn, and a skin's files.
    std::uint64_t reel_revision() const { return reel_revision_; }
    SkinArt& skin_art() { return skin_art_; }
    /// For when a skin's files have changed.
    void read_skins_again();

    void select_source(const std::string& source);
    void pick_frames(core::Names frames);
    /// Also turns to the source that the clip's first frame is on. Within a set, the time and the steps stay.
    void select_clips(core::Names clips, const std::string& current);
    /// Turns each selected clip that is in a set, as near to that facing as it goes.
    void face(Facing facing);
    /// Pauses on `current`, which is the first when it is not among them.
    void select_steps(core::StepSet steps, std::size_t current = 0);
    void select_shape(std::optional<ShapeRef> shape);
    /// Pauses at a time, and selects the step there.
    void scrub(Time time);
    void change_view(const std::function<void(ViewOptions&)>& change);
    /// A tool for the step is put down when another tab shows, and the other way round.
    void turn_to(Tab tab);

    const Tool& tool() const { return *tool_; }
    /// What a press on a canvas does: `use_of(&Tool::on_sheet)`.
    template <class View>
    const ToolUse<View>& use_of(ToolUse<View> Tool::*canvas) const {
        return (tool_->*canvas).press ? tool_->*canvas : default_tool_->*canvas;
    }
    void use_tool(const Tool& tool);
    void use_default_tool() { use_tool(*default_tool_); }

    // Each is one undo step, and throws when it is refused.
    void edit(const QString& name, const Edit& change) { document_.apply(name, change); }
    void edit_clips(const QString& name, const std::function<void(core::ProjectClip&)>& change);
    void edit_clip(const QString& name, const std::function<void(core::ProjectClip&)>& change);
    void edit_steps(const QString& name, const std::function<void(core::ProjectStep&)>& change);
    void edit_step(const QString& name, const std::function<void(core::ProjectStep&)>& change);
    /// As edits for the document: of the selected steps, and of the current one.
    Edit on_steps(std::function<void(core::ProjectStep&)> change) const;
    Edit on_step(std::function<void(core::ProjectStep&)> change) const;

    /// Changes a copy on another thread, and returns what to do once that is the project, or nothing to drop it.
    using SlowEdit = std::function<Action(core::Project&)>;
    /// Starts again if the project changes meanwhile.
    void edit_slowly(const QString& name, const SlowEdit& change);

    /// Runs `work`, and tells the user if it throws.
    bool attempt(const Action& work);
    /// The same for a command of the user's, which first ends their typing.
    bool act(const Action& work);
    void notify(const Notice& notice) { Q_EMIT noticed(notice); }
    /// Says what the latest edit did, and offers to undo it.
    void tell_of_edit(const QString& text) { notify({.text = text, .offers = {undo_offer()}}); }
    /// The same with its notes. Exports repeat the warnings, which are about `source` or else the whole project.
    void tell_of_edit(const QString& text, const core::Notes& notes, const std::string& source = {});
    void ask(const QString& question, const QString& suggestion, const Answer& accept) {
        Q_EMIT asked(question, suggestion, accept);
    }
    /// Undoes the latest step, as long as it still is the latest.
    Notice::Offer undo_offer();

    /// The likely slicings of a source, if they have been looked for.
    const core::Guess* guess(const std::string& source) const;
    void set_guess(const std::string& source, std::optional<core::Guess> guess);

    /// Records that a source's files had changed on disk by some time.
    void note_disk_change(const core::Source& source, std::chrono::steady_clock::time_point when) {
        disk_changes_[{source.path, source.id}] = when;
    }
    /// Whether an undo has brought back art that is older than its file.
    bool is_outdated(const core::Source& source) const;

Q_SIGNALS:
    void changed();
    void noticed(const flipsheet::ui::Notice& notice);
    /// Asks for a line of text, without a dialog. `accept` throws to refuse it.
    void asked(const QString& question, const QString& suggestion, const flipsheet::ui::Answer& accept);

private:
    /// Brings the selection and the preview into line with the project, and tells the panels.
    void settle();
    void start_afresh();
    void follow_project();
    void load_reel();
    void prune_selection();
    void pause_on_selected_step();
    void follow_playhead();

    Document document_;
    Transport transport_;
    ArtWarnings art_warnings_;
    Selection selection_;
    ViewOptions view_;
    const Tool* default_tool_;
    const Tool* tool_;
    std::map<std::string, core::Guess> guesses_;
    std::map<std::pair<fs::path, std::string>, std::chrono::steady_clock::time_point> disk_changes_;
    std::size_t clip_position_ = 0;  ///< Stands in for the clip's name when that goes.
    std::uint64_t generation_ = 0;
    SetIndex sets_;
    SkinArt skin_art_;
    std::uint64_t revision_ = 0;
    std::vector<core::ProjectSlot> slots_;  ///< As they were at that revision.
    std::pair<core::Wearing, std::string> worn_;
    std::uint64_t reel_revision_ = 0;
    std::pair<std::uint64_t, std::string> loaded_;  ///< The reel revision and the clip that the transport has.
    Jobs jobs_;                                     ///< Last, so that running jobs end before what they use goes.
};

// Conditions that many commands share.
inline bool has_source(const Session& session) { return session.source() != nullptr; }
inline bool has_sheet(const Session& session) { return session.sheet() != nullptr; }
inline bool has_clip(const Session& session) { return session.clip() != nullptr; }
inline bool has_step(const Session& session) { return session.step() != nullptr; }

}  // namespace flipsheet::ui
