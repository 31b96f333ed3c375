@tool
extends RefCounted
# Reads the collision of tile maps and static bodies as convex shapes, in global coordinates.

const BOUNDARY_REACH: float = 20000.0  # px that a WorldBoundaryShape2D runs each way
const BOUNDARY_DEPTH: float = 64.0  # px
const ROUND_CORNERS: int = 32  # vertices of the polygon that approximates a stretched circle


# A circle (one point), a capsule (two points) or a polygon (three or more).
class Shape:
	var points: PackedVector2Array
	var radius: float

	func _init(corners: PackedVector2Array, rounding: float = 0.0) -> void:
		points = corners
		radius = rounding

	func bounds() -> Rect2:
		var box: Rect2 = Rect2(points[0], Vector2.ZERO)
		for point: Vector2 in points:
			box = box.expand(point)
		return box.grow(radius)


# The nodes that may have collision, including `node` itself.
static func sources_under(node: Node) -> Array[Node2D]:
	var sources: Array[Node2D] = []
	if node is TileMapLayer:
		node.update_internals()  # tiles that are scenes become its children
	if node is TileMapLayer or node is StaticBody2D:
		sources.append(node)
	for child: Node in node.get_children(true):
		sources.append_array(sources_under(child))
	return sources


static func shapes_of(source: Node2D, mask: int) -> Array[Shape]:
	if source is TileMapLayer:
		return _shapes_of_tiles(source, mask)
	if source.collision_layer & mask == 0 or _is_switched_off(source):
		return []
	return _shapes_of_body(source)


# A bounding circle of a node's collision shapes, or of `usual_radius` if the node has none.
static func circle_round(node: Node2D, usual_radius: float) -> Shape:
	var shapes: Array[Shape] = []
	if node is CollisionObject2D:
		shapes = _shapes_of_body(node)
	if shapes.is_empty():
		return Shape.new([node.global_position], usual_radius)
	var box: Rect2 = shapes[0].bounds()
	for shape: Shape in shapes:
		box = box.merge(shape.bounds())
	var radius: float = 0.0
	for shape: Shape in shapes:
		for point: Vector2 in shape.points:
			radius = maxf(radius, point.distance_to(box.get_center()) + shape.radius)
	return Shape.new([box.get_center()], radius)


# Whether a convex polygon is this rectangle.
static func fills(points: PackedVector2Array, box: Rect2) -> bool:
	return points.size() == 4 and Array(_corners_of(box)).all(points.has)


static func _is_switched_off(body: CollisionObject2D) -> bool:
	var node: Node = body
	while node.process_mode == Node.PROCESS_MODE_INHERIT and node.get_parent() != null:
		node = node.get_parent()
	var is_disabled: bool = node.process_mode == Node.PROCESS_MODE_DISABLED
	return is_disabled and body.disable_mode == CollisionObject2D.DISABLE_MODE_REMOVE


static func _shapes_of_body(body: CollisionObject2D) -> Array[Shape]:
	var shapes: Array[Shape] = []
	for holder: int in body.get_shape_owners():
		if not body.is_shape_owner_disabled(holder):
			var transform: Transform2D = body.global_transform * body.shape_owner_get_transform(holder)
			for index: int in range(body.shape_owner_get_shape_count(holder)):
				_add_shape(shapes, body.shape_owner_get_shape(holder, index), transform)
	return shapes


static func _add_shape(shapes: Array[Shape], shape: Shape2D, transform: Transform2D) -> void:
	if shape is CircleShape2D:
		_add_rounded(shapes, Vector2.ZERO, shape.radius, transform)
	elif shape is CapsuleShape2D:
		_add_rounded(shapes, Vector2(0.0, shape.height / 2.0 - shape.radius), shape.radius, transform)
	elif shape is RectangleShape2D:
		_add_convex(shapes, transform * _corners_of(shape.get_rect()))
	elif shape is ConvexPolygonShape2D:
		_add_convex(shapes, transform * shape.points)
	elif shape is SegmentShape2D:
		shapes.append(Shape.new([transform * shape.a, transform * shape.b]))
	elif shape is ConcavePolygonShape2D:
		var ends: PackedVector2Array = transform * shape.segments
		for index: int in range(0, ends.size() - 1, 2):
			shapes.append(Shape.new(ends.slice(index, index + 2)))
	elif shape is WorldBoundaryShape2D:
		var normal: Vector2 = shape.normal.normalized()
		var facing: Transform2D = Transform2D(normal, -normal.orthogonal(), normal * shape.distance)
		var slab: Rect2 = Rect2(-BOUNDARY_DEPTH, -BOUNDARY_REACH, BOUNDARY_DEPTH, 2.0 * BOUNDARY_REACH)
		_add_convex(shapes, transform * facing * _corners_of(slab))


