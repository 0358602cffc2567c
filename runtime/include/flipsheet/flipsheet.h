/* Plays an exported atlas from C99, or from any language that can call it. Link flipsheet::c, or ask pkg-config for
 * "flipsheet". It draws nothing itself: it gives pixels to upload and quads to draw.
 *
 *     flipsheet_atlas* atlas = flipsheet_atlas_load("hero.json", NULL);
 *     flipsheet_player* hero = flipsheet_player_create(atlas, "run");
 *
 *     flipsheet_player_advance(hero, seconds);
 *     flipsheet_player_place(hero, x, y, NULL);
 *     size_t count = flipsheet_player_quads(hero, quads, 8);
 *
 * Any pointer may be NULL: where one was needed, the call does nothing and gives NULL, false, 0 or, for an index, -1.
 * Text is UTF-8. Text and pixels that come back are good until their atlas reloads, or it and its players are
 * destroyed. Only loading, reloading, creating, adding, wearing and `flipsheet_atlas_pixels` allocate. An atlas, with
 * its players and groups, is for one thread at a time. No struct here will change its layout. */
#ifndef FLIPSHEET_FLIPSHEET_H
#define FLIPSHEET_FLIPSHEET_H

#include <float.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct flipsheet_atlas flipsheet_atlas;
typedef struct flipsheet_player flipsheet_player;
typedef struct flipsheet_group flipsheet_group;

/* ---- Atlases ---- */

/* "file: place: reason", or empty after a call that succeeded. */
typedef struct flipsheet_error {
    char message[1024];
} flipsheet_error;

typedef struct flipsheet_bytes {
    const void* data;
    size_t size;
} flipsheet_bytes;

/* Gives a whole file, which must stay until the next call or the end of the load. False when there is none. */
typedef bool (*flipsheet_read)(const char* path, flipsheet_bytes* file, void* user);

/* Each loader gives NULL on failure. This one reads the atlas and the images beside it. */
flipsheet_atlas* flipsheet_atlas_load(const char* path, flipsheet_error* error_or_null);
/* The same through the game's own reader, for pack files. Reloading calls it again. */
flipsheet_atlas* flipsheet_atlas_load_with(const char* path, flipsheet_read read, void* user,
                                           flipsheet_error* error_or_null);
/* `images` holds each page's file, in order. With none, everything works but `flipsheet_atlas_pixels`. The bytes may be
 * freed afterwards. */
flipsheet_atlas* flipsheet_atlas_load_memory(const char* json, size_t size, const flipsheet_bytes* images,
                                             size_t image_count, flipsheet_error* error_or_null);
/* Its players go on working, and keep its memory until the last is destroyed. */
void flipsheet_atlas_destroy(flipsheet_atlas* atlas);

/* Cheap enough for every frame. True when the files have changed and loaded: upload the pages again. Players follow,
 * keeping their clip and time. While the files are broken the old atlas plays on, and the error says why. */
bool flipsheet_atlas_reload_if_changed(flipsheet_atlas* atlas, flipsheet_error* error_or_null);
/* The same, without asking the file system whether anything has changed: for pack files. */
bool flipsheet_atlas_reload(flipsheet_atlas* atlas, flipsheet_error* error_or_null);

int flipsheet_atlas_clip_count(const flipsheet_atlas* atlas);
const char* flipsheet_atlas_clip_name(const flipsheet_atlas* atlas, int clip);
int flipsheet_atlas_frame_count(const flipsheet_atlas* atlas);
const char* flipsheet_atlas_frame_name(const flipsheet_atlas* atlas, int frame);
int flipsheet_atlas_find_frame(const flipsheet_atlas* atlas, const char* name);

typedef struct flipsheet_page {
    int width, height;
    const char* image; /* Its file, relative to the atlas. */
} flipsheet_page;

int flipsheet_atlas_page_count(const flipsheet_atlas* atlas);
bool flipsheet_atlas_page(const flipsheet_atlas* atlas, int index, flipsheet_page* page);

/* The kinds of a page's pixels. A game that neither flashes nor multiplies needs only the first. */
enum {
    FLIPSHEET_PIXELS_ART,        /* With the art's colours spread into the clear pixels, for linear filtering. */
    FLIPSHEET_PIXELS_SILHOUETTE, /* White, with the art's alpha. */
    FLIPSHEET_PIXELS_EXACT,      /* As the file has them, for blends that do not weigh colour by alpha. */
    FLIPSHEET_PIXELS_KINDS
};

/* Rows, with no gap between them, of the bytes R, G, B, A, with straight alpha, also from a premultiplied page. */
const uint8_t* flipsheet_atlas_pixels(flipsheet_atlas* atlas, int page, int kind);

/* ---- Playing ---- */

/* NULL when the atlas has no such clip or set. */
flipsheet_player* flipsheet_player_create(flipsheet_atlas* atlas, const char* clip);
/* Also takes a player out of its group. */
void flipsheet_player_destroy(flipsheet_player* player);

