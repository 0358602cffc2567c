/* The C interface, as a game uses it. It writes its files in the current folder.
 * It is built as C99 against the installed library, and as C++17 in the tree, where it also counts allocations. */
#include <flipsheet/flipsheet.h>

#include <math.h>
#include <stdio.h>
#include <string.h>

#ifdef __cplusplus
#include "../runtime/allocations/allocations.hpp"
#endif

static int failures = 0;

static void check(bool holds, const char* what, int line) {
    if (holds) return;
    fprintf(stderr, "interface.c:%d: %s\n", line, what);
    ++failures;
}
#define CHECK(condition) check((condition), #condition, __LINE__)

static bool is(const char* text, const char* expected) { return text && strcmp(text, expected) == 0; }

#define FRAME(name, x) "{\"filename\": \"" name "\", \"frame\": {\"x\": " #x ", \"y\": 0, \"w\": 2, \"h\": 1}}"
#define ATLAS(frames, names, clips)                                                                  \
    "{\"textures\": [{\"image\": \"page.tga\", \"size\": {\"w\": 4, \"h\": 1}, \"frames\": [" frames \
    "]}],"                                                                                           \
    "\"meta\": {\"flipsheet\": {\"version\": 1, \"frames\": [" names "], \"clips\": [" clips "]}}}"
#define PIVOT(name) "{\"name\": \"" name "\", \"pivot\": [1, 1]}"
#define RUN                                                                          \
    "{\"name\": \"run\", \"frame_time\": \"100ms\", \"steps\": ["                    \
    "{\"frame\": \"a\", \"boxes\": [{\"name\": \"hurt\", \"rect\": [0, 0, 2, 1]}]}," \
    "{\"frame\": \"b\", \"events\": [{\"name\": \"step\", \"value\": \"left\"}],"    \
    " \"boxes\": [{\"name\": \"hit\", \"rect\": [2, 0, 3, 1]}], \"points\": [{\"name\": \"tip\", \"at\": [4, 0]}]}]}"
#define ONCE(name) "{\"name\": \"" name "\", \"repeat\": 1, \"steps\": [{\"frame\": \"b\"}]}"

static const char json[] = ATLAS(FRAME("a", 0) "," FRAME("b", 2), PIVOT("a") "," PIVOT("b"), RUN "," ONCE("hit"));
static const char edited[] = ATLAS(FRAME("b", 0) "," FRAME("a", 2), PIVOT("b") "," PIVOT("a"), RUN "," ONCE("new"));
/* Clear, red, green and half-clear blue. */
static const char image[] =
    "\0\0\2\0\0\0\0\0\0\0\0\0\4\0\1\0\40\50"
    "\0\0\0\0"
    "\0\0\377\377"
    "\0\377\0\377"
    "\377\0\0\200";

static void write_file(const char* path, const char* bytes, size_t size) {
    FILE* file = fopen(path, "wb");
    CHECK(file && fwrite(bytes, 1, size, file) == size && fclose(file) == 0);
}

static flipsheet_atlas* load(void) {
    write_file("atlas.json", json, strlen(json));
    write_file("page.tga", image, sizeof image - 1);
    return flipsheet_atlas_load("atlas.json", NULL);
}

static void a_player_outlives_its_atlas_and_gives_its_events_in_order(void) {
    flipsheet_atlas* atlas = load();
    flipsheet_player* player = flipsheet_player_create(atlas, "run");
    flipsheet_event event;
    flipsheet_atlas_destroy(atlas);
    CHECK(flipsheet_player_step(player) == 0 && !flipsheet_player_next_event(player, &event));
    flipsheet_player_advance(player, 0.35);
    CHECK(flipsheet_player_step(player) == 1 && flipsheet_player_frame(player) == 1);
    CHECK(flipsheet_player_time(player) == 0.35 && flipsheet_player_length(player) == 0.2);
    CHECK(flipsheet_player_progress(player) == 0.75 && flipsheet_player_quads(player, NULL, 0) == 1);
    CHECK(flipsheet_player_next_event(player, &event) && event.kind == FLIPSHEET_EVENT_AUTHORED && event.step == 1);
    CHECK(is(event.name, "step") && is(event.value, "left") && is(event.clip, "run"));
    CHECK(flipsheet_player_play(player, "hit"));
    CHECK(flipsheet_player_next_event(player, &event) && event.kind == FLIPSHEET_EVENT_LOOPED && is(event.name, ""));
    CHECK(flipsheet_player_next_event(player, &event) && !flipsheet_player_next_event(player, &event));
    flipsheet_player_advance(player, 1);
    CHECK(flipsheet_player_next_event(player, &event) && event.kind == FLIPSHEET_EVENT_FINISHED);
    CHECK(flipsheet_player_play(player, "hit") && flipsheet_player_finished(player));
    CHECK(flipsheet_player_replay(player, "hit") && !flipsheet_player_finished(player));
    flipsheet_player_advance(player, 0.05);
    CHECK(flipsheet_player_play_in_phase(player, "run") && flipsheet_player_time(player) == 0.1);
    flipsheet_player_destroy(player);
}

