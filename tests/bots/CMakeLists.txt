# Programs that play the game modes with a player's inputs. They are no part of the game.
add_library(leeway_bots STATIC bot.c grazer.c herder.c pilot.c racer.c route.c survivor.c)
target_include_directories(leeway_bots PUBLIC .. ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(leeway_bots PUBLIC leeway_sim)

add_executable(bots main.c)
target_link_libraries(bots PRIVATE leeway_bots)

# The sanitizers would make it take many minutes, and the gold replays cover the same rules.
if(NOT LEEWAY_SANITIZE)
  add_executable(test_medals test_medals.c)
  target_link_libraries(test_medals PRIVATE leeway_bots PkgConfig::CMOCKA)
  add_test(NAME test_medals COMMAND test_medals WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
  set_tests_properties(test_medals PROPERTIES LABELS slow COST 30)
endif()
