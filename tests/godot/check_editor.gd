@tool
extends EditorPlugin
# In the editor: opens the game, tunes its mover, and uses the add-on's menu item.

var _failures: int = 0
var _frames: int = 0  # since the first scan, which reloads this script


func _process(_delta: float) -> void:
	var files: EditorFileSystem = EditorInterface.get_resource_filesystem()
	if files.is_scanning() or files.get_file_type("res://game.tscn") == "":
		return
	_frames += 1
	if _frames == 10:
		EditorInterface.open_scene_from_path("res://game.tscn")
	elif _frames == 30:
		_check(EditorInterface.get_edited_scene_root())
	elif _frames == 40:
		get_tree().quit()


func _check(game: Node) -> void:
	_check_mover(game)
	var horde: Node = game.get_node("Horde")
	_expect(horde.target == game.get_node("Hero") and horde.max_speed == 100.0, "the horde's properties")
	for plugin: Node in get_parent().get_children():
		if plugin.get_script() == load("res://addons/leeway/plugin.gd"):
			plugin._ask()
			plugin._dialog.file_selected.emit("res://from-menu.ini")
			plugin._dialog.hide()
	print("every check passed" if _failures == 0 else "%d failed" % _failures)


func _check_mover(game: Node) -> void:
	var mover: Node = game.get_node("Hero/Mover")
	var rows: Dictionary = {}
	for property: Dictionary in mover.get_property_list():
		if property.usage & PROPERTY_USAGE_EDITOR:
			rows[property.name] = property.hint_string
	_expect(rows.max_speed.ends_with("suffix:px/s"), "a range and a unit")
	_expect(rows.has_all(["stop_distance", "time_to_speed", "corner_assist"]), "the rows")
	_expect(is_equal_approx(mover.stop_distance, 11.0), "the exported stopping distance")
	mover.stop_distance = 40.0
	var packed: PackedScene = PackedScene.new()
	packed.pack(game)
	ResourceSaver.save(packed, "res://tuned.tscn")
	var saved: String = FileAccess.get_file_as_string("res://tuned.tscn")
	_expect("idle_brake = 175.6" in saved, "the solved value to be saved")
	_expect("stop_distance" not in saved and "max_speed" not in saved, "no other to be saved")
	_expect('target = NodePath("../Hero")' in saved, "the horde's target to be saved")
	_expect(game.get_node("Hero").position == Vector2(56, 56), "nothing to move")
	_expect(not InputMap.has_action("brake"), "the editor's Input Map to be left alone")


func _expect(holds: bool, what: String) -> void:
	if not holds:
		_failures += 1
		print("FAILED: expected ", what)