static void a_state_carries_clip_time_speed_and_pause_to_an_equal_atlas(void) {
    flipsheet_atlas* atlas = load();
    flipsheet_atlas* equal = flipsheet_atlas_load_memory(json, sizeof json, NULL, 0, NULL);
    flipsheet_player* saved = flipsheet_player_create(atlas, "run");
    flipsheet_player* restored = flipsheet_player_create(equal, "hit");
    flipsheet_state state;
    flipsheet_player_seek(saved, 0.15);
    flipsheet_player_set_speed(saved, -2);
    flipsheet_player_set_paused(saved, true);
    CHECK(flipsheet_player_save(saved, &state) && flipsheet_player_restore(restored, &state));
    CHECK(flipsheet_player_paused(restored) && flipsheet_player_speed(restored) == -2);
    flipsheet_player_set_paused(restored, false);
    flipsheet_player_advance(restored, 0.05);
    CHECK(is(flipsheet_player_clip(restored), "run") && flipsheet_player_time(restored) == 0.05);
    memset(&state, 0x5A, sizeof state);
    CHECK(!flipsheet_player_restore(restored, &state) && flipsheet_player_time(restored) == 0.05);
    flipsheet_player_destroy(saved);
    flipsheet_player_destroy(restored);
    flipsheet_atlas_destroy(atlas);
    flipsheet_atlas_destroy(equal);
}

static bool read_pack(const char* path, flipsheet_bytes* file, void* user) {
    const bool page = is(path, "pack/page.tga");
    ++*(int*)user;
    file->data = page ? image : json;
    file->size = page ? sizeof image - 1 : strlen(json);
    return page || is(path, "pack/atlas.json");
}

static void a_path_a_reader_and_memory_give_the_same_pages(void) {
    const flipsheet_bytes file = {image, sizeof image - 1};
    int reads = 0;
    flipsheet_atlas* atlases[] = {load(), flipsheet_atlas_load_with("pack/atlas.json", read_pack, &reads, NULL),
                                  flipsheet_atlas_load_memory(json, strlen(json), &file, 1, NULL)};
    const char* const kinds[] = {"\377\0\0\0\377\0\0\377", "\377\377\377\0\377\377\377\377", "\0\0\0\0\377\0\0\377"};
    CHECK(reads == 2 && !flipsheet_atlas_reload(atlases[2], NULL));
    for (int i = 0; i < 3; ++i) {
        flipsheet_page page;
        CHECK(flipsheet_atlas_page_count(atlases[i]) == 1 && flipsheet_atlas_page(atlases[i], 0, &page) &&
              page.width == 4 && page.height == 1 && is(page.image, "page.tga"));
        for (int kind = 0; kind < FLIPSHEET_PIXELS_KINDS; ++kind) {
            const uint8_t* pixels = flipsheet_atlas_pixels(atlases[i], 0, kind);
            CHECK(pixels && memcmp(pixels, kinds[kind], 8) == 0 && pixels[15] == 128);
        }
        CHECK(flipsheet_atlas_clip_count(atlases[i]) == 2 && is(flipsheet_atlas_clip_name(atlases[i], 1), "hit"));
        CHECK(flipsheet_atlas_frame_count(atlases[i]) == 2 && is(flipsheet_atlas_frame_name(atlases[i], 0), "a"));
        flipsheet_atlas_destroy(atlases[i]);
    }
}

