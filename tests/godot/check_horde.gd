extends "checks.gd"
# LeewayHorde in the game's level. The hero stands in the top left room.

const CELLAR: Rect2 = Rect2(16, 128, 128, 64)  # behind the door
const ISLAND: Rect2 = Rect2(240, 160, 128, 32)  # behind the water
const OPEN_GROUND: Vector2 = Vector2(2000, 2000)


func fill(room: Rect2, count: int) -> Array[int]:
	var ids: Array[int] = []
	for index: int in range(count):
		var share: Vector2 = Vector2(fposmod(index * 0.618, 1.0), (index + 0.5) / count)
		ids.append(horde.spawn(room.grow(-5.0).position + room.grow(-5.0).size * share))
	return ids


func count_in(room: Rect2) -> int:
	return Array(horde.ids()).filter(func(id: int) -> bool: return room.has_point(horde.position_of(id))).size()


func near_hero() -> int:
	return horde.in_circle(hero.position, 50.0).size()


# By Godot's own physics, and with the hero.
func count_overlaps(depth: float) -> int:
	var query: PhysicsShapeQueryParameters2D = PhysicsShapeQueryParameters2D.new()
	query.shape = CircleShape2D.new()
	query.shape.radius = horde.radius - depth
	query.collision_mask = horde.collision_mask
	var overlaps: int = 0
	for id: int in horde.ids():
		query.transform.origin = horde.position_of(id)
		overlaps += game.get_world_2d().direct_space_state.intersect_shape(query, 1).size()
	return overlaps


func check_they_come_through_doors_and_touch_the_hero() -> void:
	fill(Rect2(160, 128, 208, 16), 20)
	fill(Rect2(350, 16, 18, 40), 4)
	var overlaps: int = 0
	for _look: int in range(150):
		await ticks(5)
		overlaps += count_overlaps(1.0)
	expect(near_hero() == 24, "all at the hero, but got %d" % near_hero())
	expect(overlaps == 0, "none in a wall or the hero, but got %d" % overlaps)
	expect(hero.position == Vector2(56, 56) and hero.health < 1000, "a hero unmoved and hurt")
	var touching: PackedInt64Array = horde.touching()
	expect(touching.size() >= 5 and touching.size() <= 9, "one ring of them to touch")
	for id: int in touching:
		expect_near(horde.position_of(id).distance_to(hero.position + Vector2(0, 2)), 11.0, 1.0, "a gap")


# A hunter is put out of a wall, so the places where one stays are those that it takes for open.
func check_its_walls_are_godots() -> void:
	horde.target = null
	hero.free()
	var level: Node2D = game.get_node("Level")
	var chain: ConcavePolygonShape2D = ConcavePolygonShape2D.new()
	chain.segments = [Vector2(0, 0), Vector2(30, 9), Vector2(30, 9), Vector2(9, 30)]
	add_wall(chain, Vector2(60, 40))
	var boundary: WorldBoundaryShape2D = WorldBoundaryShape2D.new()
	boundary.normal = Vector2(-0.6, -0.8)
	add_wall(boundary, Vector2(340, 170))
	add_wall(box(Vector2(20, 20)), Vector2(200, 40)).collision_layer = 4
	add_wall(box(Vector2(20, 20)), Vector2(100, 160)).get_child(0).disabled = true
	level.transform = Transform2D(0.3, Vector2(-1.25, 1.25), 0.0, Vector2(-500, 300))
	horde.position = Vector2(70, 70)
	horde.radius = 1.0
	await ticks(2)
	var query: PhysicsShapeQueryParameters2D = PhysicsShapeQueryParameters2D.new()
	query.shape = CircleShape2D.new()
	query.collision_mask = 1
	var wrong: Array[Vector2] = []
	var blocked_count: int = 0
	for batch: int in range(100):  # far enough apart not to nudge each other
		var places: Dictionary = {}
		for y: int in range(4 * floori(batch / 10.0), 200, 40):
			for x: int in range(4 * (batch % 10), 380, 40):
				var place: Vector2 = level.to_global(Vector2(x, y))
				places[horde.spawn(place)] = place
		await ticks(1)
		for id: int in places:
			var stayed: bool = horde.position_of(id).distance_to(places[id]) < 0.01
			query.transform.origin = places[id]
			query.shape.radius = 0.8 if stayed else 1.05
			var blocked: bool = not game.get_world_2d().direct_space_state.intersect_shape(query, 1).is_empty()
			blocked_count += int(blocked)
			if blocked == stayed:
				wrong.append(level.to_local(places[id]))
		horde.clear()
	expect(blocked_count > 1000 and wrong.is_empty(), "the same walls, but they differ at %s" % [wrong])


