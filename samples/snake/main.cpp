#include "board.hpp"
#include "common/game.hpp"
#include "scores.hpp"

#include <algorithm>
#include <array>

namespace snake {
namespace {

using namespace flipsheet;
using namespace std::chrono_literals;
using sample::format;

constexpr int cell_size = 20;
constexpr Cell board_size{40, 30};
constexpr Size window{board_size.x * cell_size, board_size.y* cell_size};
constexpr Time time_to_restart = 2s;

struct Level {
    const char* name;
    int moves_a_second;
};
constexpr std::array<Level, 3> levels{{{"slow", 8}, {"normal", 15}, {"fast", 24}}};

Vec2 centre_of(Cell cell) { return Vec2{cell.x + 0.5, cell.y + 0.5} * cell_size; }

/// The art faces right.
float degrees_of(Cell direction) {
    return direction == right ? 0 : direction == down ? 90 : direction == left ? 180 : 270;
}

class Snake : public sample::Game {
public:
    explicit Snake(sample::Stage& stage)
        : stage_(stage), sheet_(stage.art()), seed_(stage.seed()), board_(board_size, seed_) {}

    void key(SDL_Keycode key, bool pressed) override {
        if (!pressed) return;
        if (key == SDLK_p) paused_ = !paused_ && !waiting_ && board_.state() == State::playing;
        if (key >= SDLK_1 && key <= SDLK_3) {
            level_ = levels[key - SDLK_1];
            restart();
        }
        if (paused_) return;
        if (key != SDLK_p) waiting_ = false;
        if (key == SDLK_LEFT) board_.turn(left);
        if (key == SDLK_RIGHT) board_.turn(right);
        if (key == SDLK_UP) board_.turn(up);
        if (key == SDLK_DOWN) board_.turn(down);
    }

    void update(Time dt) override {
        if (paused_) return;
        while (!waiting_ && dt >= until_next_) {
            dt -= until_next_;
            animate(until_next_);
            board_.state() == State::playing ? move() : restart();
        }
        if (!waiting_) until_next_ -= dt;
        animate(dt);
    }

    void draw() override {
        draw_lawn();
        stage_.footer("Arrows: turn   1, 2, 3: slow, normal, fast   P: pause", 1);
        if (const auto food = board_.food()) sheet_.draw(food_, centre_of(*food));
        draw_snake();
        effects_.draw();
        stage_.text(format("Score %d", board_.score()), {12, 10}, {sample::white, 3});
        stage_.text(format("Best %d (%s)", scores_.best(level_.name), level_.name), {window.w - 12, 12},
                    {sample::gold, 2, 1});
        if (waiting_) stage_.text("Press an arrow key to start", {window.w / 2, 200}, {sample::white, 3, 0.5F});
        if (paused_) stage_.banner("Paused", "P goes on");
        if (board_.state() == State::won) stage_.banner("You win!", "The snake fills the board");
        if (board_.state() == State::hit_wall) stage_.banner("Game over", "You hit the wall");
        if (board_.state() == State::hit_itself) stage_.banner("Game over", "You bit yourself");
    }

    void reloaded() override {
        for (Player* player : players()) player->rebind(sheet_.atlas());
    }

    std::string report() const override {
        constexpr std::array states{"playing", "hit_wall", "hit_itself", "won"};
        const Cell head = board_.body().front();
        const Cell food = board_.food().value_or(Cell{-1, -1});
        return format(
            "state=%s x=%d y=%d length=%zu food_x=%d food_y=%d score=%d best=%d level=%s head=%s step=%zu waiting=%d",
            states[static_cast<std::size_t>(board_.state())], head.x, head.y, board_.body().size(), food.x, food.y,
            board_.score(), scores_.best(level_.name), level_.name, sample::short_name(head_.clip()).c_str(),
            head_.step(), waiting_);
    }

private:
    std::array<Player*, 5> players() { return {&head_, &body_, &corner_, &tail_, &food_}; }
    Time time_to_move() const { return Time{1s} / level_.moves_a_second; }

