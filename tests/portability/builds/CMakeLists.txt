# The layers without SDL, with their real flags, for a compiler that has neither SDL nor cmocka.
cmake_minimum_required(VERSION 3.16)
project(portable_layers LANGUAGES C)

set(leeway_wants_portable_layers ON)
add_subdirectory(../../.. leeway EXCLUDE_FROM_ALL)

add_executable(replay_hashes ../replay_hashes.c)
target_include_directories(replay_hashes PRIVATE ../.. ../../../src)
target_link_libraries(replay_hashes PRIVATE leeway_sim)