static void a_failed_load_names_the_cause(void) {
    const flipsheet_bytes files[] = {{"junk", 4}, {NULL, 9}};
    flipsheet_error error;
    char long_name[3001] = "";
    CHECK(!flipsheet_atlas_load("none.json", &error) && is(error.message, "none.json: no such file"));
    CHECK(!flipsheet_atlas_load(NULL, &error) && strstr(error.message, "NULL"));
    CHECK(!flipsheet_atlas_load_with("a", NULL, NULL, &error) && strstr(error.message, "NULL"));
    CHECK(!flipsheet_atlas_load_memory("{}", 2, NULL, 0, &error) && strstr(error.message, "not an atlas"));
    CHECK(!flipsheet_atlas_load_memory(json, sizeof json, files, 1, &error) && strstr(error.message, "page.tga"));
    CHECK(!flipsheet_atlas_load_memory(json, sizeof json, files + 1, 1, &error) && strstr(error.message, "empty"));
    CHECK(!flipsheet_atlas_load_memory(json, sizeof json, files, 2, &error) && strstr(error.message, "each page"));
    flipsheet_atlas_destroy(flipsheet_atlas_load_memory(json, sizeof json, NULL, 0, &error));
    CHECK(is(error.message, ""));
    for (int i = 0; i < 3000; ++i) long_name[i] = "\303\251"[i % 2];
    CHECK(!flipsheet_atlas_load(long_name, &error) && strlen(error.message) == 1022);
}

static void boxes_points_and_quads_follow_the_place(void) {
    flipsheet_atlas* atlas = load();
    flipsheet_player* hero = flipsheet_player_create(atlas, "run");
    flipsheet_player* slime = flipsheet_player_create(atlas, "run");
    flipsheet_options look = flipsheet_default_options();
    flipsheet_rect box;
    flipsheet_vec2 tip;
    flipsheet_quad quads[2];
    memset(quads, 0, sizeof quads);
    look.flip_x = true;
    look.scale = 2;
    look.flash = 0.5F;
    flipsheet_player_place(hero, 100, 50, &look);
    flipsheet_player_place(slime, 94, 50, NULL);
    flipsheet_player_advance(hero, 0.1);
    CHECK(flipsheet_player_box(hero, "hit", 0, &box) && box.x == 92 && box.y == 48 && box.w == 6 && box.h == 2);
    CHECK(flipsheet_player_point(hero, "tip", 0, &tip) && tip.x == 94 && tip.y == 48);
    CHECK(!flipsheet_player_box(hero, "hit", 1, &box) && !flipsheet_player_point(hero, "tip", -1, &tip));
    CHECK(flipsheet_player_overlaps(hero, "hit", slime, "hurt"));
    CHECK(flipsheet_player_quads(hero, quads, 1) == 2 && !quads[1].atlas);
    CHECK(flipsheet_player_quads(hero, quads, 2) == 2 && quads[0].atlas == atlas && quads[0].source.x == 2);
    CHECK(quads[0].corners[0].x == 102 && quads[0].corners[2].x == 98 && quads[0].corners[2].y == 50);
    CHECK(quads[0].pixels == FLIPSHEET_PIXELS_ART && quads[0].color.r == 128);
    CHECK(quads[1].pixels == FLIPSHEET_PIXELS_SILHOUETTE && quads[1].blend == FLIPSHEET_BLEND_ADD);
    flipsheet_player_advance(hero, 0.3);
    CHECK(!flipsheet_player_overlaps(hero, "hit", slime, "hurt"));
    CHECK(flipsheet_player_entered_overlaps(hero, "hit", slime, "hurt"));

    look = flipsheet_default_options();
    look.size.x = 6;
    look.tile = look.linear = true;
    look.blend = FLIPSHEET_BLEND_MULTIPLY;
    CHECK(flipsheet_atlas_frame_quads(atlas, flipsheet_atlas_find_frame(atlas, "b"), 0, 0, &look, quads, 2) == 3);
    CHECK(quads[1].corners[0].x == -1 && quads[1].linear && quads[1].pixels == FLIPSHEET_PIXELS_EXACT);
    flipsheet_player_destroy(hero);
    flipsheet_player_destroy(slime);
    flipsheet_atlas_destroy(atlas);
}

