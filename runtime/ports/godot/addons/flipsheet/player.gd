@tool
class_name FlipsheetPlayer
extends RefCounted
## Says which step of a clip shows when. It needs no node and no images.
##
## What shows depends only on the total time played, however it is cut into updates.

const _Walk := preload("walk.gd")
# Speed is a whole number of these parts, so that scaling time can keep its remainder.
const _UNIT_SPEED := 7_056_000
const _MOST_SPEED := 600
const _FOREVER := FlipsheetClip.FOREVER
const _SECOND := float(FlipsheetClip.TICKS_PER_SECOND)

## What an update gives that stays within its step.
static var nothing := FlipsheetPassed.new()

## Read these; [method rebind] and [method play] change them.
var atlas: FlipsheetAtlas
## The whole name of the clip or set that was last asked for.
var asked := ""
## Whose clip that is, in an atlas of several characters.
var character := ""
var clip_data: FlipsheetClip
var step_data: FlipsheetStep

## The name of the clip that is showing.
var clip: String:
	get:
		return clip_data.name
## From 0, in authored order whatever the direction.
var step: int:
	get:
		return step_data.index
## From -600 to 600. Backwards, a loop wraps and any other clip finishes at its start.
var speed: float:
	get:
		return (-_speed if _backwards else _speed) / float(_UNIT_SPEED)
	set(value):
		_speed = FlipsheetClip.round_ticks(minf(_MOST_SPEED, absf(value)) * _UNIT_SPEED)
		_backwards = value < 0.0 and _speed != 0
		_plain = false
var paused := false:
	set(value):
		paused = value
		_plain = false
## That of the clip that is showing or, if it is in no set, the nearest to the way it was turned.
var facing: FlipsheetAtlas.Facing:
	get = _get_facing, set = _set_facing

var _showing := 0
# Until the step ends; zero once played to the clip's end.
var _left := 0
var _speed := _UNIT_SPEED
var _remainder := 0
var _heading := 3
var _backwards := false
var _stopped := false
# The first step has not given its events yet.
var _fresh := false
# An update is no more than a subtraction.
var _plain := false


## Until it is given a clip that the atlas has, it shows a blank step.
func _init(of_atlas := FlipsheetAtlas.new(), first_clip := "") -> void:
	atlas = of_atlas
	if first_clip and replay(first_clip):
		return
	if first_clip:
		push_error(atlas.error if atlas.error else atlas.unknown_clip(first_clip))
	var blank := FlipsheetClip.new()
	blank.steps.append(FlipsheetStep.new())
	blank.lay_out(false, false, 0, 0)
	_jump(blank, 0)


func advance(seconds: float) -> FlipsheetPassed:
	var ticks := seconds * _SECOND + 0.5
	if _plain and ticks >= 0.0:
		if ticks < _left:
			_left -= int(ticks)
			return nothing
		if _showing != clip_data.last_showing:
			var passed := clip_data.arrival_at(_showing + 1)
			if ticks < _left + passed.only_step.duration:
				_showing += 1
				step_data = passed.only_step
				_left += step_data.duration - int(ticks)
				return passed
	return advance_ticks(FlipsheetClip.round_ticks(seconds * _SECOND))


func advance_ticks(ticks: int) -> FlipsheetPassed:
	var moves := not paused and _speed != 0 and ticks > 0
	if asked.is_empty() or (_stopped and (is_finished() or not moves)):
		return nothing
	var moved := _scaled(mini(ticks, _FOREVER)) if moves else 0
	var over := moved - _left if moves else -1
	if moves and _backwards:
		over = moved - (step_data.duration - _left) - 1 + clip_data.early_finish(_showing)
	var passed := nothing
	if over >= 0 or _fresh:
		passed = _Walk.new(atlas, clip_data, _showing, over, _fresh, _backwards)
	_stopped = false
	_fresh = false
	if over < 0:
		_left += moved if _backwards else -moved
	elif _backwards:
		_jump_back(get_ticks(), get_ticks() - moved)
	else:
		_locate(clip_data, get_ticks() + moved)
	_plain = _speed == _UNIT_SPEED and not (_backwards or paused or _stopped)
	return passed


## Starts a clip or a set, unless it is the one last asked for, so it is safe to call every frame.
## An unknown name returns false and changes nothing.
func play(name: String) -> bool:
	if asked and (asked == name or (character and asked == character + "/" + name)):
		return true
	return replay(name)


