# SPDX-License-Identifier: GPL-3.0-or-later

# Each NAMEtest.cpp is one Qt Test class, which `test-gui NAME` runs. The other files are shared by all of them.
ibscope_glob_sources(shared ${CMAKE_CURRENT_SOURCE_DIR})
set(classes ${shared})
list(FILTER classes INCLUDE REGEX "test\\.cpp$")
list(FILTER shared EXCLUDE REGEX "test\\.cpp$")

add_library(guitestsupport STATIC ${shared})
target_link_libraries(guitestsupport PUBLIC testsupport Qt6::Test $<TARGET_PROPERTY:gui,INTERFACE_LINK_LIBRARIES>)
target_include_directories(guitestsupport PUBLIC ${PROJECT_SOURCE_DIR})

function(ibscope_window_test_program target)
    add_executable(${target} ${ARGN})
    set_target_properties(${target} PROPERTIES AUTOMOC ON UNITY_BUILD_BATCH_SIZE 12)
    target_link_libraries(${target} PRIVATE gui guitestsupport)
    ibscope_precompile(${target} qt)
endfunction()

ibscope_window_test_program(test-gui main.cpp)
add_dependencies(test-gui ibscope) # New Window starts it

# These have a program of their own. One replaces libibumad, and two add to the catalog.
ibscope_window_test_program(test-gui-adapter adaptertest.cpp ../mad/fakeumad.cpp)
ibscope_window_test_program(test-gui-gauge gaugetest.cpp)
ibscope_window_test_program(test-gui-anymetric anymetrictest.cpp)
# This one is without the window, which the thread sanitizer's build then need not compile.
add_executable(test-gui-session sessiontest.cpp)
set_target_properties(test-gui-session PROPERTIES AUTOMOC ON)
target_link_libraries(test-gui-session PRIVATE testsupport Qt6::Test session)

foreach(source IN LISTS classes)
    string(REGEX REPLACE "^.*/(.*)test\\.cpp$" "\\1" name ${source})
    if(TARGET test-gui-${name})
        add_test(NAME gui-${name} COMMAND test-gui-${name})
    else()
        target_sources(test-gui PRIVATE ${source})
        add_test(NAME gui-${name} COMMAND test-gui ${name})
    endif()
    set_tests_properties(gui-${name} PROPERTIES ENVIRONMENT QT_QPA_PLATFORM=offscreen TIMEOUT 600)
endforeach()

# The build's check of the layers must refuse a tree in which `file` includes `header`.
function(ibscope_test_layer_check name file header)
    set(tree ${CMAKE_CURRENT_BINARY_DIR}/layers-${name})
    file(CONFIGURE OUTPUT ${tree}/${file} CONTENT "#include \"${header}\"\n")
    add_test(NAME gui-layers-${name} COMMAND ${CMAKE_COMMAND} -D GUI=${tree} -P ${PROJECT_SOURCE_DIR}/cmake/guilayers.cmake)
    set_tests_properties(gui-layers-${name} PROPERTIES PASS_REGULAR_EXPRESSION "CMake Error.*gui/${file} may not")
endfunction()
ibscope_test_layer_check(core core/text/a.h gui/export/b.h)
ibscope_test_layer_check(page map/a.cpp gui/ports/b.h)
ibscope_test_layer_check(window map/a.cpp gui/window/b.h)
ibscope_test_layer_check(relative map/a.cpp ../ports/b.h)
