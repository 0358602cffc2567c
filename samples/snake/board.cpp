#include "board.hpp"

#include <algorithm>
#include <vector>

namespace snake {

Board::Board(Cell size, unsigned seed) : size_(size), random_(seed) {
    for (int x = 0; x < 3; ++x) body_.push_front({x, size.y / 2});
    place_food();
}

void Board::turn(Cell direction) {
    const Cell last = turns_.empty() ? heading_ : turns_.back();
    if (last.x * direction.x + last.y * direction.y == 0 && turns_.size() < most_queued_turns)
        turns_.push_back(direction);
}

void Board::move() {
    if (state_ != State::playing) return;
    if (!turns_.empty()) {
        heading_ = turns_.front();
        turns_.pop_front();
    }
    const Cell head = body_.front() + heading_;
    const auto tail = std::prev(body_.end());  // It leaves its square as the head comes.
    if (head.x < 0 || head.y < 0 || head.x >= size_.x || head.y >= size_.y) {
        state_ = State::hit_wall;
    } else if (std::find(body_.begin(), tail, head) != tail) {
        state_ = State::hit_itself;
    } else if (head == food_) {
        body_.push_front(head);
        ++score_;
        place_food();
    } else {
        body_.push_front(head);
        body_.pop_back();
    }
}

void Board::place_food() {
    std::vector<bool> taken(size_.x * size_.y);
    for (const Cell cell : body_) taken[cell.y * size_.x + cell.x] = true;
    std::vector<Cell> empty;
    for (int y = 0; y < size_.y; ++y)
        for (int x = 0; x < size_.x; ++x)
            if (!taken[y * size_.x + x]) empty.push_back({x, y});
    if (empty.empty()) {
        food_.reset();
        state_ = State::won;
    } else {
        food_ = empty[random_() % empty.size()];
    }
}

}  // namespace snake
