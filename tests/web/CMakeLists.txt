# The page that scripts/build-web makes, in real browsers. Their pictures go to BUILD/pictures.

leeway_port_build(web)
foreach(name desktop webkit)
  leeway_port_test(web ${name} env -u WAYLAND_DISPLAY xvfb-run --auto-servernum
                   node --test-reporter=spec tests/web/${name}.test.mjs)
endforeach()
foreach(name hashes sharing work phone)
  leeway_port_test(web ${name} node --test-reporter=spec tests/web/${name}.test.mjs)
endforeach()
