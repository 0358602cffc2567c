@tool
extends RefCounted
## Reads the clips and sets of an atlas whose frames have been read.

const Value := preload("json_value.gd")
const MOST_STEPS := 200_000
const SHORTEST_STEP := 705
const LONGEST_STEP := 3600 * FlipsheetClip.TICKS_PER_SECOND
const DIRECTIONS: Array[String] = ["forward", "reverse", "pingpong", "pingpong_reverse"]

var _atlas: FlipsheetAtlas
var _step_count := 0


func _init(atlas: FlipsheetAtlas) -> void:
	_atlas = atlas


func read(own: Value) -> void:
	var items := own.at("clips").items()
	for item in items:
		_read_clip(item)
	for item in items:
		if item.at("then").text_or():
			_clip_named(item.at("then"))
	if own.faults.is_empty():
		_measure_rings()
	for item in own.at("sets").items():
		_read_set(item)


func _clip_named(name: Value) -> FlipsheetClip:
	if name.text() not in _atlas.clips:
		name.fail('"%s" is no clip' % name.text())
	return _atlas.clips.get(name.text())


func _read_clip(item: Value) -> void:
	var clip := FlipsheetClip.new()
	clip.name = item.at("name").text()
	clip.then = item.at("then").text_or()
	clip.additive = item.at("additive").flag()
	clip.mirrored = item.at("mirror_of").text_or() != ""
	if item.at("ground_speed").exists():
		clip.ground_speed = item.at("ground_speed").number()
	for step in item.at("steps").items():
		clip.steps.append(_read_step(step, clip, item.at("frame_time")))
	_step_count += clip.steps.size()

	var direction := DIRECTIONS.find(item.at("direction").text_or("forward"))
	var passes := item.at("repeat").count(1_000_000)
	var loop_from := item.at("loop_from").count(MOST_STEPS)
	if clip.name in _atlas.clips:
		item.fail('two clips are named "%s"' % clip.name)
	elif clip.steps.is_empty():
		item.fail("it has no steps")
	elif _step_count > MOST_STEPS:
		item.fail("it is over the limit of 200,000 steps")
	elif direction < 0:
		item.at("direction").fail("it must be forward, reverse, pingpong or pingpong_reverse")
	elif loop_from >= clip.steps.size():
		item.fail("it loops from a step past its end")
	elif clip.then and passes == 0:
		item.fail('it loops forever, so it never reaches "%s"' % clip.then)
	elif not clip.lay_out(direction % 2 == 1, direction >= 2, passes, loop_from):
		item.fail("it would play for over a century; loop it instead")
	_atlas.clips[clip.name] = clip


func _read_step(item: Value, clip: FlipsheetClip, frame_time: Value) -> FlipsheetStep:
	var step := FlipsheetStep.new()
	var frame := item.at("frame").text()
	if frame not in _atlas.frames:
		item.at("frame").fail('the atlas has no frame named "%s"' % frame)
	step.frame = _atlas.frames.get(frame)
	step.clip = clip.name
	step.index = clip.steps.size()
	step.mirrored = clip.mirrored
	step.duration = _ticks(frame_time, 1.0, frame_time)
	var hold := item.at("hold")
	if hold.text_or().begins_with("x"):
		step.duration = _ticks(frame_time, _amount(hold, hold.text().substr(1)), hold)
	elif hold.exists():
		step.duration = _ticks(hold, 1.0, hold)
	if item.at("offset").exists():
		step.offset = item.at("offset").vector()
	_read_marks(item, step)
	return step