static void a_group_orders_zooms_and_leaves_out_what_is_off_the_screen(void) {
    flipsheet_atlas* atlas = load();
    flipsheet_group* group = flipsheet_group_create();
    flipsheet_player* runner = flipsheet_group_add(group, atlas, "run", 1);
    flipsheet_player* tile = flipsheet_group_add_frame(group, atlas, 0, 0);
    const flipsheet_view view = {{-5, -5}, {40, 40}, 2, false};
    flipsheet_quad quads[3];
    flipsheet_event event;
    flipsheet_player_place(flipsheet_group_add(group, atlas, "run", 0), 500, 0, NULL);
    flipsheet_atlas_destroy(atlas);
    flipsheet_group_advance(group, 0.1);
    CHECK(flipsheet_player_next_event(runner, &event) && !flipsheet_player_next_event(tile, &event));
    CHECK(flipsheet_group_quads(group, NULL, NULL, 0) == 3 && flipsheet_group_quads(group, &view, quads, 3) == 2);
    CHECK(quads[0].source.x == 0 && quads[1].source.x == 2 && quads[1].corners[0].x == 8);
    CHECK(flipsheet_group_set_layer(group, tile, 2) && flipsheet_group_quads(group, &view, quads, 3) == 2);
    CHECK(quads[0].source.x == 2);
    flipsheet_player_destroy(runner);
    CHECK(flipsheet_player_play(tile, "hit") && flipsheet_group_quads(group, &view, quads, 3) == 1);
    CHECK(quads[0].source.x == 2);
    flipsheet_group_destroy(group);
}

static void players_follow_a_reload_and_a_broken_file_changes_nothing(void) {
    flipsheet_atlas* atlas = load();
    flipsheet_group* group = flipsheet_group_create();
    flipsheet_player* runner = flipsheet_group_add(group, atlas, "run", 0);
    flipsheet_player* lost = flipsheet_group_add(group, atlas, "hit", 0);
    flipsheet_player* tile = flipsheet_group_add_frame(group, atlas, 0, 0);
    flipsheet_error error;
    flipsheet_quad quads[3];
    flipsheet_player_advance(runner, 0.15);
    write_file("atlas.json", json, 20);
    CHECK(!flipsheet_atlas_reload_if_changed(atlas, &error) && strstr(error.message, "atlas.json"));
    CHECK(flipsheet_player_frame(runner) == 1);
    write_file("atlas.json", edited, strlen(edited));
    CHECK(flipsheet_atlas_reload(atlas, &error) && is(error.message, ""));
    CHECK(flipsheet_player_frame(runner) == 0 && flipsheet_player_time(runner) == 0.15);
    CHECK(flipsheet_player_frame(tile) == 1 && flipsheet_player_frame(lost) == -1);
    CHECK(flipsheet_group_quads(group, NULL, quads, 3) == 2 && quads[0].source.x == 0 && quads[1].source.x == 2);
    CHECK(flipsheet_player_play(lost, "new") && flipsheet_player_quads(lost, NULL, 0) == 1);
    flipsheet_group_destroy(group);
    flipsheet_atlas_destroy(atlas);
}