## Starts a clip even if it is the one last asked for, as to attack twice.
func replay(name: String) -> bool:
	var found := atlas.find(name, character)
	if found.is_empty():
		return false
	_ask(found)
	restart()
	return true


## As [method play], but enters at the same fraction of the cycle. Fires nothing.
func play_in_phase(name: String) -> bool:
	var before := asked
	var from := clip_data
	var time := get_ticks()
	var stopped := _stopped
	if not play(name):
		return false
	var to := clip_data
	if asked == before:
		return true
	if stopped and time == 0:
		_jump_back(0, 0)
	elif stopped:
		_jump(to, to.length() - (0 if to.ends and to.then.is_empty() else 1))
	else:
		var into := maxi(time - from.cycle_start(), 0) % from.cycle_length()
		var cycle := to.cycle_length()
		var ticks := FlipsheetClip.round_ticks(float(into) * cycle / from.cycle_length())
		_jump(to, to.cycle_start() + mini(ticks, cycle - 1))
	return true


## Returns to the start of the clip last asked for.
func restart() -> void:
	if asked:
		_jump(atlas.clips[asked] if asked in atlas.clips else atlas.sets[asked].sides[_heading], 0)
		_fresh = true


## Jumps to a time since the start of the clip that is showing. Fires nothing.
func seek(seconds: float) -> void:
	_jump(clip_data, FlipsheetClip.round_ticks(seconds * _SECOND))


## Turns to the set's nearest facing, keeping the time. A zero vector changes nothing.
func face(direction: Vector2) -> void:
	if direction == Vector2.ZERO or is_nan(direction.angle()):
		return
	var sixteenths := direction.angle() * 8.0 / PI + 16.0
	if absf(sixteenths - roundf(sixteenths)) < 0.001:
		_head(roundi(sixteenths))
	else:
		_heading = int(sixteenths) % FlipsheetAtlas.HEADINGS
	_turn()


## Whether the step that is showing has that flag.
func has_flag(name: String) -> bool:
	return name in step_data.flags


## True once the last clip of the "then" chain is over or, backwards, once the clip is at its start.
func is_finished() -> bool:
	return _stopped and (_speed == 0 or _backwards != (_left == 0))


## Since the start of the clip that is showing.
func get_ticks() -> int:
	return clip_data.start_of(_showing) + step_data.duration - _left


func get_time() -> float:
	return get_ticks() / _SECOND


## All the clip's passes or, when it is endless, the seconds until it first repeats itself.
func get_length() -> float:
	return clip_data.length() / _SECOND


## From 0 to 1: how much of [method get_length] lies before what is showing.
func get_progress() -> float:
	var time := get_ticks()
	if not clip_data.ends and time >= clip_data.length():
		time = clip_data.loop_start + (time - clip_data.length()) % clip_data.period
	return float(time) / clip_data.length()


## Moves to another atlas, keeping the clip's name and time. Returns false when it lacks the clip.
func rebind(other: FlipsheetAtlas) -> bool:
	if asked and clip not in other.clips:
		return false
	atlas = other
	if asked:
		_ask(asked if atlas.find(asked) else clip)
		_move_to(atlas.clips[clip])
	return true


## All of the player but its atlas, for saved games and rollback. It survives JSON.
func save() -> Dictionary:
	var flags := int(_fresh) | int(paused) << 1 | int(_backwards) << 2 | int(_stopped) << 3
	var numbers := [clip_data.fingerprint, get_ticks(), _speed, _remainder, flags | _heading << 4]
	return {"asked": asked, "clip": clip, "time": "%d %d %d %d %d" % numbers}


## Goes on exactly as the saved player would have. Returns false, and changes nothing, when the
## state is damaged or this atlas lacks its clips or times them differently.
func restore(state: Dictionary) -> bool:
	var wanted := atlas.find(str(state.get("asked")))
	var saved: FlipsheetClip = atlas.clips.get(str(state.get("clip")))
	var n := PackedInt64Array()
	for part in str(state.get("time")).split(" "):
		n.append(part.to_int())
	if wanted.is_empty() or not saved or n.size() != 5 or n[0] != saved.fingerprint:
		return false
	var time := n[1]
	var stopped := n[4] & 8 != 0
	var at_an_end := saved.ends and (time == 0 or (time == saved.total and saved.then.is_empty()))
	var playing := time >= 0 and time < (saved.total if saved.ends else 2 * _FOREVER)
	if not (at_an_end if stopped else playing):
		return false
	if n[2] < 0 or n[2] > _MOST_SPEED * _UNIT_SPEED or n[3] < 0 or n[3] >= _UNIT_SPEED:
		return false
	_ask(wanted)
	if stopped:
		_stop(saved, time != 0)
	else:
		_locate(saved, time)
	_speed = n[2]
	_remainder = n[3]
	_fresh = n[4] & 1 != 0
	paused = n[4] & 2 != 0
	_backwards = n[4] & 4 != 0
	_heading = n[4] >> 4 & 15
	return true


