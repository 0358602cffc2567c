/* Reads the scenes that compare.py writes. Each drawing program takes ATLAS SCENES PIXELS, and writes RGBA bytes. */
#ifndef SCENE_H
#define SCENE_H

#include <flipsheet/flipsheet.h>

#include <stdio.h>

enum { SCENE_SIDE = 128, SCENE_RED = 40, SCENE_GREEN = 90, SCENE_BLUE = 140 };

typedef struct Scene {
    int grouped;
    int count;
    flipsheet_view view;
} Scene;

typedef struct Call {
    char clip[32];
    double seconds;
    float x, y;
    int layer;
    flipsheet_options options;
} Call;

static inline bool read_scene(FILE* file, Scene* scene) {
    int sorted = 0;
    const int read = fscanf(file, "%d %d %f %f %f %d", &scene->grouped, &scene->count, &scene->view.camera.x,
                            &scene->view.camera.y, &scene->view.zoom, &sorted);
    scene->view.sort_by_y = sorted != 0;
    scene->view.size.x = scene->view.size.y = SCENE_SIDE;
    return read == 6;
}

static inline bool read_color(FILE* file, flipsheet_color* color) {
    color->a = 255;
    return fscanf(file, "%hhu %hhu %hhu", &color->r, &color->g, &color->b) == 3;
}

static inline bool read_call(FILE* file, Call* call) {
    flipsheet_options* to = &call->options;
    int flags[5] = {0};
    const int read =
        fscanf(file, "%31s %lf %f %f %d %f %f %f %f %f %f %f %f %d %d %d %d %d %d", call->clip, &call->seconds,
               &call->x, &call->y, &call->layer, &to->scale, &to->rotation, &to->stretch.x, &to->stretch.y, &to->size.x,
               &to->size.y, &to->alpha, &to->flash, &to->blend, &flags[0], &flags[1], &flags[2], &flags[3], &flags[4]);
    to->flip_x = flags[0] != 0;
    to->flip_y = flags[1] != 0;
    to->snap = flags[2] != 0;
    to->tile = flags[3] != 0;
    to->linear = flags[4] != 0;
    if (read == 19 && to->size.x == 0) to->size.x = to->size.y = FLIPSHEET_OWN_SIZE;
    return read == 19 && read_color(file, &to->tint) && read_color(file, &to->flash_color);
}

#endif
