// The player against a naive model, which writes out every showing of every step.
#include "clips.hpp"
#include "support/suite.hpp"

#include <algorithm>
#include <random>

using namespace flipsheet;
using namespace test;

namespace {

class Dice {
public:
    explicit Dice(unsigned seed) : engine_(seed) {}
    /// From 0 to `count - 1`, the same with every standard library.
    int below(std::int64_t count) { return static_cast<int>(engine_() % static_cast<std::uint64_t>(count)); }

private:
    std::mt19937_64 engine_;
};

/// Clips named a, b…, where "then" names any of them, so that chains and rings both come up.
std::vector<Clip> random_clips(Dice& dice) {
    const std::array<TimeSpec, 4> times{{{10}, {70}, {12, TimeSpec::Unit::fps}, {144, TimeSpec::Unit::fps}}};
    const auto name = [](int index) { return std::string(1, static_cast<char>('a' + index)); };
    std::vector<Clip> clips;
    for (int i = 0, count = 1 + dice.below(4); i < count; ++i) {
        const int steps = 1 + dice.below(6);
        Clip clip =
            clip_of(name(i), steps, {times[dice.below(4)], static_cast<Direction>(dice.below(4)), dice.below(6)});
        if (dice.below(2) == 0) clip.loop_from = dice.below(steps);
        if (clip.repeat != 0 && dice.below(4) != 0) clip.then = name(dice.below(count));
        for (Step& step : clip.steps) {
            if (dice.below(3) == 0)
                step.hold = dice.below(2) == 0 ? times[dice.below(4)] : TimeSpec{3, single_hold.unit};
            if (dice.below(4) == 0) step.events.push_back({"extra"});
            if (dice.below(3) == 0) step.events.clear();
        }
        clips.push_back(clip);
    }
    return clips;
}

Time length_of(const Clip& clip, const Step& step) {
    const bool multiple = step.hold.unit == TimeSpec::Unit::times;
    const TimeSpec base = multiple ? clip.frame_time : step.hold;
    const auto amount = static_cast<int>(base.amount);
    const Time one = base.unit == TimeSpec::Unit::fps ? Time{1s} / amount : Time{1ms} * amount;
    return multiple ? one * static_cast<int>(step.hold.amount) : one;
}

std::vector<std::size_t> steps_of_pass(const Clip& clip, int pass) {
    std::vector<std::size_t> order(clip.steps.size());
    std::iota(order.begin(), order.end(), 0);
    if (clip.direction == Direction::reverse || clip.direction == Direction::pingpong_reverse)
        std::reverse(order.begin(), order.end());
    if (pass == 0) return order;
    order.erase(order.begin(), order.begin() + static_cast<int>(clip.loop_from));
    if (clip.direction == Direction::forward || clip.direction == Direction::reverse || order.size() == 1) return order;
    if (pass % 2 == 1) std::reverse(order.begin(), order.end());
    order.erase(order.begin());
    return order;
}

struct Showing {
    Time start;
    Time clip_start;
    QString step;
    QString events;  ///< Those that come as it starts.
    bool finished = false;
};

/// Every showing from the first clip's start until past `horizon`.
std::vector<Showing> write_out(const std::vector<Clip>& clips, Time horizon) {
    std::vector<Showing> all;
    Time now{};
    std::string events;
    for (const Clip* clip = clips.data();; clip = &clips[clip->then[0] - 'a']) {
        const Time clip_start = now;
        for (int pass = 0; clip->repeat == 0 || pass < clip->repeat; ++pass) {
            if (pass > 0) events += "looped:" + clip->name + ' ';
            for (const std::size_t index : steps_of_pass(*clip, pass)) {
                for (const AuthoredEvent& event : clip->steps[index].events) events += event.name + ' ';
                all.push_back({now, clip_start, QString::fromStdString(clip->name + std::to_string(index)),
                               QString::fromStdString(std::exchange(events, {}))});
                if (now > horizon) return all;
                now += length_of(*clip, clip->steps[index]);
            }
        }
        events += "finished:" + clip->name + ' ';
        if (clip->then.empty()) {
            all.push_back({now, clip_start, all.back().step, QString::fromStdString(events), true});
            return all;
        }
    }
}

QString describe(unsigned seed, const QString& step, bool finished, Time time) {
    return QString{"seed %1: %2 at %3%4"}.arg(seed).arg(step).arg(time.count()).arg(finished ? ", finished" : "");
}

QString describe(unsigned seed, const Player& player) {
    return describe(seed, showing(player), player.finished(), player.time());
}

QString describe(unsigned seed, const Showing& model, Time now) {
    return describe(seed, model.step, model.finished, (model.finished ? model.start : now) - model.clip_start);
}

/// Often nothing, a tick, or the exact rest of the step, since that is where mistakes hide.
Time random_update(Dice& dice, const Player& player) {
    switch (dice.below(8)) {
        case 0: return Time{dice.below(2)};
        case 1: return player.time_left_in_step();
        case 2: return std::max(player.time_left_in_step() - Time{1}, Time{});
        case 3: return Time{dice.below(Time{1s}.count())};
        case 4: return 10ms * dice.below(30);
        default: return Time{dice.below(Time{40ms}.count())};
    }
}

constexpr Time horizon = 5s;

/// Walks one clip's written-out showings in either direction, one at a time. Time is in thirtieths of a tick.
class Rewinder {
public:
    explicit Rewinder(const Clip& clip) : clip_(clip) {
        for (int pass = 0; pass < (clip.repeat != 0 ? clip.repeat : 3); ++pass) add_pass();
    }

