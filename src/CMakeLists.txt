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
  add_library(leeway_${name} STATIC ${sources})
  target_include_directories(leeway_${name} PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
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

# Older SDL2_ttf packages have no CMake files, so pkg-config is the fallback for both.
find_package(SDL2 2.0.18 CONFIG QUIET)
find_package(SDL2_ttf 2.0.18 CONFIG QUIET)
if(TARGET SDL2::SDL2 AND TARGET SDL2_ttf::SDL2_ttf)
  set(sdl_targets SDL2::SDL2 SDL2_ttf::SDL2_ttf)
else()
  find_package(PkgConfig QUIET)
  if(PKG_CONFIG_FOUND)
    pkg_check_modules(SDL QUIET IMPORTED_TARGET GLOBAL sdl2>=2.0.18 SDL2_ttf>=2.0.18)
  endif()
  if(NOT SDL_FOUND)
    message(FATAL_ERROR "The game needs SDL2 and SDL2_ttf, 2.0.18 or later: scripts/setup installs "
                        "them. For the movement library alone, pass -DLEEWAY_GAME=OFF.")
  endif()
  set(sdl_targets PkgConfig::SDL)
endif()

# The game finds its assets from its own place, so an installed copy can be moved anywhere.
file(RELATIVE_PATH installed_assets ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_DATADIR}/leeway)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/assets ${PROJECT_BINARY_DIR}/assets SYMBOLIC RESULT ignored)

leeway_layer(platform)
target_link_libraries(leeway_platform PUBLIC leeway_view ${sdl_targets})
target_compile_definitions(leeway_platform PRIVATE
  _XOPEN_SOURCE=700 _DARWIN_C_SOURCE LEEWAY_INSTALLED_ASSETS="${installed_assets}")
find_package(PNG REQUIRED)
find_package(Fontconfig REQUIRED)
target_link_libraries(leeway_platform PRIVATE PNG::PNG Fontconfig::Fontconfig)

leeway_layer(app)
target_link_libraries(leeway_app PUBLIC leeway_platform)

leeway_layer(cli)
target_link_libraries(leeway_cli PUBLIC leeway_app)
target_compile_definitions(leeway_cli PRIVATE LEEWAY_VERSION="${leeway_version}")

add_executable(leeway cli/main.c)
target_include_directories(leeway PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(leeway PRIVATE leeway_cli)
set_target_properties(leeway PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
