# SPDX-License-Identifier: GPL-3.0-or-later

function(ibscope_glob_sources result folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    set(${result} ${sources} PARENT_SCOPE)
endfunction()

# One folder of backend/ as a library. Its include root holds a link to that folder alone, so a layer
# that includes from one it does not depend on fails to compile.
function(ibscope_layer name)
    ibscope_glob_sources(sources ${CMAKE_CURRENT_SOURCE_DIR}/${name})
    add_library(${name} STATIC ${sources})
    set_target_properties(${name} PROPERTIES LINKER_LANGUAGE CXX)
    set(root ${PROJECT_BINARY_DIR}/layers/${name})
    file(MAKE_DIRECTORY ${root})
    file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/${name} ${root}/${name} SYMBOLIC)
    target_include_directories(${name} PUBLIC ${root})
    target_link_libraries(${name} PUBLIC ${ARGN})
    ibscope_precompile(${name} standard)
endfunction()

add_custom_target(commit BYPRODUCTS ${PROJECT_BINARY_DIR}/commit/commit.h VERBATIM
    COMMAND ${CMAKE_COMMAND} -D SOURCE=${PROJECT_SOURCE_DIR} -D OUTPUT=${PROJECT_BINARY_DIR}/commit/commit.h
            -P ${PROJECT_SOURCE_DIR}/cmake/commit.cmake)

# Lets a program's main.cpp include commit.h. That file is compiled alone, so a new commit rebuilds nothing else.
function(ibscope_name_commit target)
    add_dependencies(${target} commit)
    target_include_directories(${target} PRIVATE ${PROJECT_BINARY_DIR}/commit)
    set_source_files_properties(main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()

set(standard_headers
    <algorithm> <array> <atomic> <chrono> <cmath> <deque> <filesystem> <fstream> <functional> <map> <memory>
    <mutex> <numeric> <optional> <random> <set> <span> <stop_token> <string> <thread> <unordered_map>
    <unordered_set> <variant> <vector> <fmt/format.h> <tl/expected.hpp>)
set(standard_libraries fmt::fmt)
set(gtest_headers ${standard_headers} <gtest/gtest.h> <gmock/gmock.h>)
set(gtest_libraries fmt::fmt GTest::gmock)
set(qt_headers ${standard_headers} <QtWidgets> <qcustomplot.h>)
set(qt_libraries fmt::fmt Qt6::Widgets Qt6::PrintSupport QCustomPlotQt6::QCustomPlotQt6)

# Targets of one kind share one precompiled header. Unity builds parse headers rarely enough without.
function(ibscope_precompile target kind)
    if(CMAKE_UNITY_BUILD)
        return()
    endif()
    set(owner precompiled-${kind})
    if(NOT TARGET ${owner})
        file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/${owner}.cpp CONTENT "")
        add_library(${owner} OBJECT ${PROJECT_BINARY_DIR}/${owner}.cpp)
        target_link_libraries(${owner} PRIVATE ${${kind}_libraries})
        target_precompile_headers(${owner} PRIVATE ${${kind}_headers})
    endif()
    target_precompile_headers(${target} REUSE_FROM ${owner})
endfunction()
