extends MultiMeshInstance2D
# The hidden child of a LeewayHorde. It steps the horde in each physics tick, and draws it.

const Collision = preload("collision.gd")
const Walls = preload("horde_walls.gd")
const EVERYWHERE: AABB = AABB(Vector3(-1e7, -1e7, -1.0), Vector3(2e7, 2e7, 2.0))
const MEASURING_PERIOD: float = 0.25  # s between measurements of the target's shapes

var _horde: LeewayHorde
var _walls: Walls
var _target_centre: Vector2  # in the target's own coordinates
var _target_radius: float
var _measured_id: int
var _measure_in: float = 0.0  # s
var _is_retuned: bool = true
var _disc: GradientTexture2D = GradientTexture2D.new()  # for a horde with no texture


func _init(horde: LeewayHorde) -> void:
	_horde = horde
	_walls = Walls.new(horde)
	_disc.fill = GradientTexture2D.FILL_RADIAL
	_disc.fill_from = Vector2(0.5, 0.5)
	_disc.fill_to = Vector2(1.0, 0.5)
	_disc.gradient = Gradient.new()
	_disc.gradient.offsets = [0.9, 1.0]
	_disc.gradient.colors = [Color.WHITE, Color(Color.WHITE, 0.0)]
	multimesh = MultiMesh.new()
	multimesh.custom_aabb = EVERYWHERE  # or Godot would cull it by where it was first drawn
	use_parent_material = true
	physics_interpolation_mode = PHYSICS_INTERPOLATION_MODE_OFF  # _transforms() interpolates
	process_physics_priority = horde.process_physics_priority + 2  # after the target and its mover
	horde.add_child(self, false, INTERNAL_MODE_FRONT)


func _physics_process(delta: float) -> void:
	var target: Node2D = _unless_freed(_horde.target, &"target")
	var level: Node = _unless_freed(_horde.level, &"level")
	_walls.update(level if level else _horde.get_parent())
	if target == null or not target.is_inside_tree():
		_horde._step(Vector2.ZERO, 0.0, delta)
		return
	_measure_in -= delta
	if _measure_in <= 0.0 or target.get_instance_id() != _measured_id:
		_measure(target)
	_horde._step(target.global_transform * _target_centre, _target_radius, delta)
	var touching: PackedInt64Array = _horde.touching()
	if not touching.is_empty():
		_horde.target_touched.emit(touching)


func _process(_delta: float) -> void:
	if _is_retuned:
		_is_retuned = false
		light_mask = _horde.light_mask
		_make_mesh()
	if global_transform != Transform2D.IDENTITY:
		global_transform = Transform2D.IDENTITY
	var count: int = _horde.count()
	if count > multimesh.instance_count:
		multimesh.instance_count = nearest_po2(count)
	multimesh.visible_instance_count = count
	if count > 0:
		var is_smooth: bool = _horde.is_physics_interpolated_and_enabled()
		var share: float = Engine.get_physics_interpolation_fraction() if is_smooth else 1.0
		multimesh.buffer = _horde._transforms(multimesh.instance_count, share)


# LeewayHorde calls retuned() and refresh().
func retuned() -> void:
	_is_retuned = true
	_measure_in = 0.0


func refresh(node: Node) -> void:
	_walls.refresh(node)


func _unless_freed(node: Variant, property: StringName) -> Node:
	if typeof(node) != TYPE_OBJECT or is_instance_valid(node):
		return node
	push_error("LeewayHorde.%s: that node has been freed; set it to null first" % property)
	_horde.set(property, null)
	return null


func _measure(target: Node2D) -> void:
	var circle: Collision.Shape = Collision.circle_round(target, _horde.radius)
	var is_flat: bool = target.global_transform.determinant() == 0.0
	_target_centre = Vector2.ZERO if is_flat else target.to_local(circle.points[0])
	_target_radius = _horde.target_radius if _horde.target_radius > 0.0 else circle.radius
	_measured_id = target.get_instance_id()
	_measure_in = MEASURING_PERIOD


func _make_mesh() -> void:
	texture = _horde.texture if _horde.texture else _disc
	var size: Vector2 = texture.get_size() if _horde.texture else Vector2.ONE * 2.0 * _horde.radius
	var region: Rect2 = Rect2(0.0, 0.0, 1.0, 1.0)
	var frame: AtlasTexture = texture as AtlasTexture
	if frame and frame.atlas:  # a mesh would show the whole sheet
		texture = frame.atlas
		region = Rect2(frame.region.position / texture.get_size(), size / texture.get_size())
	var corners: PackedVector2Array = []
	var uvs: PackedVector2Array = []
	for corner: Vector2 in [Vector2.ZERO, Vector2.RIGHT, Vector2.DOWN, Vector2.ONE]:
		corners.append((corner - Vector2(0.5, 0.5)) * size * _horde.texture_scale)
		uvs.append(region.position + corner * region.size)
	var arrays: Array = []
	arrays.resize(Mesh.ARRAY_MAX)
	arrays[Mesh.ARRAY_VERTEX] = corners
	arrays[Mesh.ARRAY_TEX_UV] = uvs
	var quad: ArrayMesh = ArrayMesh.new()
	quad.add_surface_from_arrays(Mesh.PRIMITIVE_TRIANGLE_STRIP, arrays)
	multimesh.mesh = quad
	queue_redraw()