func _ask(name: String) -> void:
	asked = name
	character = atlas.character_of(name)


# What is left of a tick is kept, so no way of cutting time loses any.
func _scaled(ticks: int) -> int:
	if _speed == _UNIT_SPEED:
		return ticks
	var parts := ticks % _UNIT_SPEED * _speed
	parts += _UNIT_SPEED - 1 - _remainder if _backwards else _remainder
	_remainder = _UNIT_SPEED - 1 - parts % _UNIT_SPEED if _backwards else parts % _UNIT_SPEED
	@warning_ignore("integer_division")
	return mini(ticks / _UNIT_SPEED, _FOREVER / _speed) * _speed + parts / _UNIT_SPEED


func _get_facing() -> FlipsheetAtlas.Facing:
	var turns := _turning_set()
	for i in FlipsheetAtlas.HEADINGS if turns else 0:
		if turns.sides[(_heading + i) & 15] == clip_data:
			return turns.facings[(_heading + i) & 15]
	return ((_heading + 1) >> 1 & 7) as FlipsheetAtlas.Facing


func _set_facing(value: FlipsheetAtlas.Facing) -> void:
	_head(2 * value)
	_turn()


# Takes whichever of the two headings at a boundary is nearer to the present one.
func _head(boundary: int) -> void:
	_heading = (boundary if (_heading - boundary) & 15 < 8 else boundary - 1) & 15


# The set asked for if the clip that is showing is of that, or else the clip's first.
func _turning_set() -> FlipsheetAtlas.ClipSet:
	if asked in atlas.sets and asked not in atlas.clips and clip_data in atlas.sets[asked].sides:
		return atlas.sets[asked]
	return atlas.set_of.get(clip)


func _turn() -> void:
	var turns := _turning_set()
	if not turns or asked == clip or turns.sides[_heading] == clip_data:
		return
	var side := turns.sides[_heading]
	# A shorter clip stops just short of its end, so that the next update still gives the notice.
	if not _stopped and side.ends and get_ticks() >= side.total:
		_left += get_ticks() - side.total + 1
	_move_to(side)


# Shows another clip at the same time. A finished clip stays finished.
func _move_to(other: FlipsheetClip) -> void:
	var fresh := _fresh
	if not _stopped or not other.ends:
		_locate(other, get_ticks())
	elif _left == 0:
		_locate(other, other.total)
	else:
		_stop(other, false)
	_fresh = fresh


func _jump(to: FlipsheetClip, time: int) -> void:
	_remainder = 0
	_locate(to, time)


# The steps before loop-from play once, so the passes never run back into them.
func _jump_back(from: int, time: int) -> void:
	var now := clip_data
	var least := now.loop_start if from >= now.loop_start else 0
	if now.ends and time <= 0:
		_stop(now, false)
	elif now.ends or time >= least:
		_locate(now, time)
	else:
		_locate(now, now.loop_start + now.period - 1 - (least - time - 1) % now.period)


# Goes to a time after a clip's start, following "then". Its cost does not grow with the time.
func _locate(now: FlipsheetClip, time: int) -> void:
	while now.ends and time >= now.total:
		if now.then.is_empty():
			_stop(now, true)
			return
		if now.ring != 0 and time >= now.ring:
			time %= now.ring
		else:
			time -= now.total
			now = atlas.clips[now.then]
	# Whole periods are dropped from centuries of playing, so that a clip's time always fits.
	if time > _FOREVER:
		time = _FOREVER + (time - _FOREVER) % now.period
	_show(now, now.showing_at(time))
	_left = now.start_of(_showing) + step_data.duration - time


func _stop(now: FlipsheetClip, at_end: bool) -> void:
	_show(now, now.last_showing if at_end else 0)
	_left = 0 if at_end else step_data.duration
	_stopped = true
	_remainder = 0


func _show(now: FlipsheetClip, showing: int) -> void:
	clip_data = now
	_showing = showing
	step_data = now.step_at(showing)
	_stopped = false
	_fresh = false
	_plain = false
