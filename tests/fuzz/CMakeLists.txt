# With LEEWAY_FUZZ each harness is a libFuzzer program, for scripts/fuzz. Without it, seeded_run.c
# drives the harness for a short seeded run, which is a test.
option(LEEWAY_FUZZ "Link the fuzz harnesses with libFuzzer, which needs clang" OFF)

function(leeway_fuzzer name runs)
  add_executable(${name} ${name}.c mutate.c)
  target_include_directories(${name} PRIVATE .. ${PROJECT_SOURCE_DIR}/src)
  target_link_libraries(${name} PRIVATE leeway_app)
  if(LEEWAY_FUZZ)
    target_sources(${name} PRIVATE guided_run.c)
    target_link_options(${name} PRIVATE -fsanitize=fuzzer)
  else()
    target_sources(${name} PRIVATE seeded_run.c)
    add_test(NAME ${name} COMMAND ${name} ${runs} ${ARGN})
    set_tests_properties(${name} PROPERTIES ENVIRONMENT LEEWAY_ASSETS=${PROJECT_SOURCE_DIR}/assets)
  endif()
endfunction()

set(frozen ${PROJECT_SOURCE_DIR}/tests/frozen)
file(GLOB scenes CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/scenes/*.ini)
leeway_fuzzer(fuzz_scene 1500 ${frozen}/scene.ini ${frozen}/tuning.ini ${scenes}
              ${PROJECT_SOURCE_DIR}/assets/courses/24-last-light.ini)
leeway_fuzzer(fuzz_settings 3000 ${frozen}/settings.ini)
leeway_fuzzer(fuzz_records 10000 ${frozen}/records.ini ${frozen}/ghost.ini ${frozen}/streak.ini)
set(maps ${PROJECT_SOURCE_DIR}/tests/samples/maps)
leeway_fuzzer(fuzz_map 3000 ${frozen}/level.csv ${maps}/town.tmx ${maps}/town.tmj ${maps}/keep.ldtk)
target_compile_definitions(fuzz_map PRIVATE MAP_SAMPLES="${maps}")
leeway_fuzzer(fuzz_challenge 5000 ${frozen}/challenges/hairpins.txt)