    void animate(Time dt) {
        for (Player* player : players()) player->advance(dt);
        effects_.advance(dt, [&](Handle effect, const Event& event) {
            if (event.kind == Event::Kind::finished) effects_.remove(effect);
        });
    }

    void restart() {
        board_ = Board{board_size, ++seed_};
        head_.play("head");
        until_next_ = time_to_move();
        paused_ = false;
        waiting_ = true;
    }

    void move() {
        const int score = board_.score();
        board_.move();
        until_next_ = board_.state() == State::playing ? time_to_move() : time_to_restart;
        if (board_.score() > score) {
            stage_.play({{520, 660, 0.05F}, {780, 1040, 0.09F}});
            if (sheet_.atlas().find_clip("snake/burst"))
                effects_.add(sheet_, "snake/burst", centre_of(board_.body().front()));
            scores_.record(level_.name, board_.score());
        } else if (board_.state() != State::playing) {
            stage_.play({{220, 40, 0.45F, 0.3F}});
            head_.play("dazed");
        }
    }

    void draw_lawn() const {
        stage_.fill({0, 0, window.w, window.h}, {52, 116, 88, 255});
        for (int y = 0; y < board_size.y; ++y)
            for (int x = y % 2; x < board_size.x; x += 2) {
                const Vec2 corner = Vec2{x, y} * cell_size;
                stage_.fill({corner.x, corner.y, cell_size, cell_size}, {56, 123, 92, 255});
                if ((x * x * 7 + y * y * 3 + x * y) % 13 == 5) sheet_.draw("snake/tuft", centre_of({x, y}));
            }
        for (const RectF wall : {RectF{0, 0, window.w, 2}, RectF{0, window.h - 2, window.w, 2},
                                 RectF{0, 0, 2, window.h}, RectF{window.w - 2, 0, 2, window.h}})
            stage_.fill(wall, {46, 18, 41, 255});
    }

    void draw_snake() const {
        const std::deque<Cell>& body = board_.body();
        sheet_.draw(tail_, centre_of(body.back()), {.rotation = degrees_of(body[body.size() - 2] - body.back())});
        for (std::size_t i = 1; i + 1 < body.size(); ++i) {
            const Cell in = body[i] - body[i + 1];
            const Cell out = body[i - 1] - body[i];
            // The corner is drawn as a right turn; mirrored, it is a left one.
            sheet_.draw(in == out ? body_ : corner_, centre_of(body[i]),
                        {.flip_y = in.x * out.y < in.y * out.x, .rotation = degrees_of(in)});
        }
        sheet_.draw(head_, centre_of(body[0]), {.rotation = degrees_of(body[0] - body[1])});
    }

    sample::Stage& stage_;
    const Sheet& sheet_;
    Player head_{sheet_.atlas(), "snake/head"};
    Player body_{sheet_.atlas(), "snake/body"};
    Player corner_{sheet_.atlas(), "snake/corner"};
    Player tail_{sheet_.atlas(), "snake/tail"};
    Player food_{sheet_.atlas(), "snake/food"};
    Group effects_;
    unsigned seed_;
    Board board_;
    Scores scores_;
    Level level_ = levels[1];
    Time until_next_ = time_to_move();  ///< Until the next move or, after a game, the next game.
    bool paused_ = false;
    bool waiting_ = true;  ///< For the key that starts a game.
};

}  // namespace
}  // namespace snake

int main(int argc, char** argv) {
    return sample::run(
        argc, argv,
        {.name = "flipsheet-snake",
         .about = "Snake. The arrow keys turn, 1, 2 and 3 set the speed, and P pauses.",
         .size = snake::window,
         .start = [](sample::Stage& stage, const auto&) { return std::make_unique<snake::Snake>(stage); }});
}
