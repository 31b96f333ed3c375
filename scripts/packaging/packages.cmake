# What cpack makes: a .tar.gz, and a .deb where Debian's tools are installed.

set(CPACK_GENERATOR TGZ)
find_program(LEEWAY_SHLIBDEPS dpkg-shlibdeps)
mark_as_advanced(LEEWAY_SHLIBDEPS)
if(LEEWAY_SHLIBDEPS)
  list(APPEND CPACK_GENERATOR DEB)
endif()

set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The Leeway authors" CACHE STRING "The maintainer of the .deb")
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/debian_layout.cmake)

if(LEEWAY_GAME)
  set(CPACK_PACKAGE_DESCRIPTION
      "Steer a ship and two characters round rocks, tune how they move as you play,
and export the result. The movement library and its headers are included.")
  set(CPACK_DEBIAN_PACKAGE_SECTION games)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  set(CPACK_DEBIAN_PACKAGE_DEPENDS "fonts-inter | fonts-dejavu-core")
  set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-inter, fonts-dejavu-core, libgl1") # SDL loads GL late
  foreach(relation PROVIDES CONFLICTS REPLACES)
    set(CPACK_DEBIAN_PACKAGE_${relation} libleeway-dev)
  endforeach()
else()
  set(CPACK_PACKAGE_NAME libleeway-dev)
  set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Top-down movement, contact, steering and paths in C")
  set(CPACK_PACKAGE_DESCRIPTION "The static library and headers of Leeway, without the game.")
  set(CPACK_DEBIAN_PACKAGE_SECTION libdevel)
  set(CPACK_DEBIAN_PACKAGE_DEPENDS "libc6-dev | libc-dev")
endif()
set(CPACK_SYSTEM_NAME ${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_SOURCE_GENERATOR TGZ)
set(CPACK_SOURCE_IGNORE_FILES "/\\.git/" "/\\.cache/" "^${PROJECT_SOURCE_DIR}/build")

include(CPack)
