# These two watch the game from outside, through the linker's --wrap, which Apple's linker lacks.
if(APPLE)
  return()
endif()

function(leeway_watcher name)
  cmake_parse_arguments(PARSE_ARGV 1 the "" "" "SOURCES;WRAPS")
  add_executable(${name} ${the_SOURCES})
  target_include_directories(${name} PRIVATE .. ${PROJECT_SOURCE_DIR}/src)
  target_compile_definitions(${name} PRIVATE _POSIX_C_SOURCE=200809L)
  target_link_libraries(${name} PRIVATE leeway_app PkgConfig::CMOCKA)
  list(TRANSFORM the_WRAPS PREPEND "LINKER:--wrap=")
  target_link_options(${name} PRIVATE ${the_WRAPS})
  add_test(NAME ${name} COMMAND ${name})
  set_tests_properties(${name} PROPERTIES LABELS slow COST 60
                       ENVIRONMENT LEEWAY_ASSETS=${PROJECT_SOURCE_DIR}/assets)
endfunction()

include(CheckSymbolExists)
check_symbol_exists(mallinfo2 malloc.h LEEWAY_HAS_MALLINFO2)
if(LEEWAY_HAS_MALLINFO2)
  leeway_watcher(soak SOURCES soak.c monkey.c page.c tally.c
                 WRAPS app_do capture_close complain widgets_navigate widgets_point world_apply)
  target_compile_definitions(soak PRIVATE
                             LEEWAY_CHALLENGE="${PROJECT_SOURCE_DIR}/tests/frozen/challenges/hairpins.txt"
                             LEEWAY_MAP="${PROJECT_SOURCE_DIR}/tests/samples/maps/keep.ldtk")
else()
  message(STATUS "The soak is left out: it measures the heap with glibc's mallinfo2")
endif()
leeway_watcher(test_allocation SOURCES test_allocation.c WRAPS malloc calloc realloc)
set_property(TEST test_allocation APPEND PROPERTY LABELS long)
