cmake_minimum_required(VERSION 3.16)
project(leeway VERSION 1.0.0 LANGUAGES C
        DESCRIPTION "A small game about how top-down movement feels")

# A project that embeds Leeway gets the movement library alone unless it asks for more.
set(is_top_level OFF)
if(CMAKE_SOURCE_DIR STREQUAL PROJECT_SOURCE_DIR)
  set(is_top_level ON)
endif()

option(LEEWAY_GAME "Build the game, which needs SDL2 and SDL2_ttf" ${is_top_level})
option(LEEWAY_TESTS "Build the tests and benchmarks, which need cmocka" OFF)
option(LEEWAY_WERROR "Treat warnings in src/ as errors" OFF)
option(LEEWAY_SANITIZE "Build with the address and undefined-behaviour sanitizers" OFF)

if(is_top_level AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
include(GNUInstallDirs)

if(NOT MSVC)
  # Fused multiply-adds round differently from one processor to the next, which breaks replays.
  # Without errno, a square root is one instruction and gives the same bits.
  add_compile_options(-ffp-contract=off -fno-math-errno)
endif()
if(LEEWAY_SANITIZE)
  set(sanitizers -fsanitize=address,undefined,float-cast-overflow)
  add_compile_options(${sanitizers} -fno-sanitize-recover=all -fno-omit-frame-pointer -g)
  add_link_options(${sanitizers})
endif()

add_subdirectory(src)

if(LEEWAY_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
