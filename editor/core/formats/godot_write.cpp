// Godot's SpriteFrames resource. It has no pivots, so margins pad every frame to one size with its pivot in the middle.
#include "core/base/names.hpp"
#include "core/formats/engine_limits.hpp"
#include "core/timing/report.hpp"

#include "runtime/base/limits.hpp"

#include <algorithm>

namespace flipsheet::core {
namespace {

std::string godot_string(std::string_view text) {
    std::string result = "\"";
    for (const char c : text) {
        if (c == '\0') throw Error("Godot cannot hold a name with a null character");
        if (c == '"' || c == '\\' || c == '\n' || c == '\r') result += '\\';
        result += c == '\n' ? 'n' : c == '\r' ? 'r' : c;
    }
    return result + '"';
}

std::string godot_real(double value) {
    const std::string text = rounded_text(value, 9);
    return text.find('.') == std::string::npos ? text + ".0" : text;
}

class GodotWriter {
public:
    GodotWriter(const WriteJob& job, int version) : job_(job), four_(version == 4), clips_(job.atlas.clips) {}

    std::string write() {
        add_stills();
        // Godot flips a sprite about the middle of its texture.
        const Rect bounds = bounds_round_pivot(clips_, job_.atlas.frames);
        canvas_ = united(bounds, {-bounds.right(), -bounds.bottom(), bounds.w, bounds.h});
        std::string animations;
        for (const Clip& clip : clips_) animations += (animations.empty() ? "" : ", ") + animation(clip);

        const std::vector<Page>& pages = job_.atlas.pages;
        std::string text =
            "[gd_resource type=\"SpriteFrames\" load_steps=" + std::to_string(pages.size() + ids_.size() + 1) +
            " format=" + (four_ ? "3" : "2") + "]\n\n";
        for (std::size_t i = 0; i < pages.size(); ++i)
            text += "[ext_resource type=" + godot_string(four_ ? "Texture2D" : "Texture") +
                    " path=" + godot_string(pages[i].image) + " id=" + id(i + 1) + "]\n";
        const std::string offset = call("Vector2", std::to_string(canvas_.x) + ", " + std::to_string(canvas_.y));
        warn_of_losses(job_, "Godot's SpriteFrames");
        warn_of_rounded_pivots(job_);
        job_.notes.remarks.push_back(
            "for Godot to draw at the pivot, leave the sprite's Centered on, or switch it off "
            "and set its Offset to " +
            std::to_string(canvas_.x) + ", " + std::to_string(canvas_.y));
        return text + textures_ + "\n[resource]\nanimations = [" + animations + "]\n" +
               (four_ ? "metadata/offset = " + offset : "__meta__ = {\n\"offset\": " + offset + "\n}") + "\n";
    }

private:
    std::string id(std::size_t number) const {
        return four_ ? godot_string(std::to_string(number)) : std::to_string(number);
    }
    /// Spaced as each version's editor spaces it.
    std::string call(const char* name, const std::string& arguments) const {
        return name + (four_ ? "(" + arguments + ")" : "( " + arguments + " )");
    }
    std::string rect(Rect value) const {
        return call("Rect2", std::to_string(value.x) + ", " + std::to_string(value.y) + ", " + std::to_string(value.w) +
                                 ", " + std::to_string(value.h));
    }

    /// The resource holds only animations, so a picture that no clip uses becomes one.
    void add_stills() {
        std::vector<bool> used(job_.atlas.frames.size());
        UniqueNames names;
        for (const Clip& clip : clips_) {
            names.add(clip.name);
            for (const Step& step : clip.steps) used[step.frame] = true;
        }
        std::size_t stills = 0;
        for (std::size_t i = 0; i < used.size(); ++i) {
            if (used[i] || job_.pictures[i].blank()) continue;
            clips_.push_back({{}, names.take(job_.atlas.frames[i].name), {{{}, i}}});
            ++stills;
        }
        if (stills > 0)
            job_.notes.remarks.emplace_back(
                "each frame that no clip uses is an animation of its own (" + counted(stills, "frame") + ")",
                Note::Kind::unused_frames);
    }

    std::string texture(const Step& step) {
        const Frame& frame = job_.atlas.frames[step.frame];
        const Rect placed = job_.pictures[step.frame].blank() ? canvas_ : round_pivot(frame, step.offset);
        // The last two numbers are all that is trimmed away, not the right and the bottom.
        const Rect margin{placed.x - canvas_.x + static_cast<int>(frame.trim.x),
                          placed.y - canvas_.y + static_cast<int>(frame.trim.y), canvas_.w - frame.rect.w,
                          canvas_.h - frame.rect.h};
        const std::string fields = "atlas = " + call("ExtResource", id(frame.page + 1)) +
                                   "\nregion = " + rect(frame.rect) + "\n" +
                                   (margin == Rect{} ? "" : "margin = " + rect(margin) + "\n");
        const auto [entry, added] = ids_.emplace(fields, ids_.size() + 1);
        if (added) textures_ += "\n[sub_resource type=\"AtlasTexture\" id=" + id(entry->second) + "]\n" + fields;
        return call("SubResource", id(entry->second));
    }

    std::string animation(const Clip& clip) {
        const EvenClip even =
            four_ ? EvenClip{step_time(clip.frame_time), spelt_out(clip)} : evened(clip, 25, job_.notes);
        limits::check_steps(steps_ += even.steps.size());
        const double unit = milliseconds(even.frame_time);
        std::string frames;
        for (const std::size_t index : even.steps) {
            const Step& step = clip.steps[index];
            const double share = step.hold.unit == TimeSpec::Unit::times
                                     ? step.hold.amount
                                     : milliseconds(step_time({}, step.hold)) / unit;
            frames += frames.empty() ? "" : ", ";
            frames += four_ ? "{\n\"duration\": " + godot_real(share) + ",\n\"texture\": " + texture(step) + "\n}"
                            : texture(step);
        }
        const bool as_entered =
            clip.frame_time.unit == TimeSpec::Unit::fps && even.frame_time == step_time(clip.frame_time);
        return "{\n\"frames\": [" + frames + "],\n\"loop\": " + (clip.repeat == 0 ? "true" : "false") +
               ",\n\"name\": " + (four_ ? "&" : "") + godot_string(clip.name) +
               ",\n\"speed\": " + godot_real(as_entered ? clip.frame_time.amount : 1000 / unit) + "\n}";
    }

    const WriteJob& job_;
    bool four_;
    std::vector<Clip> clips_;
    Rect canvas_;
    std::string textures_;
    std::map<std::string, std::size_t> ids_;  ///< By a texture's fields.
    std::size_t steps_ = 0;
};

}  // namespace

std::string write_godot4(const WriteJob& job) { return GodotWriter{job, 4}.write(); }
std::string write_godot3(const WriteJob& job) { return GodotWriter{job, 3}.write(); }

}  // namespace flipsheet::core
