# Feeds each N/movement.gd the lines "RATE X Y BOOST BRAKE BLOW" of N/input and prints each velocity.
extends SceneTree


func _init() -> void:
	var file: File = File.new()
	var index: int = 0
	while file.open("res://%d/input" % index, File.READ) == OK:
		var movement: Object = load("res://%d/movement.gd" % index).new()
		for line in file.get_as_text().split("\n", false):
			var row: PoolRealArray = line.split_floats(" ")
			var stick: Vector2 = Vector2(row[1], row[2])
			if row[5] > 0:
				movement.knock(Vector2(row[5], 0))
			var velocity: Vector2 = movement.step(stick, row[3] > 0, row[4] > 0, 1.0 / row[0])
			var facing: Vector2 = movement.facing
			print("v %.6f %.6f %.6f %.6f" % [velocity.x, velocity.y, facing.x, facing.y])
		file.close()
		index += 1
	quit()
