extends "check.gd"
## Compares Godot's screen with the SDL runtime's pictures, in the folder that it is given. The
## scenes' atlases are in res://checks/atlases, so that Godot has imported their pages.

var _viewport := SubViewport.new()


func run() -> String:
	var file: Dictionary = read_json(arguments[0].path_join("scenes.json"))
	var background := ColorRect.new()
	background.color = Color8(file.background[0], file.background[1], file.background[2])
	background.size = Vector2.ONE * file.side
	_viewport.size = background.size
	_viewport.render_target_update_mode = SubViewport.UPDATE_ALWAYS
	_viewport.canvas_item_default_texture_filter = Viewport.DEFAULT_CANVAS_ITEM_TEXTURE_FILTER_NEAREST
	_viewport.add_child(background)
	root.add_child(_viewport)

	var plain := 0
	for scene: Dictionary in file.scenes:
		var wanted := Image.load_from_file(arguments[0].path_join(scene.picture))
		var sprite := _sprite_of(scene)
		if scene.atlas.begins_with("plain/"):
			_compare(await _picture(_animated_like(sprite)), wanted, scene, "godot4 " + scene.name)
			plain += 1
		_compare(await _picture(sprite), wanted, scene, scene.name)
	var steps := await _compare_plain_export()
	expect(plain > 0 and steps > 0, "there are scenes")
	var counts := [file.scenes.size(), plain, steps]
	return "%d scenes as SDL draws them; the godot4 export in %d, and on all its %d steps" % counts


func _sprite_of(scene: Dictionary) -> FlipsheetSprite:
	var sprite := FlipsheetSprite.new()
	var pose: Dictionary = scene.pose
	sprite.clock = FlipsheetSprite.Clock.MANUAL
	sprite.atlas_path = "res://checks/atlases".path_join(scene.atlas)
	sprite.play(scene.clip)
	if scene.get("face"):
		sprite.face(Vector2(scene.face[0], scene.face[1]))
	for slot: String in scene.get("wear", {}):
		sprite.wear(slot, scene.wear[slot])
	sprite.advance(scene.seconds)
	sprite.flip_h = pose.get("flip_x", false)
	sprite.flip_v = pose.get("flip_y", false)
	var unflipped := pose.merged({"flip_x": false, "flip_y": false}, true)
	sprite.transform = pose_of(unflipped, Vector2(scene.x, scene.y))
	return sprite


func _animated_like(sprite: FlipsheetSprite) -> AnimatedSprite2D:
	var animated := AnimatedSprite2D.new()
	animated.sprite_frames = load("res://checks/plain/fox.tres")
	animated.animation = sprite.clip
	animated.frame = sprite.step
	animated.transform = sprite.transform
	animated.flip_h = sprite.flip_h
	animated.flip_v = sprite.flip_v
	return animated


## Each step's time, and its picture beside the add-on's, plain and flipped.
func _compare_plain_export() -> int:
	var frames: SpriteFrames = load("res://checks/plain/fox.tres")
	var count := 0
	for clip: FlipsheetClip in FlipsheetAtlas.load_file("res://checks/atlases/plain/hero.json").clips.values():
		same(frames.get_animation_loop(clip.name), not clip.ends, clip.name)
		for showing in clip.steps.size():
			var name := "godot4 %s %d" % [clip.name, showing]
			var seconds := frames.get_frame_duration(clip.name, showing) / frames.get_animation_speed(clip.name)
			same(seconds, clip.step_at(showing).duration / 705.6e6, name, 1e-6)
			for flipped: bool in [false, true]:
				var scene := {"atlas": "plain/hero.json", "clip": clip.name, "x": 64, "y": 90}
				scene.merge({"seconds": clip.start_of(showing) / 705.6e6, "pose": {"flip_x": flipped}})
				var sprite := _sprite_of(scene)
				var animated := _animated_like(sprite)
				animated.frame = showing
				_compare(await _picture(animated), await _picture(sprite), {}, name)
			count += 1
	return count


func _picture(node: Node) -> Image:
	_viewport.add_child(node)
	await process_frame
	await RenderingServer.frame_post_draw
	node.free()
	return _viewport.get_texture().get_image()


func _compare(got: Image, wanted: Image, limits: Dictionary, name: String) -> void:
	got.convert(Image.FORMAT_RGB8)
	wanted.convert(Image.FORMAT_RGB8)
	var a := got.get_data()
	var b := wanted.get_data()
	var tolerance: int = limits.get("tolerance", 0)
	var strays := 0
	for i in range(0, 0 if a == b else a.size(), 3):
		var away := maxi(absi(a[i] - b[i]), maxi(absi(a[i + 1] - b[i + 1]), absi(a[i + 2] - b[i + 2])))
		strays += int(away > tolerance)
	if strays > limits.get("strays", 0):
		var path := ProjectSettings.globalize_path("res://%s.png" % name.validate_filename())
		got.save_png(path)
		expect(false, "%s: %d pixels differ; see %s" % [name, strays, path])
