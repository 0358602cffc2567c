class_name Bench
extends "check.gd"
## The time of a frame with 10,000 sprites, less that of an empty frame. Nothing is rasterised, but
## each sprite records its drawing again when its step changes. Run it with --fixed-fps 60.

const FOX := "res://flipsheet_example/fox.json"
const COUNT := 10_000
const FRAMES := 32
const ROUNDS := 3

var _atlas := FlipsheetAtlas.load_file(FOX)
var _players: Array[FlipsheetPlayer] = []


func run() -> String:
	unload_current_scene()
	var best := {}
	for i in ROUNDS:
		for add: Callable in [_add_nothing, _add_animated, _add_sprite, _add_player]:
			var crowd := Node2D.new()
			root.add_child(crowd)
			for number in COUNT:
				add.call(crowd, number % 32 / 60.0)
			best[add] = minf(best.get(add, INF), await _frame_time())
			crowd.free()
			_players.clear()
	var peer: float = best[_add_animated] - best[_add_nothing]
	var text := "ms a frame for 10,000: AnimatedSprite2D %.2f" % peer
	for pair: Array in [["FlipsheetSprite", _add_sprite], ["FlipsheetPlayer", _add_player]]:
		var time: float = best[pair[1]] - best[_add_nothing]
		text += ", %s %.2f (%.1f times)" % [pair[0], time, time / peer]
	return text


func _frame_time() -> float:
	await process_frame
	await process_frame
	var start := _milliseconds()
	for i in FRAMES:
		for player in _players:
			player.advance(1.0 / 60.0)
		await process_frame
	return (_milliseconds() - start) / FRAMES


## This thread's time on the processor, where the system tells it.
func _milliseconds() -> float:
	var file := FileAccess.open("/proc/thread-self/schedstat", FileAccess.READ)
	return file.get_line().to_float() / 1e6 if file else Time.get_ticks_usec() / 1e3


func _add_nothing(_crowd: Node, _seconds: float) -> void:
	pass


func _add_animated(crowd: Node, seconds: float) -> void:
	var sprite := AnimatedSprite2D.new()
	sprite.sprite_frames = load("res://checks/plain/fox.tres")
	crowd.add_child(sprite)
	sprite.play("run")
	sprite.set_frame_and_progress(int(seconds * 15.0), fmod(seconds * 15.0, 1.0))


func _add_sprite(crowd: Node, seconds: float) -> void:
	var sprite := FlipsheetSprite.new()
	sprite.atlas_path = FOX
	crowd.add_child(sprite)
	sprite.play("run")
	sprite.seek(seconds)


func _add_player(_crowd: Node, seconds: float) -> void:
	_players.append(FlipsheetPlayer.new(_atlas, "run"))
	_players[-1].seek(seconds)
