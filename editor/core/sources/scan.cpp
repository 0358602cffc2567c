#include "core/sources/scan.hpp"

#include "core/base/names.hpp"
#include "core/formats/formats.hpp"
#include "core/formats/ownership.hpp"
#include "core/image/animation.hpp"

#include "runtime/base/limits.hpp"
#include "runtime/base/text.hpp"

#include <algorithm>
#include <cctype>

namespace flipsheet::core {
namespace {

bool holds_path(const fs::path& folder, const fs::path& path) {
    return std::mismatch(folder.begin(), folder.end(), path.begin(), path.end()).first == folder.end();
}

class FolderWalk {
public:
    explicit FolderWalk(const fs::path& root) {
        visit(root, "", false);
        std::sort(files.begin(), files.end(), natural_less);
        std::sort(warnings.begin(), warnings.end(), natural_less);
    }

    std::vector<std::string> files;
    std::vector<std::string> warnings;

private:
    void visit(const fs::path& folder, const std::string& prefix, bool linked) {
        std::error_code failure;
        const fs::path real = fs::canonical(folder, failure);
        // A link to a folder that is being read, or to one above it, would go round for ever.
        if (!failure && std::any_of(open_.begin(), open_.end(), [&](auto& open) { return holds_path(real, open); })) {
            if (std::count(open_.begin(), open_.end(), real) == 0)
                warnings.push_back(prefix + " is left out, since it links to a folder that holds it; link to the art");
            return;
        }
        open_.push_back(real);
        for (fs::directory_iterator entry{folder, failure}; !failure && entry != fs::end(entry);
             entry.increment(failure)) {
            const std::string name = name_of(entry->path());
            if (name.starts_with('.') || name == "__MACOSX") continue;
            // Links that fork and join again multiply what lies behind them.
            if (linked) in_file(open_[0], [&] { limits::check_frames(++linked_entries_); });
            std::error_code ignored;
            if (entry->is_regular_file(ignored)) {
                files.push_back(prefix + name);
            } else if (entry->is_directory(ignored)) {
                visit(entry->path(), prefix + name + "/", linked || entry->is_symlink(ignored));
            } else if (entry->is_symlink(ignored) && !entry->exists(ignored)) {
                warnings.push_back(prefix + name + " is left out, since it links to " +
                                   to_utf8(fs::read_symlink(entry->path(), ignored)) +
                                   ", which is not there; mend or remove the link");
            }
        }
        if (failure) throw Error(folder, "cannot be read: " + failure.message());
        open_.pop_back();
    }

    std::vector<fs::path> open_;
    std::size_t linked_entries_ = 0;
};

std::string without_ending(const std::string& file) { return lower(file.substr(0, file.rfind('.'))); }

bool is_unreadable_picture(const fs::path& path) {
    static const std::set<std::string> kinds{".avif", ".jxl", ".heic", ".tif", ".tiff", ".qoi", ".pcx", ".dds"};
    return kinds.contains(extension_of(path));
}

/// Beside other images, a Photoshop file is what they were made from, and a WebP may be a copy or a preview of them.
void set_aside_originals(FolderScan& scan) {
    for (const std::string_view kind : {".psd", ".webp"}) {
        const auto is_other = [&](const std::string& file) { return extension_of(from_utf8(file)) != kind; };
        if (std::none_of(scan.images.begin(), scan.images.end(), is_other)) continue;
        const auto first = std::stable_partition(scan.images.begin(), scan.images.end(), is_other);
        const std::vector<std::string> doubtful(first, scan.images.end());
        scan.images.erase(first, scan.images.end());
        std::vector<std::string> kept;
        for (const std::string& file : doubtful)
            (kind == ".psd" || scan.is_preview(file) ? scan.copies : kept).push_back(file);
        const auto middle = scan.images.insert(scan.images.end(), kept.begin(), kept.end());
        std::inplace_merge(scan.images.begin(), middle, scan.images.end(), natural_less);
    }
}

}  // namespace

FolderScan::FolderScan(const fs::path& folder) : name(name_of(folder)) {
    FolderWalk walk{folder};
    broken_links = std::move(walk.warnings);
    bool has_gifs = false;
    for (std::string& file : walk.files) {
        const fs::path path = from_utf8(file);
        const bool gif = extension_of(path) == ".gif";
        if (is_image_file(path) && !((gif || extension_of(path) == ".webp") && is_animation_file(folder / path))) {
            has_gifs = has_gifs || gif;
            if (!is_page_name(path) || !is_our_page(folder / path)) images.push_back(std::move(file));
        } else if (const Reader* reader = reader_for(folder / path); reader && reader->holds_pixels) {
            animations.push_back(std::move(file));
        } else if (is_unreadable_picture(path)) {
            unreadable.push_back(std::move(file));
        }
    }
    in_file(folder, [&] { limits::check_frames(images.size()); });
    set_aside_originals(*this);
    if (!has_gifs) return;
    const auto is_gif_name = [](const std::string& file) { return extension_of(from_utf8(file)) == ".gif"; };
    std::set<std::string> others;
    for (const std::string& file : images)
        if (!is_gif_name(file)) others.insert(without_ending(file));
    const auto copied = std::stable_partition(images.begin(), images.end(), [&](const std::string& file) {
        return !is_gif_name(file) || !others.contains(without_ending(file));
    });
    copies.insert(copies.end(), copied, images.end());
    images.erase(copied, images.end());
}

bool FolderScan::is_preview(const std::string& file) const {
    const std::string stem = lower(stem_of(from_utf8(file)));
    if (lower(file).find("preview") != std::string::npos || stem == lower(name)) return true;
    // `run.gif` beside `run_1.png`, `run.png` or `run/`, but not `run_1.gif` beside `run_10.png`.
    const auto kind = [](unsigned char c) { return std::isdigit(c) ? 1 : std::isalpha(c) || c > 127 ? 2 : 0; };
    return std::any_of(images.begin(), images.end(), [&](const std::string& image) {
        const std::string path = "/" + lower(image);
        const std::size_t at = path.find("/" + stem);
        return at != std::string::npos && kind(path[at + stem.size() + 1]) != kind(stem.back());
    });
}

Notes FolderScan::left_out(const std::set<std::string>& used) const {
    Notes notes;
    for (const std::string& link : broken_links) notes.warnings.push_back(name + ": " + link);
    std::vector<std::string> spare = copies;
    std::vector<std::string> lost;
    for (const std::string& file : animations) {
        if (used.contains(file)) continue;
        if (extension_of(from_utf8(file)).starts_with(".ase") || is_preview(file)) {
            spare.push_back(file);
        } else {
            notes.warnings.push_back(name + ": " + left_out_animation(file));
        }
    }
    for (const std::string& file : unreadable) (is_preview(file) ? spare : lost).push_back(file);
    if (!lost.empty())
        notes.warnings.push_back(name + ": left out, since Flipsheet does not read their kind of file: " +
                                 listed(lost, "and", 3) + "; save them as PNG");
    if (!spare.empty()) notes.remarks.push_back(name + ": only its images are used, not " + listed(spare, "or", 3));
    return notes;
}

std::string left_out_animation(const std::string& file) {
    return file + " is an animation, not a frame, and is left out; add it as a source of its own, or move it away";
}

}  // namespace flipsheet::core
