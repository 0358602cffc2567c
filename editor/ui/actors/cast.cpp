#include "ui/actors/cast.hpp"

#include "ui/actors/casting.hpp"

#include <QCryptographicHash>
#include <QSettings>

#include <algorithm>

namespace flipsheet::ui {
namespace {

QString cast_key(const fs::path& project) {
    return "stage/" + QString{QCryptographicHash::hash(path_text(project).toUtf8(), QCryptographicHash::Sha1).toHex()};
}

QVariantMap stored_role(const Role& role) {
    QVariantMap wearing;
    for (const auto& [slot, look] : role.wearing) wearing[qt(slot)] = qt(look);
    return {{"clip", qt(role.clip)},
            {"place", role.place},
            {"flip", role.flip},
            {"wearing", wearing},
            {"skin", qt(role.skin)}};
}

QPoint on_the_stage(QPoint place) {
    constexpr int farthest = 32'767;
    return {std::clamp(place.x(), -farthest, farthest), std::clamp(place.y(), -farthest, farthest)};
}

Role role_from(const QVariantMap& stored) {
    Role role{.clip = stored["clip"].toString().toStdString(),
              .place = on_the_stage(stored["place"].toPoint()),
              .flip = stored["flip"].toBool(),
              .skin = stored["skin"].toString().toStdString()};
    const QVariantMap wearing = stored["wearing"].toMap();
    for (auto look = wearing.begin(); look != wearing.end(); ++look)
        role.wearing[look.key().toStdString()] = look->toString().toStdString();
    return role;
}

}  // namespace

Cast::Cast(Session& session, QObject* parent) : QObject(parent), session_(&session) {
    connect(&session, &Session::changed, this, &Cast::refresh);
    connect(&session.document(), &Document::state_changed, this, [this] {
        const Document& document = session_->document();
        if (generation_ == document.generation() && became(project_file_, document.path()) && !extras_.empty())
            remember();
    });
}

std::vector<std::shared_ptr<const Reel>> Cast::other_reels() const {
    std::vector<std::shared_ptr<const Reel>> reels;
    for (const Extra& extra : extras_)
        if (show_ && extra.made.reel) reels.push_back(extra.made.reel);
    return reels;
}

void Cast::refresh() {
    if (became(generation_, session_->document().generation())) recall();
    if (became(revision_, session_->reel_revision())) follow_project();
    show_.reset();
    const ViewOptions& view = session_->view();
    const Transport& transport = session_->transport();
    if (view.tab != Tab::stage || !transport.reel()) return;

    const Role first{transport.reel()->clip().name, first_place_, view.flip, view.wearing, view.skin};
    Actors actors{{first, {}, transport.reel(), facing_of_clip(*session_, first.clip)}};
    for (Extra& extra : extras_) {
        extra.made.place = extra.role.place;
        if (extra.role != static_cast<const Role&>(extra.made)) extra.made = actor_for(*session_, extra.role);
        extra.role.skin = extra.made.skin;
        actors.push_back(extra.made);
    }
    name_actors(actors);
    show_ = std::make_shared<const Show>(actors, view, transport.game_rate());
}

void Cast::follow_project() {
    const core::Project& project = session_->project();
    const bool same_count = !became(clip_count_, project.clips.size());
    const auto lacks = [&](const std::string& skin) {
        return std::none_of(project.skins.begin(), project.skins.end(),
                            [&](const auto& one) { return one.name == skin; });
    };
    bool renamed = false;
    for (Extra& extra : extras_) {
        extra.made = {};
        if (slots_ != project.slots) extra.role.wearing = still_wearing(extra.role.wearing, slots_, project.slots);
        if (lacks(extra.role.skin)) extra.role.skin.clear();
        if (const auto position = core::find_clip(project, extra.role.clip)) {
            extra.position = *position;
        } else if (same_count && extra.position < project.clips.size()) {
            extra.role.clip = project.clips[extra.position]->name;
            renamed = true;
        } else {
            extra.position = std::numeric_limits<std::size_t>::max();
        }
    }
    if (became(slots_, project.slots) || renamed) remember();
}

void Cast::announce() {
    session_->change_view([](ViewOptions& /*unchanged*/) {});
}

void Cast::select(std::size_t index) {
    if (became(selected_, index)) session_->select_shape({});
}

void Cast::add() {
    if (extras_.size() + 1 >= most_actors) refuse(tr("The stage holds at most %1 actors.").arg(most_actors));
    const Role role = opponent_for(*session_, show_->actors());
    extras_.push_back({role, core::clip_index(session_->project(), role.clip)});
    remember();
    select(extras_.size());
}

void Cast::remove() {
    if (selected_ == 0) refuse(tr("The first actor is the current clip, and stays on the stage."));
    extras_.erase(extras_.begin() + static_cast<std::ptrdiff_t>(--selected_));
    remember();
    announce();
}

void Cast::change(const std::function<void(Role&)>& edit) {
    Role role = static_cast<const Role&>(actor());
    edit(role);
    role.place = on_the_stage(role.place);
    if (selected_ > 0) {
        Extra& extra = extras_[selected_ - 1];
        extra.role = role;
        extra.position = core::find_clip(session_->project(), role.clip).value_or(extra.position);
        announce();
    } else {
        first_place_ = role.place;
        session_->change_view([&](ViewOptions& view) {
            view.flip = role.flip;
            view.wearing = role.wearing;
            view.skin = role.skin;
        });
    }
    remember();
}

void Cast::move_to(QPoint place) {
    if (became(selected_ == 0 ? first_place_ : extras_[selected_ - 1].role.place, on_the_stage(place))) announce();
}

void Cast::remember() const {
    if (project_file_.empty()) return;
    QVariantList roles;
    for (const Extra& extra : extras_) {
        Role role = extra.role;
        role.place -= first_place_;
        roles += stored_role(role);
    }
    QSettings settings;
    roles.isEmpty() ? settings.remove(cast_key(project_file_)) : settings.setValue(cast_key(project_file_), roles);
}

void Cast::recall() {
    project_file_ = session_->document().path();
    first_place_ = {};
    selected_ = 0;
    clip_count_ = 0;
    slots_ = session_->project().slots;
    extras_.clear();
    if (project_file_.empty()) return;
    for (const QVariant& stored : QSettings{}.value(cast_key(project_file_)).toList().mid(0, most_actors - 1))
        extras_.push_back({role_from(stored.toMap())});
}

}  // namespace flipsheet::ui
