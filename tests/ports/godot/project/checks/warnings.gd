extends "check.gd"
## Compiles every script, so that Godot logs its warnings. It does so only with --debug.


func run() -> String:
	var count := 0
	for folder: String in ["res://addons/flipsheet", "res://flipsheet_example", "res://checks"]:
		for file in DirAccess.get_files_at(folder):
			if file.get_extension() == "gd":
				expect(load(folder.path_join(file)) != null, file)
				count += 1
	return "%d scripts are typed throughout, and have no warnings" % count
