extends "checks.gd"
# Saves the game's level as a Leeway scene, and drives a round body through both with one input.

const SceneFile = preload("addons/leeway/scene_file.gd")
const TOLERANCE: float = 1.0  # px
const TICKS: int = 150
const WEDGES: Array[float] = [20.0, 60.0, 90.0, 120.0, 150.0]  # degrees
const TUNINGS: Array[String] = [
	"mover = ship\nmax_speed = 200\nradius = 6",
	"mover = ship\nmax_speed = 200\nradius = 7\ncorner_assist = 4\nwall_slide = 1",
	"mover = walker\nmax_speed = 150\nradius = 8\ncorner_assist = 6\nboost_speed = 300",
	"mover = controller\nradius = 6\ncorner_assist = 5",
	"mover = controller\nradius = 5\ndrag = 0.1\nmax_speed = 185\nwall_slide = 0.5",
	"mover = runner\nradius = 8\nmax_speed = 140\nknock_time = 0.2",
	"mover = runner\nradius = 6\nmax_speed = 140\ncorner_assist = 6\nboost_style = dash\nboost_speed = 300",
	"mover = vehicle\nradius = 6\nmax_speed = 150\nsteer_radius = 20\ncorner_assist = 3",
	"mover = vehicle\nradius = 6\nmax_speed = 150\nsteering = tank\nwall_slide = 1",
]

var _leeway: String = OS.get_environment("LEEWAY")
var _folder: String = ProjectSettings.globalize_path("res://")


class Run:
	var title: String
	var start: Vector2
	var sticks: Dictionary  # by tick
	var boost_tick: int = -1
	var knock_tick: int = -1
	var body: CharacterBody2D
	var trace: PackedStringArray
	var worst: float = 0.0
	var worst_tick: int
	var bumps: int = 0

	func _init(its_title: String, place: Vector2, its_sticks: Dictionary) -> void:
		title = its_title
		start = place
		sticks = its_sticks


func wedge_tip(index: int) -> Vector2:
	return Vector2(700.0, 300.0 * index)


func courses() -> Array[Run]:
	var runs: Array[Run] = [
		Run.new("door, off centre", Vector2(100, 61), {0: Vector2.RIGHT}),
		Run.new("door, on centre", Vector2(100, 56), {0: Vector2.RIGHT}),
		Run.new("door, along its wall", Vector2(130, 90), {0: Vector2(1, -1)}),
		Run.new("door in the floor", Vector2(190, 98), {0: Vector2(1, 1)}),
		Run.new("slopes", Vector2(60, 50), {0: Vector2(-1, -1), 60: Vector2(-1, 1), 110: Vector2(1, 0)}),
		Run.new("square corner", Vector2(60, 160), {0: Vector2(1, 1), 90: Vector2(-1, 0.2)}),
		Run.new("concave tile", Vector2(290, 40), {0: Vector2(-1, 1)}),
		Run.new("props", Vector2(180, 47), {0: Vector2(1, 0.05)}),
		Run.new("dash and knock", Vector2(60, 50), {0: Vector2(1, 0.3), 70: Vector2(0, 1)}),
	]
	runs[-1].boost_tick = 10
	runs[-1].knock_tick = 80
	for index: int in range(WEDGES.size()):
		var start: Vector2 = wedge_tip(index) + Vector2(-100, 6)
		runs.append(Run.new("wedge of %d" % WEDGES[index], start, {0: Vector2.RIGHT}))
	return runs


func add_wedges() -> void:
	for index: int in range(WEDGES.size()):
		for side: float in [-1.0, 1.0]:
			var arm: SegmentShape2D = SegmentShape2D.new()
			arm.b = Vector2(-140, 0).rotated(side * deg_to_rad(WEDGES[index] / 2.0))
			add_wall(arm, wedge_tip(index))


func leeway(arguments: PackedStringArray) -> String:
	var output: Array = []
	expect(OS.execute(_leeway, arguments, output) == 0, "leeway %s to work" % arguments)
	return output[0]


