#include "core/edits/look_reading.hpp"

#include "core/base/names.hpp"
#include "core/clips/clip_names.hpp"
#include "core/follow/update.hpp"
#include "core/project/sets.hpp"

#include "runtime/base/text.hpp"

#include <algorithm>

namespace flipsheet::core {
namespace {

/// The body's source, switched so that it shows one layer or group alone.
Source showing_only(Source source, const std::string& layer) {
    const auto& all = source.layers_read;
    if (std::none_of(all.begin(), all.end(), [&](const auto& one) { return one.first == layer; }))
        throw Error(source.path, "it no longer has the layer " + in_quotes(layer) + "; remove that look");
    for (const auto& [path, shown] : all)
        if (!path.starts_with(layer + '/')) source.layers[path] = path == layer || layer.starts_with(path + '/');
    return source;
}

Source source_of_part(const Source& body, const LookPart& part) {
    if (!part.layer.empty()) return showing_only(body, part.layer);
    Source source = moved_to(body, part.path);
    source.layers.clear();
    source.slicing.left_out.clear();
    return source;
}

/// A look's files may be named after it, and then pair with the body's in order.
void take_keyed_pictures(const Source& body, const Source& look, LookArt& art) {
    std::unordered_set<std::string_view> keys;
    std::vector<const SourceFrame*> present;
    for (const SourceFrame& frame : body.frames)
        if (frame.state == SourceFrame::State::present) keys.insert(present.emplace_back(&frame)->key);
    const bool in_order = present.size() == look.frames.size() &&
                          std::none_of(look.frames.begin(), look.frames.end(),
                                       [&](const SourceFrame& frame) { return keys.contains(frame.key); });
    for (std::size_t i = 0; i < look.frames.size(); ++i)
        art.by_key.emplace(in_order ? present[i]->key : look.frames[i].key, look.frames[i].picture);
}

std::uint64_t hash_of_art(const Source& look) {
    if (look.image) return look.image->hash();
    std::vector<std::uint64_t> parts;
    for (const SourceFrame& frame : look.frames)
        parts.insert(parts.end(), {frame.picture.hash, hash_bytes(frame.key.data(), frame.key.size()),
                                   hash_bytes(&frame.picture.art, sizeof(Rect))});
    return hash_bytes(parts.data(), sizeof(std::uint64_t) * parts.size());
}

void warn_of_stray_art(const Source& body, const LookPart& part, Notes& notes) {
    const Image& sheet = *part.art->sheet;
    Image rest = copy_of(sheet);
    for (const SourceFrame& frame : body.frames)
        if (frame.state == SourceFrame::State::present) clear_pixels(rest, place_on_look(part, body, frame));
    if (part.cell == Size{})
        for (const Rect caption : body.slicing.left_out) clear_pixels(rest, caption);
    if (const Rect stray = art_bounds(rest, rest.bounds()); !stray.empty())
        notes.warnings.push_back(label_of(part) + " has art at " + rect_text(stray) + " that no frame of " +
                                 label_of(body) + " holds, and that is left out; lay both out alike, on a grid");
}

/// For each row, how many cells there are up to its last that has art.
std::vector<int> row_lengths(const Source& body, int rows) {
    std::vector<int> lengths(static_cast<std::size_t>(rows));
    for (const SourceFrame& frame : body.frames)
        if (frame.state == SourceFrame::State::present && !frame.picture.blank() && frame.cell.row < rows)
            lengths[static_cast<std::size_t>(frame.cell.row)] = frame.cell.column + 1;
    return lengths;
}

/// The grids that a look's sheet could have: the body's own, or larger cells of its shape or with an even rim.
std::vector<std::pair<Size, Size>> cells_and_shapes(const Grid& grid, Size most, Size sheet) {
    std::vector<std::pair<Size, Size>> found;
    const Size own = grid_shape(grid, sheet);
    const int right = grid.margin.w + own.w * (grid.cell.w + grid.spacing.w);
    const int bottom = grid.margin.h + own.h * (grid.cell.h + grid.spacing.h);
    if (area(own) > 0 && own.w <= most.w && own.h <= most.h && sheet.w <= right + grid.margin.w &&
        sheet.h <= bottom + grid.margin.h)
        found.emplace_back(grid.cell, own);
    for (int columns = 1; columns <= most.w; ++columns) {
        for (int rows = 1; rows <= most.h && sheet.w % columns == 0; ++rows) {
            const Size cell{sheet.w / columns, sheet.h / rows};
            if (sheet.h % rows == 0 && cell.w > grid.cell.w && cell.h > grid.cell.h &&
                (cell.w * grid.cell.h == cell.h * grid.cell.w || cell.w - grid.cell.w == cell.h - grid.cell.h))
                found.emplace_back(cell, Size{columns, rows});
        }
    }
    return found;
}

struct LookPlace {
    LookPart part;
    std::vector<std::string> clips;
    int merit = 0;
};

bool is_named_after(const fs::path& file, const std::string& clip) {
    const auto member = membership_by_name(clip);
    const std::string word = lower(leaf_of(member ? member->set : clip));
    return !word.empty() && lower(name_of(file.parent_path()) + '/' + stem_of(file)).find(word) != std::string::npos;
}

/// Every run of the body's rows that the look's sheet is just wide enough for.
std::vector<LookPlace> possible_places(const Project& project, const Source& body, LookPart part) {
    const Size most = grid_shape(body.slicing.grid, body.size);
    const std::vector<int> lengths = row_lengths(body, most.h);
    std::vector<LookPlace> places;
    for (const auto& [cell, shape] : cells_and_shapes(body.slicing.grid, most, part.art->sheet->size())) {
        part.cell = cell;
        for (part.first_row = 0; part.first_row + shape.h <= most.h; ++part.first_row) {
            const auto first = lengths.begin() + part.first_row;
            const auto end = first + shape.h;
            if (shape.w != most.w && shape.w != *std::max_element(first, end)) continue;
            Coverage coverage = coverage_of(project, part);
            if (!coverage.misfit.empty() || coverage.covered.empty()) continue;
            bool spills = false;
            bool fills = true;
            for (const SourceFrame& frame : body.frames) {
                const auto picture = frame.lost() ? std::nullopt : look_picture(part, body, frame);
                if (!picture || frame.cell.row >= most.h) continue;
                const int length = lengths[static_cast<std::size_t>(frame.cell.row)];
                spills = spills || (frame.cell.column >= length && !picture->blank());
                fills = fills && (frame.cell.column + 1 != length || !picture->blank());
            }
            const bool whole_block =
                (first == lengths.begin() || first[-1] != *first) && (end == lengths.end() || *end != end[-1]);
            const bool named = std::all_of(coverage.covered.begin(), coverage.covered.end(),
                                           [&](const std::string& clip) { return is_named_after(part.path, clip); });
            const int merit = (named ? 8 : 0) + (spills ? 0 : 4) + (whole_block ? 2 : 0) + (fills ? 1 : 0);
            places.push_back({part, std::move(coverage.covered), merit});
        }
    }
    std::stable_sort(places.begin(), places.end(), [](const auto& a, const auto& b) { return a.merit > b.merit; });
    return places;
}

std::string quoted_list(std::vector<std::string> names, std::string_view joint) {
    for (std::string& name : names) name = in_quotes(name);
    return listed(names, joint, 4);
}

[[noreturn]] void refuse_look(const Project& project, const Source& body, const LookPart& part) {
    const Coverage coverage = coverage_of(project, part);
    if (!coverage.misfit.empty()) throw Error(coverage.misfit);
    const auto& clips = coverage.none.empty() ? coverage.covered : coverage.none;
    const std::string what = clips.empty() ? label_of(body) : "clip " + in_quotes(clips[0]);
    if (!part.art->sheet) throw Error(label_of(part) + " does not fit " + what + ": none of its frames is named alike");
    throw Error(label_of(part) + " does not fit " + what + ": it is " + size_text(part.art->sheet->size()) + ", but " +
                label_of(body) + " is " + size_text(body.size) +
                "; lay it out alike, or as whole rows of larger cells");
}

void place_other_grid(const Project& project, const Source& body, LookPart& part, Notes& notes) {
    std::vector<LookPlace> places;
    if (body.slicing.kind == Slicing::Kind::grid) places = possible_places(project, body, part);
    if (places.empty()) refuse_look(project, body, part);
    std::vector<std::string> rivals;
    for (const LookPlace& place : places)
        if (place.merit == places[0].merit) rivals.push_back(place.clips[0]);
    if (rivals.size() > 1)
        throw Error(label_of(part) + " could go with clip " + quoted_list(rivals, "or") +
                    "; put the clip's name in the file's, or lay it out like " + label_of(body));
    part = places[0].part;
    const bool larger = part.cell != body.slicing.grid.cell;
    // A sheet that is only shorter may have been cropped by mistake.
    if (!larger && part.first_row == 0 && !is_named_after(part.path, places[0].clips[0])) {
        notes.warnings.push_back(label_of(part) + " is smaller than " + label_of(body) + ", and has nothing for " +
                                 quoted_list(coverage_of(project, part).none, "or"));
    } else {
        notes.remarks.push_back(label_of(part) + (larger ? " has cells of " + size_text(part.cell) + ", and" : "") +
                                " covers " + quoted_list(places[0].clips, "and"));
    }
}

}  // namespace

void read_look_part(const Project& project, LookPart& part, PixelBudget& budget, Notes& notes) {
    const Source& body = source_named(project, part.source);
    const Source wanted = source_of_part(body, part);
    if (wanted.is_sheet()) in_file(wanted.path, [&] { budget.spend(area(probe_art(read_binary_file(wanted.path)))); });
    const Reading reading = read_source(wanted, {}, budget);
    const Source& look = reading.source;
    const auto art = std::make_shared<LookArt>();
    art->sheet = look.image;
    art->files_read = look.files_read;
    if (!look.image) take_keyed_pictures(body, look, *art);
    const bool known = part.state.hash != 0;
    const std::uint64_t hash = hash_of_art(look);
    if (!part.art || hash != part.state.hash || !look.image) part.art = art;
    part.state = {hash, part.state.behind && hash == part.state.hash};
    part.problem.clear();
    if (!part.layer.empty()) return;
    notes.warnings.insert(notes.warnings.end(), reading.notes.warnings.begin(), reading.notes.warnings.end());
    if (!look.image || !body.image) return;
    if (!known && part.cell == Size{} && look.size != body.size) place_other_grid(project, body, part, notes);
    if (part.cell == Size{} && look.size != body.size) {
        notes.warnings.push_back(label_of(part) + " is " + size_text(look.size) + ", but is cut like " +
                                 label_of(body) + ", which is " + size_text(body.size) + "; lay both out alike");
    } else {
        warn_of_stray_art(body, part, notes);
    }
}

void check_look_part(const Project& project, const LookPart& part) {
    const Coverage coverage = coverage_of(project, part);
    if (!coverage.misfit.empty() || (coverage.covered.empty() && !coverage.none.empty()))
        refuse_look(project, source_named(project, part.source), part);
}

}  // namespace flipsheet::core
