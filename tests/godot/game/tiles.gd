@tool
extends TileMapLayer
# Lays the level. # is a wall, and ~ is water, on physics layer 2. The digits are one triangle: as it
# is, flipped across, flipped down, and transposed and flipped down. L is concave.

const SIZE: int = 16
const MAP: PackedStringArray = [
	"########################",
	"#1......2#.............#",
	"#........#.............#",
	"#......................#",
	"#........#......L......#",
	"#........#.............#",
	"#3.......#4............#",
	"####.#########.#########",
	"#........#.............#",
	"#........#....~~~~~~~~~#",
	"#........#....~........#",
	"#........#....~........#",
	"########################",
]
const FLIPS: Dictionary = {
	"2": TileSetAtlasSource.TRANSFORM_FLIP_H,
	"3": TileSetAtlasSource.TRANSFORM_FLIP_V,
	"4": TileSetAtlasSource.TRANSFORM_TRANSPOSE | TileSetAtlasSource.TRANSFORM_FLIP_V,
}
const KINDS: Dictionary = {"#": 0, "~": 1, "1": 2, "2": 2, "3": 2, "4": 2, "L": 3}
const SQUARE: Array = [Vector2(-8, -8), Vector2(8, -8), Vector2(8, 8), Vector2(-8, 8)]
const POLYGONS: Array = [
	SQUARE,
	SQUARE,
	[Vector2(-8, -8), Vector2(8, -8), Vector2(-8, 4)],
	[Vector2(-8, -8), Vector2(0, -8), Vector2(0, 0), Vector2(8, 0), Vector2(8, 8), Vector2(-8, 8)],
]


func _ready() -> void:
	var image: Image = Image.create_empty(4 * SIZE, SIZE, false, Image.FORMAT_RGB8)
	image.fill(Color.SLATE_GRAY)
	var atlas: TileSetAtlasSource = TileSetAtlasSource.new()
	atlas.texture = ImageTexture.create_from_image(image)
	tile_set = TileSet.new()
	tile_set.add_physics_layer()
	tile_set.add_physics_layer()
	tile_set.set_physics_layer_collision_layer(1, 2)
	tile_set.add_source(atlas, 0)
	for kind: int in range(POLYGONS.size()):
		atlas.create_tile(Vector2i(kind, 0))
		var tile: TileData = atlas.get_tile_data(Vector2i(kind, 0), 0)
		tile.add_collision_polygon(int(kind == 1))
		tile.set_collision_polygon_points(int(kind == 1), 0, POLYGONS[kind])
	for row: int in range(MAP.size()):
		for column: int in range(MAP[row].length()):
			var mark: String = MAP[row][column]
			if mark in KINDS:
				set_cell(Vector2i(column, row), 0, Vector2i(KINDS[mark], 0), FLIPS.get(mark, 0))
