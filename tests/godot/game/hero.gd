extends CharacterBody2D
# The game's own player, as it was before it had a mover.

const SPEED: float = 70.0

var health: int = 1000
var sprints: int = 0


func _physics_process(_delta: float) -> void:
	sprints += int(Input.is_action_just_pressed("sprint"))
	velocity = Input.get_vector("walk_left", "walk_right", "walk_up", "walk_down") * SPEED
	move_and_slide()


func hurt(hunters: PackedInt64Array) -> void:
	health -= hunters.size()
