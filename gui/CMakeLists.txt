# SPDX-License-Identifier: GPL-3.0-or-later

file(GLOB translations CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
foreach(source IN LISTS translations)
    cmake_path(GET source STEM name)
    add_custom_command(OUTPUT ${name}.qm COMMAND Qt6::lrelease -silent ${source} -qm ${name}.qm DEPENDS ${source} VERBATIM)
    string(APPEND files "<file>${name}.qm</file>")
endforeach()
file(CONFIGURE OUTPUT translations.qrc CONTENT "<RCC><qresource prefix=\"/i18n\">${files}</qresource></RCC>")
qt6_add_resources(compiled_translations ${CMAKE_CURRENT_BINARY_DIR}/translations.qrc)

# The manual under Help keeps the layout of the source tree, so that its links hold.
file(GLOB_RECURSE manual_files CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/docs/*.md
     ${PROJECT_SOURCE_DIR}/docs/*.png)
foreach(name IN LISTS manual_files ITEMS README.md CHANGELOG.md)
    string(APPEND manual "<file alias=\"${name}\">${PROJECT_SOURCE_DIR}/${name}</file>")
endforeach()
file(CONFIGURE OUTPUT manual.qrc CONTENT "<RCC><qresource prefix=\"/manual\">${manual}</qresource></RCC>")
qt6_add_resources(compiled_manual ${CMAKE_CURRENT_BINARY_DIR}/manual.qrc)

ibscope_glob_sources(sources ${CMAKE_CURRENT_SOURCE_DIR})
set(layer_check ${PROJECT_SOURCE_DIR}/cmake/guilayers.cmake)
add_custom_command(OUTPUT layers.checked DEPENDS ${layer_check} ${sources} COMMENT "Checking the layers of gui/" VERBATIM
    COMMAND ${CMAKE_COMMAND} -D GUI=${CMAKE_CURRENT_SOURCE_DIR} -P ${layer_check}
    COMMAND ${CMAKE_COMMAND} -E touch layers.checked)

# An object library, so that the linker keeps the resources, which nothing names.
add_library(gui OBJECT ${sources} layers.checked ${PROJECT_SOURCE_DIR}/resources/resources.qrc ${compiled_translations}
            ${compiled_manual})
set_target_properties(gui PROPERTIES AUTOMOC ON AUTORCC ON)
target_include_directories(gui PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(gui PUBLIC session Qt6::Widgets Qt6::Charts Qt6::Svg Qt6::PrintSupport Qt6::DBus
                                 QCustomPlotQt6::QCustomPlotQt6)
ibscope_precompile(gui qt)

add_executable(ibscope main.cpp)
target_link_libraries(ibscope PRIVATE gui)
ibscope_name_commit(ibscope)
install(TARGETS ibscope COMPONENT gui)