func write_scene(obstacles: String, tuning: String, run: Run) -> String:
	var text: String = "[body a]\n%s\nposition = %f %f\n" % [tuning, run.start.x, run.start.y]
	text += "[obstacles]%s[input]\n" % obstacles
	for tick: int in range(TICKS):
		if tick in run.sticks:
			text += "%d = move %f %f\n" % [tick, run.sticks[tick].x, run.sticks[tick].y]
		text += "%d = boost\n" % tick if tick == run.boost_tick else ""
		text += "%d = impulse -300 100\n" % tick if tick == run.knock_tick else ""
	FileAccess.open(_folder + "run.ini", FileAccess.WRITE).store_string(text)
	return _folder + "run.ini"


func add_body(run: Run, script: GDScript, radius: float) -> void:
	run.body = CharacterBody2D.new()
	run.body.position = run.start
	run.body.collision_layer = 0
	var its_mover: Node = script.new()
	for action: String in ["left", "right", "up", "down", "boost", "brake"]:
		its_mover.set("action_" + action, &"")
	its_mover.bumped.connect(func(...__: Array) -> void: run.bumps += 1)
	run.body.add_child(its_mover)
	var circle: CircleShape2D = CircleShape2D.new()
	circle.radius = radius
	add_shape(run.body, circle)
	game.add_child(run.body)


func drive(run: Run, tick: int) -> void:
	var its_mover: Node = run.body.get_child(0)
	its_mover.stick = run.sticks.get(tick, its_mover.stick)
	if tick == run.boost_tick:
		its_mover.boost()
	if tick == run.knock_tick:
		its_mover.knock(Vector2(-300, 100))


func check_a_round_body_goes_as_in_the_lab() -> void:
	add_wedges()
	expect(SceneFile.save(game, _folder + "level.ini") == OK, "a saved scene")
	horde.free()
	hero.free()
	var obstacles: String = FileAccess.get_file_as_string(_folder + "level.ini").get_slice("[obstacles]", 1)
	await ticks(1)
	var runs: Array[Run] = []
	for index: int in range(TUNINGS.size()):
		var out: String = "%stuning%d" % [_folder, index]
		leeway(["export", write_scene(obstacles, TUNINGS[index], courses()[0]), "--to", "godot", "--out", out])
		for run: Run in courses():
			var scene: String = write_scene(obstacles, TUNINGS[index], run)
			run.trace = leeway(["sim", scene, "--ticks", str(TICKS)]).split("\n")
			run.title += ", tuning %d" % index
			add_body(run, load(out + "/mover.gd"), TUNINGS[index].get_slice("\nradius = ", 1).to_float())
			runs.append(run)
	for tick: int in range(TICKS):
		for run: Run in runs:
			drive(run, tick)
		await ticks(1)
		for run: Run in runs:
			var row: PackedFloat64Array = run.trace[tick + 2].split_floats(",")
			var apart: float = run.body.position.distance_to(Vector2(row[2], row[3]))
			run.worst_tick = tick if apart > run.worst and run.worst <= TOLERANCE else run.worst_tick
			run.worst = maxf(run.worst, apart)
	var worst: float = 0.0
	for run: Run in runs:
		worst = maxf(worst, run.worst)
		var story: String = "%s to stay near: %.2f px, from tick %d"
		expect(run.worst <= TOLERANCE, story % [run.title, run.worst, run.worst_tick])
	var bumping: int = runs.filter(func(run: Run) -> bool: return run.bumps > 0).size()
	expect(bumping > 0.8 * runs.size(), "most runs to meet a wall")
	print("%d runs, %d with a bump; largest difference: %.4f px" % [runs.size(), bumping, worst])


func check_it_is_still_in_a_wedge() -> void:
	add_wedges()
	var runs: Array[Run] = courses().slice(-WEDGES.size())
	for run: Run in runs:
		add_body(run, Mover, 6.0)
		drive(run, 0)
	await ticks(120)
	var places: Array = runs.map(func(run: Run) -> Vector2: return run.body.position)
	for _tick: int in range(30):
		await ticks(1)
		for index: int in range(runs.size()):
			var body: CharacterBody2D = runs[index].body
			expect(body.position.distance_to(places[index]) < 0.001, runs[index].title + " not to shake")
			expect(body.velocity == Vector2.ZERO, runs[index].title + " to stop the body")
