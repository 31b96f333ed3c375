extends Node2D
# Two thousand hunters chase the hero through a tile map with a door in it.

const HUNTERS: int = 2000
const TILE: int = 32  # px
const HERO_SPEED: float = 220.0  # px/s
const BLAST: float = 90.0  # px
const DOOR: Rect2 = Rect2(17 * TILE, 13 * TILE, 2 * TILE, TILE)
const MAP: PackedStringArray = [
	"####################################",
	"#........#................#........#",
	"#........#................#........#",
	"#..................................#",
	"#........#................#........#",
	"#........#................#........#",
	"####.#####...####..####...#####.####",
	"#............#........#............#",
	"#............#........#............#",
	"#...##.......#........#.......##...#",
	"#...##.......#........#.......##...#",
	"#............#........#............#",
	"#............#........#............#",
	"#............####..####............#",
	"#..................................#",
	"########.######......######.########",
	"#.............#......#.............#",
	"#..................................#",
	"#.............#......#.............#",
	"####################################",
]

var _slain: int = 0
var _bites: int = 0
var _door_shape: CollisionShape2D = CollisionShape2D.new()

@onready var _hero: CharacterBody2D = $Hero
@onready var _horde: LeewayHorde = $Horde


func _ready() -> void:
	_lay_tiles($Walls)
	_door_shape.shape = RectangleShape2D.new()
	_door_shape.shape.size = DOOR.size
	_door_shape.position = DOOR.get_center()
	$Door.add_child(_door_shape)
	_horde.target_touched.connect(func(ids: PackedInt64Array) -> void: _bites += ids.size())


func _physics_process(_delta: float) -> void:
	_hero.velocity = Input.get_vector("ui_left", "ui_right", "ui_up", "ui_down") * HERO_SPEED
	_hero.move_and_slide()
	for _each: int in range(mini(4, HUNTERS - _horde.count())):
		var corner: Vector2 = Vector2([2, 33].pick_random(), [2, 17].pick_random())
		_horde.spawn((corner + Vector2(randf(), randf())) * TILE)
	var hint: String = "Arrows move, Space blasts, Tab works the door.   %d hunters, %d slain, %d bites"
	$Hint.text = hint % [_horde.count(), _slain, _bites]


func _unhandled_key_input(event: InputEvent) -> void:
	if event.is_action_pressed("ui_select"):
		_blast()
	elif event.is_action_pressed("ui_focus_next"):
		_door_shape.disabled = not _door_shape.disabled
		_horde.refresh($Door)
		queue_redraw()


func _draw() -> void:
	draw_rect(DOOR, Color(0.95, 0.75, 0.3, 0.15 if _door_shape.disabled else 1.0))


# Removes the hunters within half the blast radius, and knocks back the rest within the radius.
func _blast() -> void:
	for id: int in _horde.in_circle(_hero.global_position, BLAST):
		var away: Vector2 = _horde.position_of(id) - _hero.global_position
		if away.length() < BLAST / 2.0:
			_horde.remove(id)
			_slain += 1
		else:
			_horde.knock(id, away.normalized() * 700.0)


func _lay_tiles(walls: TileMapLayer) -> void:
	var image: Image = Image.create_empty(TILE, TILE, false, Image.FORMAT_RGB8)
	image.fill(Color(0.25, 0.32, 0.52))
	var atlas: TileSetAtlasSource = TileSetAtlasSource.new()
	atlas.texture = ImageTexture.create_from_image(image)
	atlas.texture_region_size = Vector2i(TILE, TILE)
	atlas.create_tile(Vector2i.ZERO)
	walls.tile_set = TileSet.new()
	walls.tile_set.tile_size = Vector2i(TILE, TILE)
	walls.tile_set.add_physics_layer()
	var source: int = walls.tile_set.add_source(atlas)
	var half: float = TILE / 2.0
	var tile: TileData = atlas.get_tile_data(Vector2i.ZERO, 0)
	tile.add_collision_polygon(0)
	tile.set_collision_polygon_points(
		0, 0, [Vector2(-half, -half), Vector2(half, -half), Vector2(half, half), Vector2(-half, half)]
	)
	for row: int in range(MAP.size()):
		for column: int in range(MAP[row].length()):
			if MAP[row][column] == "#":
				walls.set_cell(Vector2i(column, row), source, Vector2i.ZERO)
