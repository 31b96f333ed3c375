# tests/LAYER/test_NAME.c is a cmocka program linked with that layer and with tests/support.
# tests/bench/NAME.c is a benchmark and tests/tools/NAME.c a tool: built, never run as a test.
# A test may have these labels:
#   heavy  It needs large tools, and runs only under scripts/test --all.
#   slow   It runs there, and under scripts/test --sanitize.
#   long   CI runs it in the ordinary build, and not under the sanitizers. It repeats for minutes
#          of game time what other tests run under them.
#   both   CI runs it in both builds, because it checks something else in each.

find_package(PkgConfig REQUIRED)
pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)

# The tests' own code builds in half the time so, and little of their time is spent in it.
if(NOT MSVC AND NOT CMAKE_BUILD_TYPE STREQUAL "Debug")
  set(quick_to_build -O1)
endif()

function(leeway_tests layer)
  file(GLOB sources CONFIGURE_DEPENDS ${layer}/test_*.c)
  foreach(source IN LISTS sources)
    get_filename_component(name ${source} NAME_WE)
    add_executable(${name} ${source})
    target_include_directories(${name} PRIVATE . ${PROJECT_SOURCE_DIR}/src)
    target_link_libraries(${name} PRIVATE leeway_${layer} PkgConfig::CMOCKA)
    target_compile_definitions(${name} PRIVATE _XOPEN_SOURCE=700 _DARWIN_C_SOURCE)
    target_compile_options(${name} PRIVATE ${quick_to_build})
    if(layer STREQUAL "app")
      add_dependencies(${name} leeway)
      target_compile_definitions(${name} PRIVATE LEEWAY_PROGRAM="$<TARGET_FILE:leeway>")
    endif()
    add_test(NAME ${name} COMMAND ${name} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
  endforeach()
endfunction()

add_subdirectory(bots)

leeway_tests(movement)
leeway_tests(sim)
leeway_tests(view)
set_tests_properties(test_export_runs PROPERTIES LABELS heavy FIXTURES_REQUIRED godot)
set_tests_properties(test_ladder test_doors test_match_balance PROPERTIES LABELS "slow;long" COST 30)
set_tests_properties(test_crowd_packs test_gallery PROPERTIES LABELS long)
set_tests_properties(test_flow PROPERTIES LABELS slow COST 20)
set_tests_properties(test_crowd_properties PROPERTIES LABELS both) # the sanitizers rule out AVX2

if(LEEWAY_GAME)
  leeway_tests(platform)
  leeway_tests(app)
  set_tests_properties(test_never_lost PROPERTIES LABELS slow COST 30)
  set_tests_properties(test_limits PROPERTIES LABELS "slow;both" COST 30) # with tighter caps
  set_tests_properties(test_clear_view PROPERTIES LABELS long)

  add_subdirectory(fuzz)
  # Mesa and Xlib keep memory to the end. The other tests look for the game's own leaks.
  set_tests_properties(test_window test_window_program PROPERTIES
                       ENVIRONMENT ASAN_OPTIONS=detect_leaks=0)
  add_subdirectory(soak)
  add_subdirectory(survivors)

  foreach(name bench_saving bench_levels bench_maps)
    add_executable(${name} bench/app/${name}.c)
    target_include_directories(${name} PRIVATE . ${PROJECT_SOURCE_DIR}/src)
    target_link_libraries(${name} PRIVATE leeway_app)
  endforeach()
endif()

file(GLOB programs CONFIGURE_DEPENDS bench/*.c tools/*.c)
foreach(source IN LISTS programs)
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} ${source})
  target_include_directories(${name} PRIVATE . ${PROJECT_SOURCE_DIR}/src)
  target_link_libraries(${name} PRIVATE leeway_view)
endforeach()
add_subdirectory(bench/chipmunk)
add_executable(bench_library bench/library/bench_library.c)
target_link_libraries(bench_library PRIVATE leeway::movement)

foreach(api api_bodies api_levels api_hunting api_games)
  add_executable(frozen_${api} frozen/${api}.c)
  target_link_libraries(frozen_${api} PRIVATE leeway::movement)
  add_test(NAME frozen_${api} COMMAND frozen_${api})
endforeach()

# leeway_script_test(NAME SCRIPT [ARGUMENT...]): see support/script.sh.
function(leeway_script_test name script)
  add_test(NAME ${name} COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/${script} ${ARGN}
           WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
  set_tests_properties(${name} PROPERTIES
    ENVIRONMENT "LEEWAY_BUILD=${PROJECT_BINARY_DIR};LEEWAY_VERSION=${leeway_version}")
endfunction()

# leeway_port_test(PORT NAME COMMAND...) runs once leeway_port_build(PORT) has passed.
function(leeway_port_test port name)
  add_test(NAME ${port}_${name} COMMAND ${ARGN} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
  set_tests_properties(${port}_${name} PROPERTIES LABELS heavy FIXTURES_REQUIRED ${port}
                       ENVIRONMENT "LEEWAY_BUILD=${PROJECT_BINARY_DIR}")
endfunction()

function(leeway_port_build port)
  add_test(NAME ${port}_build
           COMMAND ${PROJECT_SOURCE_DIR}/scripts/build-${port} -DLEEWAY_WERROR=${LEEWAY_WERROR})
  set_tests_properties(${port}_build PROPERTIES LABELS heavy FIXTURES_SETUP ${port})
endfunction()

foreach(page parameters controls)
  add_test(NAME docs_${page}_is_fresh WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
           COMMAND sh -c "\"$0\" $1 | diff docs/$1.md -" $<TARGET_FILE:write_reference> ${page})
endforeach()

add_subdirectory(portability)

# These build or run programs of their own, so the sanitizers would add nothing.
if(NOT LEEWAY_SANITIZE)
  add_subdirectory(scripts)
  if(LEEWAY_GAME)
    add_subdirectory(web)
    add_subdirectory(windows)
    add_subdirectory(godot)
  endif()
  if(LEEWAY_INSTALL)
    add_subdirectory(package)
  endif()
endif()