/* What shows depends only on the total time, however it is cut up. A negative or non-finite time counts as none. */
void flipsheet_player_advance(flipsheet_player* player, double seconds);

enum { FLIPSHEET_EVENT_AUTHORED, FLIPSHEET_EVENT_LOOPED, FLIPSHEET_EVENT_FINISHED };

/* Only an authored event has a name, a value and a step. No text is NULL. */
typedef struct flipsheet_event {
    int kind;
    int step;
    const char* name;
    const char* value;
    const char* clip;
} flipsheet_event;

/* Gives the events of the last advance, one at each call, and then false. */
bool flipsheet_player_next_event(flipsheet_player* player, flipsheet_event* event);

/* Starts a clip, unless it is the one last asked for. An unknown name gives false and changes nothing. A set's name
 * plays its clip for the way the player faces. In an atlas of several characters, "run" is short for that of the
 * player's own. */
bool flipsheet_player_play(flipsheet_player* player, const char* clip);
/* Starts it in any case, as to attack twice. */
bool flipsheet_player_replay(flipsheet_player* player, const char* clip);
/* Enters it at the same fraction of its cycle, as from walk to run. */
bool flipsheet_player_play_in_phase(flipsheet_player* player, const char* clip);
/* Jumps to a time since the clip's start, and fires nothing. */
void flipsheet_player_seek(flipsheet_player* player, double seconds);
/* From -600 to 600. */
void flipsheet_player_set_speed(flipsheet_player* player, double speed);
double flipsheet_player_speed(const flipsheet_player* player);
void flipsheet_player_set_paused(flipsheet_player* player, bool paused);
bool flipsheet_player_paused(const flipsheet_player* player);

enum {
    FLIPSHEET_FACING_RIGHT,
    FLIPSHEET_FACING_DOWN_RIGHT,
    FLIPSHEET_FACING_DOWN,
    FLIPSHEET_FACING_DOWN_LEFT,
    FLIPSHEET_FACING_LEFT,
    FLIPSHEET_FACING_UP_LEFT,
    FLIPSHEET_FACING_UP,
    FLIPSHEET_FACING_UP_RIGHT
};

/* Turns to the set's facing that is nearest to a vector, y down. It keeps the time. A zero vector changes nothing. */
void flipsheet_player_face(flipsheet_player* player, float x, float y);
int flipsheet_player_facing(const flipsheet_player* player);

/* Replaces what a slot had; "" leaves it bare. An unknown name gives false and changes nothing. Quads follow. */
bool flipsheet_player_wear(flipsheet_player* player, const char* slot, const char* look);
/* NULL when the slot is bare. */
const char* flipsheet_player_look(const flipsheet_player* player, const char* slot);

/* What is showing. Steps count from 0, in authored order. */
const char* flipsheet_player_clip(const flipsheet_player* player);
int flipsheet_player_step(const flipsheet_player* player);
int flipsheet_player_frame(const flipsheet_player* player);
bool flipsheet_player_finished(const flipsheet_player* player);
bool flipsheet_player_flag(const flipsheet_player* player, const char* name);
/* The pixels a second at which to move, at speed 1 and scale 1, so that the feet do not slide; or 0. */
float flipsheet_player_ground_speed(const flipsheet_player* player);
/* Seconds since the clip's start, its length in seconds, and from 0 to 1 how much of that has played. */
double flipsheet_player_time(const flipsheet_player* player);
double flipsheet_player_length(const flipsheet_player* player);
double flipsheet_player_progress(const flipsheet_player* player);

/* A player's clip, time, facing, speed and pause, but not its place or looks. It holds no pointers, so its bytes can be
 * stored. */
typedef struct flipsheet_state {
    uint64_t words[4];
} flipsheet_state;

bool flipsheet_player_save(const flipsheet_player* player, flipsheet_state* state);
/* False, changing nothing, when the state is damaged or this atlas lacks its clips or times them differently. */
bool flipsheet_player_restore(flipsheet_player* player, const flipsheet_state* state);

/* ---- Placing: boxes and points ---- */

typedef struct flipsheet_vec2 {
    float x, y;
} flipsheet_vec2;

typedef struct flipsheet_rect {
    float x, y, w, h;
} flipsheet_rect;

typedef struct flipsheet_color {
    uint8_t r, g, b, a;
} flipsheet_color;

/* As SDL defines and numbers them. */
enum {
    FLIPSHEET_BLEND_NONE = 0,
    FLIPSHEET_BLEND_NORMAL = 1,
    FLIPSHEET_BLEND_ADD = 2,
    FLIPSHEET_BLEND_MODULATE = 4,
    FLIPSHEET_BLEND_MULTIPLY = 8
};

#define FLIPSHEET_OWN_SIZE FLT_MAX

