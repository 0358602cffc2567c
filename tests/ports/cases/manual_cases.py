"""The edge cases that docs/timing.md names, and atlases that must be refused."""

import json
from typing import Any

from answers import SECOND, Json
from random_cases import DAY, FACINGS, PAGE, YEAR, seconds


def make_atlas(clips: list[Json], **own: Any) -> Json:
    entries = {"f": {"frame": {"x": 1, "y": 2, "w": 7, "h": 9}}}
    own = {"version": 1, "frames": [{"name": "f", "pivot": [3, 9]}], "clips": clips} | own
    return {"frames": entries, "meta": {"image": "page0.png", "size": PAGE, "flipsheet": own}}


def clip(name: str, count: int = 3, **settings: Any) -> Json:
    events = [[{"name": "a"}], [{"name": "b", "value": "left"}], [{"name": "c"}, {"name": "d"}]]
    steps = [{"frame": "f", "events": events[i % 3]} for i in range(count)]
    return {"name": name, "frame_time": "100ms", "repeat": 0, "steps": steps} | settings


def make_file() -> tuple[Json, list[Json]]:
    clips = [
        clip("loop"), clip("once", repeat=1), clip("twice", repeat=2), clip("reverse", direction="reverse"),
        clip("pingpong", direction="pingpong"), clip("there and back", direction="pingpong", repeat=2),
        clip("lone", 1, direction="pingpong"), clip("intro", 4, loop_from=2),
        clip("intro pingpong", 4, loop_from=1, direction="pingpong_reverse"), clip("attack", 2, repeat=1, then="loop"),
        clip("tick", 1, repeat=1, then="tock"), clip("tock", 2, repeat=3, then="tick", frame_time="13fps"),
        clip("odd", frame_time="13fps"), clip("flicker", frame_time="0.001ms"), clip("slow", frame_time="3600000ms"),
        clip("months", frame_time="3600000ms", repeat=1500, then="odd"), clip("short", 1, repeat=1),
        clip("__proto__", 1), *(clip(f"walk_{side}", 2) for side in FACINGS)]
    sets = [{"name": "walk", "clips": {side: f"walk_{side}" for side in FACINGS}},
            {"name": "four", "clips": {side: f"walk_{side}" for side in FACINGS[::2]}},
            {"name": "two", "clips": {"left": "walk_left", "right": "walk_right"}},
            {"name": "uneven", "clips": {"down": "once", "up": "short"}}]
    cases: list[Json] = []

    def case(name: str, first: str, *calls: Any) -> None:
        """A bare number is an update."""
        cases.append({"name": name, "clip": first,
                      "calls": [call if isinstance(call, list) else ["advance", call] for call in calls]})

    tick, almost, back = seconds(1), seconds(SECOND // 10 - 1), ["speed", -1]
    case("a step ends at its end", "loop", 0.1, almost, tick, 0.1)
    case("the first update gives the first step's events", "loop", 0, 0, -1, ["restart"], ["pause", True], 1, 1)
    case("seeking fires nothing", "attack", ["seek", 0.1], 0, ["seek", 0.35], 0.05, ["seek", -1], 0)
    case("play does nothing for the clip last asked for", "attack", 0.25, ["play", "attack"], ["play", "unknown"],
         ["play", "constructor"], ["replay", "attack"], 0, ["play", "__proto__"])
    for name in ("once", "twice", "reverse", "pingpong", "there and back", "lone", "intro", "intro pingpong", "attack"):
        case(f"{name}, forwards and backwards", name, ["measure"], 0.25, 0.05, 0.3, 0.1, ["measure"], back, tick, 0.1,
             0.35, 0.6, ["measure"])
    case("one clip opens and shuts a door", "once", 1, 1, back, 0, 0.1, 0.2, 1, ["speed", 0], ["speed", 1], 0, 0.1)
    case("a clip starts at its start at any speed", "once", back, 0, 0.1, ["seek", 0.3], 0.15, ["play", "intro"], 0.1)
    case("no remainder is dropped", "loop", ["speed", 0.333333], ["seek", 0], *[tick] * 7, ["speed", -0.333333],
         *[tick] * 7)
    case("ticks times speed can pass 2^53", "slow", ["speed", 599.9999], *[seconds(7_123_456_789_011), tick] * 3,
         ["speed", -0.777777], *[tick, seconds(7_123_456_789_011)] * 3, ["speed", 0.333333], YEAR, *[tick] * 4)
    case("speed is at most 600", "loop", ["speed", 1e9], 0.001, 1.000001, ["speed", -1e9], 0.001, ["speed", -1e-9], 1)
    case("a phase is kept", "loop", 0.45, ["play_in_phase", "intro"], 0, ["play_in_phase", "once"], 1,
         ["play_in_phase", "attack"], tick, ["play", "once"], back, 0.1, ["play_in_phase", "twice"])
    case("a saved player goes on the same", "attack", ["speed", 0.7], ["save"], 0.3, ["restore"], tick, ["save"],
         ["play", "loop"], ["speed", 2], ["restore"], tick, 0.3, ["restart"])
    for name in ("odd", "flicker", "intro pingpong", "tick", "months"):
        case(f"a year of {name}", name, YEAR, tick, 0.05, ["measure"], ["save"], DAY, ["restore"], tick, back, tick,
             DAY, 2 * YEAR)
    case("a year, a month at a time", "slow", ["speed", 1.1], *[YEAR // 12, tick] * 12)
    case("a time is 2^61 ticks at most", "odd", 1e12, ["seek", 0], ["seek", 1e30])
    around = [["face", x, y] for x, y in [(1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1), (0, 0)]]
    for name in ("walk", "four", "two"):
        case(f"turning {name} both ways", name, 0.15, *around, 0.05, *reversed(around))
    case("a clip asked for by name does not turn", "walk_up", ["face", 1, 0], ["play", "loop"], ["play", "walk"])
    case("turning to a shorter clip", "uneven", 0.25, ["face", 0, -1], 0, tick, ["face", 0, 1], 0)
    return make_atlas(clips, sets=sets), cases


def make_refused() -> list[Json]:
    def with_clip(**settings: Any) -> Json:
        return make_atlas([clip("run", 1) | settings])

    def with_step(**settings: Any) -> Json:
        return with_clip(steps=[{"frame": "f"} | settings])

    def with_piece(*piece: int) -> Json:
        frame = {"name": "f", "pivot": [0, 0], "size": [8, 8], "trim": [0, 0, 8, 8], "pieces": [piece]}
        return make_atlas([], version=2, frames=[frame])

    good = with_clip()
    bad = {
        "nothing": "", "cut off": json.dumps(good)[:90], "a list": [], "no frames": {"meta": {}},
        "a project": {"flipsheet": 1, "sources": []}, "a version that is no number": make_atlas([], version="1"),
        "a frame with no entry": good | {"frames": {}},
        "a frame off its page": good | {"frames": {"f": {"frame": {"x": 510, "y": 0, "w": 7, "h": 9}}}},
        "a frame with no pivot": make_atlas([], frames=[{"name": "f"}]),
        "a piece on no page": with_piece(1, 0, 0, 4, 4, 0, 0, 0),
        "a piece outside its frame": with_piece(0, 0, 0, 4, 4, 6, 0, 0),
        "a scale of zero": make_atlas([], version=2, scale=0), "no steps": with_clip(steps=[]),
        "steps that are no list": with_clip(steps=3), "two clips of one name": make_atlas([clip("a", 1)] * 2),
        "an unknown frame": with_step(frame="g"), "a time of zero": with_clip(frame_time="0ms"),
        "a time with no unit": with_clip(frame_time="12"), "a step of over an hour": with_step(hold="x40000"),
        "an unknown direction": with_clip(direction="sideways"), "a negative repeat": with_clip(repeat=-1),
        "loop-from past the end": with_clip(loop_from=1), "then after an endless clip": with_clip(then="run"),
        "then to no clip": with_clip(repeat=1, then="walk"),
        "over a century": with_clip(frame_time="3600000ms", repeat=1_000_000),
        "a box of negative size": with_step(boxes=[{"name": "hit", "rect": [0, 0, -1, 1]}]),
        "an event with no name": with_step(events=[{}]),
        "a set of no clip": make_atlas([], sets=[{"name": "walk", "clips": {"up": "walk_up"}}]),
        "a look of no frame": make_atlas([], slots=[{"name": "hat", "looks": [{"name": "a", "frames": {"f": "g"}}]}]),
    }
    texts = [(name, "bad", text) for name, text in bad.items()]
    texts += [("version 3", "newer", make_atlas([], version=3)),
              ("another tool's", "foreign", good | {"meta": {"image": "page0.png"}})]
    return [{"name": name, "kind": kind, "text": text if isinstance(text, str) else json.dumps(text)}
            for name, kind, text in texts]
