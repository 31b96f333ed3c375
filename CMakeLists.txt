cmake_minimum_required(VERSION 3.16)

file(STRINGS include/leeway/version.h version_lines REGEX "^#define LW_VERSION_[A-Z]+ [0-9]+$")
string(REGEX MATCHALL "[0-9]+" version_numbers "${version_lines}")
list(JOIN version_numbers . leeway_version)

# A project that embeds Leeway gets the movement library alone unless it asks for more.
if(CMAKE_SOURCE_DIR STREQUAL CMAKE_CURRENT_SOURCE_DIR)
  set(is_top_level ON)
  project(leeway VERSION ${leeway_version} LANGUAGES C
          DESCRIPTION "A small game about how top-down movement feels")
else()
  set(is_top_level OFF)
  project(leeway LANGUAGES C) # a VERSION would become that of an outer project that has none
endif()
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS include/leeway/version.h)

option(LEEWAY_GAME "Build the game, which needs SDL2 and SDL2_ttf" ${is_top_level})
option(LEEWAY_INSTALL "Add Leeway's files to what cmake --install installs" ${is_top_level})
option(LEEWAY_TESTS "Build the tests and benchmarks, which need cmocka" OFF)
option(LEEWAY_WERROR "Treat warnings in src/ as errors" OFF)
option(LEEWAY_SANITIZE "Build with the address and undefined-behaviour sanitizers" OFF)

if(is_top_level AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
if(LEEWAY_INSTALL OR LEEWAY_GAME)
  include(GNUInstallDirs)
endif()

if(NOT MSVC)
  # Fast maths, which an outer project may have turned on, removes the checks for NaN.
  # Fused multiply-adds round differently from one processor to the next, which breaks replays.
  # Without errno, a square root is one instruction and gives the same bits.
  add_compile_options(-fno-fast-math -ffp-contract=off -fno-math-errno)
endif()
if(LEEWAY_SANITIZE)
  set(sanitizers -fsanitize=address,undefined,float-cast-overflow)
  add_compile_options(${sanitizers} -fno-sanitize-recover=all -fno-omit-frame-pointer -g1 -O2)
  add_link_options(${sanitizers})
  if(CMAKE_C_COMPILER_VERSION VERSION_GREATER_EQUAL 12)
    # The sanitizers miss a read of an unset local, unless it holds nonsense.
    add_compile_options(-ftrivial-auto-var-init=pattern)
  endif()
endif()

add_subdirectory(src)

if(LEEWAY_INSTALL)
  include(scripts/packaging/install.cmake)
  if(is_top_level)
    include(scripts/packaging/packages.cmake)
  endif()
endif()

if(LEEWAY_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
