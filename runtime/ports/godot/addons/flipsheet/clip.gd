@tool
class_name FlipsheetClip
extends RefCounted
## A clip, laid out for playing.
##
## A showing is one appearance of a step, counted from the clip's start. Times are in ticks.

## Holds 1 ms, and one frame at all the usual rates, exactly.
const TICKS_PER_SECOND := 705_600_000
## About a century. Longer times count as this one, so that sums cannot overflow.
const FOREVER := 1 << 61

var name := ""
## In authored order, whatever the direction.
var steps: Array[FlipsheetStep] = []
## The name of the clip that follows, if any.
var then := ""
## Its light is added to what lies behind it.
var additive := false
var mirrored := false
## The pixels a second at which to move it, so that its feet do not slide; or zero.
var ground_speed := 0.0
## False when it loops for ever.
var ends := false
var loop_start := 0
## After this time the passes repeat.
var period := 0
var total := 0
## When "then" leads back here, the time that takes; otherwise zero.
var ring := 0
var last_showing := FOREVER
## Of its name and timing.
var fingerprint := 0
var looped := FlipsheetEvent.new()
var finished := FlipsheetEvent.new()

# The first pass and one period, after which the showings repeat.
var _order: Array[FlipsheetStep] = []
var _arrivals: Array[FlipsheetPassed] = []
var _starts := PackedInt64Array([0])
var _count := 0
var _cycle := 0
var _per_pass := 0
var _loop_from := 0
var _pingpong := false


static func round_ticks(ticks: float) -> int:
	if not ticks > 0.0 or is_inf(ticks):
		return 0
	return int(ticks + 0.5) if ticks < FOREVER else FOREVER


## Returns false when the passes would last over a century.
func lay_out(reverse: bool, turns: bool, passes: int, loop_from: int) -> bool:
	_order = steps.duplicate()
	if reverse:
		_order.reverse()
	_count = steps.size()
	_loop_from = loop_from
	_pingpong = turns and loop_from < _count - 1
	_per_pass = _count - loop_from - int(_pingpong)
	if _pingpong:
		_order.append_array(_order.slice(_count - 2, loop_from - 1 - _count, -1))
	_order.append_array(_order.slice(_count - _per_pass, _count))
	_cycle = _order.size() - _count
	for step in _order:
		var notice := looped if loops_after(_arrivals.size() - 1) else null
		_arrivals.append(FlipsheetPassed.entering(step, notice))
		_starts.append(_starts[-1] + step.duration)
	loop_start = _starts[loop_from]
	period = _starts[-1] - _starts[_count]
	var timing := [name, then, reverse, turns, passes, loop_from, _starts]
	fingerprint = var_to_str(timing).md5_buffer().decode_s64(0)
	looped.kind = FlipsheetEvent.Kind.LOOPED
	finished.kind = FlipsheetEvent.Kind.FINISHED
	looped.clip = name
	finished.clip = name
	ends = passes != 0
	if ends:
		@warning_ignore("integer_division")
		if passes > (FOREVER - _starts[_count]) / period:
			return false
		last_showing = _count - 1 + (passes - 1) * _per_pass
		total = start_of(last_showing + 1)
	return true


## All the passes or, when it is endless, the time until it first repeats itself.
func length() -> int:
	return total if ends else loop_start + period


## The stretch that a phase is a fraction of starts here.
func cycle_start() -> int:
	return 0 if last_showing == _count - 1 else loop_start


func cycle_length() -> int:
	return total if last_showing == _count - 1 else period


func step_at(showing: int) -> FlipsheetStep:
	return _order[showing if showing < _count else _count + (showing - _count) % _cycle]


## What an update passes that comes to that showing from the one before.
func arrival_at(showing: int) -> FlipsheetPassed:
	return _arrivals[showing if showing < _count else _count + (showing - _count) % _cycle]


func start_of(showing: int) -> int:
	@warning_ignore("integer_division")
	var periods := maxi(showing - _count, 0) / _cycle
	return _starts[showing - periods * _cycle] + periods * period


func showing_at(time: int) -> int:
	@warning_ignore("integer_division")
	var periods := maxi(time - _starts[_count], 0) / period
	return _starts.bsearch(time - periods * period, false) - 1 + periods * _cycle


## Whether another pass begins after that showing.
func loops_after(showing: int) -> bool:
	if showing < _count - 1 or showing == last_showing:
		return false
	return (showing - _count + 1) % _per_pass == 0


## The showing that playing backwards comes to.
func before(showing: int) -> int:
	return showing_at(loop_start + period - 1) if _wraps_before(showing) else showing - 1


## As forwards, ping-pong loops on leaving the step that it turns on.
func loops_before(showing: int) -> bool:
	return _wraps_before(showing) or loops_after(showing if _pingpong else showing - 1)


## Backwards, a clip that ends finishes on reaching its start; other steps are left on passing it.
func early_finish(showing: int) -> int:
	return int(ends and showing == 0)


func _wraps_before(showing: int) -> bool:
	return not ends and (showing == 0 or showing == _loop_from)
