# What cmake --install installs, as the components `library` and `game`.
# No installed file names the prefix, so the whole of it can be moved.

include(CMakePackageConfigHelpers)
set(templates ${CMAKE_CURRENT_LIST_DIR})
set(made ${PROJECT_BINARY_DIR}/packaging)
set(cmake_folder ${CMAKE_INSTALL_LIBDIR}/cmake/leeway)
set(doc_folder ${CMAKE_INSTALL_DATAROOTDIR}/doc/leeway)

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME library)
install(TARGETS leeway_movement EXPORT leeway
        ARCHIVE DESTINATION ${CMAKE_INSTALL_LIBDIR}
        INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY include/leeway DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})

install(EXPORT leeway NAMESPACE leeway:: FILE leeway-targets.cmake DESTINATION ${cmake_folder})
write_basic_package_version_file(${made}/leeway-config-version.cmake
                                 VERSION ${leeway_version} COMPATIBILITY AnyNewerVersion)
install(FILES ${templates}/leeway-config.cmake ${made}/leeway-config-version.cmake
        DESTINATION ${cmake_folder})

file(RELATIVE_PATH headers_from_pc
     ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(${templates}/leeway.pc.in ${made}/leeway.pc @ONLY)
install(FILES ${made}/leeway.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

# Laid out as in the source tree, so that the links between the pages hold.
foreach(component library game)
  install(FILES LICENSE README.md CHANGELOG.md DESTINATION ${doc_folder} COMPONENT ${component})
  install(DIRECTORY docs DESTINATION ${doc_folder} COMPONENT ${component})
endforeach()

if(NOT LEEWAY_GAME)
  return()
endif()

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME game)
install(TARGETS leeway RUNTIME DESTINATION ${CMAKE_INSTALL_BINDIR})
install(DIRECTORY assets/ DESTINATION ${CMAKE_INSTALL_DATADIR}/leeway PATTERN desktop EXCLUDE)
install(DIRECTORY screenshots DESTINATION ${doc_folder})
install(FILES assets/desktop/leeway.desktop DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/applications)
install(FILES assets/desktop/leeway.svg
        DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/icons/hicolor/scalable/apps)

if(CMAKE_CROSSCOMPILING)
  message(STATUS "No man page: making it means running the game on this machine")
  return()
endif()
set(man_template ${PROJECT_SOURCE_DIR}/assets/desktop/leeway.6.in)
add_custom_command(OUTPUT ${made}/leeway.6
  COMMAND ${CMAKE_COMMAND} -Dprogram=$<TARGET_FILE:leeway> -Dversion=${leeway_version}
          -Dtemplate=${man_template} -Dpage=${made}/leeway.6 -P ${templates}/man_page.cmake
  DEPENDS leeway ${man_template} ${templates}/man_page.cmake
  VERBATIM)
add_custom_target(leeway_man_page ALL DEPENDS ${made}/leeway.6)
install(FILES ${made}/leeway.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
