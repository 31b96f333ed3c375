# The add-on's library: a project of its own, which scripts/build-godot builds.
cmake_minimum_required(VERSION 3.16)
project(leeway_godot LANGUAGES C)

set(GODOT_HEADERS "" CACHE PATH "The folder of gdextension_interface.h, as Godot writes it")
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_VISIBILITY_PRESET hidden)
add_subdirectory(../.. leeway)

add_library(leeway_godot MODULE binding.c engine.c horde.c horde_node.c)
set_target_properties(leeway_godot PROPERTIES PREFIX "" OUTPUT_NAME leeway)
target_include_directories(leeway_godot PRIVATE ..)
target_include_directories(leeway_godot SYSTEM PRIVATE ${GODOT_HEADERS})
target_link_libraries(leeway_godot PRIVATE leeway::movement)
target_link_options(leeway_godot PRIVATE -s)
target_compile_options(leeway_godot PRIVATE -Wall -Wextra -Wpedantic -Wshadow -Wconversion
                       -Wno-sign-conversion -Wstrict-prototypes -Wformat=2 -Wundef -Wvla
                       $<$<BOOL:${MINGW}>:-Wno-float-conversion> $<$<BOOL:${LEEWAY_WERROR}>:-Werror>)
