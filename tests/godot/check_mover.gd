extends "checks.gd"
# The mover as a child of the game's own hero.

const OPEN_GROUND: Vector2 = Vector2(2000, 2000)


class Walker:
	extends Node

	func _process(_delta: float) -> void:
		_physics_process(0.0)

	func _physics_process(_delta: float) -> void:
		get_parent().velocity = Vector2(70, 0)
		get_parent().move_and_slide()


func count(event: Signal) -> Array:
	var seen: Array = []
	event.connect(func(...arguments: Array) -> void: seen.append(arguments))
	return seen


func pull_trigger(travel: float) -> void:
	var event: InputEventJoypadMotion = InputEventJoypadMotion.new()
	event.axis = JOY_AXIS_TRIGGER_RIGHT
	event.axis_value = travel
	Input.parse_input_event(event)
	Input.flush_buffered_events()
	await ticks(2)


func add_plain_body(shape: Shape2D, place: Vector2) -> Mover:
	var body: CharacterBody2D = CharacterBody2D.new()
	body.position = place
	body.collision_layer = 0
	add_shape(body, shape)
	var its_mover: Mover = Mover.new()
	for action: String in ["left", "right", "up", "down", "boost", "brake"]:
		its_mover.set("action_" + action, &"")
	body.add_child(its_mover)
	game.add_child(body)
	return its_mover


func check_it_moves_the_hero_once_although_the_hero_moves_itself() -> void:
	hero.position = OPEN_GROUND
	await hold(KEY_D, 30)
	var before: float = hero.position.x
	await hold(KEY_D, 60)
	expect_near(hero.position.x - before, 120.0, 0.1, "a second's travel")
	before = hero.position.x
	await ticks(30)
	expect_near(hero.position.x - before, 11.0, 0.1, "a glide")
	expect(mover.facing == Vector2.RIGHT and hero.health == 1000, "a facing that is kept")


func check_a_later_child_or_a_drawn_frame_may_do_the_walking() -> void:
	hero.position = OPEN_GROUND
	hero.set_physics_process(false)
	var walker: Walker = Walker.new()
	hero.add_child(walker)
	await hold(KEY_D, 30)
	var before: float = hero.position.x
	await hold(KEY_D, 60)
	expect_near(hero.position.x - before, 120.0, 0.1, "a second's travel")
	walker.set_process(false)
	mover.set_physics_process(false)
	before = hero.position.x
	await ticks(60)
	expect_near(hero.position.x - before, 70.0, 0.1, "a cut-scene's travel")


func check_a_teleport_stands() -> void:
	await hold(KEY_D, 10)
	await physics_frame
	hero.position = OPEN_GROUND
	await ticks(30)
	expect(hero.position.distance_to(OPEN_GROUND) < 15.0, "the hero at its new place")


func check_a_teleport_after_the_heros_own_move_stands() -> void:
	hero.set_physics_process(false)
	await physics_frame
	hero.velocity = Vector2(70, 0)
	hero.move_and_slide()
	hero.position = OPEN_GROUND
	await ticks(2)
	expect(hero.position == OPEN_GROUND, "the hero at its new place")


func check_a_hero_that_stands_still_does_not_hold_it_back() -> void:
	hero.position = OPEN_GROUND
	mover.stick = Vector2.RIGHT
	await ticks(30)
	expect_near(hero.velocity.x, 120.0, 0.01, "a speed")


func check_a_player_takes_a_knock_by_its_velocity() -> void:
	for action: String in ["walk_left", "walk_right", "walk_up", "walk_down"]:
		InputMap.action_erase_events(action)
	var player: CharacterBody2D = load("res://leeway/player.gd").new()
	game.add_child(player)
	await physics_frame
	player.position = OPEN_GROUND
	player.movement.idle_brake = 1200.0
	await ticks(2)
	player.velocity += Vector2(200, 0)
	await ticks(20)
	expect_near(player.position.x - OPEN_GROUND.x, 15.0, 0.01, "a knock-back")


