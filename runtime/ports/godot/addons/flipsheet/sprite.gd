@tool
@icon("icon.svg")
class_name FlipsheetSprite
extends Node2D
## Plays the clips of a Flipsheet atlas, with its pivot on the node's position.
##
## A child [Area2D] that is named after a box takes that box's shape on each step. A child
## [Marker2D] that is named after a point follows it, and is hidden on steps that lack it.

## A step with an event was entered, even if it was never drawn.
signal event(name: String, value: String)
## A pass ended and another begins.
signal looped(clip: String)
## A clip has reached its end, or backwards its start, whether or not another follows.
signal finished(clip: String)

enum Clock { IDLE, PHYSICS, MANUAL }

const _Marks := preload("marks.gd")
const _BARE := "(none)"

## The JSON file that Flipsheet exported.
@export_file("*.json") var atlas_path := "":
	set = _set_atlas_path
## The clip that is showing. Setting it plays a clip or a set.
@export var clip: String:
	get:
		return _wanted if Engine.is_editor_hint() or player.asked.is_empty() else player.clip
	set(value):
		_wanted = value
		_play_wanted()
## From -600 to 600. Backwards, a loop wraps and any other clip finishes at its start.
@export var speed := 1.0:
	get:
		return player.speed
	set(value):
		player.speed = value
## The side from which a set is seen.
@export var facing := FlipsheetAtlas.Facing.DOWN:
	get:
		return facing if Engine.is_editor_hint() else player.facing
	set(value):
		facing = value
		player.facing = value
		_show()
## Flips the picture, boxes and points about the pivot.
@export var flip_h := false:
	set(value):
		if value != flip_h:
			flip_h = value
			_pose.x = -_pose.x
			_show(true)
@export var flip_v := false:
	set(value):
		if value != flip_v:
			flip_v = value
			_pose.y = -_pose.y
			_show(true)
## When it advances by itself. Physics keeps its areas in step with the physics engine.
@export var clock := Clock.IDLE:
	set(value):
		clock = value
		_set_clock()
## Plays in the editor.
@export var preview := true:
	set(value):
		preview = value
		_set_clock()

## From 0, in authored order whatever the direction.
var step: int:
	get:
		return player.step
var paused: bool:
	get:
		return player.paused
	set(value):
		player.paused = value
## For the time, the progress and the step's data. After moving it, call [code]advance(0)[/code].
var player := FlipsheetPlayer.new()
## Null without an [member atlas_path].
var sheet: FlipsheetSheet

var _outfit := FlipsheetOutfit.new()
var _wanted := ""
var _shown: FlipsheetStep
var _marks: _Marks
var _marked := false
var _pose := Transform2D.IDENTITY
var _blending: Material


func _notification(what: int) -> void:
	match what:
		NOTIFICATION_INTERNAL_PROCESS:
			advance(get_process_delta_time())
		NOTIFICATION_DRAW:
			_draw_step()
		NOTIFICATION_INTERNAL_PHYSICS_PROCESS:
			advance(get_physics_process_delta_time())
		NOTIFICATION_READY:
			_set_clock()
			_play_wanted()
			_find_marks()
		NOTIFICATION_CHILD_ORDER_CHANGED:
			_marked = false
			_find_marks.call_deferred()
		NOTIFICATION_EDITOR_PRE_SAVE:
			# Otherwise each save would hold the markers of another moment.
			restart()


## Starts a clip or a set, unless it is the one last asked for, so it is safe to call every frame.
## An unknown name is an error, returns false and changes nothing.
func play(clip_name: String) -> bool:
	return _started(clip_name, player.play(clip_name))


## Starts a clip even if it is the one last asked for, as to attack twice.
func replay(clip_name: String) -> bool:
	return _started(clip_name, player.replay(clip_name))


## As [method play], but enters at the same fraction of the cycle, as from walk to run.
func play_in_phase(clip_name: String) -> bool:
	return _started(clip_name, player.play_in_phase(clip_name))


func restart() -> void:
	player.restart()
	_show()


func seek(seconds: float) -> void:
	player.seek(seconds)
	_show()


## Moves on, and emits the signals of all that it passed.
func advance(seconds: float) -> void:
	var passed := player.advance(seconds)
	if _shown != player.step_data:
		_show()
	if not passed.quiet:
		_tell(passed)


