# One target per layer. Each links only layers below it:
# web -> cli -> app -> platform, maps -> view -> input, sim -> base, movement.

# An outer project's -Werror should not meet warnings that it never asked for.
if(NOT MSVC AND (is_top_level OR LEEWAY_WERROR))
  add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
                      -Wstrict-prototypes -Wmissing-prototypes -Wformat=2 -Wundef -Wvla)
  if(MINGW)
    add_compile_options(-Wno-float-conversion) # its isfinite macro trips this on any double
  endif()
  if(LEEWAY_WERROR)
    add_compile_options(-Werror)
  endif()
endif()

# leeway_layer(NAME [FOLDER...]): all of the layer, or only these folders of it.
function(leeway_layer name)
  set(patterns ${name}/*.c)
  if(ARGN)
    list(TRANSFORM ARGN REPLACE ".+" "${name}/\\0/*.c" OUTPUT_VARIABLE patterns)
  endif()
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})
  list(FILTER sources EXCLUDE REGEX "/main\\.c$")
  if(name STREQUAL "movement" AND BUILD_SHARED_LIBS AND NOT LEEWAY_GAME
     AND CMAKE_SOURCE_DIR STREQUAL PROJECT_SOURCE_DIR) # inside another project it stays static
    add_library(leeway_${name} SHARED ${sources})
    set_target_properties(leeway_${name} PROPERTIES WINDOWS_EXPORT_ALL_SYMBOLS ON)
  else()
    add_library(leeway_${name} STATIC ${sources})
  endif()
  target_include_directories(leeway_${name} PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
  set(objects ${objects} $<TARGET_OBJECTS:leeway_${name}> PARENT_SCOPE)
endfunction()

leeway_layer(movement)
add_library(leeway::movement ALIAS leeway_movement)
set_target_properties(leeway_movement PROPERTIES EXPORT_NAME movement POSITION_INDEPENDENT_CODE ON)
target_include_directories(leeway_movement PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
if(MSVC)
  target_compile_options(leeway_movement PRIVATE /experimental:c11atomics)
else()
  target_link_libraries(leeway_movement PUBLIC m)
endif()
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  target_compile_options(leeway_movement PRIVATE -fno-semantic-interposition)
endif()

# tests/portability asks for the next four layers with neither SDL nor cmocka.
if(NOT LEEWAY_GAME AND NOT LEEWAY_TESTS AND NOT leeway_wants_portable_layers)
  return()
endif()

leeway_layer(base)

leeway_layer(sim)
target_link_libraries(leeway_sim PUBLIC leeway_base leeway_movement)

leeway_layer(input)
target_link_libraries(leeway_input PUBLIC leeway_sim)

leeway_layer(view)
target_link_libraries(leeway_view PUBLIC leeway_sim leeway_input)

if(NOT LEEWAY_GAME)
  return()
endif()

if(CMAKE_SYSTEM_NAME STREQUAL "WASI")
  set(system web)
  leeway_layer(platform shared web)
elseif(WIN32)
  set(system windows)
  leeway_layer(platform shared sdl windows)
else()
  set(system posix)
  leeway_layer(platform shared sdl posix)
endif()
target_link_libraries(leeway_platform PUBLIC leeway_view)

leeway_layer(maps)
target_link_libraries(leeway_maps PUBLIC leeway_sim)
include(maps/libraries.cmake)

leeway_layer(app)
target_link_libraries(leeway_app PUBLIC leeway_platform leeway_maps)

leeway_layer(cli)
target_link_libraries(leeway_cli PUBLIC leeway_app)
target_compile_definitions(leeway_cli PRIVATE LEEWAY_VERSION="${leeway_version}")

# leeway_program(TARGET SOURCE...)
function(leeway_program target)
  add_executable(${target} ${ARGN})
  target_include_directories(${target} PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
  target_link_libraries(${target} PRIVATE leeway_cli)
  set_target_properties(${target} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endfunction()

# Each finds its system's libraries, and makes the program `leeway`.
include(platform/${system}/program.cmake)

# For scripts/lint.
file(GENERATE OUTPUT objects.txt CONTENT "$<JOIN:${objects},\n>\n")
