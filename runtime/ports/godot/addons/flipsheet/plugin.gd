@tool
extends EditorPlugin
## A path is no dependency to Godot, so an export of chosen scenes would leave out their atlases.

var _exporter := Exporter.new()


func _enter_tree() -> void:
	add_export_plugin(_exporter)


func _exit_tree() -> void:
	remove_export_plugin(_exporter)


class Exporter:
	extends EditorExportPlugin

	var _added: Dictionary[String, bool] = {}

	func _get_name() -> String:
		return "Flipsheet"

	func _export_begin(_tags: PackedStringArray, _debug: bool, _path: String, _flags: int) -> void:
		_added.clear()

	func _export_file(path: String, type: String, _features: PackedStringArray) -> void:
		var chosen := [
			EditorExportPreset.EXPORT_SELECTED_SCENES, EditorExportPreset.EXPORT_SELECTED_RESOURCES
		]
		if type != "PackedScene" or get_export_preset().get_export_filter() not in chosen:
			return
		var state := (load(path) as PackedScene).get_state()
		for node in state.get_node_count():
			for i in state.get_node_property_count(node):
				if state.get_node_property_name(node, i) == &"atlas_path":
					_add_atlas(ResourceUID.ensure_path(str(state.get_node_property_value(node, i))))

	func _add_atlas(path: String) -> void:
		var atlas := FlipsheetAtlas.load_file(path)
		if atlas.error:
			return
		_add(path)
		for image in atlas.images:
			_add(path.get_base_dir().path_join(image).simplify_path())
		# Nor is a class that a script names, so the sprite would come without the other scripts.
		var folder := (FlipsheetSprite as Script).resource_path.get_base_dir()
		for file in DirAccess.get_files_at(folder):
			if file.get_extension() == "gd" and file != "plugin.gd":
				_add(folder.path_join(file))

	func _add(path: String) -> void:
		if path not in _added:
			_added[path] = true
			add_file(path, FileAccess.get_file_as_bytes(path), false)
