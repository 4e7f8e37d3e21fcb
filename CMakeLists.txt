# SPDX-License-Identifier: GPL-3.0-or-later
cmake_minimum_required(VERSION 3.25)
project(ibscope VERSION 0.2.0 DESCRIPTION "A desktop inspector for InfiniBand fabrics" LANGUAGES CXX)

option(IBSCOPE_GUI "Build the window" ON)
option(IBSCOPE_TESTS "Build the tests" ON)
option(IBSCOPE_WERROR "Treat warnings as errors" OFF)

if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_UNITY_BUILD_BATCH_SIZE 24)
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_COMPILE_OPTIONS_PIE -fPIC) # so that programs and libraries can share precompiled headers
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

add_compile_options(-Wall -Wextra -Wpedantic -Wno-missing-field-initializers $<$<BOOL:${IBSCOPE_WERROR}>:-Werror>)
# GCC 12 raises this one for every std::optional that passes through a template.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
# With -fPIC, GCC would otherwise inline no function that another file can call.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)
# In a unity build every source is an included file, which GCC takes for a header.
add_compile_options($<$<AND:$<CXX_COMPILER_ID:GNU>,$<BOOL:${CMAKE_UNITY_BUILD}>>:-Wno-subobject-linkage>)
add_compile_definitions(QT_NO_CAST_FROM_ASCII)
add_link_options(LINKER:--as-needed)

include(GNUInstallDirs)
include(cmake/dependencies.cmake)
include(cmake/static.cmake)
include(cmake/targets.cmake)

add_subdirectory(backend)
if(IBSCOPE_GUI)
    add_subdirectory(gui)
endif()
add_subdirectory(packaging)
if(IBSCOPE_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
