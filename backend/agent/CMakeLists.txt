# SPDX-License-Identifier: GPL-3.0-or-later
add_library(agent-main OBJECT main.cpp)
target_link_libraries(agent-main PUBLIC agent)

add_executable(ibscope-agent)
target_link_libraries(ibscope-agent PRIVATE agent-main)

# The same objects again. The layers are named as files, so that they bring no shared libraries along.
set(layers agent schema polling fabric mad catalog base)
list(TRANSFORM layers REPLACE ".+" "$<TARGET_FILE:\\0>" OUTPUT_VARIABLE archives)
configure_file(staticformat.cpp.in staticformat.cpp COPYONLY)
add_executable(ibscope-agent-static $<TARGET_OBJECTS:agent-main> ${CMAKE_CURRENT_BINARY_DIR}/staticformat.cpp)
add_dependencies(ibscope-agent-static ${layers})
target_include_directories(ibscope-agent-static PRIVATE $<TARGET_PROPERTY:fmt::fmt,INTERFACE_INCLUDE_DIRECTORIES>)
target_link_libraries(ibscope-agent-static PRIVATE ${archives} ${ibmad_STATIC_LDFLAGS} Threads::Threads)
target_link_options(ibscope-agent-static PRIVATE -static -s LINKER:--gc-sections)
if(CMAKE_CXX_FLAGS MATCHES "-fsanitize") # sanitizers cannot be linked statically
    set_target_properties(ibscope-agent-static PROPERTIES EXCLUDE_FROM_ALL ON)
else()
    install(TARGETS ibscope-agent-static COMPONENT cli)
endif()

add_executable(ibscope-askpass askpass/main.cpp)
target_link_libraries(ibscope-askpass PRIVATE agent)

install(TARGETS ibscope-agent COMPONENT agent)
if(IBSCOPE_GUI)
    install(TARGETS ibscope-askpass COMPONENT gui)
endif()
