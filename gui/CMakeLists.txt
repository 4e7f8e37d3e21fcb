# SPDX-License-Identifier: GPL-3.0-or-later

# An object library, so that the linker keeps the pages and panels that register themselves.
ibscope_glob_sources(sources ${CMAKE_CURRENT_SOURCE_DIR})
add_library(gui OBJECT ${sources} ${PROJECT_SOURCE_DIR}/resources/resources.qrc)
set_target_properties(gui PROPERTIES AUTOMOC ON AUTORCC ON)
target_include_directories(gui PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(gui PUBLIC session Qt6::Widgets Qt6::Charts Qt6::Svg Qt6::PrintSupport
                                 QCustomPlotQt6::QCustomPlotQt6)
ibscope_precompile(gui qt)

add_executable(ibscope main.cpp)
target_link_libraries(ibscope PRIVATE gui)
install(TARGETS ibscope COMPONENT gui)
