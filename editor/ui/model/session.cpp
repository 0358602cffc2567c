#include "ui/model/session.hpp"

#include "core/edits/looks.hpp"
#include "ui/model/wording.hpp"

#include <QApplication>
#include <QLineEdit>
#include <QTimer>

#include <algorithm>
#include <set>

namespace flipsheet::ui {

Session::Session(const Tool& default_tool) : default_tool_(&default_tool), tool_(&default_tool) {
    connect(&document_, &Document::changed, this, &Session::settle);
    connect(&transport_, &Transport::state_changed, this, &Session::follow_playhead);
    connect(&jobs_, &Jobs::failed, this, [this](const QString& reason) { notify({reason, Notice::Level::error}); });
}

std::vector<double> Session::shown_rates() const {
    std::set<double> rates(view_.rates.begin(), view_.rates.end());
    rates.insert(transport_.game_rate());
    return {rates.begin(), rates.end()};
}

const core::Source* Session::source() const {
    const auto index = core::find_source(project(), selection_.source);
    return index ? &*project().sources[*index] : nullptr;
}

const core::Source* Session::sheet() const {
    const core::Source* found = source();
    return found && found->is_sheet() && found->image ? found : nullptr;
}

const core::ProjectClip* Session::clip() const {
    return clip_position_ < project().clips.size() ? &*project().clips[clip_position_] : nullptr;
}

const core::ProjectClip* Session::content() const { return clip() ? &core::content_of(project(), *clip()) : nullptr; }

const core::ProjectStep* Session::step() const {
    const core::ProjectClip* steps = content();
    return steps && selection_.step < steps->steps.size() ? &steps->steps[selection_.step] : nullptr;
}

core::FrameRef Session::frame() const { return step() ? frames().find(step()->frame) : core::FrameRef{}; }

core::Names Session::frames_of_steps() const {
    core::Names ids;
    ids.reserve(selection_.steps.size());
    for (const std::size_t index : selection_.steps) ids.push_back(content()->steps[index].frame);
    return ids;
}

std::shared_ptr<const Reel> Session::reel_of(const std::string& clip, const core::Wearing& wearing,
                                             const std::string& skin) {
    return make_reel(skin_art_.compile(project(), frames(), clip, wearing, skin));
}

void Session::read_skins_again() {
    skin_art_.forget();
    ++reel_revision_;
    settle();
}

void Session::select_source(const std::string& source) {
    selection_.source = source;
    selection_.frames.clear();
    settle();
}

void Session::pick_frames(core::Names frames) {
    if (frames == selection_.frames) return;
    selection_.frames = std::move(frames);
    if (!selection_.frames.empty())
        if (const auto first = this->frames().find(selection_.frames.front())) selection_.source = first.source->id;
    settle();
}

void Session::select_clips(core::Names clips, const std::string& current) {
    if (current != selection_.clip) {
        if (!sets_.in_one_set(current, selection_.clip)) selection_ = {.source = selection_.source};
        selection_.clip = current;
        selection_.shape.reset();
    }
    selection_.clips = std::move(clips);
    selection_.frames.clear();
    prune_selection();
    if (const auto first = frame()) selection_.source = first.source->id;
    settle();
}

void Session::face(Facing facing) {
    core::Names clips;
    std::set<std::string> seen;
    for (const std::string& clip : selection_.clips)
        if (const std::string& turned = sets_.turned(clip, facing); seen.insert(turned).second) clips.push_back(turned);
    select_clips(std::move(clips), std::string{sets_.turned(selection_.clip, facing)});
}

void Session::select_steps(core::StepSet steps, std::size_t current) {
    transport_.pause();
    std::sort(steps.begin(), steps.end());
    if (!steps.empty() && !std::binary_search(steps.begin(), steps.end(), current)) current = steps.front();
    if (current != selection_.step) selection_.shape.reset();
    selection_.steps = std::move(steps);
    selection_.step = current;
    settle();
}

void Session::select_shape(std::optional<ShapeRef> shape) {
    selection_.shape = shape;
    settle();
}

void Session::scrub(Time time) {
    if (!transport_.reel()) return;
    transport_.pause();
    transport_.seek(time);
    if (const std::size_t shown = transport_.player().step(); selection_.steps != core::StepSet{shown})
        select_steps({shown});
}

void Session::change_view(const std::function<void(ViewOptions&)>& change) {
    change(view_);
    settle();
}

void Session::turn_to(Tab tab) {
    view_.tab = tab;
    if ((tool_->tab == Tab::step) != (tab == Tab::step)) tool_ = default_tool_;
    settle();
}

void Session::use_tool(const Tool& tool) {
    if (tool.tab == Tab::step) transport_.pause();
    tool_ = &tool;
    if (view_.tab != Tab::stage || !tool.on_stage.press) view_.tab = tool.tab;
    if (tool.prepare) tool.prepare(view_);
    settle();
}

void Session::edit_clips(const QString& name, const std::function<void(core::ProjectClip&)>& change) {
    edit(name, [&](core::Project& project) {
        std::set<std::string> originals;
        for (const std::string& clip : selection_.clips)
            originals.insert(core::content_of(project, core::clip_named(project, clip)).name);
        for (const std::string& original : originals) change(core::edit_clip(project, original));
    });
}

void Session::edit_clip(const QString& name, const std::function<void(core::ProjectClip&)>& change) {
    edit(name, [&](core::Project& project) { change(core::edit_clip(project, selection_.clip)); });
}

void Session::edit_steps(const QString& name, const std::function<void(core::ProjectStep&)>& change) {
    edit(name, on_steps(change));
}

void Session::edit_step(const QString& name, const std::function<void(core::ProjectStep&)>& change) {
    edit(name, on_step(change));
}

Edit Session::on_steps(std::function<void(core::ProjectStep&)> change) const {
    return [this, change = std::move(change)](core::Project& project) {
        core::ProjectClip& edited = core::edit_clip(project, selection_.clip);
        for (const std::size_t index : selection_.steps) change(edited.steps.at(index));
    };
}

Edit Session::on_step(std::function<void(core::ProjectStep&)> change) const {
    return [this, change = std::move(change)](core::Project& project) {
        change(core::edit_clip(project, selection_.clip).steps.at(selection_.step));
    };
}

void Session::edit_slowly(const QString& name, const SlowEdit& change) {
    const auto again = [this, name, change, generation = document_.generation()] {
        if (generation == document_.generation()) edit_slowly(name, change);
    };
    const auto adopt = [this, name, again, revision = document_.revision()](const core::Project& edited,
                                                                            const Action& then) {
        // The edit is out of date if the project has changed meanwhile, and the project must not change under a drag.
        if (revision != document_.revision() || QApplication::mouseButtons() != Qt::NoButton)
            return QTimer::singleShot(200, this, again);
        document_.replace(name, edited);
        then();
    };
    jobs_.run(name, [change, adopt, copy = project()](const core::Progress& /*progress*/) mutable -> Jobs::Finish {
        const Action then = change(copy);
        if (!then) return {};
        return std::bind_front(adopt, copy, then);
    });
}

bool Session::attempt(const Action& work) {
    try {
        work();
        return true;
    } catch (const std::exception& error) {
        notify({words_for(error), Notice::Level::error});
        return false;
    }
}

bool Session::act(const Action& work) {
    if (auto* typing = qobject_cast<QLineEdit*>(QApplication::focusWidget())) typing->clearFocus();
    return attempt(work);
}

void Session::tell_of_edit(const QString& text, const core::Notes& notes, const std::string& source) {
    art_warnings_.add(project(), source, notes.warnings);
    QStringList lines = words_for(notes.warnings) + words_for(notes.remarks);
    if (!text.isEmpty()) lines.prepend(text);
    notify({lines.join("; "), notes.warnings.empty() ? Notice::Level::plain : Notice::Level::warning, {undo_offer()}});
}

Notice::Offer Session::undo_offer() {
    return {tr("Undo"), [this, revision = document_.revision()] {
                if (revision != document_.revision()) refuse(tr("There have been edits since. Use Edit > Undo."));
                document_.undo();
            }};
}

const core::Guess* Session::guess(const std::string& source) const {
    const auto found = guesses_.find(source);
    return found == guesses_.end() ? nullptr : &found->second;
}

void Session::set_guess(const std::string& source, std::optional<core::Guess> guess) {
    guesses_.erase(source);
    if (guess) guesses_.emplace(source, std::move(*guess));
    Q_EMIT changed();
}

bool Session::is_outdated(const core::Source& source) const {
    const auto found = disk_changes_.find({source.path, source.id});
    return found != disk_changes_.end() && source.read_at < found->second && source.problem.empty();
}

void Session::settle() {
    if (became(generation_, document_.generation())) start_afresh();
    if (became(revision_, document_.revision())) follow_project();
    if (became(worn_, {view_.wearing, view_.skin})) ++reel_revision_;
    prune_selection();
    if (became(loaded_, {reel_revision_, selection_.clip})) load_reel();
    if (transport_.reel() && !transport_.playing()) pause_on_selected_step();
    Q_EMIT changed();
}

void Session::start_afresh() {
    selection_ = {};
    clip_position_ = 0;
    guesses_.clear();
    art_warnings_ = {};
    tool_ = default_tool_;
    view_.tab = tool_->tab;
    slots_ = project().slots;
    view_.wearing = core::first_looks(project());
    view_.skin.clear();
    skin_art_.forget();
    transport_.load({}, false);
}

void Session::follow_project() {
    ++reel_revision_;
    sets_ = SetIndex{project()};
    if (slots_ != project().slots) {
        view_.wearing = still_wearing(view_.wearing, slots_, project().slots);
        slots_ = project().slots;
    }
    const auto is_worn = [this](const core::Skin& skin) { return skin.name == view_.skin; };
    if (std::none_of(project().skins.begin(), project().skins.end(), is_worn)) view_.skin.clear();
}

void Session::load_reel() {
    const std::string& clip = selection_.clip;
    std::shared_ptr<const Reel> reel;
    const auto make = [&] { reel = reel_of(clip); };
    // A skin that cannot be shown comes off, once the user has been told why.
    if (!clip.empty() && !attempt(make) && !std::exchange(view_.skin, {}).empty()) attempt(make);
    const std::string before = transport_.reel() ? transport_.reel()->clip().name : "";
    transport_.load(reel, reel && (before == clip || sets_.in_one_set(before, clip)));
}

/// A playhead that is already somewhere within that step stays there.
void Session::pause_on_selected_step() {
    const Reel& reel = *transport_.reel();
    const Player shown = transport_.player();
    if (shown.step() == selection_.step && shown.clip() == selection_.clip && shown.time() < reel.length()) return;
    for (std::size_t i = 0; i < reel.clip().steps.size(); ++i)
        if (reel.cycle[i].step == selection_.step) transport_.seek(reel.cycle[i].start);
}

void Session::prune_selection() {
    Selection& now = selection_;
    const auto& clips = project().clips;
    if (!source()) now.source = project().sources.empty() ? "" : project().sources.front()->id;
    std::erase_if(now.frames,
                  [&](const std::string& id) { return !frames().find(id) || !frames().find(id)->available(); });

    clip_position_ = core::find_clip(project(), now.clip)
                         .value_or(std::min(clip_position_, std::max(clips.size(), std::size_t{1}) - 1));
    now.clip = clip() ? clip()->name : "";
    const core::ClipIndex known{project()};
    std::erase_if(now.clips, [&](const std::string& name) { return !known.find(name); });
    if (clip() && std::find(now.clips.begin(), now.clips.end(), now.clip) == now.clips.end()) now.clips = {now.clip};

    const std::size_t count = clip() ? content()->steps.size() : 0;
    now.step = std::min(now.step, std::max(count, std::size_t{1}) - 1);
    std::erase_if(now.steps, [&](std::size_t index) { return index >= count; });
    if (count > 0 && !std::binary_search(now.steps.begin(), now.steps.end(), now.step)) now.steps = {now.step};
    if (now.shape && (!step() || now.shape->index >= now.shape->kind->list.count(*step()))) now.shape.reset();
}

void Session::follow_playhead() {
    if (transport_.reel() && !transport_.playing() && transport_.player().step() != selection_.step) {
        selection_.step = transport_.player().step();
        selection_.shape.reset();
    }
    settle();
}

}  // namespace flipsheet::ui
