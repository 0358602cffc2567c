#include "core/sources/pack_sources.hpp"

#include "core/base/names.hpp"
#include "core/clips/clip_names.hpp"
#include "core/sources/judge.hpp"
#include "core/sources/scan.hpp"

#include "runtime/base/text.hpp"

#include <algorithm>
#include <set>
#include <unordered_set>

namespace flipsheet::core {
namespace {

/// Empty when it is not in the folder, and "." for the folder itself.
std::string below(const fs::path& folder, const fs::path& path) {
    const fs::path way = path.lexically_relative(folder);
    return way.empty() || *way.begin() == ".." ? "" : to_utf8(way);
}

bool advertises(const std::string& file) {
    const std::string name = lower(file);
    return name.find("preview") != std::string::npos || name.find("screenshot") != std::string::npos ||
           name.find("mockup") != std::string::npos;
}

std::string last_word_of(const std::string& path) { return lower(leaf_of(path)); }

/// Takes out of the scan what only shows the art, and returns it: previews, and animations that repeat some images.
std::vector<std::string> take_previews(FolderScan& scan) {
    std::vector<std::string> spare;
    const auto take = [&](std::vector<std::string>& files, const auto& is_spare) {
        const auto first = std::stable_partition(files.begin(), files.end(), std::not_fn(is_spare));
        spare.insert(spare.end(), first, files.end());
        files.erase(first, files.end());
    };
    if (!std::all_of(scan.images.begin(), scan.images.end(), advertises)) take(scan.images, advertises);
    if (scan.images.empty() || scan.animations.empty()) return spare;
    std::unordered_set<std::string> names{lower(scan.name)};
    for (const std::string& image : scan.images) {
        names.insert({last_word_of(path_less_hint(image)), last_word_of(run_name(image))});
        for (const fs::path& part : from_utf8(image).parent_path()) names.insert(lower(to_utf8(part)));
    }
    take(scan.animations, [&](const std::string& file) {
        return advertises(file) || extension_of(from_utf8(file)).starts_with(".ase") ||
               names.contains(last_word_of(path_less_hint(file)));
    });
    return spare;
}

/// Sorts the verdicts on one pack's new images into the project's sources and new ones.
class Admission {
public:
    Admission(Project& project, const ArtPack& pack) : project_(project), pack_(pack) {
        for (const auto& clip : project.clips) names_.add(clip->name);
        for (std::size_t i = 0; i < project.sources.size(); ++i) know(i);
    }

    bool is_new(const std::string& file) const {
        const auto said = pack_.overruled.find(file);
        return !claimed_.contains(file) && (said == pack_.overruled.end() || said->second != ImageRole::removed);
    }
    const SiblingCells& cells() const { return cells_; }

    void admit(const Verdict& verdict, Notes& notes) {
        const std::string& file = verdict.file;
        const std::string run = lower(run_name(verdict.run_of.empty() ? file : verdict.run_of));
        const bool numbered = split_number(path_less_hint(file) + ".png").number.has_value();
        const bool may_join = verdict.role == ImageRole::frame ||
                              (verdict.role == ImageRole::still && numbered && !pack_.overruled.contains(file));
        if (const auto known = runs_.find(run); may_join && known != runs_.end())
            return change(known->second).files.push_back(file);
        if (const auto lost = missing_.find(path_less_hint(file));
            verdict.role == ImageRole::strip && lost != missing_.end()) {
            change(lost->second).path = pack_.path / from_utf8(file);
            missing_.erase(lost);
            return;
        }
        if (!verdict.guess.empty()) notes.guesses.push_back(file + ": " + verdict.guess);
        if (verdict.role == ImageRole::frame) {
            const auto [place, first] = new_runs_.emplace(run, found_.sources.size());
            if (!first) return found_.sources[place->second].files.push_back(file);
        }
        add_source(verdict, notes);
    }