func check_a_door_opens_when_it_is_told() -> void:
	fill(CELLAR, 10)
	await ticks(120)
	expect(count_in(CELLAR) == 10, "all shut in")
	game.get_node("Level/Door/Shape").set_deferred("disabled", true)
	horde.refresh(game.get_node("Level/Door"))
	await ticks(300)
	expect(near_hero() == 10, "all out")
	horde.clear()
	game.get_node("Level/Door/Shape").disabled = false
	horde.refresh(null)
	fill(CELLAR, 10)
	await ticks(120)
	expect(count_in(CELLAR) == 10, "all shut in again")
	game.get_node("Level/Door").queue_free()
	await ticks(300)
	expect(near_hero() == 10, "all out of a door that was freed")


func check_an_erased_tile_opens_a_way() -> void:
	fill(CELLAR, 10)
	await ticks(30)
	game.get_node("Level/Tiles").erase_cell(Vector2i(2, 7))
	horde.refresh(game.get_node("Level/Tiles"))
	await ticks(300)
	expect(near_hero() == 10, "all out")


func check_the_mask_chooses_the_layers() -> void:
	horde.collision_mask = 3
	fill(ISLAND, 10)
	await ticks(120)
	expect(count_in(ISLAND) == 10, "water to stop them")
	horde.collision_mask = 1
	await ticks(500)
	expect(near_hero() == 10, "them to wade")


func check_the_hero_shoves_through_them() -> void:
	hero.position = OPEN_GROUND
	fill(Rect2(OPEN_GROUND + Vector2(20, -80), Vector2(160, 160)), 200)
	await ticks(60)
	press(KEY_D)
	var overlaps: int = 0
	for _tick: int in range(60):
		await ticks(1)
		overlaps += count_overlaps(1.0)
	press(KEY_D, false)
	expect(overlaps == 0, "none inside the hero, but got %d" % overlaps)


func check_ids_last_through_spawning_and_removing() -> void:
	horde.target = null
	var random: RandomNumberGenerator = RandomNumberGenerator.new()
	random.seed = 1
	var places: Dictionary = {}
	var gone: Array[int] = []
	var serial: int = 0
	for _tick: int in range(100):
		for _each: int in range(30):
			serial += 1
			var place: Vector2 = OPEN_GROUND + Vector2(serial % 50, floorf(serial / 50.0)) * 20.0
			var id: int = horde.spawn(place)
			expect(id not in places and not gone.has(id), "a new id")
			places[id] = place
			expect(horde.in_circle(place, 1.0) == PackedInt64Array([id]), "it to be found at once")
		for _each: int in range(20):
			var id: int = places.keys()[random.randi_range(0, places.size() - 1)]
			horde.remove(id)
			expect(horde.in_circle(places[id], 1.0).is_empty(), "it to be gone at once")
			places.erase(id)
			gone.append(id)
		await ticks(1)
	expect(horde.count() == 1000 and not gone.any(horde.has), "the removed to stay so")
	expect(places.keys().all(func(id: int) -> bool: return horde.position_of(id) == places[id]), "each in its place")


func check_casts_circles_and_knocks() -> void:
	horde.target = null
	var far: int = horde.spawn(OPEN_GROUND + Vector2(100, 0))
	await ticks(1)
	var near: int = horde.spawn(OPEN_GROUND + Vector2(50, 0))
	expect(horde.in_circle(OPEN_GROUND, 200) == PackedInt64Array([near, far]), "the nearest first")
	var hit: Dictionary = horde.cast(OPEN_GROUND, OPEN_GROUND + Vector2(200, 0), 2)
	var wanted: Dictionary = {
		"id": near, "distance": 44.0, "position": OPEN_GROUND + Vector2(44, 0), "normal": Vector2.LEFT
	}
	expect(hit == wanted, "%s, but got %s" % [wanted, hit])
	expect(horde.cast(OPEN_GROUND + Vector2(200, 0), OPEN_GROUND, 0).id == far, "the other from behind")
	expect(horde.cast(OPEN_GROUND, OPEN_GROUND + Vector2(0, 200), 2).is_empty(), "a miss")
	horde.knock(near, Vector2(0, 900))
	await ticks(30)
	expect_near(horde.position_of(near).y - OPEN_GROUND.y, 90.0, 0.1, "a knock-back")