# Adds a capsule from -end to end, or a circle if `end` is zero.
static func _add_rounded(shapes: Array[Shape], end: Vector2, radius: float, transform: Transform2D) -> void:
	var points: PackedVector2Array = [end]
	if end != Vector2.ZERO:
		points.append(-end)
	if transform.is_conformal():
		if radius > 0.0:
			shapes.append(Shape.new(transform * points, radius * transform.x.length()))
		return
	var ring: PackedVector2Array = []
	for point: Vector2 in points:
		for corner: int in range(ROUND_CORNERS):
			ring.append(point + Vector2.from_angle(TAU * corner / ROUND_CORNERS) * radius)
	_add_convex(shapes, transform * ring)


# Adds the points' convex hull. A sliver becomes a segment, as rounding could make its sides cross.
static func _add_convex(shapes: Array[Shape], points: PackedVector2Array) -> void:
	var hull: PackedVector2Array = Geometry2D.convex_hull(points).slice(0, -1)
	if hull.size() < 2:
		return
	var twice_area: float = 0.0
	for index: int in range(2, hull.size()):
		twice_area += (hull[index - 1] - hull[0]).cross(hull[index] - hull[0])
	var box: Rect2 = Shape.new(hull).bounds()
	if absf(twice_area) < 0.02 * box.size.length():
		var sorted: Array = Array(hull)
		var axis: int = box.size.max_axis_index()
		sorted.sort_custom(func(a: Vector2, b: Vector2) -> bool: return a[axis] < b[axis])
		hull = [sorted[0], sorted[-1]]
	shapes.append(Shape.new(hull))


static func _corners_of(box: Rect2) -> PackedVector2Array:
	return [
		box.position, Vector2(box.end.x, box.position.y), box.end, Vector2(box.position.x, box.end.y)
	]


static func _shapes_of_tiles(map: TileMapLayer, mask: int) -> Array[Shape]:
	var shapes: Array[Shape] = []
	if map.tile_set == null or not map.enabled or not map.collision_enabled:
		return shapes
	var size: Vector2 = map.tile_set.tile_size
	var square: Rect2 = Rect2(-size / 2.0, size)
	var is_grid: bool = map.tile_set.tile_shape == TileSet.TILE_SHAPE_SQUARE
	var full: Dictionary = {}  # the cells that are solid all over
	var known: Dictionary = {}  # a kind of tile -> its pieces
	for cell: Vector2i in map.get_used_cells():
		var kind: Array = [
			map.get_cell_source_id(cell), map.get_cell_atlas_coords(cell), map.get_cell_alternative_tile(cell)
		]
		if kind not in known:
			known[kind] = _pieces_of_tile(map, cell, mask)
		for piece: Shape in known[kind]:
			if is_grid and fills(piece.points, square):
				full[cell] = true
			else:
				_add_convex(shapes, map.global_transform.translated_local(map.map_to_local(cell)) * piece.points)
	for block: Rect2i in _merged(full):
		var box: Rect2 = Rect2(Vector2(block.position) * size, Vector2(block.size) * size)
		_add_convex(shapes, map.global_transform * _corners_of(box))
	return shapes


# A tile's collision as convex pieces, relative to the tile's centre.
static func _pieces_of_tile(map: TileMapLayer, cell: Vector2i, mask: int) -> Array[Shape]:
	var pieces: Array[Shape] = []
	var tile: TileData = map.get_cell_tile_data(cell)
	if tile == null:
		return pieces
	var flips: Transform2D = Transform2D.IDENTITY
	if map.is_cell_transposed(cell):
		flips = Transform2D(Vector2.DOWN, Vector2.RIGHT, Vector2.ZERO)
	flips = flips.scaled(
		Vector2(-1 if map.is_cell_flipped_h(cell) else 1, -1 if map.is_cell_flipped_v(cell) else 1)
	)
	for layer: int in range(map.tile_set.get_physics_layers_count()):
		if map.tile_set.get_physics_layer_collision_layer(layer) & mask != 0:
			for index: int in range(tile.get_collision_polygons_count(layer)):
				var polygon: PackedVector2Array = tile.get_collision_polygon_points(layer, index)
				if polygon.size() >= 3:
					for piece: PackedVector2Array in Geometry2D.decompose_polygon_in_convex(polygon):
						_add_convex(pieces, flips * piece)
	return pieces


# Greedily merges cells into rectangles, growing each right and then down. Empties `cells`.
static func _merged(cells: Dictionary) -> Array[Rect2i]:
	var blocks: Array[Rect2i] = []
	var order: Array = cells.keys()
	order.sort()
	var is_solid: Callable = func(x: int, y: int) -> bool: return Vector2i(x, y) in cells
	for first: Vector2i in order:
		var block: Rect2i = Rect2i(first, Vector2i(0, 1))
		while cells.erase(first + Vector2i(block.size.x, 0)):
			block.size.x += 1
		if block.size.x == 0:
			continue
		var columns: Array = range(block.position.x, block.end.x)
		while columns.all(is_solid.bind(block.end.y)):
			for x: int in columns:
				cells.erase(Vector2i(x, block.end.y))
			block.size.y += 1
		blocks.append(block)
	return blocks
