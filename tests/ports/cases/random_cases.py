"""Seeded random atlases, and calls to their players."""

from random import Random
from typing import Any

from answers import SECOND, Json

FACINGS = ["right", "down_right", "down", "down_left", "left", "up_left", "up", "up_right"]
DAY = 86_400
YEAR = 365 * DAY
PAGE = {"w": 512, "h": 512}


def seconds(ticks: int) -> float:
    """So far from half a tick that any JSON reader gives the same ticks."""
    return round(ticks / SECOND, 12)


def sometimes(rng: Random, **choices: tuple[float, Any]) -> Json:
    """Each key with its own chance."""
    return {key: value for key, (chance, value) in choices.items() if rng.random() < chance}


def quarters(rng: Random, least: int, most: int) -> float:
    """Exact in floats and doubles alike, so that all ports round a half the same way."""
    return rng.randint(4 * least, 4 * most) / 4 if rng.random() < 0.4 else rng.randint(least, most)


def add_frame(rng: Random, atlas: Json, name: str, diced: bool) -> None:
    own, pages = atlas["meta"]["flipsheet"], atlas.get("textures") or [atlas]
    scale = own.get("scale", 1)
    w, h, left, top = rng.randint(4, 24), rng.randint(4, 24), rng.randint(0, 9), rng.randint(0, 9)
    size = {"w": left + w + rng.randint(0, 5), "h": top + h + rng.randint(0, 5)}
    item: Json = {"name": name, "pivot": [quarters(rng, -4, 30), quarters(rng, 0, 40)]}
    own["frames"].append(item)
    if scale != 1 or diced:
        item["size"] = [round(size["w"] / scale), round(size["h"] / scale)]
    if scale != 1:
        item |= sometimes(rng, origin=(0.5, [quarters(rng, -2, 2), quarters(rng, -2, 2)]))
    if diced:
        x, y = rng.randint(1, w - 1), rng.randint(1, h - 1)
        parts = rng.sample([(0, 0, x, y), (x, 0, w - x, y), (0, y, w, h - y)], rng.randint(1, 3))
        item["trim"] = [left, top, w, h]
        item["pieces"] = [[rng.randrange(len(pages)), rng.randrange(400), rng.randrange(400), across, down, at_x, at_y,
                           rng.randrange(2)] for at_x, at_y, across, down in parts]
        return
    item |= sometimes(rng, blank=(0.08, True))
    entry = {"frame": {"x": rng.randrange(400), "y": rng.randrange(400), "w": w, "h": h}, "rotated": rng.random() < 0.4,
             "spriteSourceSize": {"x": left, "y": top, "w": w, "h": h}, "sourceSize": size}
    entries = rng.choice(pages)["frames"]
    if isinstance(entries, list):
        entries.append({"filename": name} | entry)
    else:
        entries[name] = entry


def make_step(rng: Random, frames: list[str], slots: list[str], marks: float) -> Json:
    def at() -> list[float]:
        return [quarters(rng, -8, 30), quarters(rng, -8, 30)]

    def some(names: list[str]) -> list[str]:
        return sorted(rng.sample(names, min(rng.randint(1, 2), len(names))))

    return {"frame": rng.choice(frames)} | sometimes(
        rng,
        hold=(0.3, rng.choice(["x2", "x3", "x0.5", "x1.5", "110ms", "7ms", "33.3ms", "13fps", "144fps"])),
        events=(0.4, [{"name": name} | sometimes(rng, value=(0.4, "é")) for name in some(["a", "b", "c"])]),
        offset=(marks, [quarters(rng, -5, 5), quarters(rng, -5, 5)]),
        boxes=(marks, [{"name": name, "rect": at() + [quarters(rng, 0, 20), quarters(rng, 0, 20)]}
                       for name in some(["hit", "hit", "hurt"])]),
        points=(marks, [{"name": name, "at": at()} | sometimes(rng, angle=(0.6, rng.randint(-180, 180)))
                        for name in some(["hand", "tip"])]),
        flags=(marks, [{"name": name} for name in some(["armour", "cancel"])]),
        behind=(0.4 if slots else 0, [{"name": name} for name in some(slots)]))