/* Called with nothing, and with real objects, whose other arguments are null or out of range. */
static void bad_arguments_do_nothing(flipsheet_atlas* atlas, flipsheet_group* group, flipsheet_player* player) {
    CHECK(!flipsheet_player_create(atlas, NULL) && !flipsheet_player_create(atlas, "none"));
    CHECK(!flipsheet_group_add(group, atlas, NULL, 0) && !flipsheet_group_add(group, atlas, "none", 0));
    CHECK(!flipsheet_group_set_layer(group, player, 1) && flipsheet_group_quads(group, NULL, NULL, 5) == 0);
    for (int index = -1; index < 4; index += 4) {
        flipsheet_page page;
        CHECK(!flipsheet_atlas_clip_name(atlas, index) && !flipsheet_atlas_frame_name(atlas, index));
        CHECK(!flipsheet_atlas_pixels(atlas, index, 0) && !flipsheet_atlas_pixels(atlas, 0, index));
        CHECK(!flipsheet_atlas_page(atlas, index, &page) && !flipsheet_group_add_frame(group, atlas, index, 0));
        CHECK(flipsheet_atlas_frame_quads(atlas, index, 0, 0, NULL, NULL, 0) == 0);
    }
    CHECK(!flipsheet_atlas_page(atlas, 0, NULL) && flipsheet_atlas_find_frame(atlas, NULL) == -1);
    CHECK(!flipsheet_player_play(player, NULL) && !flipsheet_player_play(player, "none"));
    CHECK(!flipsheet_player_replay(player, NULL) && !flipsheet_player_play_in_phase(player, NULL));
    CHECK(!flipsheet_player_save(player, NULL) && !flipsheet_player_restore(player, NULL));
    CHECK(!flipsheet_player_box(player, "hurt", 0, NULL) && !flipsheet_player_point(player, NULL, 0, NULL));
    CHECK(!flipsheet_player_overlaps(player, NULL, player, NULL) && !flipsheet_player_next_event(player, NULL));
    CHECK(!flipsheet_player_entered_overlaps(player, "hurt", NULL, "hurt"));
    flipsheet_player_advance(player, NAN);
    flipsheet_player_advance(player, INFINITY);
    flipsheet_player_advance(player, -1);
    flipsheet_player_seek(player, NAN);
    flipsheet_player_set_speed(player, NAN);
    flipsheet_player_set_paused(player, false);
    flipsheet_player_place(player, NAN, INFINITY, NULL);
    flipsheet_group_advance(group, NAN);
    CHECK(flipsheet_player_time(player) == 0 && flipsheet_player_progress(player) == 0);
    CHECK(flipsheet_player_step(player) == (player ? 0 : -1) && !flipsheet_player_finished(player));
    CHECK(flipsheet_player_quads(player, NULL, 5) <= 1 && !flipsheet_atlas_reload_if_changed(atlas, NULL));
    flipsheet_atlas_destroy(atlas);
    flipsheet_group_destroy(group);
    flipsheet_player_destroy(player);
}

static void a_player_turns_dresses_and_holds(void) {
    static const char hero[] =
        "{\"textures\": [{\"image\": \"page.tga\", \"frames\": [" FRAME("a", 0) "," FRAME("b", 2) "]}],"
        "\"meta\": {\"flipsheet\": {\"version\": 2, \"characters\": [\"elf\"], \"frames\": [" PIVOT("a") "," PIVOT("b") "],"
        "\"sets\": [{\"name\": \"elf/go\", \"clips\": {\"down\": \"elf/down\", \"left\": \"elf/left\"}}],"
        "\"slots\": [{\"name\": \"elf/hat\", \"looks\": [{\"name\": \"cap\", \"frames\": {\"a\": \"b\"}}]}],"
        "\"clips\": [" ONCE("elf/down") ", {\"name\": \"elf/left\", \"additive\": true, \"ground_speed\": 30, \"steps\": ["
        "{\"frame\": \"a\", \"flags\": [{\"name\": \"safe\"}],"
        " \"points\": [{\"name\": \"hand\", \"at\": [4, 0], \"angle\": 20}]}]}]}}}";
    flipsheet_atlas* atlas = flipsheet_atlas_load_memory(hero, sizeof hero, NULL, 0, NULL);
    flipsheet_group* group = flipsheet_group_create();
    flipsheet_player* players[2];
    flipsheet_quad quads[2];
    players[0] = flipsheet_player_create(atlas, "elf/go");
    players[1] = flipsheet_group_add(group, atlas, "elf/go", 0);
    for (int i = 0; i < 2; ++i) {
        flipsheet_player* player = players[i];
        flipsheet_options options = flipsheet_default_options();
        flipsheet_vec2 at;
        CHECK(flipsheet_player_facing(player) == FLIPSHEET_FACING_DOWN && !flipsheet_player_flag(player, "safe"));
        CHECK(!flipsheet_player_hang(player, "hand", &at, &options) && !flipsheet_player_look(player, "hat"));
        flipsheet_player_face(player, -2, 1);
        CHECK(flipsheet_player_play(player, "go") && flipsheet_player_facing(player) == FLIPSHEET_FACING_LEFT);
        CHECK(flipsheet_player_flag(player, "safe") && flipsheet_player_ground_speed(player) == 30);
        CHECK(flipsheet_player_wear(player, "hat", "cap") && !flipsheet_player_wear(player, "hat", "crown"));
        CHECK(is(flipsheet_player_look(player, "hat"), "cap") && flipsheet_player_quads(player, quads, 2) == 2);
        CHECK(quads[0].source.x == 0 && quads[1].source.x == 2 && quads[1].blend == FLIPSHEET_BLEND_ADD);
        options.flip_x = true;
        flipsheet_player_place(player, 10, 10, &options);
        CHECK(flipsheet_player_hang(player, "hand", &at, &options));
        CHECK(at.x == 7 && at.y == 9 && options.rotation == -20 && options.flip_x && options.scale == 1);
        CHECK(!flipsheet_player_wear(player, NULL, "cap") && !flipsheet_player_wear(player, "hat", NULL));
        CHECK(!flipsheet_player_flag(player, NULL) && !flipsheet_player_hang(player, "hand", NULL, NULL));
    }
    CHECK(flipsheet_group_quads(group, NULL, quads, 2) == 2 && quads[1].source.x == 2);
    CHECK(flipsheet_player_wear(players[1], "hat", "") && !flipsheet_player_look(players[1], "hat"));
    CHECK(flipsheet_group_quads(group, NULL, quads, 2) == 1);
    flipsheet_player_face(NULL, 1, 0);
    CHECK(flipsheet_player_facing(NULL) == -1 && !flipsheet_player_wear(NULL, "hat", "cap"));
    CHECK(!flipsheet_player_look(NULL, "hat") && flipsheet_player_ground_speed(NULL) == 0);
    flipsheet_player_destroy(players[0]);
    flipsheet_group_destroy(group);
    flipsheet_atlas_destroy(atlas);
}

