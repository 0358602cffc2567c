/* Draws the scenes through the C interface and the raylib sample's adapter. */
#include "../../../samples/raylib/flipsheet_raylib.h"
#include "scene.h"

enum { MOST_QUADS = 8192 };

static void draw_all(Art* art, const flipsheet_quad* quads, size_t count) {
    if (count > MOST_QUADS) abort();
    draw_quads(art, quads, count);
}

int main(int argc, char** argv) {
    static flipsheet_quad quads[MOST_QUADS];
    if (argc != 4) return 2;
    SetTraceLogLevel(LOG_WARNING);
    InitWindow(SCENE_SIDE, SCENE_SIDE, "");
    Art art = {.atlas = flipsheet_atlas_load(argv[1], NULL)};
    FILE* scenes = fopen(argv[2], "r");
    FILE* pixels = fopen(argv[3], "wb");
    for (Scene scene; scenes && pixels && read_scene(scenes, &scene);) {
        BeginDrawing();
        ClearBackground((Color){SCENE_RED, SCENE_GREEN, SCENE_BLUE, 255});
        flipsheet_group* group = flipsheet_group_create();
        for (Call call; scene.count-- > 0 && read_call(scenes, &call);) {
            flipsheet_player* player = flipsheet_group_add(group, art.atlas, call.clip, call.layer);
            flipsheet_player_advance(player, call.seconds);
            flipsheet_player_place(player, call.x, call.y, &call.options);
            if (!scene.grouped) draw_all(&art, quads, flipsheet_player_quads(player, quads, MOST_QUADS));
        }
        if (scene.grouped) draw_all(&art, quads, flipsheet_group_quads(group, &scene.view, quads, MOST_QUADS));
        flipsheet_group_destroy(group);
        rlDrawRenderBatchActive();
        const Image screen = LoadImageFromScreen();
        fwrite(screen.data, 4, (size_t)SCENE_SIDE * SCENE_SIDE, pixels);
        UnloadImage(screen);
        EndDrawing();
    }
    return pixels && fclose(pixels) == 0 ? 0 : 1;
}