def make_clip(rng: Random, name: str, names: list[str], steps: list[Json]) -> Json:
    clip = {"name": name, "frame_time": rng.choice(["12fps", "24fps", "13fps", "60fps", "100ms", "80ms", "16.7ms"]),
            "direction": rng.choice(["forward", "forward", "reverse", "pingpong", "pingpong_reverse"]),
            "repeat": rng.choice([0, 0, 0, 1, 1, 2, 3, 4])}
    return clip | sometimes(rng, loop_from=(0.35, rng.randrange(len(steps))), mirror_of=(0.2, names[0]),
                            then=(0.5 if clip["repeat"] else 0, rng.choice(names)),
                            ground_speed=(0.2, quarters(rng, 1, 90))) | {"steps": steps}


def make_atlas(rng: Random, *, clips: int = 6, pages: int = 1, marks: float = 0, sets: int = 0, slots: int = 0,
               characters: tuple[str, ...] = (), diced: bool = False, scale: float = 1) -> Json:
    own: Json = {"version": 2 if diced or scale != 1 else 1, "frames": [], "clips": [], "sets": [], "slots": []}
    own |= {"scale": scale} if scale != 1 else {}
    own |= {"characters": list(characters)} if characters else {}
    atlas: Json = {"frames": {}, "meta": {"image": "page0.png", "size": PAGE, "flipsheet": own}}
    if pages > 1:
        atlas = {"textures": [{"image": f"page{i}.png", "size": PAGE, "frames": []} for i in range(pages)],
                 "meta": {"flipsheet": own}}
    for prefix in [f"{name}/" for name in characters] or [""]:
        frames = [f"{prefix}f{i}" for i in range(6 if marks else 1)]
        for frame in frames:
            add_frame(rng, atlas, frame, diced and rng.random() < 0.8)
        slot_names = [f"{prefix}slot{i}" for i in range(slots)]
        for slot in slot_names:
            looks = [{"name": f"look{i}", "frames": {body: f"{slot}/{i}/{body}" for body in rng.sample(frames, 4)}}
                     for i in range(2)]
            for look in own_frames(looks):
                add_frame(rng, atlas, look, diced)
            own["slots"].append({"name": slot, "looks": looks} | ({"behind": True} if slot[-1] == "1" else {}))
        names = [f"{prefix}c{i}" for i in range(clips)]
        for name in names:
            steps = [make_step(rng, frames, slot_names, marks) for _ in range(rng.choice([1, 2, 3, 3, 4, 5]))]
            own["clips"].append(make_clip(rng, name, names, steps)
                                | sometimes(rng, additive=(0.3 if own["version"] == 2 else 0, True)))
        for i in range(sets):
            sides = rng.choice([FACINGS, FACINGS[::2], FACINGS[::2], FACINGS[::4], rng.sample(FACINGS, 3)])
            own["sets"].append({"name": f"{prefix}set{i}", "clips": {side: rng.choice(names) for side in sides}})
    return atlas


def own_frames(looks: list[Any]) -> list[str]:
    return [frame for look in looks for frame in look["frames"].values()]


def make_pose(rng: Random, any_angle: bool) -> Json:
    angles = [90, 180, 270, -90, 360] + ([30, -45, 12.5, 200, 719] if any_angle else [])
    return sometimes(rng, flip_x=(0.5, True), flip_y=(0.2, True), scale=(0.5, rng.choice([2, 3, 0.5, 1.25])),
                     rotation=(0.45, rng.choice(angles)), snap=(0.3, False),
                     stretch=(0.25, [rng.choice([1.5, 0.75, -1]), rng.choice([1, 0.5, 2])]))