## Turns to the set's nearest facing, keeping the time. A zero vector changes nothing.
func face(direction: Vector2) -> void:
	player.face(direction)
	_show()


## An empty look leaves the slot bare. An unknown name is an error, and returns false.
func wear(slot: String, look: String) -> bool:
	if not _outfit.wear(player.atlas, slot, look, player.character):
		push_error('%s: the atlas has no look "%s" in a slot "%s"' % [atlas_path, look, slot])
		return false
	queue_redraw()
	return true


## Empty when the slot is bare.
func get_look(slot: String) -> String:
	var found := player.atlas.find_slot(slot, player.character)
	return _outfit.looks.get(found.name, "") if found else ""


func has_flag(flag: String) -> bool:
	return player.has_flag(flag)


func is_finished() -> bool:
	return player.is_finished()


## The step's boxes of that name, in the node's own space.
func get_boxes(box: String) -> Array[Rect2]:
	return player.step_data.get_boxes(box, _pose)


## The step's points of that name, in the node's own space, as transforms for what hangs there.
func get_points(point: String) -> Array[Transform2D]:
	return player.step_data.get_points(point, _pose)


## See [method FlipsheetPlayer.save].
func save_state() -> Dictionary:
	return player.save()


func restore_state(state: Dictionary) -> bool:
	return player.restore(state) and _started(player.asked, true)


func _started(clip_name: String, found: bool) -> bool:
	if found:
		_wanted = player.asked
		_show()
	else:
		push_error(_fault_with(clip_name))
	return found


func _fault_with(clip_name: String) -> String:
	if not sheet:
		return 'there is no atlas_path, so no clip named "%s"' % clip_name
	if sheet.error and player.atlas.clips.is_empty():
		return sheet.error
	return "%s: %s" % [sheet.path, player.atlas.unknown_clip(clip_name)]


# Until the node is ready, the atlas that has the clip may be yet to come.
func _play_wanted() -> void:
	if player.play(_wanted):
		_show()
	elif _wanted and is_node_ready() and not Engine.is_editor_hint():
		push_error(_fault_with(_wanted))
	update_configuration_warnings()


func _set_atlas_path(value: String) -> void:
	atlas_path = value
	if sheet:
		sheet.reloaded.disconnect(_use_sheet)
	sheet = FlipsheetSheet.open(value) if value else null
	if sheet:
		sheet.reloaded.connect(_use_sheet)
	_use_sheet()


func _use_sheet() -> void:
	var atlas := sheet.atlas if sheet else FlipsheetAtlas.new()
	if not player.rebind(atlas):
		var old := player
		player = FlipsheetPlayer.new(atlas)
		player.speed = old.speed
		player.paused = old.paused
		player.facing = old.facing
	if player.asked.is_empty():
		if Engine.is_editor_hint() and is_node_ready() and _wanted.is_empty() and atlas.clips:
			_wanted = (atlas.sets.keys() + atlas.clips.keys())[0]
		_play_wanted()
	_find_marks()
	notify_property_list_changed()
	update_configuration_warnings()


func _set_clock() -> void:
	var editing := Engine.is_editor_hint()
	set_process_internal(preview if editing else clock == Clock.IDLE)
	set_physics_process_internal(not editing and clock == Clock.PHYSICS)


func _tell(passed: FlipsheetPassed) -> void:
	if Engine.is_editor_hint():
		# The preview stays on its clip, and plays it again.
		for item: FlipsheetEvent in passed:
			if item.kind == FlipsheetEvent.Kind.FINISHED:
				restart()
	elif has_connections(&"event") or has_connections(&"looped") or has_connections(&"finished"):
		for item: FlipsheetEvent in passed:
			if item.kind == FlipsheetEvent.Kind.AUTHORED:
				event.emit(item.name, item.value)
			else:
				(looped if item.kind == FlipsheetEvent.Kind.LOOPED else finished).emit(item.clip)


func _find_marks() -> void:
	for child in get_children():
		if (child is Area2D or child is Marker2D) and not child.renamed.is_connected(_find_marks):
			child.renamed.connect(_find_marks)
			_marks = _marks if _marks else _Marks.new()
	_marked = _marks and _marks.find(self, player.atlas)
	_show(true)


