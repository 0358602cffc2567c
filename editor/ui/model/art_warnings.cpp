#include "ui/model/art_warnings.hpp"

#include "core/project/lookup.hpp"
#include "ui/model/wording.hpp"

namespace flipsheet::ui {
namespace {

/// These change with the slicing or the art, so each export looks for them afresh.
bool is_found_afresh(const core::Note& note) {
    using enum core::Note::Kind;
    return note.kind == leftover_art || note.kind == leftover_pixels || note.kind == blank_sheet;
}

}  // namespace

void ArtWarnings::add(const core::Project& project, const std::string& source,
                      const std::vector<core::Note>& warnings) {
    std::unordered_set<std::string_view> held_by_sources;
    for (const auto& each : project.sources)
        for (const core::Note& note : each->warnings) held_by_sources.insert(note.text);
    Kept about{.source = source};
    if (const auto index = core::find_source(project, source)) about.read_at = project.sources[*index]->read_at;
    for (const core::Note& note : warnings)
        if (!is_found_afresh(note) && !held_by_sources.contains(note.text))
            kept_.emplace_back(about).text = words_for(note);
}

QStringList ArtWarnings::of(const core::Project& project) const {
    QStringList lines;
    for (const auto& source : project.sources) lines += words_for(source->warnings);
    for (const Kept& kept : kept_) {
        const auto index = core::find_source(project, kept.source);
        if (kept.source.empty() || (index && project.sources[*index]->read_at >= kept.read_at)) lines += kept.text;
    }
    if (!project.packs.empty()) lines += words_for(of_packs);
    lines.removeDuplicates();
    return lines;
}

void ArtWarnings::mark_shown() {
    for (Kept& kept : kept_) kept.shown = true;
}

void ArtWarnings::drop_shown() { std::erase_if(kept_, std::mem_fn(&Kept::shown)); }

}  // namespace flipsheet::ui
