@tool
class_name FlipsheetStep
extends RefCounted
## One use of a frame in a clip, with what the artist set on it.

var clip := ""
## From 0, in authored order whatever the direction.
var index := 0
var frame := FlipsheetFrame.new()
## In ticks.
var duration := FlipsheetClip.TICKS_PER_SECOND
var offset := Vector2.ZERO
var events: Array[FlipsheetEvent] = []
var boxes: Array[Box] = []
var points: Array[Point] = []
var flags := PackedStringArray()
## The slots that this step draws behind the body.
var behind := PackedStringArray()
## Its clip was mirrored from another, so what hangs on its points is flipped.
var mirrored := false


## From the pixels of [param layer], or of the step's own frame, to the world. [param pose] takes
## the pivot there. With [param snap], an upright picture is put on whole pixels.
func placement(pose: Transform2D, snap := true, layer: FlipsheetFrame = null) -> Transform2D:
	var reach := pose.basis_xform((layer if layer else frame).pivot - offset)
	if snap:
		pose.origin = (pose.origin + Vector2(0.5, 0.5)).floor()
		if is_zero_approx(pose.x.x) or is_zero_approx(pose.x.y):
			reach = (reach + Vector2(0.5, 0.5)).floor()
	pose.origin -= reach
	return pose


## The upright bounds of the boxes of that name, placed as by [method placement].
func get_boxes(name: String, pose := Transform2D.IDENTITY, snap := true) -> Array[Rect2]:
	var found: Array[Rect2] = []
	for box in boxes:
		if box.name == name:
			found.append(placement(pose, snap) * box.rect)
	return found


## For each point of that name, the pose of what hangs there: turned by the point's angle, and
## flipped as the holder is.
func get_points(name: String, pose := Transform2D.IDENTITY, snap := true) -> Array[Transform2D]:
	var found: Array[Transform2D] = []
	for point in points:
		if point.name == name:
			var hung := pose.rotated(-point.angle if pose.determinant() < 0.0 else point.angle)
			hung.origin = placement(pose, snap) * point.position
			found.append(hung * Transform2D.FLIP_X if mirrored else hung)
	return found


class Box:
	var name := ""
	var rect := Rect2()


class Point:
	var name := ""
	var position := Vector2.ZERO
	## Clockwise radians.
	var angle := 0.0
