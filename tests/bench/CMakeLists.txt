# SPDX-License-Identifier: GPL-3.0-or-later
find_package(benchmark REQUIRED)

# Each NAMEbench.cpp is one program, bench-NAME. Those under gui/ link the window too.
file(GLOB_RECURSE programs RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS *bench.cpp)
foreach(source IN LISTS programs)
    string(REGEX REPLACE "^(.*/)?(.*)bench\\.cpp$" "bench-\\2" name ${source})
    if(source MATCHES "^gui/" AND NOT IBSCOPE_GUI)
        continue()
    endif()
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE testsupport benchmark::benchmark)
    if(source MATCHES "^gui/")
        target_link_libraries(${name} PRIVATE gui Qt6::Test $<TARGET_NAME_IF_EXISTS:guitestsupport>)
    endif()
endforeach()
