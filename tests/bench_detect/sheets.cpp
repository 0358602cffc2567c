#include "sheets.hpp"

#include "core/base/names.hpp"
#include "core/base/parallel.hpp"
#include "core/sources/scan.hpp"

#include <fstream>
#include <map>

namespace bench {

std::vector<Sheet> real_sheets(const fs::path& folder) {
    std::ifstream table{folder / "truth.tsv"};
    std::string name;
    std::getline(table, name);
    std::vector<Sheet> sheets;
    std::string kind;
    std::string background;
    Size cell;
    for (int margin = 0, spacing = 0, frames = 0;
         table >> name >> kind >> cell.w >> cell.h >> margin >> spacing >> background >> frames;) {
        fs::path path = folder / name;
        Sheet sheet{name, name.substr(0, name.find('-')), share(load_image(path))};
        sheet.truth = {kind == "grid" ? Slicing::Kind::grid : Slicing::Kind::islands,
                       {cell, {margin, margin}, {spacing, spacing}}};
        if (background != "alpha") sheet.truth.key = parse_colour(background);
        std::ifstream rects{path.replace_extension(".rects")};
        for (Rect rect; rects >> rect.x >> rect.y >> rect.w >> rect.h;) sheet.sprites.push_back(rect);
        sheets.push_back(std::move(sheet));
    }
    return sheets;
}

std::vector<Sheet> hard_sheets(const fs::path& folder) {
    std::ifstream table{folder / "truth.tsv"};
    std::string name;
    std::getline(table, name);
    std::vector<Sheet> sheets;
    std::string background;
    Grid grid;
    for (std::string note;
         table >> name >> grid.cell.w >> grid.cell.h >> grid.margin.w >> grid.margin.h >> grid.spacing.w >> background;
         std::getline(table, note)) {
        grid.spacing.h = grid.spacing.w;
        Sheet sheet{name, "hard", share(load_image(folder / name)), {Slicing::Kind::grid, grid}};
        if (background != "alpha") sheet.truth.key = parse_colour(background);
        sheets.push_back(std::move(sheet));
    }
    return sheets;
}

Cast cast_of_sprite_sets() {
    Cast cast;
    for (const std::string set : {"supertux", "frozenbubble", "wesnoth", "lincity"}) {
        const fs::path folder = fs::path{FLIPSHEET_BENCH_DIR} / "sets" / set;
        const std::vector<std::string> names = FolderScan{folder}.images;
        std::vector<Picture> pictures(names.size());
        parallel_for(names.size(), [&](std::size_t i) { pictures[i] = whole_picture(load_image(folder / names[i])); });
        std::map<std::string, std::map<std::string, std::vector<Picture>>> characters;
        for (std::size_t i = 0; i < names.size(); ++i) {
            if (pictures[i].blank()) continue;
            const NumberedName name = split_number(names[i]);
            const std::string who = set == "wesnoth" ? name.prefix.substr(0, name.prefix.find('-')) : "";
            characters[name.folder + who + size_text(pictures[i].size)][name.prefix].push_back(pictures[i]);
        }
        auto& members = cast.emplace_back();
        for (const auto& [who, clips] : characters) {
            Character character{set};
            for (const auto& [prefix, frames] : clips)
                if (frames.size() > 1) character.clips.push_back(frames);
            if (!character.clips.empty()) members.push_back(std::move(character));
        }
    }
    return cast;
}

Cast cast_of(const std::vector<Sheet>& sheets) {
    std::map<std::string, std::vector<Character>> sources;
    for (const Sheet& sheet : sheets) {
        if (sheet.truth.kind != Slicing::Kind::grid) continue;
        const ImagePtr image = keyed(sheet.image, sheet.truth);
        const bool one_column = grid_shape(sheet.truth.grid, image->size()).w == 1;
        std::map<int, std::vector<Picture>> rows;
        for (const Cut& cut : grid_cuts(sheet.truth.grid, image->size()))
            if (Picture picture = cut_picture(image, cut.rect); !picture.blank())
                rows[one_column ? 0 : cut.cell.row].push_back(std::move(picture));
        Character character{sheet.source};
        for (auto& [row, frames] : rows)
            if (frames.size() > 1) character.clips.push_back(std::move(frames));
        if (!character.clips.empty()) sources[sheet.source].push_back(std::move(character));
    }
    Cast cast;
    for (auto& [source, characters] : sources) cast.push_back(std::move(characters));
    return cast;
}

}  // namespace bench
