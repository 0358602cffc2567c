#include "play.hpp"
#include "snake/board.hpp"

#include <random>

using namespace test;

class SnakeTest : public QObject {
    Q_OBJECT

    Arcade arcade_;
    fs::path scores_ = arcade_.folder / "data/flipsheet/snake/scores.txt";

    /// The first food of a scripted game is at (13, 1).
    static QString eat_once() { return "0 press Right\n0.75 press Up\n1.7 report\n"; }

    /// A round trip over every square of a board with an even number of rows: along the rows, and back up column 0.
    static snake::Cell way_round(snake::Cell at, snake::Cell size) {
        if (at.x == 0) return at.y == 0 ? snake::right : snake::up;
        if (at.y % 2 == 0) return at.x == size.x - 1 ? snake::down : snake::right;
        return at.x == 1 && at.y != size.y - 1 ? snake::down : snake::left;
    }

private Q_SLOTS:
#ifndef Q_OS_LINUX
    static void initTestCase() { QSKIP("Only on Linux can the game be kept from the user's own scores."); }
#endif
    void init() { fs::remove_all(arcade_.folder / "data"); }

    void it_makes_15_moves_a_second_eats_crashes_and_restarts_at_every_rate() {
        // It meets the top wall on its 27th move, at 1.8 s.
        const auto states = arcade_.play_at_every_rate(
            "snake",
            "0 press Right\n0.4 report\n0.75 press Up\n1.7 report\n1.799 report\n1.8 report\n3.799 report\n3.8 report");
        VERIFY_STATE(states[0], "state=playing x=8 y=15 length=3 food_x=13 food_y=1 score=0");
        VERIFY_STATE(states[1], "x=13 y=1 length=4 score=1 best=1");
        VERIFY_STATE(states[2], "state=playing y=0");
        VERIFY_STATE(states[3], "state=hit_wall head=dazed");
        VERIFY_STATE(states[4], "state=hit_wall score=1");
        VERIFY_STATE(states[5], "state=playing x=2 y=15 length=3 score=0 best=1 head=head");
    }

    void each_game_waits_for_a_key() {
        const auto states = arcade_.play("snake", "5 report\n5 press Up\n5.21 report\n20 report", 10);
        VERIFY_STATE(states[0], "waiting=1 x=2 y=15");
        VERIFY_STATE(states[1], "waiting=0 x=2 y=12");
        VERIFY_STATE(states[2], "waiting=1 state=playing x=2 y=15");
    }

    void quick_turns_are_queued_and_never_reverse_it() {
        const auto states = arcade_.play_at_every_rate(
            "snake", "0 press Left\n0.21 report\n0.22 press Up\n0.221 press Down\n0.222 press Left\n0.41 report");
        VERIFY_STATE(states[0], "x=5 y=15");
        VERIFY_STATE(states[1], "state=playing x=3 y=14");
    }

    void levels_set_the_speed_and_pause_stops_it() {
        VERIFY_STATE(arcade_.play("snake", "0 press 1\n1 report", 30)[0], "level=slow x=10");
        VERIFY_STATE(arcade_.play("snake", "0 press 3\n1 report", 30)[0], "level=fast x=26");
        VERIFY_STATE(arcade_.play("snake", "0 press Right\n0.2 press P\n0.8 press P\n1 report", 30)[0], "x=8");
    }

    void the_best_score_of_each_level_is_kept() {
        write_file(scores_,
                   "\xEF\xBB\xBF"
                   "fast 7\r\n");
        arcade_.play("snake", eat_once(), 10);
        const auto states = arcade_.play("snake", "0 report\n0 press 3\n0 report", 10);
        VERIFY_STATE(states[0], "level=normal best=1");
        VERIFY_STATE(states[1], "level=fast best=7");
    }

    void a_damaged_or_unwritable_score_file_does_not_stop_it() {
        write_file(scores_, std::string(3, '\0') + "\xFF junk\nnormal -4\nnormal 99999999999999999999\nslow 3\nnor");
        VERIFY_STATE(arcade_.play("snake", eat_once(), 10)[0], "score=1 best=1");
        QCOMPARE(read_file(scores_), "normal 1\nslow 3\n");
        fs::remove(scores_);
        fs::create_directory(scores_);
        VERIFY_STATE(arcade_.play("snake", eat_once(), 10)[0], "score=1 best=1");
    }

    void food_is_never_on_the_snake_and_a_full_board_wins() {
        constexpr snake::Cell size{8, 8};
        for (unsigned seed = 0; seed < 10; ++seed) {
            snake::Board board{size, seed};
            while (board.state() == snake::State::playing) {
                QCOMPARE(std::count(board.body().begin(), board.body().end(), board.food().value()), 0);
                board.turn(way_round(board.body().front(), size));
                board.move();
            }
            QVERIFY(board.state() == snake::State::won && !board.food());
            QCOMPARE(board.score(), 8 * 8 - 3);
        }
    }

    void it_may_follow_its_tail_but_not_bite_its_body() {
        constexpr snake::Cell size{20, 20};
        for (const std::size_t length : {4, 5}) {
            unsigned seed = 0;
            snake::Board board{size, seed};
            const auto mid_row = [&] { return board.body().front().x == 10 && board.body().front().y == 10; };
            while (board.body().size() != length || !mid_row()) {
                if (board.body().size() > length) board = {size, ++seed};
                board.turn(way_round(board.body().front(), size));
                board.move();
            }
            for (const snake::Cell turn : {snake::up, snake::left, snake::down}) board.turn(turn);
            for (int i = 0; i < 3; ++i) board.move();
            QCOMPARE(board.state(), length == 4 ? snake::State::playing : snake::State::hit_itself);
            QCOMPARE(board.body().size(), length);
        }
    }

    void no_run_of_keys_reverses_it() {
        std::mt19937 engine{1};
        for (int game = 0; game < 200; ++game)
            for (snake::Board board{{12, 12}, static_cast<unsigned>(game)}; board.state() == snake::State::playing;) {
                for (auto keys = engine() % 6; keys > 0; --keys)
                    board.turn(std::array{snake::left, snake::right, snake::up, snake::down}[engine() % 4]);
                const snake::Cell before = board.heading();
                board.move();
                QVERIFY(before + board.heading() != snake::Cell{});
            }
    }
};

FLIPSHEET_SUITE(SnakeTest)
#include "snake_test.moc"
