# SPDX-License-Identifier: GPL-3.0-or-later

# Each NAMEtest.cpp is one Qt Test program, test-gui-NAME. The other files are shared by all of them.
ibscope_glob_sources(shared ${CMAKE_CURRENT_SOURCE_DIR})
set(programs ${shared})
list(FILTER programs INCLUDE REGEX "test\\.cpp$")
list(FILTER shared EXCLUDE REGEX "test\\.cpp$")

if(shared)
    add_library(guitestsupport STATIC ${shared})
    target_link_libraries(guitestsupport PUBLIC testsupport Qt6::Test $<TARGET_PROPERTY:gui,INTERFACE_LINK_LIBRARIES>)
    target_include_directories(guitestsupport PUBLIC ${PROJECT_SOURCE_DIR})
endif()

foreach(source IN LISTS programs)
    string(REGEX REPLACE "^.*/(.*)test\\.cpp$" "gui-\\1" name ${source})
    add_executable(test-${name} ${source})
    set_target_properties(test-${name} PROPERTIES AUTOMOC ON)
    target_link_libraries(test-${name} PRIVATE testsupport Qt6::Test)
    if(name STREQUAL gui-session) # without the window, which a sanitizer build then need not compile
        target_link_libraries(test-${name} PRIVATE session)
    else()
        target_link_libraries(test-${name} PRIVATE gui $<TARGET_NAME_IF_EXISTS:guitestsupport>)
        ibscope_precompile(test-${name} qt)
    endif()
    add_test(NAME ${name} COMMAND test-${name})
    set_tests_properties(${name} PROPERTIES ENVIRONMENT QT_QPA_PLATFORM=offscreen TIMEOUT 600)
endforeach()

add_dependencies(test-gui-sourcechange ibscope) # New Window starts it
target_sources(test-gui-adapter PRIVATE ../mad/fakeumad.cpp)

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
