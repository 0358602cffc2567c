extends "check.gd"
## Checks what FlipsheetSprite adds to the player. Its arguments: flipsheet, and the fox's project.

const FOX := "res://flipsheet_example/fox.json"
const STEP := 1.0 / 15.0

var _errors := Errors.new()


func run() -> String:
	OS.add_logger(_errors)
	await _advances_by_itself()
	_emits_signals()
	await _drives_areas_and_markers()
	_is_saved_in_a_scene()
	_explains_errors()
	await _reloads()
	same(_errors.take(), [], "errors")
	OS.remove_logger(_errors)
	return "the node's clock, signals, areas, markers, scenes, errors and reloading"


func _add(clip: String, path := FOX) -> FlipsheetSprite:
	var sprite := FlipsheetSprite.new()
	sprite.clip = clip
	sprite.atlas_path = path
	sprite.clock = FlipsheetSprite.Clock.MANUAL
	root.add_child(sprite)
	return sprite


func _advances_by_itself() -> void:
	var sprites: Array[FlipsheetSprite] = [_add("run"), _add("run"), _add("run")]
	for clock: FlipsheetSprite.Clock in FlipsheetSprite.Clock.values():
		sprites[clock].clock = clock
	await create_timer(0.3).timeout
	var moved := sprites.map(func(sprite: FlipsheetSprite) -> bool: return sprite.player.get_time() > 0.1)
	same(moved, [true, true, false], "which clocks run")
	expect(sprites[0].sheet == sprites[1].sheet, "sprites share a sheet")


func _emits_signals() -> void:
	var fox := _add("run")
	var heard := []
	fox.event.connect(func(name: String, value: String) -> void: heard.append(name + ":" + value))
	fox.looped.connect(func(clip: String) -> void: heard.append("looped " + clip))
	fox.finished.connect(func(clip: String) -> void: heard.append("finished " + clip))
	fox.advance(8 * STEP)
	same(heard, ["footstep:left", "footstep:right", "looped run", "footstep:left"], "a loop")
	heard.clear()
	var state := fox.save_state()
	fox.play("attack")
	fox.advance(7 * STEP)
	same([heard, fox.clip, fox.step], [["swing:", "finished attack"], "idle", 0], "then")
	same([fox.restore_state(state), fox.clip, fox.restore_state({})], [true, "run", false], "states")


func _drives_areas_and_markers() -> void:
	var fox := _add("attack")
	var hit := Area2D.new()
	var tip := Marker2D.new()
	hit.position = Vector2(7, 3)
	tip.name = "tip"
	fox.position = Vector2(100, 100)
	fox.add_child(hit)
	fox.add_child(tip)
	await process_frame
	hit.name = "Hit"
	same([await _solid(Vector2(120, 90)), tip.visible], [false, false], "before the blow")
	fox.advance(2 * STEP)
	same(fox.get_boxes("hit"), [Rect2(12, -35, 18, 33)], "the box")
	same([await _solid(Vector2(129, 97)), await _solid(Vector2(131, 97))], [true, false], "the area")
	same([tip.visible, tip.global_position], [true, Vector2(122, 91)], "the marker")
	fox.flip_h = true
	same([await _solid(Vector2(71, 97)), await _solid(Vector2(120, 90))], [true, false], "flipped")
	same([tip.global_position, tip.transform.x], [Vector2(78, 91), Vector2.LEFT], "flipped")

	var twin: FlipsheetSprite = fox.duplicate()
	root.add_child(twin)
	same(twin.get_node("Hit").get_child_count(true), 1, "the shapes of a copy")
	twin.free()

	# Games change the clip when the physics engine reports a hit, at which time shapes are locked.
	var target := Area2D.new()
	var shape := CollisionShape2D.new()
	shape.shape = CircleShape2D.new()
	target.add_child(shape)
	target.position = Vector2(80, 80)
	hit.area_entered.connect(func(_area: Area2D) -> void: fox.play("idle"))
	root.add_child(target)
	await _solid(Vector2.ZERO)
	target.free()
	same([fox.clip, await _solid(Vector2(80, 90))], ["idle", false], "after a hit")
	hit.free()
	tip.free()
	fox.play("attack")
	fox.advance(2 * STEP)
	await process_frame


func _solid(point: Vector2) -> bool:
	for i in 3:
		await physics_frame
	await process_frame
	var query := PhysicsPointQueryParameters2D.new()
	query.position = point
	query.collide_with_areas = true
	return not root.world_2d.direct_space_state.intersect_point(query).is_empty()


func _is_saved_in_a_scene() -> void:
	var fox := _add("walk")
	fox.speed = -2.0
	fox.flip_h = true
	fox.set("looks/hair", "red")
	var scene := PackedScene.new()
	scene.pack(fox)
	var copy: FlipsheetSprite = scene.instantiate()
	same([copy.player.clip, copy.speed, copy.flip_h], ["walk", -2.0, true], "a scene's sprite")
	same(copy.get("looks/hair"), "red", "a look that the atlas lacks for now")
	expect(copy.player != fox.player, "it has a player of its own")
	copy.free()


func _explains_errors() -> void:
	var fox := _add("run")
	same([fox.play("fly"), fox.wear("hair", "red"), fox.clip], [false, false, "run"], "unknown names")
	_add("", "res://nothing.json")
	var errors := _errors.take()
	same(errors.size(), 3, "errors")
	expect('fox.json: the atlas has no clip named "fly"; it has "idle", "walk"' in errors[0], errors[0])
	expect('no look "red" in a slot "hair"' in errors[1], errors[1])
	same(errors[2], "res://nothing.json: file not found", "a missing atlas")


func _reloads() -> void:
	var path := "res://checks/live/fox.json"
	_export(path, [])
	var fox := _add("run", path)
	var before := fox.sheet.textures.size()
	fox.advance(3 * STEP)
	# Twice, so that the second is within the second of the first.
	for side in [100, 128] as Array[int]:
		_export(path, ["--max-size", str(side), "--image", "png" if side == 100 else "webp"])
		await create_timer(0.6).timeout
		var widths := fox.sheet.textures.map(func(page: Texture2D) -> int: return page.get_width())
		expect(widths.size() > before and widths.max() in range(side - 27, side + 1), "pages %s" % [widths])
	same([fox.clip, fox.step], ["run", 3], "its place after a reload")

	var settings := ConfigFile.new()
	settings.set_value("params", "process/fix_alpha_border", true)
	settings.save("res://checks/live/fox.page0.png.import")
	_export(path, ["--premultiply"])
	await create_timer(0.6).timeout
	expect("turn off Fix Alpha Border" in str(_errors.take()), "a warning of spoilt pages")

	FileAccess.open(path, FileAccess.WRITE).store_string('{"frames": ')
	await create_timer(0.6).timeout
	same([_errors.take().size(), fox.play("walk")], [1, true], "a damaged export is reported once")
	for file in DirAccess.get_files_at(path.get_base_dir()):
		DirAccess.remove_absolute(path.get_base_dir().path_join(file))


func _export(path: String, flags: Array) -> void:
	var words := ["export", arguments[1], "-o", ProjectSettings.globalize_path(path), "--force"]
	same(OS.execute(arguments[0], words + flags), 0, "exporting")


class Errors:
	extends Logger

	var _logged := []

	func take() -> Array:
		var taken := _logged
		_logged = []
		return taken

	func _log_error(
		_function: String,
		_file: String,
		_line: int,
		code: String,
		rationale: String,
		_notify: bool,
		_type: int,
		_traces: Array[ScriptBacktrace]
	) -> void:
		_logged.append(code + rationale)
