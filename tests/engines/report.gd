
# Follows the lines from docs/engines.md, and prints what the sprite was given.
func _init():
	var hero = make_hero()
	var clips = {}
	for name in hero.frames.get_animation_names():
		var frames = []
		for i in hero.frames.get_frame_count(name):
			var texture = hero.frames.get_frame(name, i)
			var rect = texture.region
			var corner = hero.offset + texture.margin.position - (texture.get_size() / 2 if hero.centered else Vector2())
			frames.append({"image": texture.atlas.resource_path.get_file(), "corner": [corner.x, corner.y],
				"symmetric": hero.offset * -2 == texture.get_size(),
				"rect": [rect.position.x, rect.position.y, rect.size.x, rect.size.y]})
		clips[name] = {"speed": hero.frames.get_animation_speed(name), "loops": hero.frames.get_animation_loop(name),
			"frames": frames}
	var file = File.new()
	file.open("res://report.json", File.WRITE)
	file.store_string(to_json(clips))
	file.close()
	hero.free()
	quit()