def make_case(rng: Random, atlas: Json, name: str, count: int, weights: dict[str, float]) -> Json:
    own = atlas["meta"]["flipsheet"]
    names = [item["name"] for item in own["clips"] + 4 * own["sets"]]
    first = rng.choice(names)
    slots = [slot["name"] for slot in own["slots"]]

    def any_of(known: list[str]) -> str:
        chosen = rng.choice(known)
        return "unknown" if rng.random() < 0.06 else chosen.split("/")[-1] if rng.random() < 0.6 else chosen

    def any_time() -> float:
        return seconds(rng.choice([0, 1, SECOND // 60, SECOND // 30, SECOND // 12, SECOND // 10, SECOND // 4,
                                   rng.randrange(SECOND // 8), rng.randrange(SECOND // 2), rng.randrange(SECOND)]))

    def arguments(call: str) -> list[Any]:
        if call in ("advance", "seek"):
            return [any_time()]
        if call in ("play", "replay", "play_in_phase"):
            return [any_of(names)]
        if call == "speed":
            return [rng.choice([1, 1, -1, -1, 2, 0.5, -0.3, 0, 0.333333, -2.71828, 1.00001, 17])]
        if call == "pause":
            return [rng.random() < 0.3]
        if call == "face":
            return [rng.choice([0, 1, -1, quarters(rng, -9, 9)]) for _ in "xy"]
        if call == "wear":
            return [any_of(slots), rng.choice(["look0", "look0", "look1", "look1", "", "unknown"])]
        if call == "place":
            any_angle = not any("pieces" in frame for frame in own["frames"])
            return [quarters(rng, -50, 300), quarters(rng, -50, 300), make_pose(rng, any_angle)]
        return []

    # Dressing comes first, since the C interface makes a player's outfit at the first look.
    calls: list[list[Any]] = [["wear", slot.split("/")[-1], "look0"] for slot in slots[:3]]
    for call in rng.choices(list(weights), list(weights.values()), k=count):
        if call == "long":
            long_time = rng.choice([DAY, YEAR, rng.randrange(DAY, YEAR), rng.randrange(YEAR, 2 * YEAR)])
            calls.append([rng.choice(["advance", "seek"]), long_time])
        else:
            calls.append([call if call != "restore" or ["save"] in calls else "save", *arguments(call)])
    return {"name": name, "clip": first, "calls": calls}


def make_files(seed: int) -> dict[str, tuple[Json, list[Json]]]:
    """By name, an atlas and its cases."""
    rng = Random(seed)
    playing = {"advance": 12.0, "play": 1, "replay": 0.5, "restart": 0.3, "seek": 0.7, "measure": 0.7}
    control = playing | {"speed": 3, "pause": 0.7, "play_in_phase": 1.5, "save": 0.7, "restore": 1}
    placing = {"place": 5.0, "advance": 4, "play": 1.5}
    dressing = placing | {"wear": 2}
    plans: dict[str, tuple[Json, int, int, dict[str, float]]] = {
        "clips": (make_atlas(rng, clips=24), 20, 16, playing),
        "control": (make_atlas(rng, clips=24), 30, 26, control),
        "years": (make_atlas(rng, clips=16), 14, 14, control | {"long": 7, "advance": 6}),
        "facings": (make_atlas(rng, clips=14, sets=6), 20, 26, control | {"face": 12, "advance": 8, "speed": 1.5}),
        "marks": (make_atlas(rng, pages=3, marks=0.6), 5, 24, placing),
        "outfits": (make_atlas(rng, clips=6, marks=0.2, slots=3), 8, 20, dressing),
        "characters": (make_atlas(rng, clips=3, marks=0.1, sets=1, slots=1, characters=("hero", "bat")), 6, 20,
                       dressing | {"play": 5, "place": 3, "face": 1, "replay": 1, "save": 0.5, "restore": 1}),
        "diced": (make_atlas(rng, clips=4, pages=2, marks=0.2, slots=1, diced=True), 3, 20, dressing),
        "scaled": (make_atlas(rng, clips=4, marks=0.4, scale=0.75), 3, 16, placing),
        "scaled-diced": (make_atlas(rng, clips=3, marks=0.2, diced=True, scale=0.5), 2, 16, placing),
    }
    return {name: (atlas, [make_case(rng, atlas, f"random {i}", length, weights) for i in range(count)])
            for name, (atlas, count, length, weights) in plans.items()}
