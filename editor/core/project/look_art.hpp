// A look's pictures. It has no frames of its own: each of the body's says where to find the one that goes with it.
#pragma once

#include "core/project/lookup.hpp"

#include <mutex>

namespace flipsheet::core {

/// Safe on any thread.
class LookArt {
public:
    ImagePtr sheet;                                   ///< For a body that is a sheet.
    std::unordered_map<std::string, Picture> by_key;  ///< For any other, by the key of the body's frame.
    bool rest_is_blank = false;                       ///< As in an atlas, which leaves a look's blank frames out.
    std::vector<fs::path> files_read;

    /// Of the sheet. It remembers what it has cut.
    Picture cut(Rect rect) const;

private:
    mutable std::mutex mutex_;
    mutable std::map<std::array<int, 4>, Picture> cuts_;
};

/// Where a sheet's frame lies on a look's sheet, if that is large enough.
Rect place_on_look(const LookPart& part, const Source& body, const SourceFrame& frame);
/// Nothing where the look does not cover the frame. A larger picture is centred on the body's.
std::optional<Picture> look_picture(const LookPart& part, const Source& body, const SourceFrame& frame);
/// How far a picture of the body lies from the corner of a look's.
inline Vec2 inset_of(Size body, Size look) { return {(look.w - body.w) / 2, (look.h - body.h) / 2}; }

/// What a look's art does for the clips that use its source.
struct Coverage {
    std::vector<std::string> covered;
    std::vector<std::string> none;
    std::string misfit;  ///< Names the first clip that it covers only in part, or with smaller pictures.
};
Coverage coverage_of(const Project& project, const LookPart& part);

/// What keeps a look from being exported; empty when nothing does.
std::string look_problem(const Project& project, const LookPart& part);

/// The name of its file, or of its layer.
std::string label_of(const LookPart& part);

/// Calls `visit(slot, look, part)`.
template <class AnyProject, class Visit>
void each_look_part(AnyProject& project, const Visit& visit) {
    for (auto& slot : project.slots)
        for (auto& look : slot.looks)
            for (auto& part : look.parts) visit(slot, look, part);
}

}  // namespace flipsheet::core