func check_a_horde_that_steers_in_turns_gets_through() -> void:
	hero.position = OPEN_GROUND
	for side: float in [-1.0, 1.0]:
		add_wall(box(Vector2(8, 2000)), OPEN_GROUND + Vector2(300, side * 1030))
	horde.radius = 2.5
	horde.max_speed = 100.0
	fill(Rect2(OPEN_GROUND + Vector2(320, -150), Vector2(200, 300)), 2500)
	await ticks(900)
	var through: int = horde.in_circle(OPEN_GROUND, 290.0).size()
	expect(through == 2500, "all through the door, but got %d" % through)


func check_speeds() -> void:
	hero.position = OPEN_GROUND
	horde.max_speed = 60
	var usual: int = horde.spawn(OPEN_GROUND + Vector2(500, 0))
	var quick: int = horde.spawn(OPEN_GROUND + Vector2(0, 500))
	horde.set_speed_scale(quick, 2.0)
	await ticks(90)
	expect_near(horde.velocity_of(usual).length(), 60.0, 0.5, "a speed")
	expect_near(horde.velocity_of(quick).length(), 120.0, 1.0, "a speed")


func check_it_draws_one_multimesh() -> void:
	horde.texture = PlaceholderTexture2D.new()
	horde.remove(fill(CELLAR, 10)[3])
	await ticks(2)
	var view: MultiMeshInstance2D = horde.get_child(0, true)
	expect(view.texture == horde.texture and view.multimesh.visible_instance_count == 9, "nine sprites")
	var last: Vector2 = horde.position_of(horde.ids()[8])
	var drawn: PackedFloat32Array = horde._transforms(9, 1.0).slice(64)
	expect(Vector2(drawn[3], drawn[7]).is_equal_approx(last), "each at its hunter")


func check_bad_calls_are_errors() -> void:
	var stale: int = horde.spawn(Vector2(40, 40))
	horde.remove(stale)
	var id: int = horde.spawn(Vector2(40, 40))
	for bad: int in [stale, 0, -1, id + 1, 1 << 62, -(1 << 62)]:
		horde.remove(bad)
		horde.knock(bad, Vector2.ONE)
		horde.position_of(bad)
		expect_errors(3, "no hunter has the id")
	for bad: Vector2 in [Vector2(NAN, 0), Vector2(0, INF), Vector2(1e30, 0)]:
		expect(horde.spawn(bad) == -1, "no id")
		horde.knock(id, bad)
		horde.in_circle(bad, 1.0)
		horde.cast(Vector2.ZERO, bad, 1.0)
		expect_errors(4, "must be from")
	for bad: float in [-1.0, NAN, INF]:
		horde.radius = bad
		horde.max_speed = bad
		horde.in_circle(Vector2.ZERO, bad)
		horde.set_speed_scale(id, bad)
		expect_errors(4, "must be from")
	horde.set("target", root)
	expect_errors(1, "must be a Node2D")
	var freed: Node2D = Node2D.new()
	freed.free()
	horde.set_target(freed)
	horde.refresh(freed)
	expect_errors(2, "has been freed")
	await ticks(60)
	expect(horde.touching() == PackedInt64Array([id]) and horde.radius == 4.0, "it to go on as before")


func check_a_freed_target_or_level_is_an_error() -> void:
	var id: int = fill(CELLAR, 1)[0]
	await ticks(5)
	hero.free()
	await ticks(120)
	expect_errors(1, "target: that node has been freed")
	expect(horde.velocity_of(id) == Vector2.ZERO and horde.touching().is_empty(), "them to rest")
	game.get_node("Level").free()
	await ticks(5)
	expect_errors(1, "level: that node has been freed")


func check_it_can_be_moved_copied_and_freed_without_a_leak() -> void:
	var objects: Array[float] = []
	var bytes: Array[int] = []
	for _round: int in range(6):
		for _copy: int in range(10):
			var copy: LeewayHorde = horde.duplicate()
			copy.texture = PlaceholderTexture2D.new()
			game.add_child(copy)
			copy.reparent(hero)
			copy.spawn(Vector2(40, 40))
			await ticks(1)
			for _call: int in range(50):
				copy.cast(Vector2.ZERO, Vector2(99, 99), 9.0)
				copy.call("in_circle", Vector2.ZERO, 99)
				copy.texture = copy.texture
			expect(copy.get_child_count(true) == 1 and copy.radius == 4.0, "a true copy")
			copy.free()
		objects.append(Performance.get_monitor(Performance.OBJECT_COUNT))
		bytes.append(OS.get_static_memory_usage())
	expect(objects[5] == objects[1], "no more objects: %s" % [objects])
	expect(bytes[5] - bytes[1] < 1000, "no more memory: %s" % [bytes])
