#include "objects.hpp"

#include <bit>

namespace flipsheet::c {
namespace {

using Seconds = std::chrono::duration<double>;

static_assert(FLIPSHEET_EVENT_AUTHORED == static_cast<int>(Event::Kind::authored) &&
              FLIPSHEET_EVENT_LOOPED == static_cast<int>(Event::Kind::looped) &&
              FLIPSHEET_EVENT_FINISHED == static_cast<int>(Event::Kind::finished));

static_assert(FLIPSHEET_FACING_RIGHT == static_cast<int>(Facing::right) &&
              FLIPSHEET_FACING_DOWN == static_cast<int>(Facing::down) &&
              FLIPSHEET_FACING_UP_RIGHT == static_cast<int>(Facing::up_right));

Outfit* outfit_of(flipsheet_player& sprite) {
    if (!sprite.outfit && !sprite.group) sprite.own_outfit = std::make_unique<Outfit>(sprite.player);
    sprite.outfit = sprite.group ? sprite.group->outfit(sprite.handle) : sprite.own_outfit.get();
    sprite.outfit->rebind(sprite.owner->atlas());
    return sprite.outfit;
}

/// Runs `change` on a player of the latest reload, also when the clip that was showing is gone from that.
template <class Change>
bool change_clip(flipsheet_player& sprite, const Change& change) noexcept {
    Player& player = sprite.current();
    if (player.atlas() == sprite.owner->atlas()) return change(player);
    Player fresh{sprite.owner->atlas()};
    fresh.set_speed(player.speed());
    fresh.set_paused(player.paused());
    fresh.face(player.facing());
    // Any clip of its character, so that short names still hold.
    if (const std::string_view own = player.character(); !own.empty())
        for (const Clip& clip : fresh.atlas().clips())
            if (clip.name.starts_with(own) && fresh.replay(clip.name) && fresh.character() == own) break;
    if (!change(fresh)) return false;
    player = std::move(fresh);
    return true;
}

}  // namespace
}  // namespace flipsheet::c

flipsheet_player* flipsheet_player_create(flipsheet_atlas* atlas, const char* clip) {
    if (!atlas || !clip) return nullptr;
    return flipsheet::c::or_null(nullptr, [&] {
        return new flipsheet_player{.player = {atlas->atlas(), clip}, .owner = atlas->shared_from_this()};
    });
}

void flipsheet_player_destroy(flipsheet_player* player) {
    if (player && player->group) {
        player->group->remove(player->handle);
    } else {
        delete player;
    }
}

void flipsheet_player_advance(flipsheet_player* player, double seconds) {
    if (!player || player->player.clip().empty()) return;
    player->passed = player->current().advance(flipsheet::c::Seconds{seconds});
    player->next_event = player->passed.begin();
}

bool flipsheet_player_next_event(flipsheet_player* player, flipsheet_event* event) {
    if (!player || !event || player->next_event == player->passed.end()) return false;
    const flipsheet::Event& next = *player->next_event;
    *event = {static_cast<int>(next.kind), static_cast<int>(next.step), next.name.c_str(), next.value.c_str(),
              next.clip.c_str()};
    ++player->next_event;
    return true;
}

bool flipsheet_player_play(flipsheet_player* player, const char* clip) {
    return player && clip && flipsheet::c::change_clip(*player, [&](flipsheet::Player& it) { return it.play(clip); });
}

bool flipsheet_player_replay(flipsheet_player* player, const char* clip) {
    return player && clip && flipsheet::c::change_clip(*player, [&](flipsheet::Player& it) { return it.replay(clip); });
}

bool flipsheet_player_play_in_phase(flipsheet_player* player, const char* clip) {
    return player && clip &&
           flipsheet::c::change_clip(*player, [&](flipsheet::Player& it) { return it.play_in_phase(clip); });
}

void flipsheet_player_seek(flipsheet_player* player, double seconds) {
    if (player) player->current().seek(flipsheet::c::Seconds{seconds});
}

void flipsheet_player_set_speed(flipsheet_player* player, double speed) {
    if (player) player->current().set_speed(speed);
}

double flipsheet_player_speed(const flipsheet_player* player) { return player ? player->player.speed() : 0; }

void flipsheet_player_set_paused(flipsheet_player* player, bool paused) {
    if (player) player->current().set_paused(paused);
}

bool flipsheet_player_paused(const flipsheet_player* player) { return player && player->player.paused(); }

void flipsheet_player_face(flipsheet_player* player, float x, float y) {
    if (player) player->current().face(flipsheet::Vec2{x, y});
}

int flipsheet_player_facing(const flipsheet_player* player) {
    return player ? static_cast<int>(player->current().facing()) : -1;
}

bool flipsheet_player_wear(flipsheet_player* player, const char* slot, const char* look) {
    if (!player || !slot || !look) return false;
    return flipsheet::c::or_null(nullptr, [&] {
               return flipsheet::c::outfit_of(*player)->wear(slot, look) ? player : nullptr;
           }) != nullptr;
}

const char* flipsheet_player_look(const flipsheet_player* player, const char* slot) {
    if (!player || !slot || !player->outfit) return nullptr;
    player->outfit->rebind(player->owner->atlas());
    return player->outfit->look(slot).data();
}

bool flipsheet_player_flag(const flipsheet_player* player, const char* name) {
    return player && name && player->current().flag(name);
}

float flipsheet_player_ground_speed(const flipsheet_player* player) {
    return player ? player->current().ground_speed() : 0;
}

const char* flipsheet_player_clip(const flipsheet_player* player) {
    return player ? player->current().clip().c_str() : nullptr;
}

int flipsheet_player_step(const flipsheet_player* player) {
    return player ? static_cast<int>(player->current().step()) : -1;
}

int flipsheet_player_frame(const flipsheet_player* player) {
    const flipsheet::Frame* frame = player ? player->shown().frame : nullptr;
    return frame ? static_cast<int>(frame - player->owner->atlas().frames().data()) : -1;
}

bool flipsheet_player_finished(const flipsheet_player* player) { return player && player->current().finished(); }

double flipsheet_player_time(const flipsheet_player* player) {
    return player ? flipsheet::c::Seconds{player->current().time()}.count() : 0;
}

double flipsheet_player_length(const flipsheet_player* player) {
    return player ? flipsheet::c::Seconds{player->current().length()}.count() : 0;
}

double flipsheet_player_progress(const flipsheet_player* player) { return player ? player->current().progress() : 0; }

bool flipsheet_player_save(const flipsheet_player* player, flipsheet_state* state) {
    if (!player || !state) return false;
    *state = std::bit_cast<flipsheet_state>(player->current().save());
    return true;
}

bool flipsheet_player_restore(flipsheet_player* player, const flipsheet_state* state) {
    if (!player || !state) return false;
    const auto saved = std::bit_cast<flipsheet::PlayerState>(*state);
    if (!flipsheet::c::change_clip(*player, [&](flipsheet::Player& it) { return it.restore(saved); })) return false;
    // What the abandoned time passed has not happened.
    player->next_event = {};
    player->passed = {};
    return true;
}
