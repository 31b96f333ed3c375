extends SceneTree
# Saves a scene's collision for Leeway, from the command line.

const SceneFile = preload("scene_file.gd")
const USAGE: String = "godot --headless --script addons/leeway/save_scene.gd -- LEVEL.tscn OUT.ini [--force]"


func _initialize() -> void:
	_save.call_deferred()


func _save() -> void:
	var words: PackedStringArray = OS.get_cmdline_user_args()
	if words.size() < 2 or words.slice(2) not in [PackedStringArray(), PackedStringArray(["--force"])]:
		_fail("Usage: " + USAGE)
		return
	if FileAccess.file_exists(words[1]) and words.size() == 2:
		_fail("%s already exists; pass --force to overwrite it" % words[1])
		return
	var packed: PackedScene = load(words[0]) as PackedScene
	if packed == null:
		_fail("%s is not a scene of this project" % words[0])
		return
	var level: Node = packed.instantiate()
	root.add_child(level)
	quit(0 if SceneFile.save(level, words[1]) == OK else 1)


func _fail(message: String) -> void:
	printerr(message)
	quit(1)
