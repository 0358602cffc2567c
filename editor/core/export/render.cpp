#include "core/export/render.hpp"

#include "core/base/names.hpp"
#include "core/compile/dress.hpp"
#include "core/edits/looks.hpp"
#include "core/formats/engine_limits.hpp"
#include "core/formats/gif_write.hpp"
#include "core/formats/regions.hpp"
#include "core/image/png.hpp"
#include "core/project/look_art.hpp"
#include "core/timing/report.hpp"

#include "runtime/base/limits.hpp"
#include "runtime/base/text.hpp"

#include <algorithm>
#include <cmath>

namespace flipsheet::core {
namespace {

/// Draws a clip's steps into cells of one size.
class Stage {
public:
    Stage(const Project& project, std::string_view name, int scale) : scale_(scale) {
        if (scale < 1 || scale > largest_scale)
            throw Error("the scale must be a whole number from 1 to " + std::to_string(largest_scale));
        const FrameIndex frames{project};
        for (const auto& source : project.sources)
            if (!source->problem.empty()) throw Error(source->problem);
        if (const auto problem = clip_problem(project, *project.clips[clip_index(project, name)], frames);
            !problem.empty())
            throw Error({}, "clip " + in_quotes(name), problem);
        const Wearing wearing = project.output.flatten ? first_looks(project) : Wearing{};
        each_look_part(project, [&](const ProjectSlot& /*slot*/, const ProjectLook& /*look*/, const LookPart& part) {
            if (const std::string problem = wearing.empty() ? "" : look_problem(project, part); !problem.empty())
                throw Error(problem);
        });
        compiled_ = flattened(compile_clip(project, frames, name, wearing));
        bounds_ = bounds_round_pivot({&clip(), 1}, compiled_.data.frames);
    }

    const Clip& clip() const { return compiled_.data.clips[0]; }
    Size cell() const { return {bounds_.w * scale_, bounds_.h * scale_}; }

    Image cells(std::size_t count) const {
        limits::check_image(static_cast<std::int64_t>(count) * cell().w, cell().h);
        return Image{Size{static_cast<int>(count) * cell().w, cell().h}};
    }

    void draw(std::size_t index, Image& image, int left) const {
        const Step& step = clip().steps[index];
        const Picture& picture = compiled_.pictures[step.frame];
        const Rect frame = round_pivot(compiled_.data.frames[step.frame], step.offset);
        left += (frame.x - bounds_.x + picture.art.x) * scale_;
        const int top = (frame.y - bounds_.y + picture.art.y) * scale_;
        for (int y = 0; y < picture.art.h * scale_; ++y) {
            const Pixel* from = picture.image->row(picture.place.y + y / scale_) + picture.place.x;
            for (int x = 0; x < picture.art.w; ++x)
                std::fill_n(image.row(top + y) + left + x * scale_, scale_, from[x]);
        }
    }

private:
    Compiled compiled_;
    Rect bounds_;
    int scale_;
};

struct GifStep {
    std::size_t step = 0;
    std::int64_t delay = 0;  ///< In hundredths of a second.
};

/// Each step ends at the hundredth nearest to its true end, so errors do not add up. Viewers slow down a delay of
/// under two hundredths, so such a step gives its time to the next.
std::vector<GifStep> gif_steps(const std::vector<Showing>& showings, bool ends) {
    constexpr std::int64_t shortest = 2;
    std::vector<GifStep> steps;
    std::int64_t written = 0;
    std::int64_t left = 0;
    for (const Showing& showing : showings) {
        left = std::llround(milliseconds(showing.end) / 10) - written;
        if (left < shortest) continue;
        steps.push_back({showing.step, left});
        written += std::exchange(left, 0);
    }
    if (steps.empty()) return {{showings.back().step, shortest}};
    steps.back().delay += left;
    if (ends) steps.back().step = showings.back().step;  // It stays on the screen.
    return steps;
}

}  // namespace

std::string render_gif(const Project& project, std::string_view clip_name, int scale, Notes& notes) {
    const Stage stage{project, clip_name, scale};
    const Clip& clip = stage.clip();
    const auto showings = clip.repeat == 0 ? first_cycle(clip) : whole_play(clip);
    const auto steps = gif_steps(showings, clip.repeat != 0);
    Image cell = stage.cells(1);
    StatedPixels{}.add(area(cell.size()) * std::ssize(steps));
    GifWriter gif{cell.size(), clip.repeat == 0};
    for (const GifStep& step : steps) {
        std::fill(cell.pixels().begin(), cell.pixels().end(), 0);
        stage.draw(step.step, cell, 0);
        gif.add(cell, step.delay);
    }
    if (steps.size() < showings.size())
        notes.warnings.push_back("a GIF shows at most 50 frames a second, so it leaves out " +
                                 std::to_string(showings.size() - steps.size()) + " of " +
                                 counted(showings.size(), "step") + "; its total time is kept");
    if (clip.repeat == 0 && clip.loop_from > 0)
        notes.warnings.emplace_back("a GIF loops as a whole, so the steps before loop-from repeat too");
    if (!clip.then.empty()) notes.remarks.push_back("the GIF ends where " + in_quotes(clip.then) + " would start");
    return gif.finish(notes);
}

std::string render_strip(const Project& project, std::string_view clip, int scale, Notes& notes) {
    const Stage stage{project, clip, scale};
    const auto showings = first_cycle(stage.clip());
    Image strip = stage.cells(showings.size());
    for (std::size_t i = 0; i < showings.size(); ++i)
        stage.draw(showings[i].step, strip, static_cast<int>(i) * stage.cell().w);
    notes.remarks.push_back("the strip has " + counted(showings.size(), "cell") + " of " + size_text(stage.cell()) +
                            " px, and holds no times");
    return encode_png(strip);
}

}  // namespace flipsheet::core
