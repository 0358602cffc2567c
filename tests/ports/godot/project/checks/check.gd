extends SceneTree
## A check passes when it prints a last line that starts with "Passed", and Godot logs no error.

var arguments := OS.get_cmdline_user_args()

var _failures := 0


func _initialize() -> void:
	await process_frame
	@warning_ignore("redundant_await")
	var summary := await run()
	print("Failed: " if _failures else "Passed: ", summary)
	quit(1 if _failures else 0)


## Returns what was checked.
func run() -> String:
	expect(false, "the check has no run()")
	return ""


func expect(holds: bool, what: String) -> void:
	if not holds:
		_failures += 1
		if _failures <= 20:
			print("FAILED ", what)


## Numbers may differ by the tolerance, also within lists.
func same(got: Variant, wanted: Variant, what: String, tolerance := 0.01) -> void:
	expect(_alike(got, wanted, tolerance), "%s: got %s, not %s" % [what, got, wanted])


func read_json(path: String) -> Variant:
	return JSON.parse_string(FileAccess.get_file_as_string(path))


func pose_of(pose: Dictionary, position: Vector2) -> Transform2D:
	var stretch: Array = pose.get("stretch", [1, 1])
	var factors: Vector2 = Vector2(stretch[0], stretch[1]) * pose.get("scale", 1.0)
	factors *= Vector2(-1 if pose.get("flip_x") else 1, -1 if pose.get("flip_y") else 1)
	var turn := Vector2.from_angle(deg_to_rad(pose.get("rotation", 0.0)))
	if fmod(pose.get("rotation", 0.0), 90.0) == 0.0:
		turn = turn.round()
	return Transform2D(turn * factors.x, -turn.orthogonal() * factors.y, position)


func _alike(a: Variant, b: Variant, tolerance: float) -> bool:
	if a is Array and b is Array:
		var alike: bool = a.size() == b.size()
		for i: int in a.size():
			alike = alike and _alike(a[i], b[i], tolerance)
		return alike
	if (a is int or a is float) and (b is int or b is float):
		return absf(a - b) <= tolerance
	return typeof(a) == typeof(b) and a == b
