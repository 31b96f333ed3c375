# The crowd workload on Chipmunk2D, for scripts/bench-crowd. Nothing else needs Chipmunk2D.

find_path(CHIPMUNK_INCLUDE_DIR chipmunk/chipmunk.h)
find_library(CHIPMUNK_LIBRARY chipmunk)
if(CHIPMUNK_INCLUDE_DIR AND CHIPMUNK_LIBRARY AND NOT CMAKE_CROSSCOMPILING)
  add_executable(bench_chipmunk bench_chipmunk.c)
  target_include_directories(bench_chipmunk PRIVATE ${PROJECT_SOURCE_DIR}/src)
  target_include_directories(bench_chipmunk SYSTEM PRIVATE ${CHIPMUNK_INCLUDE_DIR})
  target_link_libraries(bench_chipmunk PRIVATE leeway_sim ${CHIPMUNK_LIBRARY})
endif()
