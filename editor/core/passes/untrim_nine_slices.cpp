#include "core/passes/passes.hpp"

namespace flipsheet::core {

/// Phaser and libGDX measure borders from the edges of the stored picture, so a frame that has any is stored whole.
Compiled untrim_nine_slices(Compiled compiled, const Project& /*project*/) {
    for (std::size_t i = 0; i < compiled.pictures.size(); ++i) {
        Frame& frame = compiled.data.frames[i];
        Picture& picture = compiled.pictures[i];
        if (frame.borders == Borders{} || picture.blank() || area(picture.art) == area(picture.size)) continue;
        const ImagePtr whole = share(render(picture));
        picture = {picture.size, whole->bounds(), whole->hash(), whole, whole->bounds()};
        frame.rect = picture.art;
        frame.trim = {};
    }
    return compiled;
}

}  // namespace flipsheet::core
