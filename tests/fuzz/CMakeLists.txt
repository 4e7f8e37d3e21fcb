# SPDX-License-Identifier: GPL-3.0-or-later
option(IBSCOPE_FUZZ "Build the fuzzer, which takes clang; tests/sanitize sets this" OFF)

# Every build knows these sources, so that they are linted.
ibscope_glob_sources(sources ${CMAKE_CURRENT_SOURCE_DIR})
add_library(fuzztargets OBJECT EXCLUDE_FROM_ALL ${sources})
target_link_libraries(fuzztargets PUBLIC testsupport)

if(IBSCOPE_FUZZ)
    add_executable(ibscope-fuzz)
    target_link_libraries(ibscope-fuzz PRIVATE fuzztargets)
    target_link_options(ibscope-fuzz PRIVATE -fsanitize=fuzzer)
    # Only the layers that parse steer the fuzzer. The others are checked all the same.
    foreach(layer base catalog mad fabric polling schema agent history files attach)
        target_compile_options(${layer} PRIVATE
            -fsanitize=fuzzer-no-link -fsanitize-coverage-ignorelist=${CMAKE_CURRENT_SOURCE_DIR}/ignorelist.txt)
    endforeach()
endif()
