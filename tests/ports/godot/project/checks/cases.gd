extends "check.gd"
## Runs the conformance cases of docs/conformance.md, from the folder that it is given.

const MOST_LISTED := 12

var _player: FlipsheetPlayer
var _outfit: FlipsheetOutfit
var _character := ""
var _saved := ""
var _where := ""


func run() -> String:
	var calls := 0
	for name in DirAccess.get_files_at(arguments[0]):
		var file: Dictionary = read_json(arguments[0].path_join(name))
		var atlas := FlipsheetAtlas.load_file(arguments[0].path_join(file.atlas))
		same(atlas.error, "", name)
		for case: Dictionary in file.cases:
			_player = FlipsheetPlayer.new(atlas, case.clip)
			_character = _player.character
			_outfit = FlipsheetOutfit.new()
			for i: int in case.calls.size():
				_where = "%s, %s, call %d" % [name, case.name, i]
				_call(case.calls[i])
				calls += 1
	var refused: Array = read_json(arguments[0].path_join("refused/atlases.json"))
	for item: Dictionary in refused:
		var error := FlipsheetAtlas.parse(item.text).error
		var word: String = {"newer": "newer", "foreign": "another tool"}.get(item.kind, " ")
		expect(word in error, "refusing %s: %s" % [item.name, error])
	expect(calls > 0 and refused.size() > 0, "there are cases")
	return "%d calls of the conformance cases, and %d refused atlases" % [calls, refused.size()]


func _call(line: Dictionary) -> void:
	var made: Array = line.call
	var result: Variant = null
	match made[0]:
		"advance":
			_compare_passed(_player.advance(made[1]), line)
		"play", "replay", "play_in_phase", "restart", "seek":
			result = _player.callv(made[0], made.slice(1))
		"speed":
			_player.speed = made[1]
		"pause":
			_player.paused = made[1]
		"face":
			_player.face(Vector2(made[1], made[2]))
		"save":
			_saved = JSON.stringify(_player.save())
		"restore":
			result = _player.restore(JSON.parse_string(_saved))
		"wear":
			result = _outfit.wear(_player.atlas, made[1], made[2], _character)
		"place":
			_compare_placed(pose_of(made[3], Vector2(made[1], made[2])), made[3], line)
		"measure":
			same(str(_player.clip_data.length()), line.length, _where)
			same(_player.get_progress(), line.progress, _where, 0.000001)
			same(_player.clip_data.ground_speed, line.ground_speed, _where)
		_:
			expect(false, _where + ": an unknown call")
	same(result, line.get("result"), _where)
	var facing: String = FlipsheetAtlas.Facing.find_key(_player.facing)
	var shows := [_player.clip, _player.step, str(_player.get_ticks()), _player.is_finished()]
	same(shows + [facing.to_lower()], line.shows, _where)


func _compare_passed(passed: FlipsheetPassed, line: Dictionary) -> void:
	var events := []
	for event: FlipsheetEvent in passed:
		var authored := "%d:%s:%s" % [event.step, event.name, event.value]
		events.append(event.clip + ":" + [authored, "looped", "finished"][event.kind])
		if events.size() == MOST_LISTED:
			break
	same(events, line.events, _where + ": events")
	var entered := []
	for step in passed.steps(MOST_LISTED):
		entered.append("%s:%d" % [step.clip, step.index])
	same(entered, line.entered, _where + ": entered")


func _compare_placed(pose: Transform2D, given: Dictionary, line: Dictionary) -> void:
	var step := _player.step_data
	var snap: bool = given.get("snap", true)
	same(Array(step.flags).filter(_player.has_flag), line.flags, _where + ": flags")
	same(_player.clip_data.additive, line.additive, _where + ": additive")

	var names := []
	var boxes := []
	for box in step.boxes:
		var rect := step.get_boxes(box.name, pose, snap)[names.count(box.name)]
		boxes.append([box.name, rect.position.x, rect.position.y, rect.size.x, rect.size.y])
		names.append(box.name)
	same(boxes, line.boxes, _where + ": boxes")

	names.clear()
	var points := []
	for point in step.points:
		var hung := step.get_points(point.name, pose, snap)[names.count(point.name)]
		points.append([point.name] + _numbers(hung))
		names.append(point.name)
	var wanted := []
	for point: Array in line.points:
		var hung := given.merged({"rotation": point[3], "flip_x": point[4]}, true)
		wanted.append([point[0]] + _numbers(pose_of(hung, Vector2(point[1], point[2]))))
	same(points, wanted, _where + ": points")

	var quads := []
	for frame in _outfit.layers(_player.atlas, step):
		for piece in frame.pieces:
			var source := piece.source
			quads.append([piece.page, source.position.x, source.position.y, source.size.x, source.size.y])
			for corner: Vector2 in [Vector2.ZERO, Vector2.RIGHT, Vector2.ONE, Vector2.DOWN]:
				var at := step.placement(pose, snap, frame) * piece.transform * (corner * source.size)
				quads[-1] += [at.x, at.y]
	same(quads, line.quads, _where + ": quads")


func _numbers(pose: Transform2D) -> Array:
	return [pose.x.x, pose.x.y, pose.y.x, pose.y.y, pose.origin.x, pose.origin.y]
