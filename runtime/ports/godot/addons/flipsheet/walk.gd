@tool
extends FlipsheetPassed
## Replays any update as it is read, since a long one can pass millions of steps.

const Walk := preload("walk.gd")

var _atlas: FlipsheetAtlas
var _first_clip: FlipsheetClip
var _first_showing: int
var _first_over: int
var _first_entered: bool
var _backwards: bool

var _clip: FlipsheetClip
var _showing: int
## How far the update reaches past the showing; negative when it ends inside.
var _over: int
## The step that the update entered last, or null.
var _entered: FlipsheetStep
var _given: int


func _init(
	atlas: FlipsheetAtlas, clip: FlipsheetClip, showing: int, over: int, entered: bool, back: bool
) -> void:
	quiet = false
	_atlas = atlas
	_first_clip = clip
	_first_showing = showing
	_first_over = over
	_first_entered = entered
	_backwards = back


func steps(most := 1000) -> Array[FlipsheetStep]:
	var walk := Walk.new(
		_atlas, _first_clip, _first_showing, _first_over, _first_entered, _backwards
	)
	var found: Array[FlipsheetStep] = []
	walk._rewind()
	while found.size() < most:
		if walk._entered:
			found.append(walk._entered)
		if walk._over < 0:
			break
		walk._move()
	return found


func _iter_init(state: Array) -> bool:
	_rewind()
	return _iter_next(state)


func _iter_next(state: Array) -> bool:
	state[0] = null
	while not state[0]:
		if _entered and _given < _entered.events.size():
			state[0] = _entered.events[_given]
			_given += 1
		elif _over < 0:
			return false
		else:
			state[0] = _move()
	return true


func _iter_get(event: Variant) -> FlipsheetEvent:
	return event


func _rewind() -> void:
	_clip = _first_clip
	_showing = _first_showing
	_over = _first_over
	_entered = _clip.step_at(_showing) if _first_entered else null
	_given = 0


## Returns the notice that lies between the two showings, if any.
func _move() -> FlipsheetEvent:
	var notice: FlipsheetEvent = null
	if _clip.early_finish(_showing) == 1 if _backwards else _showing == _clip.last_showing:
		notice = _clip.finished
		if _backwards or _clip.then.is_empty():
			_entered = null
			_over = -1
			return notice
		_clip = _atlas.clips[_clip.then]
		_showing = 0
	else:
		if _clip.loops_before(_showing) if _backwards else _clip.loops_after(_showing):
			notice = _clip.looped
		_showing = _clip.before(_showing) if _backwards else _showing + 1
	_entered = _clip.step_at(_showing)
	_given = 0
	_over -= _entered.duration - (_clip.early_finish(_showing) if _backwards else 0)
	return notice
