extends Node2D
## The fox runs up to a crate and breaks it, again and again.

const RUN_SPEED := 90.0
const REACH := 32.0

@onready var fox: FlipsheetSprite = $Fox
@onready var crate: Area2D = $Crate
@onready var footstep: AudioStreamPlayer = $Footstep


func _ready() -> void:
	footstep.stream = _make_thud()


func _physics_process(delta: float) -> void:
	var away := crate.position.x - fox.position.x
	if fox.clip == "attack":
		return
	fox.flip_h = away < 0.0
	if absf(away) > REACH:
		fox.play("run")
		fox.position.x += signf(away) * RUN_SPEED * delta
	else:
		fox.replay("attack")


func _on_fox_event(event_name: String, value: String) -> void:
	if event_name == "footstep":
		print("footstep, ", value)
		footstep.play()


# The Hit area has the shape of the step's "hit" box, and none on the other steps.
func _on_hit_area_entered(area: Area2D) -> void:
	print("hit the crate on step %d of %s" % [fox.step, fox.clip])
	($Sparks as CPUParticles2D).position = ($Fox/Tip as Marker2D).global_position
	($Sparks as CPUParticles2D).restart()
	area.position.x = 260.0 - area.position.x


func _make_thud() -> AudioStreamWAV:
	var samples := PackedByteArray()
	for i in 2000:
		samples.append(int(100.0 * sin(i * 0.02) * exp(-i / 400.0)) & 0xFF)
	var sound := AudioStreamWAV.new()
	sound.data = samples
	return sound
