@tool
class_name FlipsheetAtlas
extends RefCounted
## What Flipsheet exports, without its images. Players share one, so do not change it.

## Clockwise on the screen.
enum Facing { RIGHT, DOWN_RIGHT, DOWN, DOWN_LEFT, LEFT, UP_LEFT, UP, UP_RIGHT }

## A heading is a sixteenth of the circle, clockwise from the right.
const HEADINGS := 16
const _Reader := preload("atlas_reader.gd")

## Where the file is wrong and why. An atlas that has an error holds nothing else.
var error := ""
## Each page's file, relative to the atlas.
var images := PackedStringArray()
var page_sizes: Array[Vector2i] = []
## The pages hold colours that are multiplied by their alpha.
var premultiplied := false
var frames: Dictionary[String, FlipsheetFrame] = {}
var clips: Dictionary[String, FlipsheetClip] = {}
var sets: Dictionary[String, ClipSet] = {}
## By a clip's name, the first set that it is in.
var set_of: Dictionary[String, ClipSet] = {}
var slots: Dictionary[String, Slot] = {}
var characters := PackedStringArray()
## The names of all the steps' boxes, and of their points.
var box_names: Dictionary[String, bool] = {}
var point_names: Dictionary[String, bool] = {}


## Never null: look at [member error].
static func parse(text: String) -> FlipsheetAtlas:
	return _Reader.new().read(text)


## Never null: look at [member error].
static func load_file(path: String) -> FlipsheetAtlas:
	var file := FileAccess.open(path, FileAccess.READ)
	var atlas := parse(file.get_as_text()) if file else FlipsheetAtlas.new()
	if not file:
		atlas.error = error_string(FileAccess.get_open_error()).to_lower()
	if atlas.error:
		atlas.error = "%s: %s" % [path, atlas.error]
	return atlas


## The whole name of a clip or a set, also given a character's short one. Empty when there is none.
func find(name: String, character := "") -> String:
	if name in clips or name in sets:
		return name
	return find(character + "/" + name) if character else ""


## The character's slot of that short name, or else the one of that whole name; or null.
func find_slot(name: String, character := "") -> Slot:
	return slots.get(character + "/" + name if character else name, slots.get(name))


## Whose clip or set that is, in an atlas of several characters; otherwise empty.
func character_of(name: String) -> String:
	var prefix := name.get_slice("/", 0)
	return prefix if prefix != name and prefix in characters else ""


## What to tell someone who asked for a clip that is not there.
func unknown_clip(name: String) -> String:
	var known := '"%s"' % '", "'.join(clips.keys().slice(0, 20)) if clips else "none"
	return 'the atlas has no clip named "%s"; it has %s' % [name, known]


## Clips that are one action, seen from several sides.
class ClipSet:
	## By heading.
	var sides: Array[FlipsheetClip] = []
	var facings: Array[Facing] = []


## A layer of a character.
class Slot:
	var name := ""
	var behind := false
	## For each look, the frame that goes with each of the body's.
	var looks: Dictionary[String, Dictionary] = {}
