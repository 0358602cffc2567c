/* Draws Flipsheet's quads with raylib. Copy it into your game. */
#ifndef FLIPSHEET_RAYLIB_H
#define FLIPSHEET_RAYLIB_H

#include <flipsheet/flipsheet.h>
#include <raylib.h>
#include <rlgl.h>

#include <stdlib.h>

/* An atlas, and its textures: each is made when it is first drawn from. */
typedef struct Art {
    flipsheet_atlas* atlas;
    Texture2D* textures;
    int texture_count;
} Art;

/* Call it after a reload, and before the window closes. */
static inline void drop_textures(Art* art) {
    for (int i = 0; i < art->texture_count; ++i) UnloadTexture(art->textures[i]);
    free(art->textures);
    art->textures = NULL;
    art->texture_count = 0;
}

/* One for each page, kind of pixels and filter, since raylib's batches do not end when a filter changes. */
static inline Texture2D texture_for(Art* art, const flipsheet_quad* quad) {
    if (!art->textures) {
        const int count = flipsheet_atlas_page_count(art->atlas) * FLIPSHEET_PIXELS_KINDS * 2;
        art->textures = calloc(count, sizeof *art->textures);
        if (!art->textures) abort();
        art->texture_count = count;
    }
    Texture2D* texture = &art->textures[(quad->page * FLIPSHEET_PIXELS_KINDS + quad->pixels) * 2 + quad->linear];
    flipsheet_page page;
    if (texture->id == 0 && flipsheet_atlas_page(art->atlas, quad->page, &page)) {
        void* pixels = (void*)flipsheet_atlas_pixels(art->atlas, quad->page, quad->pixels);
        *texture = LoadTextureFromImage((Image){pixels, page.width, page.height, 1, PIXELFORMAT_UNCOMPRESSED_R8G8B8A8});
        SetTextureFilter(*texture, quad->linear ? TEXTURE_FILTER_BILINEAR : TEXTURE_FILTER_POINT);
        SetTextureWrap(*texture, TEXTURE_WRAP_CLAMP);
    }
    return *texture;
}

static inline void begin_blend(int blend) {
    if (blend == FLIPSHEET_BLEND_NONE) rlSetBlendFactors(RL_ONE, RL_ZERO, RL_FUNC_ADD);
    if (blend == FLIPSHEET_BLEND_MODULATE) rlSetBlendFactors(RL_ZERO, RL_SRC_COLOR, RL_FUNC_ADD);
    if (blend == FLIPSHEET_BLEND_MULTIPLY) rlSetBlendFactors(RL_DST_COLOR, RL_ONE_MINUS_SRC_ALPHA, RL_FUNC_ADD);
    BeginBlendMode(blend == FLIPSHEET_BLEND_NORMAL ? BLEND_ALPHA
                   : blend == FLIPSHEET_BLEND_ADD  ? BLEND_ADDITIVE
                                                   : BLEND_CUSTOM);
}

/* Each call ends raylib's batch, so give it many quads at once, as from a group. */
static inline void draw_quads(Art* art, const flipsheet_quad* quads, size_t count) {
    rlDrawRenderBatchActive();
    rlDisableBackfaceCulling();
    for (const flipsheet_quad* quad = quads; quad < quads + count; ++quad) {
        const Texture2D texture = texture_for(art, quad);
        const flipsheet_rect from = quad->source;
        const flipsheet_vec2* at = quad->corners;
        begin_blend(quad->blend);
        rlSetTexture(texture.id);
        rlBegin(RL_QUADS);
        rlColor4ub(quad->color.r, quad->color.g, quad->color.b, quad->color.a);
        for (int corner = 0; corner < 4; ++corner) {
            /* Rounded as in flipsheet::sdl, which decides a pixel that lies just between two of the art. */
            rlTexCoord2f((from.x + (corner == 1 || corner == 2 ? from.w : 0)) * (1 / (float)texture.width),
                         (from.y + (corner >= 2 ? from.h : 0)) * (1 / (float)texture.height));
            rlVertex2f(at[corner].x, at[corner].y);
        }
        rlEnd();
        rlSetTexture(0);
    }
    EndBlendMode();
    rlDrawRenderBatchActive();
    rlEnableBackfaceCulling();
}

#endif
