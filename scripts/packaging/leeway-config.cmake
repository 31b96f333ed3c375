# find_package(leeway) gives the target leeway::movement.
include("${CMAKE_CURRENT_LIST_DIR}/leeway-targets.cmake")
