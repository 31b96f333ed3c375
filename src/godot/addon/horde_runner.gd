extends MultiMeshInstance2D
# The hidden child of a LeewayHorde. It steps the horde in each physics tick, and draws it.

const Collision = preload("collision.gd")
const Walls = preload("horde_walls.gd")
const EVERYWHERE: AABB = AABB(Vector3(-1e7, -1e7, -1.0), Vector3(2e7, 2e7, 2.0))

var _horde: LeewayHorde
var _walls: Walls
var _look: Array = []  # what the mesh was made for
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
	physics_interpolation_mode = PHYSICS_INTERPOLATION_MODE_OFF  # _transforms() does that
	process_physics_priority = horde.process_physics_priority + 1  # after the target has moved
	horde.add_child(self, false, INTERNAL_MODE_FRONT)


func _physics_process(delta: float) -> void:
	_forget_if_freed(&"target")
	_forget_if_freed(&"level")
	_walls.update(_horde.level if _horde.level else _horde.get_parent())
	var target: Node2D = _horde.target
	if target == null or not target.is_inside_tree():
		_horde._step(Vector2.ZERO, 0.0, delta)
		return
	var circle: Collision.Shape = Collision.circle_round(target, _horde.radius)
	var radius: float = _horde.target_radius if _horde.target_radius > 0.0 else circle.radius
	_horde._step(circle.points[0], radius, delta)
	var touching: PackedInt64Array = _horde.touching()
	if not touching.is_empty():
		_horde.target_touched.emit(touching)


func _process(_delta: float) -> void:
	var look: Array = [_horde.texture, _horde.texture_scale, _horde.radius]
	if look != _look:
		_look = look
		_make_mesh()
	global_transform = Transform2D.IDENTITY
	light_mask = _horde.light_mask
	var count: int = _horde.count()
	if count > multimesh.instance_count:
		multimesh.instance_count = nearest_po2(count)
	multimesh.visible_instance_count = count
	if count > 0:
		var is_smooth: bool = _horde.is_physics_interpolated_and_enabled()
		var share: float = Engine.get_physics_interpolation_fraction() if is_smooth else 1.0
		multimesh.buffer = _horde._transforms(multimesh.instance_count, share)


func refresh(node: Node) -> void:
	_walls.refresh(node)


func _forget_if_freed(property: StringName) -> void:
	var node: Variant = _horde.get(property)
	if typeof(node) == TYPE_OBJECT and not is_instance_valid(node):
		push_error("LeewayHorde.%s: that node has been freed; set it to null first" % property)
		_horde.set(property, null)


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
