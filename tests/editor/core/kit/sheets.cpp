#include "sheets.hpp"

#include "core/clips/clip_spec.hpp"
#include "core/image/png.hpp"
#include "core/project/lookup.hpp"

#include "runtime/base/files.hpp"

namespace test {
namespace {

/// Every pixel of a sprite has its letter as its red.
QChar letter_at(const core::Image& image, flipsheet::Rect rect) {
    const flipsheet::Rect art = core::art_bounds(image, rect);
    return art.empty() ? QChar{'.'} : QChar{core::channel(image.row(art.y)[art.x], 0)};
}

}  // namespace

flipsheet::Rect art_of(char letter) { return {2 + letter % 3, 2 + letter % 2, 6 + letter % 4, 7 + letter % 5}; }

core::Image sheet_of(std::string_view rows, const Layout& layout) {
    const QStringList lines = qt_text(std::string(rows)).split('/');
    const auto start = [&](int index, int cell) { return layout.margin + index * (cell + layout.spacing); };
    const auto side = [&](qsizetype count, int cell) {
        return start(static_cast<int>(count), cell) - layout.spacing + layout.margin;
    };
    core::Image sheet{Size{side(lines[0].size(), layout.cell.w), side(lines.size(), layout.cell.h)}};
    std::fill(sheet.pixels().begin(), sheet.pixels().end(), layout.background);
    for (int row = 0; row < lines.size(); ++row) {
        for (int column = 0; column < lines[row].size(); ++column) {
            const char letter = lines[row][column].toLatin1();
            if (letter == '.') continue;
            const flipsheet::Rect art = art_of(letter);
            const int left = start(column, layout.cell.w) + layout.shift.w + art.x;
            const int top = start(row, layout.cell.h) + layout.shift.h + art.y;
            for (int y = 0; y < art.h; ++y)
                for (int x = 0; x < art.w; ++x) sheet.row(top + y)[left + x] = core::rgba(letter, 20 * x + 40, 20 * y);
        }
    }
    return sheet;
}

fs::path write_png(const fs::path& path, const core::Image& image) {
    return write_file(path, core::encode_png(image, {core::Effort::fast}));
}

fs::path write_sheet(const fs::path& path, std::string_view rows, const Layout& layout) {
    return write_png(path, sheet_of(rows, layout));
}

core::Project open(const fs::path& input, const core::SlicingOptions& options) {
    core::Findings findings;
    return core::open_inputs({input}, options, findings);
}

core::Project with_clips(core::Project project, const std::vector<std::string>& specs) {
    project.clips.clear();
    for (const std::string& spec : specs) core::add_clip(project, core::parse_clip_spec(spec));
    return project;
}

core::Exported export_to(core::Project project, const fs::path& path, const core::ExportOptions& options) {
    project.output.path = path;
    core::Notes notes;
    return core::export_project(project, options, notes);
}

const core::ProjectClip& clip_of(const core::Project& project, std::string_view name) {
    return *project.clips[core::clip_index(project, name)];
}

const core::SourceFrame& frame_at(const core::Project& project, std::size_t index) {
    return project.sources.at(0)->frames.at(index);
}

QString letters(const core::Project& project, std::string_view clip) {
    const core::FrameIndex frames{project};
    QString text;
    for (const core::ProjectStep& step : core::content_of(project, clip_of(project, clip)).steps) {
        const core::FrameRef frame = frames.find(step.frame);
        if (core::is_broken(step, frames)) {
            text += '!';
        } else {
            text += frame && frame->picture.image ? letter_at(*frame->picture.image, frame->picture.place) : '.';
        }
    }
    return text;
}

QString all_letters(const core::Project& project) {
    QStringList clips;
    for (const auto& clip : project.clips) clips << qt_text(clip->name) + "=" + letters(project, clip->name);
    return clips.join(' ');
}

QString atlas_letters(const fs::path& path) {
    const auto atlas = flipsheet::Atlas::load(path);
    std::vector<core::Image> pages;
    for (const auto& page : atlas.pages()) pages.push_back(core::load_image(flipsheet::beside(path, page.image)));
    QStringList clips;
    for (const auto& clip : atlas.clips()) {
        clips << qt_text(clip.name) + "=";
        for (const auto& step : clip.steps) {
            const flipsheet::Frame& frame = atlas.frames()[step.frame];
            clips.back() += letter_at(pages[frame.page], frame.rect);
        }
    }
    return clips.join(' ');
}

QString files_in(const fs::path& folder) {
    QStringList names;
    for (const auto& entry : fs::recursive_directory_iterator{folder})
        if (!entry.is_directory()) names << qt_text(flipsheet::to_utf8(entry.path().lexically_relative(folder)));
    names.sort();
    return names.join(' ');
}

QString text_of(const fs::path& path) { return qt_text(read_file(path)); }

std::string replaced(std::string text, std::string_view from, std::string_view to) {
    if (text.find(from) == std::string::npos) throw flipsheet::Error("the text has no " + std::string(from));
    for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size()))
        text.replace(at, from.size(), to);
    return text;
}

}  // namespace test
