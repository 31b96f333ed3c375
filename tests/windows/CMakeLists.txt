# The zip that scripts/build-windows makes, under Wine. Its pictures go to BUILD/pictures.

leeway_port_build(windows)
foreach(name commands play)
  leeway_port_test(windows ${name} sh tests/windows/${name}.sh)
endforeach()
set_property(TEST windows_commands APPEND PROPERTY FIXTURES_REQUIRED summaries)
