# SPDX-License-Identifier: GPL-3.0-or-later
# Copied beside QCustomPlot's source, which has no build of its own. It installs the package under Debian's name.
cmake_minimum_required(VERSION 3.25)
project(QCustomPlotQt6 LANGUAGES CXX)
find_package(Qt6 REQUIRED COMPONENTS Widgets PrintSupport)

add_library(QCustomPlotQt6 STATIC qcustomplot.cpp qcustomplot.h)
set_target_properties(QCustomPlotQt6 PROPERTIES AUTOMOC ON POSITION_INDEPENDENT_CODE ON UNITY_BUILD OFF)
target_compile_options(QCustomPlotQt6 PRIVATE -w)
target_link_libraries(QCustomPlotQt6 PUBLIC Qt6::Widgets Qt6::PrintSupport)

install(FILES qcustomplot.h DESTINATION include)
install(TARGETS QCustomPlotQt6 EXPORT QCustomPlotQt6Config ARCHIVE DESTINATION lib INCLUDES DESTINATION include)
install(EXPORT QCustomPlotQt6Config NAMESPACE QCustomPlotQt6:: DESTINATION lib/cmake/QCustomPlotQt6)
