@tool
class_name FlipsheetPassed
extends RefCounted
## What one update passed. A [code]for[/code] loop gives each [FlipsheetEvent].
##
## It stays the same whatever happens to the player afterwards.

## When true, there is sure to be no event.
var quiet := true
## The step, if the update was the usual kind that enters just one.
var only_step: FlipsheetStep

var _events: Array[FlipsheetEvent] = []


## The usual update, which enters one step. Clips make these once, and players share them.
static func entering(step: FlipsheetStep, notice: FlipsheetEvent) -> FlipsheetPassed:
	var passed := FlipsheetPassed.new()
	passed.only_step = step
	if notice:
		passed._events.append(notice)
	passed._events.append_array(step.events)
	passed.quiet = passed._events.is_empty()
	return passed


## The steps that the update entered, in order, also those that it passed over.
func steps(most := 1000) -> Array[FlipsheetStep]:
	var found: Array[FlipsheetStep] = []
	if only_step and most > 0:
		found.append(only_step)
	return found


func _iter_init(state: Array) -> bool:
	state[0] = 0
	return not quiet


func _iter_next(state: Array) -> bool:
	state[0] += 1
	return state[0] < _events.size()


func _iter_get(index: Variant) -> FlipsheetEvent:
	return _events[index]
