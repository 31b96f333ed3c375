@tool
extends EditorPlugin
# The menu item that saves the open scene's collision for Leeway.

const SceneFile = preload("scene_file.gd")
const ITEM: String = "Save as a Leeway scene..."

var _dialog: EditorFileDialog


func _enter_tree() -> void:
	_dialog = EditorFileDialog.new()
	_dialog.access = EditorFileDialog.ACCESS_FILESYSTEM
	_dialog.file_mode = EditorFileDialog.FILE_MODE_SAVE_FILE
	_dialog.add_filter("*.ini", "Leeway scenes")
	_dialog.file_selected.connect(_save)
	add_child(_dialog)
	add_tool_menu_item(ITEM, _ask)


func _exit_tree() -> void:
	remove_tool_menu_item(ITEM)
	_dialog.queue_free()


func _ask() -> void:
	var level: Node = EditorInterface.get_edited_scene_root()
	if level == null:
		push_error("Leeway: open the scene that you want to save first.")
		return
	_dialog.current_file = level.name.validate_filename() + ".ini"
	_dialog.popup_file_dialog()


func _save(path: String) -> void:
	if SceneFile.save(EditorInterface.get_edited_scene_root(), path) == OK:
		print("Leeway: saved ", path)
