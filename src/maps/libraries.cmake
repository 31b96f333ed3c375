# Expat, cJSON, zlib and zstd: the system's, or for another platform those that
# scripts/fetch-map-libraries has built.
if(CMAKE_SYSTEM_NAME STREQUAL "WASI" OR WIN32)
  set(LEEWAY_MAP_LIBRARIES "" CACHE PATH "What scripts/fetch-map-libraries prints")
  target_include_directories(leeway_maps SYSTEM PUBLIC ${LEEWAY_MAP_LIBRARIES}/include)
  target_compile_definitions(leeway_maps PUBLIC XML_STATIC CJSON_HIDE_SYMBOLS)
  target_link_libraries(leeway_maps PUBLIC ${LEEWAY_MAP_LIBRARIES}/libmaps.a
                        $<$<PLATFORM_ID:WASI>:wasi-emulated-getpid>)
else()
  find_package(PkgConfig REQUIRED)
  pkg_check_modules(MAPS IMPORTED_TARGET GLOBAL expat libcjson zlib libzstd)
  if(NOT MAPS_FOUND)
    message(FATAL_ERROR "The game needs Expat, cJSON, zlib and zstd: scripts/setup installs them. "
                        "For the movement library alone, pass -DLEEWAY_GAME=OFF.")
  endif()
  target_link_libraries(leeway_maps PUBLIC PkgConfig::MAPS)
endif()
