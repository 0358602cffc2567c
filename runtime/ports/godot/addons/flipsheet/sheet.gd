@tool
class_name FlipsheetSheet
extends RefCounted
## An atlas with the textures of its pages, shared by the sprites that name its file.
##
## In the editor, and in a game that was started from it, it loads each new export.

signal reloaded

const _LOOK_EVERY_MS := 250
# Filtering has used the multiplied colours; blending and modulate want straight ones.
const _SHADER := """shader_type canvas_item;
render_mode %s;
void fragment() { COLOR.rgb /= max(%s, 0.0001); }
"""

static var _open: Dictionary[String, WeakRef] = {}

var path := ""
var atlas := FlipsheetAtlas.new()
var textures: Array[Texture2D] = []
## Why the last load failed. What was loaded before it stays.
var error := ""
## Why a page may not be drawn as Flipsheet showed it.
var warning := ""

var _materials: Dictionary[String, ShaderMaterial] = {}
var _next_look := 0
var _modified := 0
var _digest := ""


## Never null: look at [member error].
static func open(file: String) -> FlipsheetSheet:
	file = ResourceUID.ensure_path(file)
	var sheet: FlipsheetSheet = _open[file].get_ref() if file in _open else null
	if not sheet:
		sheet = FlipsheetSheet.new()
		sheet.path = file
		sheet._load(false)
		_open[file] = weakref(sheet)
		var tree := Engine.get_main_loop() as SceneTree
		if tree and OS.has_feature("editor"):
			tree.process_frame.connect(sheet._look)
	return sheet


## Returns false, and keeps what it had, when the files cannot be used.
func reload() -> bool:
	_load(true)
	reloaded.emit()
	return error.is_empty()


## What a clip's quads are drawn with; null for the usual way.
func get_material(additive: bool) -> Material:
	if not additive and not atlas.premultiplied:
		return null
	var alpha := "texture(TEXTURE, UV).a" if atlas.premultiplied else "1.0"
	var code := _SHADER % ["blend_add" if additive else "blend_mix", alpha]
	if code not in _materials:
		_materials[code] = ShaderMaterial.new()
		_materials[code].shader = Shader.new()
		_materials[code].shader.code = code
	return _materials[code]


# An export writes the JSON last, and it holds a hash of each page, so it is all there is to watch.
func _look() -> void:
	if Time.get_ticks_msec() < _next_look:
		return
	_next_look = Time.get_ticks_msec() + _LOOK_EVERY_MS
	if not FileAccess.file_exists(path):
		return
	var modified := FileAccess.get_modified_time(path)
	# A file's time is in whole seconds, so a recent one may have been written again.
	if modified != _modified or absf(Time.get_unix_time_from_system() - modified) < 3.0:
		_modified = modified
		if FileAccess.get_md5(path) != _digest:
			reload()


func _load(again: bool) -> void:
	if OS.has_feature("editor"):
		_digest = FileAccess.get_md5(path)
	var fresh := FlipsheetAtlas.load_file(path)
	var pages: Array[Texture2D] = []
	error = fresh.error
	warning = ""
	for i in fresh.images.size():
		var file := path.get_base_dir().path_join(fresh.images[i]).simplify_path()
		var size := Vector2(fresh.page_sizes[i])
		pages.append(_load_page(file, again, fresh.premultiplied))
		if not pages[i]:
			error = "%s: its page %s is missing, or is no image" % [path, file]
		elif size and pages[i].get_size() != size:
			error = "%s: its page %s is not %dx%d; export it again" % [path, file, size.x, size.y]
	if error:
		push_error(error)
		return
	if warning:
		push_warning(warning)
	atlas = fresh
	textures = pages


# An exported game has only what Godot imported. Elsewhere that may be older than the file.
func _load_page(file: String, again: bool, premultiplied: bool) -> Texture2D:
	var settings := ConfigFile.new()
	var imported := settings.load(file + ".import") == OK
	var fix_border: bool = settings.get_value("params", "process/fix_alpha_border", not imported)
	if premultiplied and imported and fix_border:
		warning = "%s is premultiplied: turn off Fix Alpha Border in its import settings" % file
	if not FileAccess.file_exists(file):
		return load(file) as Texture2D if ResourceLoader.exists(file) else null
	var record := "res://.godot/imported/%s-%s.md5" % [file.get_file(), file.md5_text()]
	if imported and not again and FileAccess.file_exists(record):
		if FileAccess.get_md5(file) in FileAccess.get_file_as_string(record):
			return ResourceLoader.load(file, "", ResourceLoader.CACHE_MODE_REPLACE) as Texture2D
	var image := Image.new()
	var bytes := FileAccess.get_file_as_bytes(file)
	var webp := file.get_extension() == "webp"
	if (image.load_webp_from_buffer(bytes) if webp else image.load_png_from_buffer(bytes)) != OK:
		return null
	if fix_border and not premultiplied:
		image.fix_alpha_edges()
	return ImageTexture.create_from_image(image)
