# SPDX-License-Identifier: GPL-3.0-or-later
ibscope_glob_sources(sources ${CMAKE_CURRENT_SOURCE_DIR})
list(FILTER sources EXCLUDE REGEX "/httplibrary\\.cpp$")
add_library(commands OBJECT main.cpp ${sources})
target_include_directories(commands PUBLIC .. ${microhttpd_INCLUDE_DIRS})
target_link_libraries(commands PUBLIC collector ZLIB::ZLIB)
ibscope_precompile(commands standard)
ibscope_name_commit(commands)

add_executable(ibscope-cli httplibrary.cpp)
target_link_libraries(ibscope-cli PRIVATE commands ${CMAKE_DL_LIBS})
install(TARGETS ibscope-cli COMPONENT cli)

configure_file(static.cpp.in static.cpp COPYONLY)
ibscope_static_program(ibscope-cli commands SOURCES ${CMAKE_CURRENT_BINARY_DIR}/static.cpp
    LAYERS collector alerts pipeline sources attach analysis files history simulator agent schema polling fabric mad catalog base
    LIBRARIES sqlite3 zstd z microhttpd m)
target_include_directories(ibscope-cli-static PRIVATE $<TARGET_PROPERTY:commands,INCLUDE_DIRECTORIES>)

# See static.cpp.in. A build that makes only the window may lack the archive.
find_library(microhttpd_archive libmicrohttpd.a HINTS ${microhttpd_LIBDIR})
execute_process(COMMAND ${CMAKE_NM} --undefined-only ${microhttpd_archive} OUTPUT_VARIABLE wanted ERROR_QUIET)
string(REGEX MATCHALL "gnutls_[a-z0-9_]+" wanted "${wanted}")
list(REMOVE_DUPLICATES wanted)
list(TRANSFORM wanted REPLACE ".+" "LINKER:--defsym=\\0=ibscopeWithoutTls")
target_link_options(ibscope-cli-static PRIVATE ${wanted})