func _read_marks(item: Value, step: FlipsheetStep) -> void:
	for mark in item.at("events").items():
		var event := FlipsheetEvent.new()
		event.name = mark.at("name").text()
		event.value = mark.at("value").text_or()
		event.clip = step.clip
		event.step = step.index
		step.events.append(event)
	for mark in item.at("boxes").items():
		var box := FlipsheetStep.Box.new()
		var n := mark.at("rect").exactly(4)
		box.name = mark.at("name").text()
		box.rect = Rect2(n[0].number(), n[1].number(), n[2].number(0.0), n[3].number(0.0))
		step.boxes.append(box)
		_atlas.box_names[box.name] = true
	for mark in item.at("points").items():
		var point := FlipsheetStep.Point.new()
		point.name = mark.at("name").text()
		point.position = mark.at("at").vector()
		if mark.at("angle").exists():
			point.angle = deg_to_rad(mark.at("angle").number())
		step.points.append(point)
		_atlas.point_names[point.name] = true
	for mark in item.at("flags").items():
		step.flags.append(mark.at("name").text())
	for mark in item.at("behind").items():
		step.behind.append(mark.at("name").text())


func _ticks(time: Value, times: float, blamed: Value) -> int:
	var text := time.text_or("100ms")
	var second := times * FlipsheetClip.TICKS_PER_SECOND
	var ticks := 0
	if text.ends_with("fps"):
		ticks = FlipsheetClip.round_ticks(second / _amount(time, text.left(-3)))
	else:
		var digits := text.left(-2) if text.ends_with("ms") else ""
		ticks = FlipsheetClip.round_ticks(second / 1000.0 * _amount(time, digits))
	if ticks < SHORTEST_STEP or ticks > LONGEST_STEP:
		blamed.fail("a step lasts from 0.001 ms to one hour")
	return clampi(ticks, SHORTEST_STEP, LONGEST_STEP)


func _amount(time: Value, digits: String) -> float:
	if digits.is_valid_float() and digits.to_float() > 0.0:
		return digits.to_float()
	time.fail('"%s" is not a time such as 12fps or 80ms' % time.text())
	return 1.0


## Sets the ring of one clip in each "then" chain that leads back to itself.
func _measure_rings() -> void:
	var reached_from: Dictionary[String, String] = {}
	for start in _atlas.clips:
		var chain: Array[FlipsheetClip] = []
		var now := start
		while now and now not in reached_from:
			reached_from[now] = start
			chain.append(_atlas.clips[now])
			now = chain[-1].then
		if now.is_empty() or chain.is_empty() or reached_from[now] != start:
			continue
		var ring := 0
		for i in range(chain.find(_atlas.clips[now]), chain.size()):
			ring = mini(ring + chain[i].total, FlipsheetClip.FOREVER + 1)
		if ring <= FlipsheetClip.FOREVER:
			_atlas.clips[now].ring = ring


func _read_set(item: Value) -> void:
	var name := item.at("name").text()
	var clip_set := FlipsheetAtlas.ClipSet.new()
	var nearest := PackedInt32Array()
	clip_set.sides.resize(FlipsheetAtlas.HEADINGS)
	clip_set.facings.resize(FlipsheetAtlas.HEADINGS)
	nearest.resize(FlipsheetAtlas.HEADINGS)
	nearest.fill(2 * FlipsheetAtlas.HEADINGS)
	for key: String in FlipsheetAtlas.Facing:
		var facing: FlipsheetAtlas.Facing = FlipsheetAtlas.Facing[key]
		var side := item.at("clips").at(key.to_lower())
		if side.text_or().is_empty():
			continue
		var clip := _clip_named(side)
		_atlas.set_of.get_or_add(side.text(), clip_set)
		for heading in FlipsheetAtlas.HEADINGS:
			# From the facing to the middle of the heading, in halves of a heading.
			var away := absi(wrapi(2 * (heading - 2 * facing) + 1, -16, 16))
			if away < nearest[heading]:
				nearest[heading] = away
				clip_set.sides[heading] = clip
				clip_set.facings[heading] = facing
	if not clip_set.sides[0]:
		item.fail("it has no clips")
	if name in _atlas.sets:
		item.fail('two sets are named "%s"' % name)
	_atlas.sets[name] = clip_set
