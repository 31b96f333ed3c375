# cpack runs this on the staged files. Debian wants a `copyright` file, compressed man pages, and
# permissions that do not depend on the packager's umask.

if(NOT CPACK_GENERATOR STREQUAL "DEB")
  return()
endif()
set(share ${CPACK_TEMPORARY_DIRECTORY}${CPACK_PACKAGING_INSTALL_PREFIX}/share)
set(docs ${share}/doc/${CPACK_PACKAGE_NAME})
file(MAKE_DIRECTORY ${docs})
configure_file(${share}/doc/leeway/LICENSE ${docs}/copyright COPYONLY)
if(EXISTS ${share}/man/man6/leeway.6)
  execute_process(COMMAND gzip -9n ${share}/man/man6/leeway.6 COMMAND_ERROR_IS_FATAL ANY)
endif()
execute_process(COMMAND chmod -R go+rX,go-w ${CPACK_TEMPORARY_DIRECTORY} COMMAND_ERROR_IS_FATAL ANY)
