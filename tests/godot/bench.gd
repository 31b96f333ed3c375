extends SceneTree
# scripts/bench-godot runs this. Each figure is for whole headless frames.

const Mover = preload("leeway/mover.gd")
const PACKED: int = 1000
const RADIUS: float = 18.0  # px
const SPEED: float = 300.0  # px/s
const DRAG: float = 0.1
const WARM_UP: int = 600  # frames
const ROUNDS: int = 5
const HUNTERS: int = 10000
const ROOM: int = 20  # tiles each way
const ROOMS: Vector2i = Vector2i(8, 6)


func _initialize() -> void:
	await process_frame
	print("%-34s %12s %9s %9s" % ["ms a frame", "processor", "clock", "99th"])
	await _time("an empty scene", Node.new(), 20000, _rest)
	var characters: float = await _time_pack("CharacterBody2D")
	var ratios: Array[float] = []
	for _pair: int in range(3):  # in turn, since a machine's speed drifts
		var rigid: float = await _time_pack("RigidBody2D")
		ratios.append(minf(characters, rigid) / await _time_pack("LeewayHorde"))
	ratios.sort()
	print("LeewayHorde is %.0f times as fast as the faster (%.0f to %.0f)" % [ratios[1], ratios[0], ratios[2]])
	for churn: int in [0, 100]:
		var rooms: Node2D = _rooms()
		var title: String = "10,000 through doors" + (", 100 replaced" if churn else "")
		await _time(title, rooms, 900, _lead.bind(rooms.get_node("Hero"), rooms.get_node("Horde"), churn))
	var game: Node = load("res://game.tscn").instantiate()
	game.get_node("Horde").free()
	await _time("a mover, along walls and corners", game, 6000, _circle.bind(game.get_node("Hero/Mover")))
	quit()


func _time_pack(kind: String) -> float:
	var scene: Node2D = _pack(kind)
	var is_horde: bool = kind == "LeewayHorde"
	var steer: Callable = _rest if is_horde else _steer.bind(scene.get_children().slice(1))
	return await _time("1,000 packed, " + kind, scene, 6000 if is_horde else 200, steer)


# Of every thread, from Linux's count in hundredths of a second.
func _processor_ms() -> float:
	var fields: PackedStringArray = FileAccess.open("/proc/self/stat", FileAccess.READ).get_line().rsplit(")", true, 1)[1].split(" ")
	return 10.0 * (fields[12].to_float() + fields[13].to_float())


# Returns the processor time of a frame, in the median of the rounds.
func _time(title: String, scene: Node, frames: int, each_tick: Callable) -> float:
	root.add_child(scene)
	physics_frame.connect(each_tick)
	for _frame: int in range(WARM_UP):
		await process_frame
	var rounds: Array[float] = []
	var clock: Array[float] = []
	var share: int = floori(frames / float(ROUNDS))
	for _round: int in range(ROUNDS):
		var before: float = _processor_ms()
		for _frame: int in range(share):
			var start: int = Time.get_ticks_usec()
			await process_frame
			clock.append((Time.get_ticks_usec() - start) / 1000.0)
		rounds.append((_processor_ms() - before) / share)
	physics_frame.disconnect(each_tick)
	scene.free()
	rounds.sort()
	clock.sort()
	var median: float = rounds[ROUNDS >> 1]
	print("%-34s %12.3f %9.3f %9.3f" % [title, median, clock[clock.size() >> 1], clock[floori(0.99 * clock.size())]])
	return median


func _rest() -> void:
	pass


func _with_circle(body: CollisionObject2D, radius: float) -> CollisionObject2D:
	var holder: CollisionShape2D = CollisionShape2D.new()
	holder.shape = CircleShape2D.new()
	holder.shape.radius = radius
	body.add_child(holder)
	return body


# A spiral of bodies that press on a rock in their middle.
func _pack(kind: String) -> Node2D:
	var scene: Node2D = Node2D.new()
	scene.add_child(_with_circle(StaticBody2D.new(), 60.0))
	var horde: LeewayHorde = LeewayHorde.new() if kind == "LeewayHorde" else null
	if horde:
		horde.target = scene.get_child(0)
		horde.radius = RADIUS
		horde.max_speed = SPEED
		horde.drag = DRAG
		scene.add_child(horde)
	for index: int in range(PACKED):
		var place: Vector2 = Vector2.from_angle(index * 2.39996) * 30.0 * sqrt(index + 8.0)
		if horde:
			horde.spawn(place)
			continue
		var body: PhysicsBody2D = _with_circle(ClassDB.instantiate(kind), RADIUS)
		body.position = place
		if body is RigidBody2D:
			body.gravity_scale = 0.0
			body.lock_rotation = true
		else:
			body.motion_mode = CharacterBody2D.MOTION_MODE_FLOATING
		scene.add_child(body)
	return scene


func _steer(bodies: Array[Node]) -> void:
	if bodies[0] is RigidBody2D:
		for body: RigidBody2D in bodies:
			body.linear_velocity = body.linear_velocity.lerp(body.position.normalized() * -SPEED, DRAG)
		return
	for body: CharacterBody2D in bodies:
		body.velocity = body.velocity.lerp(body.position.normalized() * -SPEED, DRAG)
		body.move_and_slide()


# A grid of rooms of 16 px tiles, with a door two tiles wide in each wall.
func _rooms() -> Node2D:
	var scene: Node2D = Node2D.new()
	var tiles: TileMapLayer = load("res://tiles.gd").new()
	tiles._ready()
	tiles.set_script(null)
	tiles.clear()
	for y: int in range(ROOMS.y * ROOM + 1):
		for x: int in range(ROOMS.x * ROOM + 1):
			var is_inner: bool = x % (ROOMS.x * ROOM) != 0 and y % (ROOMS.y * ROOM) != 0
			var is_door: bool = is_inner and (x % ROOM in [9, 10] or y % ROOM in [9, 10])
			if (x % ROOM == 0 or y % ROOM == 0) and not is_door:
				tiles.set_cell(Vector2i(x, y), 0, Vector2i.ZERO)
	scene.add_child(tiles)
	var hero: CollisionObject2D = _with_circle(CharacterBody2D.new(), 8.0)
	hero.name = "Hero"
	scene.add_child(hero)
	var horde: LeewayHorde = LeewayHorde.new()
	horde.name = "Horde"
	horde.target = hero
	horde.radius = 5.0
	scene.add_child(horde)
	seed(1)
	for _each: int in range(HUNTERS):
		horde.spawn(_place_in_a_room())
	return scene


func _place_in_a_room() -> Vector2:
	var room: Vector2 = Vector2(randi() % ROOMS.x, randi() % ROOMS.y)
	return (room * ROOM + Vector2(randf_range(2, ROOM - 1), randf_range(2, ROOM - 1))) * 16.0


# The hero runs to and fro through a row of doors, at 150 px/s.
func _lead(hero: Node2D, horde: LeewayHorde, churn: int) -> void:
	var run: float = pingpong(Engine.get_physics_frames() * 2.5, (ROOMS.x - 1) * ROOM * 16.0)
	hero.position = Vector2(160.0 + run, (2 * ROOM + 10) * 16.0)
	if churn > 0:
		for id: int in horde.in_circle(hero.position, 600.0).slice(0, churn):
			horde.remove(id)
		while horde.count() < HUNTERS:
			horde.spawn(_place_in_a_room())


func _circle(mover: Mover) -> void:
	mover.stick = Vector2.from_angle(Engine.get_physics_frames() / 100.0)
