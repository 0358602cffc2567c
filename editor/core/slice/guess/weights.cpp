#include "core/slice/guess/ranking.hpp"

namespace flipsheet::core::guess {

const Weights& fitted_weights() {
    static constexpr Clues all{{0,  0.3F,  -2, 1, -4, -1, 1,  -2, 2,  3,  -2, -2, -4, -1, -2, -1, -1, -4, -1, -3, -2,
                                -2, -0.5F, -1, 2, -4, 3,  -1, 2,  -1, -4, -1, -1, -2, -2, -2, -1, -8, 0,  2,  2}};
    static constexpr Weights weights{all, all};
    return weights;
}

}  // namespace flipsheet::core::guess
