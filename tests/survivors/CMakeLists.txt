# Builds the listing in the manual, and has it play for half a minute of game time.

set(page ${PROJECT_SOURCE_DIR}/docs/survivors.md)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${page})
file(READ ${page} text)
string(REGEX REPLACE ".*```c\n(.*)```\n" "\\1" listing "${text}")
file(GENERATE OUTPUT ${CMAKE_CURRENT_BINARY_DIR}/survivors.c CONTENT "${listing}")

pkg_check_modules(SURVIVORS_SDL REQUIRED IMPORTED_TARGET sdl2)
add_executable(survivors ${CMAKE_CURRENT_BINARY_DIR}/survivors.c)
target_link_libraries(survivors PRIVATE leeway::movement PkgConfig::SURVIVORS_SDL)

set(hundreds "[1-9][0-9][0-9]+")
add_test(NAME survivors COMMAND survivors 1800)
set_tests_properties(survivors PROPERTIES ENVIRONMENT SDL_VIDEODRIVER=dummy
  PASS_REGULAR_EXPRESSION "^[3-9][0-9][0-9][0-9] spawned, ${hundreds} slain, ${hundreds} shot, [1-9][0-9]+ gems\n$")
