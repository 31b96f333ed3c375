# The page that scripts/build-web makes, in real browsers. Their pictures go to BUILD/pictures.

leeway_port_build(web)
foreach(name desktop webkit)
  leeway_port_test(web ${name} env -u WAYLAND_DISPLAY xvfb-run --auto-servernum
                   node --test-reporter=spec tests/web/${name}.test.mjs)
endforeach()
foreach(name hashes sharing work phone)
  leeway_port_test(web ${name} node --test-reporter=spec tests/web/${name}.test.mjs)
endforeach()
set_property(TEST web_hashes APPEND PROPERTY FIXTURES_REQUIRED summaries)
leeway_port_test(web vast_crowd node --experimental-wasi-unstable-preview1 --test-reporter=spec
                 tests/web/vast_crowd.test.mjs)