func check_it_leaves_the_games_keys_alone() -> void:
	hero.position = OPEN_GROUND
	press(KEY_SHIFT)
	await hold(KEY_D, 30)
	press(KEY_SHIFT, false)
	expect_near(hero.velocity.x, 120.0, 0.01, "a speed under Shift")
	expect(hero.sprints == 1, "the game's own sprint")
	expect(not InputMap.has_action(&"move_left"), "no action that it does not read")


func check_default_directions_give_way_and_say_so() -> void:
	mover.free()
	hero.set_physics_process(false)
	hero.position = OPEN_GROUND
	hero.add_child(Mover.new())
	await hold(KEY_D, 10)
	expect(hero.position == OPEN_GROUND, "D to stay the game's")
	expect_errors(4, "leaves the keys of 'walk_")
	await hold(KEY_RIGHT, 10)
	expect(hero.position.x > OPEN_GROUND.x + 5.0, "the arrows to move it")


func check_a_misspelt_action_is_named_once() -> void:
	mover.action_boost = &"rol"
	await ticks(5)
	expect_errors(1, "'rol' is not in the Input Map")


func check_a_boost_signals_its_start_and_end() -> void:
	hero.position = OPEN_GROUND
	mover.action_boost = &"roll"
	var starts: Array = count(mover.boost_started)
	var ends: Array = count(mover.boost_ended)
	await hold(KEY_E, 10)
	expect(starts.size() == 1 and ends.is_empty(), "a start alone")
	await ticks(10)
	expect(starts.size() == 1 and ends.size() == 1, "an end")


func check_a_trembling_trigger_fires_once() -> void:
	var starts: Array = count(mover.boost_started)
	for travel: float in [0.19, 0.21, 0.18, 0.22, 0.17, 0.23, 0.6, 1.0]:
		await pull_trigger(travel)
	expect(starts.size() == 1, "one boost, but got %d" % starts.size())
	for travel: float in [0.0, 0.8, 0.0]:
		await pull_trigger(travel)
	expect(starts.size() == 2, "another after letting go")


func check_a_bump_is_signalled_once_and_the_facing_follows() -> void:
	var bumps: Array = count(mover.bumped)
	var turns: Array = count(mover.facing_changed)
	await hold(KEY_W, 60)
	expect(bumps.size() == 1, "one bump, but got %s" % [bumps])
	expect(bumps[0].slice(0, 2) == [game.get_node("Level/Tiles"), Vector2.DOWN], "the wall")
	expect_near(bumps[0][2], 120.0, 0.1, "an impact")
	expect_near(hero.position.y, 21.0, 0.01, "the capsule's top on the wall, at a height")
	expect(turns == [[Vector2.UP]], "one turn, but got %s" % [turns])


func check_a_knock_carries_it() -> void:
	hero.position = OPEN_GROUND
	mover.knock(Vector2(900, 0))
	await ticks(30)
	expect_near(hero.position.x - OPEN_GROUND.x, 90.0, 0.1, "a knock-back")
	mover.knock(Vector2(NAN, 0))
	expect_errors(1, "not finite")


func check_tuning_changes_while_it_runs() -> void:
	hero.position = OPEN_GROUND
	mover.max_speed = 300.0
	mover.stop_distance = 80.0
	mover.time_to_speed = 0.5
	await hold(KEY_D, 29)
	expect(hero.velocity.x < 270.0, "under 90% of the speed a tick early")
	await hold(KEY_D, 1)
	expect(hero.velocity.x >= 269.99, "90% of the speed on time")
	await hold(KEY_D, 10)
	var before: float = hero.position.x
	await ticks(60)
	expect_near(hero.position.x - before, 80.0, 0.1, "a glide")
	mover.drag = 2.0
	mover.max_speed = NAN
	expect_errors(2, "must be from")
	expect(mover.drag == 0.0 and mover.max_speed == 300.0, "the values to be kept")


