# Godot 4. Plays the exported demo's player by pressing the keys for each line
# "RATE X Y BOOST BRAKE" of the file `input`, and prints what each tick leaves.
# With the argument `wall`, the player starts 30 px below one.
extends SceneTree

const WALL_GAP: float = 30.0

var _rows: PackedStringArray = FileAccess.get_file_as_string("res://input").split("\n", false)
var _next_row: int = 0
var _player: CharacterBody2D


func _initialize() -> void:
	Engine.physics_ticks_per_second = int(_rows[0].split_floats(" ")[0])
	var demo: Node = load("res://main.tscn").instantiate()
	demo.set_script(null)  # without its rocks
	_player = demo.get_node("Player")
	if "wall" in OS.get_cmdline_user_args():
		demo.add_child(_wall(-WALL_GAP - _player.get_node("Shape").shape.radius))
	root.add_child(demo)
	var after_the_player: AfterThePlayer = AfterThePlayer.new()
	after_the_player.call_back = _after_tick
	after_the_player.process_physics_priority = 2
	root.add_child(after_the_player)


func _wall(y: float) -> StaticBody2D:
	var shape: CollisionShape2D = CollisionShape2D.new()
	shape.shape = WorldBoundaryShape2D.new()
	shape.shape.normal = Vector2.DOWN
	var wall: StaticBody2D = StaticBody2D.new()
	wall.position.y = y
	wall.add_child(shape)
	return wall


func _after_tick() -> void:
	if _next_row > 0:
		var velocity: Vector2 = _player.velocity
		var facing: Vector2 = _player.movement.facing
		var place: Vector2 = _player.position
		print("v %f %f %f %f %f %f" % [velocity.x, velocity.y, facing.x, facing.y, place.x, place.y])
	if _next_row == _rows.size():
		quit()
		_next_row = -1
	if _next_row < 0:
		return
	var row: PackedFloat64Array = _rows[_next_row].split_floats(" ")
	_next_row += 1
	_hold(KEY_A, row[1] < 0.0)
	_hold(KEY_D, row[1] > 0.0)
	_hold(KEY_W, row[2] < 0.0)
	_hold(KEY_S, row[2] > 0.0)
	_hold(KEY_SPACE, false)
	_hold(KEY_SPACE, row[3] > 0.0)
	_hold(KEY_SHIFT, row[4] > 0.0)


func _hold(key: Key, down: bool) -> void:
	var event: InputEventKey = InputEventKey.new()
	event.physical_keycode = key
	event.pressed = down
	Input.parse_input_event(event)
	Input.flush_buffered_events()


class AfterThePlayer:
	extends Node

	var call_back: Callable

	func _physics_process(_delta: float) -> void:
		call_back.call()