func _show(again := false) -> void:
	if _shown == player.step_data and not again:
		return
	_shown = player.step_data
	queue_redraw()
	if not _marked:
		return
	_marks.move_markers(_shown, _pose)
	# Shapes cannot change while the physics engine reports overlaps. This is still before its step.
	if Engine.is_in_physics_frame():
		_shape_areas.call_deferred()
	else:
		_shape_areas()


func _shape_areas() -> void:
	if _marked:
		_marks.shape_areas(_shown, _pose)


func _draw_step() -> void:
	if not sheet:
		return
	if (_blending or player.clip_data.additive or player.atlas.premultiplied) and not material:
		# Not through the property, which a scene would save.
		_blending = sheet.get_material(player.clip_data.additive)
		var rid := _blending.get_rid() if _blending else RID()
		RenderingServer.canvas_item_set_material(get_canvas_item(), rid)
	if _outfit.looks.is_empty():
		_draw_frame(player.step_data.frame)
	else:
		for frame in _outfit.layers(player.atlas, player.step_data):
			_draw_frame(frame)
	draw_set_transform_matrix(Transform2D.IDENTITY)


func _draw_frame(frame: FlipsheetFrame) -> void:
	var placement := player.step_data.placement(_pose, true, frame)
	for piece in frame.pieces:
		var page := sheet.textures[piece.page]
		var rect := Rect2(Vector2.ZERO, piece.source.size)
		draw_set_transform_matrix(placement * piece.transform)
		draw_texture_rect_region(page, rect, piece.source, Color.WHITE, false, false)


func _validate_property(property: Dictionary) -> void:
	if property.name == "clip" and player.atlas.clips:
		_offer(property, player.atlas.sets.keys() + player.atlas.clips.keys())
	elif property.name == "facing" and player.atlas.sets.is_empty():
		property.usage &= ~PROPERTY_USAGE_EDITOR


# Godot's list of choices has no way to hold a comma or a colon, so such names are typed.
func _offer(property: Dictionary, names: Array) -> void:
	var plain := names.filter(func(it: String) -> bool: return "," not in it and ":" not in it)
	property.hint = PROPERTY_HINT_ENUM if plain == names else PROPERTY_HINT_ENUM_SUGGESTION
	property.hint_string = ",".join(plain)


func _get_property_list() -> Array[Dictionary]:
	var properties: Array[Dictionary] = []
	for slot: FlipsheetAtlas.Slot in player.atlas.slots.values():
		var worn: String = _outfit.looks.get(slot.name, "")
		var usage := PROPERTY_USAGE_DEFAULT if worn else PROPERTY_USAGE_EDITOR
		properties.append({"name": "looks/" + slot.name, "type": TYPE_STRING, "usage": usage})
		_offer(properties[-1], [_BARE] + slot.looks.keys())
	# So that saving a scene while its atlas is missing loses nothing.
	for slot in _outfit.looks:
		if _outfit.looks[slot] and slot not in player.atlas.slots:
			properties.append({"name": "looks/" + slot, "type": TYPE_STRING})
			_offer(properties[-1], [_BARE, _outfit.looks[slot]])
	return properties


func _get(property: StringName) -> Variant:
	if not property.begins_with("looks/"):
		return null
	var look: String = _outfit.looks.get(property.trim_prefix("looks/"), "")
	return look if look else _BARE


func _set(property: StringName, value: Variant) -> bool:
	if not property.begins_with("looks/"):
		return false
	_outfit.looks[property.trim_prefix("looks/")] = "" if value == _BARE else value
	queue_redraw()
	update_configuration_warnings()
	return true


func _get_configuration_warnings() -> PackedStringArray:
	if not sheet:
		return ["Set Atlas Path to a JSON file that Flipsheet exported."]
	var warnings := PackedStringArray()
	for text: String in [sheet.error, sheet.warning]:
		if text:
			warnings.append(text)
	if sheet.error.is_empty() and player.atlas.find(_wanted, player.character).is_empty():
		warnings.append(_fault_with(_wanted))
	for slot in _outfit.looks:
		var look := _outfit.looks[slot]
		if look and (slot not in player.atlas.slots or look not in player.atlas.slots[slot].looks):
			warnings.append('The atlas has no look "%s" in a slot "%s".' % [look, slot])
	return warnings