func check_the_games_code_can_drive_it() -> void:
	var driven: Mover = add_plain_body(box(Vector2(8, 8)), OPEN_GROUND)
	var body: CharacterBody2D = driven.get_parent()
	driven.draw_vectors = true
	driven.stick = Vector2.DOWN
	await hold(KEY_D, 20)
	expect(body.velocity == Vector2(0, 120), "its own stick alone")
	expect(driven.movement.wanted == Vector2(0, 120), "a wanted velocity to draw")
	driven.boost()
	await ticks(2)
	expect(body.velocity == Vector2(0, 240), "a dash")
	driven.stop()
	driven.braking = true
	await ticks(2)
	expect(body.velocity == Vector2.ZERO, "a stop")


func check_any_shape_is_eased_through_a_door() -> void:
	var capsule: CapsuleShape2D = CapsuleShape2D.new()
	capsule.radius = 5.0
	capsule.height = 16.0
	var circle: CircleShape2D = CircleShape2D.new()
	circle.radius = 8.0
	var diamond: ConvexPolygonShape2D = ConvexPolygonShape2D.new()
	diamond.points = [Vector2(7, 0), Vector2(0, 7), Vector2(-7, 0), Vector2(0, -7)]
	hero.free()
	horde.target = null
	for shape: Shape2D in [capsule, circle, diamond, box(Vector2(12, 12)), box(Vector2(16, 16))]:
		var driven: Mover = add_plain_body(shape, Vector2(100, 60))
		driven.stick = Vector2.RIGHT
		await ticks(50)
		expect(driven.get_parent().position.x > 175.0, "%s through the door" % shape)
	var unassisted: Mover = add_plain_body(box(Vector2(12, 12)), Vector2(100, 60))
	unassisted.corner_assist = 0.0
	unassisted.stick = Vector2.RIGHT
	await ticks(50)
	expect_near(unassisted.get_parent().position.x, 138.0, 0.01, "a stop without assist at an x")


func check_a_square_does_not_catch_on_seams() -> void:
	for index: int in range(25):
		add_wall(box(Vector2(16, 16)), OPEN_GROUND + Vector2(16 * index, 14))
	var driven: Mover = add_plain_body(box(Vector2(12, 12)), OPEN_GROUND)
	driven.corner_assist = 0.0
	driven.stick = Vector2(1, 1)
	await ticks(60)
	for _tick: int in range(120):
		await ticks(1)
		expect_near(driven.get_parent().velocity.x, 120.0 / sqrt(2.0), 0.1, "a speed")


func check_masks_exceptions_and_one_way_shapes_hold() -> void:
	hero.position = OPEN_GROUND
	add_wall(box(Vector2(99, 4)), OPEN_GROUND + Vector2(0, -20)).collision_layer = 4
	hero.add_collision_exception_with(add_wall(box(Vector2(99, 4)), OPEN_GROUND + Vector2(0, -40)))
	add_wall(box(Vector2(99, 4)), OPEN_GROUND + Vector2(0, -60)).get_child(0).one_way_collision = true
	var boundary: WorldBoundaryShape2D = WorldBoundaryShape2D.new()
	boundary.normal = Vector2.DOWN
	add_wall(boundary, OPEN_GROUND + Vector2(0, -100))
	hero.position.y -= 1.0
	await hold(KEY_W, 70)
	expect_near(hero.position.y - OPEN_GROUND.y, -95.0, 0.01, "a stop at the boundary, at")
	await hold(KEY_S, 70)
	expect_near(hero.position.y - OPEN_GROUND.y, -71.0, 0.01, "a stop on the ledge, at")


func check_it_is_put_out_of_a_wall() -> void:
	hero.position = Vector2(56, 16)
	await ticks(5)
	expect_near(hero.position.y, 21.0, 0.1, "a height")


func check_a_wrong_parent_is_named() -> void:
	game.add_child(Mover.new())
	expect_errors(1, "parent must be a CharacterBody2D")
	await ticks(2)
