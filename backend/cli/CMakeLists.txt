# SPDX-License-Identifier: GPL-3.0-or-later
ibscope_glob_sources(sources ${CMAKE_CURRENT_SOURCE_DIR})
add_executable(ibscope-cli main.cpp ${sources})
target_include_directories(ibscope-cli PRIVATE ..)
target_link_libraries(ibscope-cli PRIVATE collector PkgConfig::microhttpd ZLIB::ZLIB)
ibscope_precompile(ibscope-cli standard)
install(TARGETS ibscope-cli COMPONENT cli)