    /// Returns the events passed.
    QString play(Time by) {
        if (std::exchange(fresh_, false)) enter(0);
        if (by > 0s && !(finished_ && into_ > 0s)) forwards(by);
        if (by < 0s && !(finished_ && into_ == 0s)) backwards(by);
        return QString::fromStdString(std::exchange(events_, {}));
    }
    std::size_t step() const { return all_[at_].step; }
    bool finished(int speed) const { return finished_ && (speed == 0 || (speed < 0) == (into_ == 0s)); }

private:
    struct Entry {
        std::size_t step;
        int pass;
    };

    void add_pass() {
        const int pass = all_.empty() ? 0 : all_.back().pass + 1;
        for (const std::size_t step : steps_of_pass(clip_, pass)) all_.push_back({step, pass});
    }
    Time length() const { return 30 * length_of(clip_, clip_.steps[step()]); }
    void enter(std::size_t at) {
        at_ = at;
        for (const AuthoredEvent& event : clip_.steps[step()].events) events_ += event.name + ' ';
    }
    void finish(Time into) {
        events_ += "finished:a ";
        finished_ = true;
        into_ = into;
    }

    void forwards(Time by) {
        finished_ = false;
        for (into_ += by; into_ >= length();) {
            if (at_ + 2 >= all_.size() && clip_.repeat == 0) add_pass();
            if (at_ + 1 == all_.size()) return finish(length());
            into_ -= length();
            if (all_[at_ + 1].pass != all_[at_].pass) events_ += "looped:a ";
            enter(at_ + 1);
        }
    }

    void backwards(Time by) {
        finished_ = false;
        const std::size_t looping = clip_.steps.size() - clip_.loop_from;
        const bool pingpong = clip_.pingpong() && looping > 1;
        for (into_ += by;; into_ += length()) {
            if (clip_.repeat != 0 && at_ == 0 && into_ < Time{30}) return finish({});
            if (into_ >= 0s) return;
            const bool wraps = clip_.repeat == 0 && (at_ == 0 || at_ == clip_.loop_from);
            const auto ends_pass = [&](std::size_t at) {
                return at + 1 < all_.size() && all_[at + 1].pass != all_[at].pass;
            };
            if (wraps || ends_pass(pingpong ? at_ : at_ - 1)) events_ += "looped:a ";
            enter(wraps ? clip_.loop_from + (pingpong ? 2 * looping - 2 : looping) - 1 : at_ - 1);
        }
    }

    Clip clip_;
    std::vector<Entry> all_;
    std::size_t at_ = 0;
    Time into_{};
    std::string events_;
    bool fresh_ = true;
    bool finished_ = false;
};

}  // namespace

class ModelTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void any_updates_at_any_speeds_give_the_models_steps_and_events() {
        for (unsigned seed = 0; seed < 1500; ++seed) {
            Dice dice{seed};
            const std::vector<Clip> clips = random_clips(dice);
            const std::vector<Showing> model = write_out(clips, horizon + 3s);
            Player player{atlas_of(clips), "a"};
            std::size_t seen = 0;
            int speed = 30;  // In thirtieths, as `played` is.
            for (Time played{}; played / 30 < horizon;) {
                if (seed % 2 == 1 && dice.below(10) == 0) player.set_speed((speed = dice.below(91)) / 30.0);
                player.set_paused(dice.below(20) == 0);
                const Time dt = random_update(dice, player);
                if (!player.paused()) played += dt * speed;
                QString events;
                QString steps;
                for (; seen < model.size() && model[seen].start <= played / 30; ++seen) {
                    events += model[seen].events;
                    if (!model[seen].finished) steps += model[seen].step + ' ';
                }
                const Passed passed = player.advance(dt);
                QCOMPARE(describe(seed, player), describe(seed, model[seen - 1], played / 30));
                QCOMPARE(events_in(passed), events);
                QCOMPARE(steps_in(passed), steps);
                QCOMPARE(passed.empty(), events.isEmpty());
            }
        }
    }

    void any_updates_forwards_and_backwards_give_the_models_steps_and_events() {
        for (unsigned seed = 0; seed < 600; ++seed) {
            Dice dice{seed};
            Clip clip = random_clips(dice)[0];
            clip.then.clear();
            Rewinder model{clip};
            Player player{atlas_of({clip}), "a"};
            int speed = 30;
            for (int update = 0; update < 60; ++update) {
                if (dice.below(5) == 0)
                    player.set_speed((speed = dice.below(2) == 0 ? 30 * dice.below(3) - 30 : dice.below(181) - 90) /
                                     30.0);
                const Time dt = random_update(dice, player);
                const QString events = model.play(dt * speed);
                QCOMPARE(QString::number(seed) + events_in(player.advance(dt)), QString::number(seed) + events);
                QCOMPARE(describe(seed, showing(player), player.finished(), {}),
                         describe(seed, "a" + QString::number(model.step()), model.finished(speed), {}));
            }
        }
    }

    void a_restored_player_of_an_equal_atlas_goes_on_identically() {
        for (unsigned seed = 0; seed < 300; ++seed) {
            Dice dice{seed};
            const std::vector<Clip> clips = random_clips(dice);
            const Atlas equal = atlas_of(clips);
            Player player{atlas_of(clips), "a"};
            Player twin{equal, "a"};
            for (int update = 0; update < 60; ++update) {
                if (dice.below(4) == 0) {
                    twin = Player{equal, clips.back().name};
                    QVERIFY(twin.restore(player.save()));
                }
                const int action = dice.below(16);
                const double speed = (dice.below(200'000) - 80'000) / 31'415.9;
                const std::string& clip = clips[dice.below(std::ssize(clips))].name;
                for (Player* each : {&player, &twin}) {
                    if (action < 2) each->set_speed(speed);
                    if (action == 2) each->play(clip);
                    if (action == 3) each->restart();
                    if (action == 4) each->set_paused(speed < 0);
                }
                if (dice.below(4) == 0) continue;
                const Time dt = random_update(dice, player);
                QCOMPARE(events_in(twin.advance(dt)), events_in(player.advance(dt)));
                QCOMPARE(describe(seed, twin), describe(seed, player));
                QVERIFY(twin.save() == player.save());
            }
        }
    }

    void any_way_of_cutting_a_time_equals_one_update() {
        for (unsigned seed = 0; seed < 700; ++seed) {
            Dice dice{seed};
            Player whole{atlas_of(random_clips(dice)), "a"};
            whole.set_speed(seed % 2 == 0 ? 1 : (1 + dice.below(100'000)) / 31'415.9);
            if (seed >= 500) {
                whole.advance(Time{dice.below(Time{2s}.count())});
                whole.set_speed(-whole.speed());
            }
            Player cut = whole;
            QString events;
            for (Time left = horizon; left > 0s;) {
                const Time dt = std::min(left, random_update(dice, cut));
                events += events_in(cut.advance(dt));
                left -= dt;
            }
            QCOMPARE(events, events_in(whole.advance(horizon)));
            QCOMPARE(describe(seed, cut), describe(seed, whole));
        }
    }

    void a_seek_or_a_rebind_lands_where_the_model_does() {
        for (unsigned seed = 0; seed < 300; ++seed) {
            Dice dice{seed};
            const std::vector<Clip> clips = random_clips(dice);
            const Player start{atlas_of(clips), "a"};
            const Atlas again = atlas_of({clips.rbegin(), clips.rend()});
            for (const Showing& model : write_out(clips, horizon)) {
                Player player = start;
                player.seek(model.start + Time{1});
                QCOMPARE(describe(seed, player), describe(seed, model, model.start + Time{1}));
                QVERIFY(player.rebind(again));
                QCOMPARE(describe(seed, player), describe(seed, model, model.start + Time{1}));
                QVERIFY(player.advance(0s).steps().empty());
            }
        }
    }
};

FLIPSHEET_SUITE(ModelTest)
#include "model_test.moc"
