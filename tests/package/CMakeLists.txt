# Leeway as other people get it: installed, packaged, or inside their own project.

leeway_script_test(package_library library.sh)
leeway_script_test(package_embedded embedded.sh)
leeway_script_test(package_names names.sh $<TARGET_FILE:leeway_movement>)
if(LEEWAY_GAME)
  leeway_script_test(package_game game.sh)
  leeway_script_test(package_tarball tarball.sh)
  leeway_script_test(package_deb deb.sh)
endif()

get_property(tests DIRECTORY PROPERTY TESTS)
set_tests_properties(${tests} PROPERTIES LABELS heavy)
