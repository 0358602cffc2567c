#include "core/export/engines.hpp"

#include "core/export/export.hpp"
#include "core/export/scales.hpp"
#include "core/formats/ownership.hpp"

#include "runtime/base/json.hpp"

#include <algorithm>

namespace flipsheet::core {

std::span<const Engine> engines() {
    constexpr int plain_only = Engine::dicing | Engine::premultiplying;
    static constexpr std::array table{
        Engine{"C++ with SDL", "json", 0,
               "#include <flipsheet/sdl.hpp>\n"
               "flipsheet::Sheet sheet{renderer, $ATLAS};\n"
               "flipsheet::Player hero{sheet.atlas(), $CLIP};\n"
               "hero.advance(dt);  // Each frame, and then:\n"
               "sheet.draw(hero, {x, y});"},
        Engine{"Phaser, with flipsheet", "json", 0,
               "import {addSprite, loadAtlas} from 'flipsheet/phaser';\n"
               "loadAtlas(this, 'hero', $ATLAS); // In preload\n"
               "addSprite(this, 160, 120, 'hero', $CLIP); // In create"},
        Engine{"Phaser alone", "json", Engine::rotation | plain_only,
               "this.load.aseprite('hero', $PAGE, $ATLAS); // In preload\n"
               "const hero = this.add.sprite(160, 120, 'hero'); // In create\n"
               "this.anims.createFromAseprite('hero', null, hero);\n"
               "hero.play({key: $CLIP, repeat: -1});",
               "this.load.multiatlas('hero', $ATLAS); // In preload\n"
               "this.load.json('clips', $ATLAS);\n"
               "this.cache.json.add('hero', this.cache.json.get('clips')); // In create\n"
               "const hero = this.add.sprite(160, 120, 'hero');\n"
               "this.anims.createFromAseprite('hero', null, hero);\n"
               "hero.play({key: $CLIP, repeat: -1});"},
        Engine{"PixiJS, with flipsheet", "json", 0,
               "import {FlipsheetSprite, loadAtlas} from 'flipsheet/pixi';\n"
               "const sheet = await loadAtlas($ATLAS);\n"
               "app.stage.addChild(new FlipsheetSprite(sheet, $CLIP, 160, 120));"},
        Engine{"PixiJS alone", "json", plain_only,
               "const {data, textures} = await PIXI.Assets.load($ATLAS);\n"
               "const steps = data.animations[$CLIP].map(name => ({texture: textures[name], time: "
               "data.frames[name].duration}));\n"
               "app.stage.addChild(new PIXI.AnimatedSprite({textures: steps, updateAnchor: true})).play();",
               "const data = await (await fetch($ATLAS)).json(), textures = {};\n"
               "for (const page of data.textures) {\n"
               "  const frames = Object.fromEntries(page.frames.map(entry => [entry.filename, entry]));\n"
               "  const sheet = new PIXI.Spritesheet(await PIXI.Assets.load(page.image), {frames, meta: {scale: "
               "page.scale}});\n"
               "  Object.assign(textures, await sheet.parse());\n"
               "}\n"
               "const steps = data.animations[$CLIP].map(name => ({texture: textures[name], time: "
               "data.frames[name].duration}));\n"
               "app.stage.addChild(new PIXI.AnimatedSprite({textures: steps, updateAnchor: true})).play();"},
        Engine{"Godot 4, with the add-on", "json", 0,
               "var hero := FlipsheetSprite.new()\n"
               "hero.atlas_path = \"res://\" + $ATLAS\n"
               "add_child(hero)\n"
               "hero.play($CLIP)"},
        Engine{"Godot 4 alone", "godot4", plain_only,
               "var hero := AnimatedSprite2D.new()\n"
               "hero.sprite_frames = load(\"res://\" + $ATLAS)\n"
               "add_child(hero)\n"
               "hero.play($CLIP)"},
        Engine{"Godot 3", "godot3", plain_only,
               "var hero = AnimatedSprite.new()\n"
               "hero.frames = load(\"res://\" + $ATLAS)\n"
               "add_child(hero)\n"
               "hero.play($CLIP)"},
        Engine{"MonoGame", "json", Engine::webp,
               "var atlas = Flipsheet.Atlas.Parse(File.ReadAllText($ATLAS));\n"
               "var hero = new Flipsheet.Player(atlas, $CLIP);"},
        Engine{"Unity", "json", Engine::webp | Engine::premultiplying,
               "public TextAsset json; // Drag $ATLAS here\n"
               "var atlas = Flipsheet.Atlas.Parse(json.text);\n"
               "var hero = new Flipsheet.Player(atlas, $CLIP);"},
        Engine{"libGDX", "libgdx", Engine::dicing | Engine::webp,
               "var regions = new TextureAtlas($ATLAS).findRegions($CLIP);\n"
               "var hero = new Animation<>(regions.first().findValue(\"micros\")[0] / 1e6f, regions);"},
        Engine{"HaxeFlixel", "sparrow", plain_only | Engine::webp,
               "hero.frames = FlxAtlasFrames.fromSparrow($PAGE, $ATLAS);\n"
               "hero.animation.addByPrefix($CLIP, $CLIP + \"_\", rate); // The export tells the rate\n"
               "hero.animation.play($CLIP);"},
        Engine{"GameMaker, Construct, LÖVE", "grid", plain_only | Engine::webp,
               "Import $PAGE as a sheet of equal cells. Each row is a clip.\n"
               "$ATLAS has the size of a cell, the pivot, and each row's name and times."},
    };
    return table;
}

void suit_to_engine(ExportSettings& settings, const Engine& engine) {
    choose_format(settings, engine.format);
    PackOptions& packing = settings.packing;
    if ((engine.lacks & Engine::rotation) != 0) packing.rotate = false;
    if ((engine.lacks & Engine::dicing) != 0) packing.dice = false;
    if ((engine.lacks & Engine::premultiplying) != 0) packing.premultiply = false;
    if ((engine.lacks & Engine::webp) != 0) packing.image = PageFormat::png;
}

std::vector<std::string> beyond_engine(const ExportSettings& settings, const Engine& engine) {
    ExportSettings suited = settings;
    suit_to_engine(suited, engine);
    std::vector<std::string> beyond;
    if (suited.packing.rotate != settings.packing.rotate) beyond.emplace_back("rotated frames");
    if (suited.packing.dice != settings.packing.dice) beyond.emplace_back("diced frames");
    if (suited.packing.premultiply != settings.packing.premultiply) beyond.emplace_back("premultiplied alpha");
    if (suited.packing.image != settings.packing.image) beyond.emplace_back("WebP pages");
    return beyond;
}

std::string loading_lines(const Engine& engine, const ExportSettings& settings, const fs::path& path,
                          const AtlasData& atlas) {
    const fs::path file = scaled_path(path, settings.scales.at(0));
    const std::array<std::pair<std::string_view, std::string>, 3> names{
        {{"$ATLAS", name_of(file)},
         {"$PAGE", name_of(page_path(file, 0, settings.packing.image))},
         {"$CLIP", atlas.clips.empty() ? "clip" : atlas.clips[0].name}}};
    std::string_view rest =
        atlas.pages.size() > 1 && !engine.lines_for_pages.empty() ? engine.lines_for_pages : engine.lines;
    std::string lines;
    while (!rest.empty()) {
        const auto name =
            std::find_if(names.begin(), names.end(), [&](const auto& one) { return rest.starts_with(one.first); });
        lines += name == names.end() ? std::string{rest[0]} : json::quote(name->second);
        rest.remove_prefix(name == names.end() ? 1 : name->first.size());
    }
    return lines;
}

}  // namespace flipsheet::core
