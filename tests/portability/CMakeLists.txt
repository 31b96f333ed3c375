# Each test builds the layers without SDL in another way, and compares its hashes with this build's.

add_executable(replay_hashes replay_hashes.c)
target_include_directories(replay_hashes PRIVATE .. ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(replay_hashes PRIVATE leeway_sim)

if(LEEWAY_SANITIZE)
  return()
endif()

# The host's whole instruction set, so that the compiler has fused multiply-adds to misuse.
set(fastest -O3)
if(CMAKE_SYSTEM_PROCESSOR STREQUAL "x86_64")
  set(fastest "-O3 -march=native")
endif()

set(program $<TARGET_FILE:replay_hashes>)
leeway_script_test(same_bits_reference same_bits.sh ${program})
set_tests_properties(same_bits_reference PROPERTIES LABELS heavy FIXTURES_SETUP reference)
get_property(reference DIRECTORY PROPERTY TESTS)
foreach(compiler gcc clang)
  leeway_script_test(same_bits_${compiler}_O0 same_bits.sh ${program} ${compiler} -O0)
  leeway_script_test(same_bits_${compiler}_O3 same_bits.sh ${program} ${compiler} ${fastest})
endforeach()
leeway_script_test(same_bits_aarch64 same_bits.sh ${program} aarch64-linux-gnu-gcc -O3 qemu-aarch64)

get_property(tests DIRECTORY PROPERTY TESTS)
list(REMOVE_ITEM tests ${reference})
set_tests_properties(${tests} PROPERTIES LABELS heavy FIXTURES_REQUIRED reference COST 100)

if(LEEWAY_GAME)
  leeway_script_test(replay_summaries summaries.sh)
  set_tests_properties(replay_summaries PROPERTIES LABELS heavy FIXTURES_SETUP summaries)
endif()

