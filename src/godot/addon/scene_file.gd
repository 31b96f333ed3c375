@tool
extends RefCounted
## Writes a scene's collision as a Leeway scene.

const Collision = preload("collision.gd")
const EVERY_LAYER: int = 0xFFFFFFFF
const MOST_CORNERS: int = 100  # per polygon, since a scene file's line holds at most 4,096 bytes


## Saves the shapes in the player's collision mask, and a runner of the player's size and position.
## With no player, saves every layer. The level must be in the scene tree.
static func save(level: Node, path: String) -> Error:
	if not is_instance_valid(level) or not level.is_inside_tree():
		push_error("Leeway: the level to save must be in the scene tree.")
		return ERR_INVALID_PARAMETER
	var player: CharacterBody2D = _player_of(level)
	var mask: int = player.collision_mask if player else EVERY_LAYER
	var lines: PackedStringArray = []
	var middle: Vector2 = Vector2.ZERO
	for source: Node2D in Collision.sources_under(level):
		for shape: Collision.Shape in Collision.shapes_of(source, mask):
			lines.append(_line_of(shape))
			middle += (shape.bounds().get_center() - middle) / lines.size()
	if lines.is_empty():
		push_error("Leeway: %s has no tiles or static bodies that stop its player." % level.name)
		return ERR_DOES_NOT_EXIST
	var hero: Collision.Shape = Collision.Shape.new([middle], 6.0)
	hero = Collision.circle_round(player, hero.radius) if player else hero
	var radius: float = maxf(hero.radius, 1.0)
	var head: PackedStringArray = [
		"[scene]",
		"zoom = %s" % _numbers([clampf(16.0 / radius, 0.01, 4.0)]),
		"\n[body player]",
		"mover = runner",
		"position = %s" % _numbers([hero.points[0].x, hero.points[0].y]),
		"radius = %s" % _numbers([radius]),
		"\n[obstacles]",
	]
	return _write(path, "\n".join(head + lines) + "\n")


# The first CharacterBody2D with "player" or "hero" in its name or in the group "player", or else
# the first of any name.
static func _player_of(level: Node) -> CharacterBody2D:
	var bodies: Array[Node] = level.find_children("*", "CharacterBody2D", true, false)
	for body: Node in bodies:
		if body.name.containsn("player") or body.name.containsn("hero") or body.is_in_group("player"):
			return body
	return null if bodies.is_empty() else bodies[0]


static func _line_of(shape: Collision.Shape) -> String:
	var points: PackedVector2Array = shape.points
	if points.size() == 1 and shape.radius >= 1.0:  # Leeway has no smaller circle
		return "circle = " + _numbers([points[0].x, points[0].y, shape.radius])
	if points.size() <= 2:
		var ends: Array = [points[0].x, points[0].y, points[-1].x, points[-1].y]
		return "wall = " + _numbers(ends + [2.0 * shape.radius])
	var box: Rect2 = shape.bounds()
	if Collision.fills(points, box):
		return "box = " + _numbers([box.get_center().x, box.get_center().y, box.size.x, box.size.y])
	var fans: PackedStringArray = []
	for first: int in range(1, points.size() - 1, MOST_CORNERS):
		var corners: PackedStringArray = []
		for point: Vector2 in points.slice(0, 1) + points.slice(first, first + MOST_CORNERS + 1):
			corners.append(_numbers([point.x, point.y]))
		fans.append("polygon = " + ", ".join(corners))
	return "\n".join(fans)


static func _numbers(values: Array) -> String:
	return " ".join(values.map(_shortest))


# The shortest decimal that reads back as the same 32-bit float, which is what a Vector2 holds.
static func _shortest(value: float) -> String:
	var decimals: int = 0
	while decimals < 9 and Vector2(String.num(value, decimals).to_float(), 0) != Vector2(value, 0):
		decimals += 1
	return String.num(value, decimals).trim_suffix(".0")


# Writes a temporary file and renames it, so that a failure leaves an earlier file intact.
static func _write(path: String, text: String) -> Error:
	var part: String = "%s.%d.part" % [path, OS.get_process_id()]
	var file: FileAccess = FileAccess.open(part, FileAccess.WRITE)
	var error: Error = FileAccess.get_open_error()
	if file != null:
		file.store_string(text)
		file.close()
		var is_whole: bool = FileAccess.get_file_as_string(part) == text
		error = DirAccess.rename_absolute(part, path) if is_whole else ERR_FILE_CANT_WRITE
		if error != OK:
			DirAccess.remove_absolute(part)
	if error != OK:
		push_error("Leeway: cannot write %s: %s" % [path, error_string(error)])
	return error
