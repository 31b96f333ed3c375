# Godot 4. Plays each N/player.gd by pressing the keys for each line "RATE X Y BOOST BRAKE" of
# N/input, and prints what each tick leaves. With the argument `wall`, it starts 30 px below one.
extends SceneTree

const RADIUS: float = 20.0
const WALL_GAP: float = 30.0

signal ticked


class AfterThePlayer:
	extends Node

	var ticked: Signal

	func _physics_process(_delta: float) -> void:
		ticked.emit()


func _initialize() -> void:
	var after_the_player: AfterThePlayer = AfterThePlayer.new()
	after_the_player.ticked = ticked
	after_the_player.process_physics_priority = 1
	root.add_child(after_the_player)
	if "wall" in OS.get_cmdline_user_args():
		var boundary: WorldBoundaryShape2D = WorldBoundaryShape2D.new()
		boundary.normal = Vector2.DOWN
		boundary.distance = -WALL_GAP - RADIUS
		root.add_child(_with_shape(StaticBody2D.new(), boundary))
	var index: int = 0
	while FileAccess.file_exists("res://%d/input" % index):
		await _play("res://%d/" % index)
		index += 1
	quit()


func _with_shape(body: PhysicsBody2D, shape: Shape2D) -> PhysicsBody2D:
	var holder: CollisionShape2D = CollisionShape2D.new()
	holder.shape = shape
	body.add_child(holder)
	return body


func _play(folder: String) -> void:
	var rows: PackedStringArray = FileAccess.get_file_as_string(folder + "input").split("\n", false)
	Engine.physics_ticks_per_second = int(rows[0].split_floats(" ")[0])
	for _tick: int in range(5):  # until the new rate holds
		await ticked
	var circle: CircleShape2D = CircleShape2D.new()
	circle.radius = RADIUS
	var player: CharacterBody2D = _with_shape(load(folder + "player.gd").new(), circle)
	root.add_child(player)
	var lines: PackedStringArray = []
	for line: String in rows:
		var row: PackedFloat64Array = line.split_floats(" ")
		_hold(KEY_A, row[1] < 0.0)
		_hold(KEY_D, row[1] > 0.0)
		_hold(KEY_W, row[2] < 0.0)
		_hold(KEY_S, row[2] > 0.0)
		_hold(KEY_SPACE, false)
		_hold(KEY_SPACE, row[3] > 0.0)
		_hold(KEY_SHIFT, row[4] > 0.0)
		await ticked
		var velocity: Vector2 = player.velocity
		var facing: Vector2 = player.movement.facing
		var place: Vector2 = player.position
		lines.append("v %f %f %f %f %f %f" % [velocity.x, velocity.y, facing.x, facing.y, place.x, place.y])
	print("\n".join(lines))
	player.free()


func _hold(key: Key, down: bool) -> void:
	var event: InputEventKey = InputEventKey.new()
	event.physical_keycode = key
	event.pressed = down
	Input.parse_input_event(event)
	Input.flush_buffered_events()
