# SPDX-License-Identifier: GPL-3.0-or-later
add_subdirectory(bench EXCLUDE_FROM_ALL)

# The tests' own code is much, and runs once: optimising it would cost more time than it saves.
if(CMAKE_UNITY_BUILD)
    add_compile_options(-O0)
endif()

ibscope_glob_sources(sources ${CMAKE_CURRENT_SOURCE_DIR}/support)
add_library(testsupport STATIC ${sources})
target_include_directories(testsupport PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(testsupport PUBLIC collector PRIVATE Qt6::Core)
target_compile_definitions(testsupport PRIVATE
    IBSCOPE_SOURCE_DIR="${PROJECT_SOURCE_DIR}" IBSCOPE_PROGRAM_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")

# Every other folder is one GoogleTest program, test-FOLDER.
file(GLOB folders LIST_DIRECTORIES ON RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS *)
list(FILTER folders EXCLUDE REGEX "^(CMakeLists.txt|bench|fixtures|fuzz|gui|kernel|lint|sanitize|support)$")
foreach(folder IN LISTS folders)
    ibscope_glob_sources(sources ${CMAKE_CURRENT_SOURCE_DIR}/${folder})
    add_executable(test-${folder} ${sources})
    target_link_libraries(test-${folder} PRIVATE testsupport GTest::gmock_main rapidcheck)
    ibscope_precompile(test-${folder} gtest)
    add_test(NAME ${folder} COMMAND test-${folder})
    set_tests_properties(${folder} PROPERTIES ENVIRONMENT "RC_PARAMS=seed=1" TIMEOUT 600)
endforeach()
target_link_libraries(test-manual PRIVATE Qt6::Core)
# Its small budgets make thousands of commits, each of which would wait for the disk.
set_property(TEST archive APPEND PROPERTY ENVIRONMENT TMPDIR=/dev/shm)

if(IBSCOPE_GUI)
    add_subdirectory(gui)
endif()
add_subdirectory(fuzz)
# The guest runs this build's programs on Debian's amd64 kernel.
if(CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64)
    add_subdirectory(kernel)
endif()
