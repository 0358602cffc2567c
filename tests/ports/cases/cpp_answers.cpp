#include "answers.hpp"

#include <flipsheet/outfit.hpp>
#include <flipsheet/placed.hpp>
#include <flipsheet/quad.hpp>

#include <cstdio>

namespace cases {
namespace {

using namespace flipsheet;

Items list_passed(const Passed& passed) {
    Items events;
    Items entered;
    for (const Event& event : passed) {
        if (events.size() == most_listed) break;
        events.push_back(event_text(event.kind, event.clip, event.step, event.name, event.value));
    }
    for (const EnteredStep& step : passed.steps()) {
        if (entered.size() == most_listed) break;
        entered.push_back(json::quote(step.clip->name + ':' + std::to_string(step.index)));
    }
    return {member("events", joined(events)), member("entered", joined(entered))};
}

Items list_placed(const Player& player, const Outfit& outfit, Vec2 position, const Pose& pose) {
    const Step& step = player.step_data();
    const Placed placed{player, position, pose};
    Items flags;
    Items boxes;
    Items points;
    Items quads;
    for (const NamedMark& flag : step.flags) flags.push_back(json::quote(flag.name));
    for (auto box = step.boxes.begin(); box != step.boxes.end(); ++box) {
        const auto index = std::count_if(step.boxes.begin(), box, [&](const Box& it) { return it.name == box->name; });
        const RectF at = placed.box(box->name, static_cast<std::size_t>(index)).value();
        boxes.push_back(row({json::quote(box->name)}, {at.x, at.y, at.w, at.h}));
    }
    for (const Point& point : step.points) {
        const Vec2 at = placed.point(point.name).value();
        const Pose hung = hang(player, point.name, position, pose).value().options;
        points.push_back(joined({json::quote(point.name), number_text(at.x), number_text(at.y),
                                 number_text(hung.rotation), truth(hung.flip_x)}));
    }
    const QuadOptions options{.flip_x = pose.flip_x,
                              .flip_y = pose.flip_y,
                              .scale = pose.scale,
                              .rotation = pose.rotation,
                              .snap = pose.snap,
                              .stretch = pose.stretch};
    outfit.for_each_frame(player.atlas(), player.frame(), &step, [&](const Frame& frame) {
        for_each_quad(frame, step.offset, position, options, [&](const Quad& quad) {
            const auto& [a, b, c, d] = quad.corners;
            const Rect& from = quad.source;
            quads.push_back(row({std::to_string(quad.page), std::to_string(from.x), std::to_string(from.y),
                                 std::to_string(from.w), std::to_string(from.h)},
                                {a.x, a.y, b.x, b.y, c.x, c.y, d.x, d.y}));
        });
    });
    return {member("flags", joined(flags)), member("boxes", joined(boxes)), member("points", joined(points)),
            member("additive", truth(player.clip_data().additive)), member("quads", joined(quads))};
}

std::string ticks_text(Time time) { return json::quote(std::to_string(time.count())); }

Items call_cpp(const Call& call, Player& player, Outfit& outfit, PlayerState& saved) {
    using Seconds = std::chrono::duration<double>;
    const auto result = [](bool done) { return Items{member("result", truth(done))}; };
    if (call.is("advance")) return list_passed(player.advance(Seconds{call.number(1)}));
    if (call.is("play")) return result(player.play(call.text(1)));
    if (call.is("replay")) return result(player.replay(call.text(1)));
    if (call.is("play_in_phase")) return result(player.play_in_phase(call.text(1)));
    if (call.is("restore")) return result(player.restore(saved));
    if (call.is("wear")) return result(outfit.wear(call.text(1), call.text(2)));
    if (call.is("place")) return list_placed(player, outfit, call.vector(), call.pose());
    if (call.is("measure"))
        return {member("length", ticks_text(player.length())), member("progress", number_text(player.progress())),
                member("ground_speed", number_text(player.ground_speed()))};
    if (call.is("restart")) {
        player.restart();
    } else if (call.is("seek")) {
        player.seek(Seconds{call.number(1)});
    } else if (call.is("speed")) {
        player.set_speed(call.number(1));
    } else if (call.is("pause")) {
        player.set_paused(call.flag(1));
    } else if (call.is("face")) {
        player.face(call.vector());
    } else if (call.is("save")) {
        saved = player.save();
    } else {
        throw Error(in_quotes(call.text(0)) + " is no call");
    }
    return {};
}

}  // namespace

void answer_in_cpp(const Atlas& atlas, const json::Value& one_case) {
    Player player{atlas, one_case["clip"].text()};
    Outfit outfit{player};
    PlayerState saved;
    for (const json::Value line : one_case["calls"].list()) {
        Items answer = call_cpp(Call{line}, player, outfit, saved);
        const std::string_view facing = facing_names[static_cast<std::size_t>(player.facing())];
        answer.push_back(
            member("shows", joined({json::quote(player.clip()), std::to_string(player.step()),
                                    ticks_text(player.time()), truth(player.finished()), json::quote(facing)})));
        std::puts(joined(answer, "{}").c_str());
    }
}

}  // namespace cases
