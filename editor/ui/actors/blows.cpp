#include "ui/actors/blows.hpp"

#include "core/base/names.hpp"
#include "ui/look/paint.hpp"
#include "ui/model/text.hpp"

#include <algorithm>
#include <set>

namespace flipsheet::ui {
namespace {

bool mentions(const std::string& name, std::initializer_list<const char*> words) {
    return std::any_of(words.begin(), words.end(),
                       [text = qt(name)](const char* word) { return text.contains(word, Qt::CaseInsensitive); });
}

bool is_among(const std::string& name, const std::vector<std::string>& names) {
    return std::find(names.begin(), names.end(), name) != names.end();
}

bool strikes_on(const Step& step, const std::vector<std::string>& striking) {
    return std::any_of(step.boxes.begin(), step.boxes.end(),
                       [&](const Box& box) { return is_among(box.name, striking); });
}

bool can_be_hit(const Actor& actor, const std::vector<std::string>& striking) {
    for (const Clip& clip : actor.reel->atlas.clips())
        for (const Step& step : clip.steps)
            for (const Box& box : step.boxes)
                if (!is_among(box.name, striking)) return true;
    return false;
}

/// A time in which no actor's step changes.
struct Spell {
    Time start;
    std::size_t step = 0;            ///< The first actor's.
    std::int64_t first_refresh = 0;  ///< At or after its start.
    std::int64_t refreshes = 0;
};

std::vector<Spell> spells_of(const Actors& actors, double rate) {
    const Actor& first = actors.front();
    // A clip that ends stays on its last step, so that one is drawn however short it is.
    Time length = first.reel->length();
    if (first.reel->clip().then.empty() && first.player_at(length).finished()) {
        const Time last_start = first.reel->cycle.back().start;
        length = std::max(length, core::refresh_time(core::refreshes_before(last_start, rate), rate) + Time{1});
    }
    std::vector<Player> players;
    for (const Actor& actor : actors)
        if (actor.reel) players.push_back(actor.player_at({}));
    std::vector<Spell> spells;
    for (Time now{}; now < length;) {
        Time lasts = length - now;
        for (const Player& player : players)
            if (!player.finished()) lasts = std::min(lasts, player.time_left_in_step());
        const std::int64_t before = core::refreshes_before(now, rate);
        spells.push_back({now, players.front().step(), before, core::refreshes_before(now + lasts, rate) - before});
        for (Player& player : players) player.advance(lasts);
        now += lasts;
    }
    return spells;
}

/// "start-up 16 · active 8 · recovery 4", with any gaps between active runs.
QString phases_text(const std::vector<Spell>& spells, const Clip& clip, const std::vector<std::string>& striking) {
    std::vector<std::int64_t> runs{0};  // Every second one is active.
    for (const Spell& spell : spells) {
        if (spell.refreshes == 0) continue;
        if (strikes_on(clip.steps[spell.step], striking) != (runs.size() % 2 == 0)) runs.push_back(0);
        runs.back() += spell.refreshes;
    }
    if (runs.size() == 1) return tr("never active");
    if (runs.size() % 2 == 0) runs.push_back(0);
    QStringList parts{tr("start-up %1").arg(runs.front())};
    for (std::size_t i = 1; i + 1 < runs.size(); ++i)
        parts += (i % 2 == 1 ? tr("active %1") : tr("gap %1")).arg(runs[i]);
    parts += tr("recovery %1").arg(runs.back());
    return parts.join(" · ");
}

/// Numbered from 1.
std::vector<std::string> skipped_active_steps(const std::vector<Spell>& spells, const Clip& clip,
                                              const std::vector<std::string>& striking) {
    std::vector<bool> drawn(clip.steps.size());
    for (const Spell& spell : spells)
        if (spell.refreshes > 0) drawn[spell.step] = true;
    std::vector<std::string> skipped;
    for (std::size_t i = 0; i < drawn.size(); ++i)
        if (!drawn[i] && strikes_on(clip.steps[i], striking)) skipped.push_back(std::to_string(i + 1));
    return skipped;
}

void add_blows(const Referee& referee, const std::vector<Spell>& spells, double rate, std::vector<Remark>& remarks) {
    // By who strikes and who is struck: the first refresh that sees it, if any does.
    std::map<std::pair<std::size_t, std::size_t>, std::optional<Time>> blows;
    for (const Spell& spell : spells) {
        for (const Meeting& meeting : referee.meetings_at(spell.start)) {
            if (!meeting.blow) continue;
            std::optional<Time>& seen = blows[{meeting.actor, meeting.other}];
            if (!seen && spell.refreshes > 0) seen = core::refresh_time(spell.first_refresh, rate);
        }
    }
    const Actors& actors = referee.actors();
    for (const auto& [who, seen] : blows) {
        const QString subject = who.first == 0 ? QString{} : actors[who.first].name + ' ';
        const QString& struck = actors[who.second].name;
        if (seen) {
            remarks.push_back({subject + tr("hits %1 at %2 ms").arg(struck, decimal(core::milliseconds(*seen), 0)),
                               Remark::Tone::blow});
        } else {
            remarks.push_back({subject + tr("reaches %1 only between refreshes").arg(struck), Remark::Tone::warning});
        }
    }
    for (std::size_t i = 1; i < actors.size() && !referee.striking(0).empty(); ++i) {
        if (!actors[i].reel || blows.contains({0, i})) continue;
        if (can_be_hit(actors[i], referee.striking(i))) {
            remarks.push_back({tr("misses %1").arg(actors[i].name)});
        } else {
            remarks.push_back({tr("%1 has no hurt box").arg(actors[i].name), Remark::Tone::warning});
        }
    }
}

}  // namespace

std::vector<std::string> striking_boxes(const Clip& clip) {
    std::vector<std::string> names;
    std::map<std::string_view, std::size_t> step_counts;
    for (const Step& step : clip.steps) {
        std::set<std::string_view> on_step;
        for (const Box& box : step.boxes)
            if (on_step.insert(box.name).second && step_counts[box.name]++ == 0) names.push_back(box.name);
    }
    std::erase_if(names, [](const std::string& name) { return mentions(name, {"hurt", "body", "push", "colli"}); });
    std::vector<std::string> named = names;
    std::erase_if(named, [](const std::string& name) { return !mentions(name, {"hit", "attack"}); });
    if (!named.empty()) return named;
    for (const std::string& name : names)
        if (step_counts[name] < clip.steps.size()) return {name};
    return {};
}

std::vector<PlacedBox> boxes_of(const Actor& actor, const Player& player, const std::vector<std::string>& striking) {
    const Placed placed = actor.placed(player);
    std::vector<PlacedBox> boxes;
    std::map<std::string_view, std::size_t> namesakes;
    for (const Box& box : player.step_data().boxes)
        if (const auto rect = placed.box(box.name, namesakes[box.name]++))
            boxes.push_back({qt_rect(*rect), is_among(box.name, striking)});
    return boxes;
}

Referee::Referee(Actors actors) : actors_(std::move(actors)) {
    for (const Actor& actor : actors_) {
        std::vector<std::string>& names = striking_.emplace_back();
        if (!actor.reel) continue;
        for (const Clip& clip : actor.reel->atlas.clips())
            for (const std::string& name : striking_boxes(clip)) names.push_back(name);
    }
}

std::vector<Meeting> Referee::meetings_at(Time time) const {
    std::vector<std::vector<PlacedBox>> boxes(actors_.size());
    std::vector<Meeting> meetings;
    for (std::size_t i = 0; i < actors_.size(); ++i) {
        if (actors_[i].reel) boxes[i] = boxes_of(actors_[i], actors_[i].player_at(time), striking_[i]);
        for (std::size_t earlier = 0; earlier < i; ++earlier)
            for (const PlacedBox& mine : boxes[i])
                for (const PlacedBox& theirs : boxes[earlier])
                    if (const QRectF area = mine.rect & theirs.rect; !area.isEmpty())
                        meetings.push_back({mine.strikes ? i : earlier, mine.strikes ? earlier : i, area,
                                            mine.strikes != theirs.strikes});
    }
    return meetings;
}

std::vector<Remark> judge_blows(const Referee& referee, double rate) {
    const Actors& actors = referee.actors();
    bool any_strikes = false;
    for (std::size_t i = 0; i < actors.size(); ++i) any_strikes = any_strikes || !referee.striking(i).empty();
    if (!any_strikes) return {};
    const std::vector<Spell> spells = spells_of(actors, rate);
    const Clip& clip = actors.front().reel->clip();
    const std::vector<std::string> striking = striking_boxes(clip);
    std::vector<Remark> remarks;
    if (!striking.empty()) remarks.push_back({phases_text(spells, clip, striking), Remark::Tone::figures});
    if (actors.size() > 1) add_blows(referee, spells, rate, remarks);
    if (const auto skipped = skipped_active_steps(spells, clip, striking); !skipped.empty()) {
        const QString text = skipped.size() == 1 ? tr("skips active step %1: hold it longer")
                                                 : tr("skips active steps %1: hold them longer");
        remarks.push_back({text.arg(qt(core::listed(skipped))), Remark::Tone::warning});
    }
    if (!remarks.empty()) remarks.insert(remarks.begin(), {tr("At %1 FPS:").arg(decimal(rate))});
    return remarks;
}

}  // namespace flipsheet::ui
