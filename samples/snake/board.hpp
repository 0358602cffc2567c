// The rules of Snake, without time or pictures.
#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <random>

namespace snake {

/// A square of the board, or a step from one to the next.
struct Cell {
    int x = 0;
    int y = 0;
    bool operator==(const Cell&) const = default;
    Cell operator+(Cell other) const { return {x + other.x, y + other.y}; }
    Cell operator-(Cell other) const { return {x - other.x, y - other.y}; }
};

inline constexpr Cell left{-1, 0};
inline constexpr Cell right{1, 0};
inline constexpr Cell up{0, -1};
inline constexpr Cell down{0, 1};

enum class State : std::uint8_t { playing, hit_wall, hit_itself, won };

class Board {
public:
    /// A snake of three squares starts at the left edge, heading right. `size` is at least 4 by 1.
    Board(Cell size, unsigned seed);

    /// Queues a turn, to be taken on a move of its own. One that is not at right angles to the last is ignored.
    void turn(Cell direction);
    void move();

    State state() const { return state_; }
    const std::deque<Cell>& body() const { return body_; }  ///< Head first.
    Cell heading() const { return heading_; }
    std::optional<Cell> food() const { return food_; }
    int score() const { return score_; }

private:
    static constexpr std::size_t most_queued_turns = 3;
    void place_food();

    Cell size_;
    std::mt19937 random_;
    std::deque<Cell> body_;
    std::deque<Cell> turns_;
    Cell heading_ = right;
    std::optional<Cell> food_;
    State state_ = State::playing;
    int score_ = 0;
};

}  // namespace snake