/* Start from `flipsheet_default_options()`: all zeros would show nothing. A NULL pointer to options means those. */
typedef struct flipsheet_options {
    float scale;
    float rotation;         /* Clockwise degrees about the pivot. */
    flipsheet_vec2 stretch; /* Factors along the frame's own axes, about the pivot. */
    flipsheet_vec2 size;    /* Resizes the frame, whose borders keep their size. Either may be FLIPSHEET_OWN_SIZE. */
    float alpha;
    float flash; /* From 0 to 1: how far the art has turned to `flash_color`. */
    flipsheet_color tint;
    flipsheet_color flash_color;
    int blend;
    bool flip_x, flip_y;
    bool snap;   /* Puts the picture on whole pixels. */
    bool tile;   /* Fills `size` by repeating what lies between the borders. */
    bool linear; /* Asks for linear filtering. */
} flipsheet_options;

flipsheet_options flipsheet_default_options(void);

/* Says where the pivot lands, y down, and how the player looks. Boxes, points and quads follow. At first it is 0, 0. */
void flipsheet_player_place(flipsheet_player* player, float x, float y, const flipsheet_options* options);

/* Several may share a name: `index` counts those. False when the step has no such one. */
bool flipsheet_player_box(const flipsheet_player* player, const char* name, int index, flipsheet_rect* box);
bool flipsheet_player_point(const flipsheet_player* player, const char* name, int index, flipsheet_vec2* point);
/* Gives the place and options for something that hangs on a point: the holder's, turned by the point's angle and
 * flipped as the holder is. False when the step has no such point. */
bool flipsheet_player_hang(const flipsheet_player* holder, const char* point, flipsheet_vec2* position,
                           flipsheet_options* options);
/* Whether any box of that name overlaps any of the other's. */
bool flipsheet_player_overlaps(const flipsheet_player* player, const char* name, const flipsheet_player* other,
                               const char* other_name);
/* The same for each step that the last advance entered, so that a short one is not missed at a low game rate. */
bool flipsheet_player_entered_overlaps(const flipsheet_player* player, const char* name, const flipsheet_player* other,
                                       const char* other_name);

/* ---- Drawing ---- */

/* A rectangle of a page, and where it lands. Flipping turns its corners' winding round, so do not cull back faces. */
typedef struct flipsheet_quad {
    const flipsheet_atlas* atlas;
    int page;
    int pixels;                /* Which kind of that page's pixels. */
    flipsheet_rect source;     /* In whole pixels of the page. */
    flipsheet_vec2 corners[4]; /* For the top-left, top-right, bottom-right and bottom-left of `source`. */
    flipsheet_color color;     /* Multiplies the pixels. */
    int blend;
    bool linear;
} flipsheet_quad;

/* Each writes up to `capacity` quads, back to front, and gives how many there are, which may be more. A plain frame is
 * one quad, a flashing one up to two, and a resized, diced or dressed one more. */
size_t flipsheet_player_quads(const flipsheet_player* player, flipsheet_quad* quads, size_t capacity);
size_t flipsheet_atlas_frame_quads(const flipsheet_atlas* atlas, int frame, float x, float y,
                                   const flipsheet_options* options, flipsheet_quad* quads, size_t capacity);

/* ---- Groups: many players, advanced together and drawn in order through a camera ---- */

flipsheet_group* flipsheet_group_create(void);
/* Also destroys the players that are still in it. */
void flipsheet_group_destroy(flipsheet_group* group);

/* Each makes a player like any other. Higher layers are drawn over lower ones. NULL for an unknown clip or frame. */
flipsheet_player* flipsheet_group_add(flipsheet_group* group, flipsheet_atlas* atlas, const char* clip, int layer);
/* This one shows a frame, as for a tile, until it is given a clip. */
flipsheet_player* flipsheet_group_add_frame(flipsheet_group* group, flipsheet_atlas* atlas, int frame, int layer);
/* False when the player is not of this group. */
bool flipsheet_group_set_layer(flipsheet_group* group, flipsheet_player* player, int layer);
/* Advances each player, which then has its events. */
void flipsheet_group_advance(flipsheet_group* group, double seconds);

/* All zeros, or a NULL pointer, shows the whole world as it is. */
typedef struct flipsheet_view {
    flipsheet_vec2 camera; /* The point of the world at the top-left corner. */
    flipsheet_vec2 size;   /* The screen's. What lies outside is left out. */
    float zoom;            /* 0 counts as 1. */
    bool sort_by_y;        /* Within a layer, lower players are in front. Otherwise the later added are. */
} flipsheet_view;

/* As `flipsheet_player_quads`, in the screen's pixels. */
size_t flipsheet_group_quads(flipsheet_group* group, const flipsheet_view* view, flipsheet_quad* quads,
                             size_t capacity);

#ifdef __cplusplus
}
#endif
#endif
