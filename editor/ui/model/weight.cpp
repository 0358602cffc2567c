#include "ui/model/weight.hpp"

#include <unordered_set>

namespace flipsheet::ui {
namespace {

/// Those of `parts` that are not shared with `others`.
template <class Part>
std::vector<const Part*> unshared(const std::vector<core::Shared<Part>>& parts,
                                  const std::vector<core::Shared<Part>>& others) {
    std::unordered_set<const Part*> shared;
    for (const auto& other : others) shared.insert(&*other);
    std::vector<const Part*> own;
    for (const auto& part : parts)
        if (!shared.contains(&*part)) own.push_back(&*part);
    return own;
}

std::unordered_set<const core::Image*> images_of(const std::vector<const core::Source*>& sources) {
    std::unordered_set<const core::Image*> images;
    for (const core::Source* source : sources) {
        images.insert({source->original.get(), source->image.get()});
        for (const core::SourceFrame& frame : source->frames)
            if (frame.picture.image != source->image) images.insert(frame.picture.image.get());
    }
    images.erase(nullptr);
    return images;
}

}  // namespace

std::size_t bytes_only_in(const core::Project& before, const core::Project& after) {
    const auto sources = unshared(before.sources, after.sources);
    const auto still_used = images_of(unshared(after.sources, before.sources));
    std::size_t bytes = 0;
    for (const core::Image* image : images_of(sources))
        if (!still_used.contains(image)) bytes += image->pixels().size_bytes();
    for (const core::Source* source : sources) bytes += source->frames.size() * sizeof(source->frames[0]);
    for (const auto* clip : unshared(before.clips, after.clips)) bytes += clip->steps.size() * sizeof(clip->steps[0]);
    return bytes;
}

}  // namespace flipsheet::ui
