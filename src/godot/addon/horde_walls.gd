extends RefCounted
# Keeps a horde's obstacles the same as its level's collision.

const Collision = preload("collision.gd")

var _horde: LeewayHorde
var _level_id: int = 0
var _mask: int = 0
var _known: Dictionary = {}  # a source's instance id -> { [points, radius] -> the shape's id }
var _stale: Dictionary = {}  # the instance ids of the nodes to read again


func _init(horde: LeewayHorde) -> void:
	_horde = horde


# Marks a node, or the whole level if `node` is null, to be read again in the next update().
func refresh(node: Node) -> void:
	_stale[node.get_instance_id() if node else _level_id] = true


func update(level: Node) -> void:
	if level.get_instance_id() != _level_id or _horde.collision_mask != _mask:
		_level_id = level.get_instance_id()
		_mask = _horde.collision_mask
		_stale[_level_id] = true
		for id: int in _known:
			_stale[id] = true
	if _stale.is_empty():
		return
	var sources: Dictionary = {}
	for id: int in _stale:
		if id in _known:
			sources[id] = true
		var node: Node = instance_from_id(id) as Node
		if node is CollisionShape2D or node is CollisionPolygon2D:
			node = node.get_parent()
		if node != null:
			for source: Node2D in Collision.sources_under(node):
				sources[source.get_instance_id()] = true
	_stale.clear()
	for id: int in sources:
		_read(id, level)


# Changes only the shapes that differ, so that flow fields are rebuilt only near those shapes.
func _read(id: int, level: Node) -> void:
	var source: Node2D = instance_from_id(id) as Node2D
	var before: Dictionary = _known.get(id, {})
	var after: Dictionary = {}
	_known.erase(id)
	if source and source.is_inside_tree() and (source == level or level.is_ancestor_of(source)):
		_known[id] = after
		if not source.tree_exiting.is_connected(_on_source_moved.bind(id)):
			source.tree_exiting.connect(_on_source_moved.bind(id))
			source.tree_entered.connect(_on_source_moved.bind(id))
		var is_target: bool = source == _horde.target
		for shape: Collision.Shape in Collision.shapes_of(source, 0 if is_target else _mask):
			var key: Array = [shape.points, shape.radius]
			if key not in after:
				after[key] = before[key] if key in before else _horde._add_shape(shape.points, shape.radius)
	for key: Array in before:
		if key not in after and before[key] != 0:
			_horde._remove_shape(before[key])


func _on_source_moved(id: int) -> void:
	_stale[id] = true
