# One target per layer. Each links only the layer below it:
# app -> platform -> view -> game -> movement.

if(NOT MSVC)
  add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
                      -Wstrict-prototypes -Wmissing-prototypes -Wformat=2 -Wundef -Wvla)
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
target_include_directories(leeway_movement PUBLIC
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
  $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
if(NOT MSVC)
  target_link_libraries(leeway_movement PUBLIC m)
  target_compile_options(leeway_movement PRIVATE -fno-semantic-interposition)
endif()

if(NOT LEEWAY_GAME AND NOT LEEWAY_TESTS)
  return()
endif()

leeway_layer(game)
target_link_libraries(leeway_game PUBLIC leeway_movement)