#ifdef __cplusplus
static void nothing_that_a_frame_calls_allocates() {
    const std::size_t at_first = test::allocations();
    flipsheet_atlas* atlas = load();
    flipsheet_group* group = flipsheet_group_create();
    flipsheet_player* player = flipsheet_group_add(group, atlas, "run", 0);
    const std::size_t loaded = test::allocations();
    for (int frame = 0; frame < 50; ++frame) {
        flipsheet_quad quads[2];
        flipsheet_event event;
        flipsheet_state state;
        flipsheet_atlas_reload_if_changed(atlas, nullptr);
        flipsheet_player_play(player, frame % 20 < 15 ? "run" : "hit");
        flipsheet_group_advance(group, 0.07);
        while (flipsheet_player_next_event(player, &event)) CHECK(event.clip != nullptr);
        flipsheet_player_place(player, 1, 2, nullptr);
        flipsheet_player_entered_overlaps(player, "hit", player, "hurt");
        CHECK(flipsheet_player_save(player, &state) && flipsheet_player_restore(player, &state));
        CHECK(flipsheet_player_quads(player, quads, 2) == 1 && flipsheet_group_quads(group, nullptr, quads, 2) == 1);
    }
#ifdef _WIN32
    CHECK(loaded == at_first);  // A DLL allocates out of this program's sight.
#else
    CHECK(loaded > at_first && test::allocations() == loaded);
#endif
    flipsheet_group_destroy(group);
    flipsheet_atlas_destroy(atlas);
}

static void a_reader_that_throws_is_a_failed_load() {
    flipsheet_error error;
    const flipsheet_read throwing = [](const char*, flipsheet_bytes*, void*) -> bool { throw 1; };
    CHECK(!flipsheet_atlas_load_with("a", throwing, nullptr, &error) && strstr(error.message, "threw"));
}
#endif

int main(void) {
    flipsheet_atlas* atlas = load();
    bad_arguments_do_nothing(atlas, flipsheet_group_create(), flipsheet_player_create(atlas, "run"));
    bad_arguments_do_nothing(NULL, NULL, NULL);
    a_player_outlives_its_atlas_and_gives_its_events_in_order();
    a_state_carries_clip_time_speed_and_pause_to_an_equal_atlas();
    a_path_a_reader_and_memory_give_the_same_pages();
    a_failed_load_names_the_cause();
    boxes_points_and_quads_follow_the_place();
    a_group_orders_zooms_and_leaves_out_what_is_off_the_screen();
    players_follow_a_reload_and_a_broken_file_changes_nothing();
    a_player_turns_dresses_and_holds();
#ifdef __cplusplus
    nothing_that_a_frame_calls_allocates();
    a_reader_that_throws_is_a_failed_load();
#endif
    return failures == 0 ? 0 : 1;
}
