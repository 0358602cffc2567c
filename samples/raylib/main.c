/* The fox in raylib. The arrow keys run, and Space swings. With --demo it runs for two seconds by itself. */
#include "flipsheet_raylib.h"

#include <stdio.h>
#include <string.h>

int main(int argc, char** argv) {
    if (argc < 2) {
        fputs("Give the atlas: samples/starter/art/fox.json\n", stderr);
        return 2;
    }
    const bool demo = argc > 2 && strcmp(argv[2], "--demo") == 0;
    flipsheet_error error;
    Art art = {.atlas = flipsheet_atlas_load(argv[1], &error)};
    flipsheet_player* fox = flipsheet_player_create(art.atlas, "idle");
    if (!fox) {
        fprintf(stderr, "%s\n", art.atlas ? "The atlas has no clip \"idle\"." : error.message);
        return 1;
    }
    SetTraceLogLevel(LOG_WARNING);
    InitWindow(640, 360, "Flipsheet in raylib");
    SetTargetFPS(60);
    flipsheet_options look = flipsheet_default_options();
    look.scale = 4;
    float x = 100;
    int footsteps = 0;

    for (int frame = 0; !WindowShouldClose() && !(demo && frame == 120); ++frame) {
        const float seconds = demo ? 1 / 60.0F : GetFrameTime();
        const int run = demo ? 1 : IsKeyDown(KEY_RIGHT) - IsKeyDown(KEY_LEFT);
        if (flipsheet_atlas_reload_if_changed(art.atlas, NULL)) drop_textures(&art);
        if (IsKeyPressed(KEY_SPACE)) flipsheet_player_replay(fox, "attack");
        if (strcmp(flipsheet_player_clip(fox), "attack") != 0) {
            flipsheet_player_play(fox, run != 0 ? "run" : "idle");
            if (run != 0) look.flip_x = run < 0;
            x += (float)run * 220 * seconds;
        }
        flipsheet_player_advance(fox, seconds);
        look.flash = look.flash > 0 ? look.flash - 4 * seconds : 0;
        for (flipsheet_event event; flipsheet_player_next_event(fox, &event);) {
            if (strcmp(event.name, "footstep") == 0) ++footsteps;
            if (strcmp(event.name, "swing") == 0) look.flash = 1;
        }
        flipsheet_player_place(fox, x, 300, &look);

        BeginDrawing();
        ClearBackground(SKYBLUE);
        flipsheet_quad quads[2];
        const size_t count = flipsheet_player_quads(fox, quads, 2);
        draw_quads(&art, quads, count < 2 ? count : 2);
        flipsheet_rect hit;
        if (flipsheet_player_box(fox, "hit", 0, &hit))
            DrawRectangleLinesEx((Rectangle){hit.x, hit.y, hit.w, hit.h}, 2, RED);
        DrawText(TextFormat("%d footsteps", footsteps), 16, 16, 20, DARKBLUE);
        EndDrawing();
    }
    printf("%d footsteps\n", footsteps);
    drop_textures(&art);
    CloseWindow();
    flipsheet_player_destroy(fox);
    flipsheet_atlas_destroy(art.atlas);
    return 0;
}
