#include "core/passes/passes.hpp"

namespace flipsheet::core {

/// A pass returns what it was given when the project does not ask for it.
using Pass = Compiled(Compiled compiled, const Project& project);

Pass leave_out_unused;
Pass scale_frames;
Pass untrim_nine_slices;

Compiled run_passes(Compiled compiled, const Project& project) {
    for (Pass* pass : {leave_out_unused, scale_frames, untrim_nine_slices})
        compiled = pass(std::move(compiled), project);
    return compiled;
}

}  // namespace flipsheet::core
