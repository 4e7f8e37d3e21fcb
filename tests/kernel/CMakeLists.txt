# SPDX-License-Identifier: GPL-3.0-or-later
add_executable(ibscope-cable cable.cpp)
target_link_libraries(ibscope-cable PRIVATE simulator)

file(GLOB sources CONFIGURE_DEPENDS *test.cpp)
add_executable(test-kernel ${sources} ../diagnostics/parity.cpp)
target_link_libraries(test-kernel PRIVATE testsupport GTest::gmock_main)
ibscope_precompile(test-kernel gtest)
add_dependencies(test-kernel ibscope-cable)

add_test(NAME kernel COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/boot ${PROJECT_BINARY_DIR}
    ${CMAKE_CURRENT_SOURCE_DIR}/scenarios ${PROJECT_BINARY_DIR} $<$<NOT:$<BOOL:${IBSCOPE_GUI}>>:--no-window>)
# It takes longest, so it starts first.
set_tests_properties(kernel PROPERTIES TIMEOUT 1200 COST 1000)
