extends SceneTree
# Runs each method whose name starts with check_, in a fresh game. Any error or warning that a check
# has not asked for fails it.

const Mover = preload("leeway/mover.gd")
const Hero = preload("hero.gd")

var game: Node2D
var hero: Hero
var mover: Mover
var horde: LeewayHorde
var _log: ErrorLog = ErrorLog.new()
var _failures: int = 0
var _current: String


class ErrorLog:
	extends Logger

	var errors: PackedStringArray = []

	func _log_error(
		_function: String, _file: String, _line: int, code: String, rationale: String,
		_notifies: bool, _type: int, _traces: Array[ScriptBacktrace]
	) -> void:
		errors.append(code + rationale)


func _initialize() -> void:
	OS.add_logger(_log)
	for method: Dictionary in get_script().get_script_method_list():
		if method.name.begins_with("check_"):
			_current = method.name
			InputMap.load_from_project_settings()
			await ticks(1)
			game = load("res://game.tscn").instantiate()
			hero = game.get_node("Hero")
			mover = game.get_node("Hero/Mover")
			horde = game.get_node("Horde")
			root.add_child(game)
			await call(_current)
			game.free()
			expect(_log.errors.is_empty(), "no errors, but got %s" % _log.errors)
			_log.errors.clear()
	OS.remove_logger(_log)
	print("every check passed" if _failures == 0 and _current else "%d failed" % _failures)
	quit(mini(_failures, 1))


func expect(holds: bool, what: String) -> void:
	if not holds:
		_failures += 1
		print("FAILED %s: expected %s" % [_current, what])


func expect_near(value: float, wanted: float, tolerance: float, what: String) -> void:
	expect(absf(value - wanted) <= tolerance, "%s of %s, but got %s" % [what, wanted, value])


# Those since the last call.
func expect_errors(count: int, part: String) -> void:
	var matching: Array = Array(_log.errors).filter(func(text: String) -> bool: return part in text)
	var fits: bool = matching.size() == count and _log.errors.size() == count
	expect(fits, "%d errors about '%s', but got %s" % [count, part, _log.errors])
	_log.errors.clear()


# It returns between two physics ticks.
func ticks(count: int) -> void:
	for _tick: int in range(count):
		await physics_frame
		await process_frame


func press(code: Key, down: bool = true) -> void:
	var event: InputEventKey = InputEventKey.new()
	event.physical_keycode = code
	event.pressed = down
	Input.parse_input_event(event)
	Input.flush_buffered_events()


func hold(code: Key, count: int) -> void:
	press(code)
	await ticks(count)
	press(code, false)


func add_shape(body: CollisionObject2D, shape: Shape2D) -> CollisionShape2D:
	var holder: CollisionShape2D = CollisionShape2D.new()
	holder.shape = shape
	body.add_child(holder)
	return holder


func add_wall(shape: Shape2D, place: Vector2) -> StaticBody2D:
	var wall: StaticBody2D = StaticBody2D.new()
	wall.position = place
	add_shape(wall, shape)
	game.get_node("Level").add_child(wall)
	return wall


func box(size: Vector2) -> RectangleShape2D:
	var shape: RectangleShape2D = RectangleShape2D.new()
	shape.size = size
	return shape
