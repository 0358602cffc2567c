@tool
extends RefCounted
## Gives a step's boxes and points to the children of a sprite that are named after them.

# By an area's instance id, which outlasts it.
var _shapes: Dictionary[int, Array] = {}
var _box_names: Dictionary[Area2D, String] = {}
var _point_names: Dictionary[Marker2D, String] = {}


## Returns whether any child is named after a box or a point.
func find(sprite: Node, atlas: FlipsheetAtlas) -> bool:
	_box_names.clear()
	_point_names.clear()
	for child in sprite.get_children():
		for name: String in [child.name.to_snake_case(), child.name]:
			if child is Area2D and name in atlas.box_names:
				_box_names[child as Area2D] = name
			elif child is Marker2D and name in atlas.point_names:
				_point_names[child as Marker2D] = name
	for id: int in _shapes.keys():
		var area := instance_from_id(id) as Area2D
		if area and area not in _box_names:
			for shape: Node in _shapes[id]:
				shape.queue_free()
		if not area or area not in _box_names:
			_shapes.erase(id)
	return not (_box_names.is_empty() and _point_names.is_empty())


func move_markers(step: FlipsheetStep, pose: Transform2D) -> void:
	for marker in _point_names:
		var found := step.get_points(_point_names[marker], pose)
		marker.visible = not found.is_empty()
		if found:
			marker.transform = found[0]


## The shapes are internal children, so a scene does not save them.
func shape_areas(step: FlipsheetStep, pose: Transform2D) -> void:
	for area in _box_names:
		var boxes := step.get_boxes(_box_names[area], pose)
		var shapes: Array = _shapes.get_or_add(area.get_instance_id(), [])
		# One at least, since the editor warns of an area that has none.
		while shapes.size() < maxi(boxes.size(), 1):
			var added := CollisionShape2D.new()
			added.shape = RectangleShape2D.new()
			area.add_child(added, false, Node.INTERNAL_MODE_BACK)
			shapes.append(added)
		for i in shapes.size():
			var node: CollisionShape2D = shapes[i]
			node.visible = i < boxes.size() and boxes[i].has_area()
			if node.visible:
				(node.shape as RectangleShape2D).size = boxes[i].size
				var to_area := area.transform.affine_inverse()
				node.transform = to_area.translated_local(boxes[i].get_center())
			node.disabled = not node.visible
