#pragma once

#include <flipsheet/detail/schedule.hpp>

#include <iterator>

namespace flipsheet {

/// A step that an update entered.
struct EnteredStep {
    const Clip* clip = nullptr;
    std::size_t index = 0;
    const Step* step = nullptr;
    const Frame* frame = nullptr;
};

namespace detail {

/// One move of an update that went backwards.
struct StepBack {
    Cursor cursor;
    Time length;
    const Event* notice = nullptr;
};
/// It takes a cursor's fields one by one, so that the usual walk can stay in registers.
StepBack step_back(const Schedule& schedule, std::int64_t pass, std::uint32_t position) noexcept;

/// Replays an update, one showing at a time.
struct Walk {
    Cursor cursor;
    Time over{-1};         ///< How far the update reaches past the cursor's step; negative when it ends inside.
    bool entered = false;  ///< Whether the update entered the cursor's step.
    bool backwards = false;

    bool can_move() const noexcept { return over >= Time::zero() && !cursor.finished; }
    const Event* move() noexcept {
        if (backwards) [[unlikely]] {
            const StepBack back = step_back(*cursor.schedule, cursor.pass, cursor.position);
            cursor = {back.cursor.schedule, back.cursor.pass, back.cursor.position, back.cursor.finished};
            entered = !cursor.finished;
            over -= back.length;
            return back.notice;
        }
        const Event* notice = cursor.next();
        entered = !cursor.finished;
        over -= cursor.slot().duration;
        return notice;
    }
};

class EventSource {
public:
    EventSource() = default;
    explicit EventSource(const Walk& walk) noexcept : walk_(walk) {
        if (walk_.entered) pending_ = walk_.cursor.slot().events;
    }
    using Item = Event;
    const Event* pull() noexcept {
        while (pending_.empty()) {
            if (!walk_.can_move()) return nullptr;
            const Event* notice = walk_.move();
            if (walk_.entered) pending_ = walk_.cursor.slot().events;
            if (notice) return notice;
        }
        const Event* event = pending_.data();
        pending_ = pending_.subspan(1);
        return event;
    }

private:
    Walk walk_;
    std::span<const Event> pending_;
};

class StepSource {
public:
    StepSource() = default;
    explicit StepSource(const Walk& walk) noexcept : walk_(walk) {}
    using Item = EnteredStep;
    std::optional<EnteredStep> pull() noexcept {
        if (!walk_.entered && walk_.can_move()) walk_.move();
        if (!std::exchange(walk_.entered, false)) return {};
        const Slot& slot = walk_.cursor.slot();
        const Clip* clip = walk_.cursor.schedule->clip;
        return EnteredStep{clip, slot.step, &clip->steps[slot.step], slot.frame};
    }

private:
    Walk walk_;
};

/// A lazy range over an update, which keeps its atlas alive.
template <class Source>
class Replay {
public:
    class iterator {
    public:
        using iterator_category = std::input_iterator_tag;
        using value_type = typename Source::Item;
        using difference_type = std::ptrdiff_t;
        using pointer = const value_type*;
        using reference = const value_type&;

        iterator() = default;
        explicit iterator(const Walk& walk) noexcept : source_(walk), item_(source_.pull()) {}
        reference operator*() const noexcept { return *item_; }
        pointer operator->() const noexcept { return &*item_; }
        iterator& operator++() noexcept {
            item_ = source_.pull();
            return *this;
        }
        iterator operator++(int) noexcept {
            iterator before = *this;
            ++*this;
            return before;
        }
        /// Meaningful against `end()` only, as with any input iterator.
        bool operator==(const iterator& other) const noexcept { return !item_ == !other.item_; }

    private:
        Source source_;
        decltype(source_.pull()) item_{};
    };

    Replay() = default;
    Replay(std::shared_ptr<const AtlasState> owner, const Walk& walk) noexcept
        : owner_(std::move(owner)), walk_(walk) {}

    iterator begin() const noexcept { return owner_ ? iterator{walk_} : iterator{}; }
    iterator end() const noexcept { return {}; }
    bool empty() const noexcept { return begin() == end(); }

    /// Every step that the update entered, in order, also those that it passed over.
    Replay<StepSource> steps() const noexcept { return {owner_, walk_}; }

private:
    std::shared_ptr<const AtlasState> owner_;
    Walk walk_;
};

}  // namespace detail

/// What one `Player::advance` passed: a range of `Event`, with `empty()`, and `steps()`, a range of `EnteredStep`.
/// It stays valid, and the same, whatever happens to the player or its atlas afterwards.
using Passed = detail::Replay<detail::EventSource>;

}  // namespace flipsheet