    Newcomers finish() {
        const auto by_number = [](Source& source) {
            std::vector<std::pair<int, std::string>> order;
            order.reserve(source.files.size());
            for (std::string& file : source.files) {
                const int number = split_number(path_less_hint(file) + ".png").number.value_or(-1);
                order.emplace_back(number, std::move(file));
            }
            std::stable_sort(order.begin(), order.end(), [](auto& a, auto& b) { return a.first < b.first; });
            for (std::size_t i = 0; i < order.size(); ++i) source.files[i] = std::move(order[i].second);
        };
        for (Source& source : found_.sources) by_number(source);
        for (const std::size_t index : changed_) {
            by_number(project_.sources[index].edit());
            found_.changed.push_back(project_.sources[index]->id);
        }
        return std::move(found_);
    }

private:
    void know(std::size_t index) {
        const Source& source = *project_.sources[index];
        names_.add(source.id);
        const std::vector<std::string> files = files_in_pack(pack_, source);
        claimed_.insert(files.begin(), files.end());
        if (files.empty()) {
            foreign_.insert(source.id);
        } else if (source.role == ImageRole::frame) {
            runs_.emplace(lower(run_name(files.back())), index);
        } else if (source.role == ImageRole::strip) {
            if (!path_exists(source.path)) missing_.emplace(path_less_hint(files[0]), index);
            if (source.slicing.kind == Slicing::Kind::grid)
                cells_[split_number(files[0]).folder].push_back(source.slicing.grid.cell);
        }
    }

    Source& change(std::size_t index) {
        changed_.insert(index);
        return project_.sources[index].edit();
    }

    void add_source(const Verdict& verdict, Notes& notes) {
        const std::string& file = verdict.file;
        Source& source = found_.sources.emplace_back();
        source.role = verdict.role;
        source.slicing = pack_.slicing;
        source.clip_rule = ClipRule::whole;
        if (verdict.role == ImageRole::strip || verdict.role == ImageRole::animation) {
            source.kind = verdict.role == ImageRole::strip ? Source::Kind::sheet : Source::Kind::imported;
            source.path = pack_.path / from_utf8(file);
            source.slicing.grid = verdict.grid.value_or(Grid{});
        } else {
            source.kind = Source::Kind::images;
            source.path = pack_.path;
            source.files = {file};
        }
        std::string name =
            trimmed(verdict.role == ImageRole::frame && verdict.run_of.empty() ? run_name(file) : path_less_hint(file));
        if (name.empty()) name = name_of(pack_.path);
        if (foreign_.contains(name)) name.insert(0, name_of(pack_.path) + "/");
        if (!names_.has(name)) {
            source.id = names_.take(name);
            return;
        }
        source.id = names_.take(file.substr(0, file.rfind('.')));
        notes.warnings.push_back(file + ": other art has the name " + in_quotes(name) + ", so its clip is " +
                                 in_quotes(source.id) + "; rename one of the files, or remove the copy");
    }

    Project& project_;
    const ArtPack& pack_;
    UniqueNames names_;
    std::unordered_set<std::string> claimed_;
    std::unordered_set<std::string> foreign_;  ///< The ids of sources outside this pack.
    SiblingCells cells_;
    // To places among the project's sources, or the new ones.
    std::map<std::string, std::size_t> runs_;
    std::map<std::string, std::size_t> missing_;
    std::map<std::string, std::size_t> new_runs_;
    std::set<std::size_t> changed_;
    Newcomers found_;
};

}  // namespace

std::optional<std::size_t> pack_of(const Project& project, const Source& source) {
    for (std::size_t i = 0; source.role && i < project.packs.size(); ++i)
        if (!below(project.packs[i].path, source.path).empty()) return i;
    return {};
}

std::vector<std::string> files_in_pack(const ArtPack& pack, const Source& source) {
    const std::string path = below(pack.path, source.path);
    if (path.empty()) return {};
    if (!source.is_folder()) return {path};
    std::vector<std::string> files = source.files;
    if (source.files.empty())
        for (const SourceFrame& frame : source.frames) files.push_back(frame.key);
    if (path != ".")
        for (std::string& file : files) file.insert(0, path + "/");
    return files;
}

Newcomers find_newcomers(Project& project, std::size_t index, Notes& notes) {
    const ArtPack& pack = project.packs[index];
    FolderScan scan{pack.path};
    Admission admission{project, pack};
    const auto is_known = [&](const std::string& file) { return !admission.is_new(file); };
    const std::vector<std::string> previews = take_previews(scan);
    std::vector<std::string> animations = std::exchange(scan.animations, {});
    scan.copies.insert(scan.copies.end(), previews.begin(), previews.end());
    std::erase_if(scan.copies, is_known);
    notes.add(scan.left_out({}));

    std::erase_if(scan.images, is_known);
    std::erase_if(animations, is_known);
    std::vector<Verdict> verdicts = judge_images(pack, scan.images, admission.cells(), notes);
    for (std::string& file : animations) verdicts.push_back({std::move(file), ImageRole::animation});
    for (const Verdict& verdict : verdicts) admission.admit(verdict, notes);
    return admission.finish();
}

}  // namespace flipsheet::core
