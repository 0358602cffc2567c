// The C interface gives times in seconds, does not list the steps entered, and tells an additive clip only by its
// quads.
#include "answers.hpp"

#include <flipsheet/flipsheet.h>

#include <cstdio>
#include <set>

namespace cases {
namespace {

using namespace flipsheet;

struct CSession {
    flipsheet_player* player;
    std::string asked;
    /// In alphabetical order, which is how the cases' steps list them.
    std::set<std::string> marks;
    flipsheet_state saved{};
    std::string saved_asked;
};

std::set<std::string> mark_names(const Atlas& atlas) {
    std::set<std::string> names;
    for (const Clip& clip : atlas.clips())
        for (const Step& step : clip.steps) {
            for (const NamedMark& flag : step.flags) names.insert(flag.name);
            for (const Box& box : step.boxes) names.insert(box.name);
            for (const Point& point : step.points) names.insert(point.name);
        }
    return names;
}

Items advance_in_c(flipsheet_player* player, double seconds) {
    flipsheet_player_advance(player, seconds);
    Items events;
    for (flipsheet_event event; events.size() < most_listed && flipsheet_player_next_event(player, &event);)
        events.push_back(event_text(static_cast<Event::Kind>(event.kind), event.clip,
                                    static_cast<std::size_t>(event.step), event.name, event.value));
    return {member("events", joined(events))};
}

Items place_in_c(const CSession& session, Vec2 position, const Pose& pose) {
    flipsheet_options options = flipsheet_default_options();
    options.flip_x = pose.flip_x;
    options.flip_y = pose.flip_y;
    options.scale = pose.scale;
    options.rotation = pose.rotation;
    options.snap = pose.snap;
    options.stretch = {pose.stretch.x, pose.stretch.y};
    flipsheet_player_place(session.player, position.x, position.y, &options);
    Items flags;
    Items boxes;
    Items points;
    for (const std::string& name : session.marks) {
        if (flipsheet_player_flag(session.player, name.c_str())) flags.push_back(json::quote(name));
        flipsheet_rect box{};
        for (int i = 0; flipsheet_player_box(session.player, name.c_str(), i, &box); ++i)
            boxes.push_back(row({json::quote(name)}, {box.x, box.y, box.w, box.h}));
        flipsheet_vec2 at{};
        flipsheet_vec2 hung_at{};
        flipsheet_options hung{};
        if (flipsheet_player_point(session.player, name.c_str(), 0, &at) &&
            flipsheet_player_hang(session.player, name.c_str(), &hung_at, &hung))
            points.push_back(joined({json::quote(name), number_text(at.x), number_text(hung_at.y),
                                     number_text(hung.rotation), truth(hung.flip_x)}));
    }
    std::vector<flipsheet_quad> drawn(flipsheet_player_quads(session.player, nullptr, 0));
    flipsheet_player_quads(session.player, drawn.data(), drawn.size());
    Items quads;
    for (const flipsheet_quad& quad : drawn) {
        const auto& [a, b, c, d] = quad.corners;
        const auto& [x, y, w, h] = quad.source;
        quads.push_back(row({std::to_string(quad.page)}, {x, y, w, h, a.x, a.y, b.x, b.y, c.x, c.y, d.x, d.y}));
    }
    Items answer{member("flags", joined(flags)), member("boxes", joined(boxes)), member("points", joined(points)),
                 member("quads", joined(quads))};
    if (!drawn.empty()) answer.push_back(member("additive", truth(drawn[0].blend == FLIPSHEET_BLEND_ADD)));
    return answer;
}

Items call_c(const Call& call, CSession& session) {
    flipsheet_player* player = session.player;
    const auto result = [](bool done) { return Items{member("result", truth(done))}; };
    const auto ask = [&](bool (*play)(flipsheet_player*, const char*)) {
        const bool known = play(player, call.text(1).c_str());
        if (known) session.asked = call.text(1);
        return result(known);
    };
    if (call.is("advance")) return advance_in_c(player, call.number(1));
    if (call.is("play")) return ask(flipsheet_player_play);
    if (call.is("replay")) return ask(flipsheet_player_replay);
    if (call.is("play_in_phase")) return ask(flipsheet_player_play_in_phase);
    if (call.is("wear")) return result(flipsheet_player_wear(player, call.text(1).c_str(), call.text(2).c_str()));
    if (call.is("place")) return place_in_c(session, call.vector(), call.pose());
    if (call.is("restore")) {
        session.asked = session.saved_asked;
        return result(flipsheet_player_restore(player, &session.saved));
    }
    if (call.is("measure"))
        return {member("length", number_text(flipsheet_player_length(player))),
                member("progress", number_text(flipsheet_player_progress(player))),
                member("ground_speed", number_text(flipsheet_player_ground_speed(player)))};
    if (call.is("restart")) {
        flipsheet_player_replay(player, session.asked.c_str());
    } else if (call.is("seek")) {
        flipsheet_player_seek(player, call.number(1));
    } else if (call.is("speed")) {
        flipsheet_player_set_speed(player, call.number(1));
    } else if (call.is("pause")) {
        flipsheet_player_set_paused(player, call.flag(1));
    } else if (call.is("face")) {
        flipsheet_player_face(player, call.vector().x, call.vector().y);
    } else if (call.is("save")) {
        flipsheet_player_save(player, &session.saved);
        session.saved_asked = session.asked;
    } else {
        throw Error(in_quotes(call.text(0)) + " is no call");
    }
    return {};
}

}  // namespace

void answer_in_c(const std::string& text, const Atlas& parsed, const json::Value& one_case) {
    flipsheet_error error{};
    const std::string clip{one_case["clip"].text()};
    const std::unique_ptr<flipsheet_atlas, void (*)(flipsheet_atlas*)> atlas{
        flipsheet_atlas_load_memory(text.data(), text.size(), nullptr, 0, &error), flipsheet_atlas_destroy};
    if (!atlas) throw Error(error.message);
    const std::unique_ptr<flipsheet_player, void (*)(flipsheet_player*)> owner{
        flipsheet_player_create(atlas.get(), clip.c_str()), flipsheet_player_destroy};
    if (!owner) throw Error(in_quotes(clip) + " is no clip");
    flipsheet_player* player = owner.get();
    CSession session{player, clip, mark_names(parsed)};
    for (const json::Value line : one_case["calls"].list()) {
        Items answer = call_c(Call{line}, session);
        const std::string_view facing = facing_names.at(static_cast<std::size_t>(flipsheet_player_facing(player)));
        answer.push_back(member(
            "shows", joined({json::quote(flipsheet_player_clip(player)), std::to_string(flipsheet_player_step(player)),
                             number_text(flipsheet_player_time(player)), truth(flipsheet_player_finished(player)),
                             json::quote(facing)})));
        std::puts(joined(answer, "{}").c_str());
    }
}

}  // namespace cases
