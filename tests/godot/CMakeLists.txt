# The add-on that scripts/build-godot makes, and the exported mover, in a small game in Godot 4.

leeway_port_build(godot)
foreach(name mover contact horde editor)
  leeway_port_test(godot ${name} sh tests/godot/play.sh ${name})
endforeach()
