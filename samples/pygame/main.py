"""The fox in pygame, through Flipsheet's C interface. The arrow keys run, and Space swings."""

import argparse
import ctypes
import ctypes.util
import os
from ctypes import POINTER, byref, c_bool, c_char_p, c_double, c_float, c_int, c_size_t, c_uint8, c_void_p

import pygame

Pair = c_float * 2
Color = c_uint8 * 4


# These follow flipsheet.h, field by field.
class Page(ctypes.Structure):
    _fields_ = [("width", c_int), ("height", c_int), ("image", c_char_p)]


class Event(ctypes.Structure):
    _fields_ = [("kind", c_int), ("step", c_int), ("name", c_char_p), ("value", c_char_p), ("clip", c_char_p)]


class Options(ctypes.Structure):
    _fields_ = [("scale", c_float), ("rotation", c_float), ("stretch", Pair), ("size", Pair), ("alpha", c_float),
                ("flash", c_float), ("tint", Color), ("flash_color", Color), ("blend", c_int), ("flip_x", c_bool),
                ("flip_y", c_bool), ("snap", c_bool), ("tile", c_bool), ("linear", c_bool)]


class Quad(ctypes.Structure):
    _fields_ = [("atlas", c_void_p), ("page", c_int), ("pixels", c_int), ("source", c_float * 4),
                ("corners", Pair * 4), ("color", Color), ("blend", c_int), ("linear", c_bool)]


def open_library(path: str) -> ctypes.CDLL:
    library = ctypes.CDLL(path)

    def declare(name: str, result: object, *arguments: object) -> None:
        function = getattr(library, "flipsheet_" + name)
        function.restype, function.argtypes = result, arguments

    declare("atlas_load", c_void_p, c_char_p, c_void_p)
    declare("atlas_destroy", None, c_void_p)
    declare("atlas_page_count", c_int, c_void_p)
    declare("atlas_page", c_bool, c_void_p, c_int, POINTER(Page))
    declare("atlas_pixels", c_void_p, c_void_p, c_int, c_int)
    declare("atlas_reload_if_changed", c_bool, c_void_p, c_void_p)
    declare("default_options", Options)
    declare("player_create", c_void_p, c_void_p, c_char_p)
    declare("player_destroy", None, c_void_p)
    declare("player_advance", None, c_void_p, c_double)
    declare("player_next_event", c_bool, c_void_p, POINTER(Event))
    declare("player_play", c_bool, c_void_p, c_char_p)
    declare("player_replay", c_bool, c_void_p, c_char_p)
    declare("player_clip", c_char_p, c_void_p)
    declare("player_place", None, c_void_p, c_float, c_float, POINTER(Options))
    declare("player_quads", c_size_t, c_void_p, POINTER(Quad), c_size_t)
    return library


def load_pages(library: ctypes.CDLL, atlas: int) -> list[pygame.surface.Surface]:
    surfaces = []
    for index in range(library.flipsheet_atlas_page_count(atlas)):
        page = Page()
        library.flipsheet_atlas_page(atlas, index, byref(page))
        pixels = ctypes.string_at(library.flipsheet_atlas_pixels(atlas, index, 0), page.width * page.height * 4)
        surfaces.append(pygame.image.frombuffer(pixels, (page.width, page.height), "RGBA").convert_alpha())
    return surfaces


def draw(screen: pygame.surface.Surface, pages: list[pygame.surface.Surface], quad: Quad) -> None:
    """A quad as a blit: flipped, scaled, turned and tinted. A flash or another blend would need more."""
    corners = [pygame.math.Vector2(*corner) for corner in quad.corners]
    top, left = corners[1] - corners[0], corners[3] - corners[0]
    picture = pages[quad.page].subsurface(pygame.Rect(*quad.source))
    picture = pygame.transform.scale(picture, (round(top.length()), round(left.length())))
    picture = pygame.transform.flip(picture, False, top.x * left.y < top.y * left.x)
    picture = pygame.transform.rotate(picture, -top.as_polar()[1])
    picture.fill(pygame.Color(*quad.color), special_flags=pygame.BLEND_RGBA_MULT)
    corner = (corners[0] + corners[2] - pygame.math.Vector2(picture.get_size())) / 2
    screen.blit(picture, (round(corner.x), round(corner.y)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("atlas")
    parser.add_argument("--library", default=ctypes.util.find_library("flipsheet") or "libflipsheet.so.0")
    parser.add_argument("--demo", metavar="PICTURE", help="run for two seconds, and save the last picture")
    arguments = parser.parse_args()

    library = open_library(arguments.library)
    error = ctypes.create_string_buffer(1024)  # A flipsheet_error.
    atlas = library.flipsheet_atlas_load(os.fsencode(arguments.atlas), error)
    fox = library.flipsheet_player_create(atlas, b"idle")
    if not fox:
        raise SystemExit(error.value.decode(errors="replace") or 'The atlas has no clip "idle".')

    pygame.display.init()
    screen = pygame.display.set_mode((640, 360))
    pages = load_pages(library, atlas)
    look = library.flipsheet_default_options()
    look.scale = 4
    clock, event, quads = pygame.time.Clock(), Event(), (Quad * 2)()
    x, footsteps, frame = 100.0, 0, 0

    while not pygame.event.peek(pygame.QUIT) and not (arguments.demo and frame == 120):
        frame += 1
        seconds = 1 / 60 if arguments.demo else clock.tick(60) / 1000
        for happened in pygame.event.get(exclude=pygame.QUIT):
            if happened.type == pygame.KEYDOWN and happened.key == pygame.K_SPACE:
                library.flipsheet_player_replay(fox, b"attack")
        keys = pygame.key.get_pressed()
        run = 1 if arguments.demo else keys[pygame.K_RIGHT] - keys[pygame.K_LEFT]
        if library.flipsheet_atlas_reload_if_changed(atlas, None):
            pages = load_pages(library, atlas)
        if library.flipsheet_player_clip(fox) != b"attack":
            library.flipsheet_player_play(fox, b"run" if run else b"idle")
            look.flip_x = run < 0 if run else look.flip_x
            x += run * 220 * seconds
        library.flipsheet_player_advance(fox, seconds)
        while library.flipsheet_player_next_event(fox, byref(event)):
            footsteps += event.name == b"footstep"

        screen.fill((140, 200, 235))
        library.flipsheet_player_place(fox, x, 300, byref(look))
        for quad in quads[:library.flipsheet_player_quads(fox, quads, len(quads))]:
            draw(screen, pages, quad)
        pygame.display.flip()

    if arguments.demo:
        pygame.image.save(screen, arguments.demo)
    print(footsteps, "footsteps")
    library.flipsheet_player_destroy(fox)
    library.flipsheet_atlas_destroy(atlas)


if __name__ == "__main__":
    main()
