# One target per layer. Each links only layers below it:
# cli -> app -> platform -> view -> input, sim -> base, movement.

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

function(leeway_layer name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.c)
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
if(NOT MSVC)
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
target_link_libraries(leeway_input PUBLIC leeway_base leeway_movement)

leeway_layer(view)
target_link_libraries(leeway_view PUBLIC leeway_sim leeway_input)

if(NOT LEEWAY_GAME)
  return()
endif()

find_package(PkgConfig REQUIRED)
pkg_check_modules(GAME IMPORTED_TARGET GLOBAL sdl2>=2.0.18 SDL2_ttf>=2.0.18 libpng fontconfig)
if(NOT GAME_FOUND)
  message(FATAL_ERROR "The game needs SDL2 and SDL2_ttf 2.0.18, libpng and fontconfig: scripts/setup "
                      "installs them. For the movement library alone, pass -DLEEWAY_GAME=OFF.")
endif()

# The game finds its assets from its own place, so an installed copy can be moved anywhere.
file(RELATIVE_PATH installed_assets ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_DATADIR}/leeway)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/assets ${PROJECT_BINARY_DIR}/assets SYMBOLIC RESULT ignored)

leeway_layer(platform)
target_link_libraries(leeway_platform PUBLIC leeway_view PkgConfig::GAME)
target_compile_definitions(leeway_platform PRIVATE
  _XOPEN_SOURCE=700 _DARWIN_C_SOURCE LEEWAY_INSTALLED_ASSETS="${installed_assets}")

leeway_layer(app)
target_link_libraries(leeway_app PUBLIC leeway_platform)

leeway_layer(cli)
target_link_libraries(leeway_cli PUBLIC leeway_app)

add_executable(leeway cli/main.c)
target_include_directories(leeway PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(leeway PRIVATE leeway_cli)
target_compile_definitions(leeway PRIVATE LEEWAY_VERSION="${leeway_version}")
set_target_properties(leeway PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# For scripts/lint.
file(GENERATE OUTPUT objects.txt CONTENT "$<JOIN:${objects},\n>\n")
