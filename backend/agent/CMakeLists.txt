# SPDX-License-Identifier: GPL-3.0-or-later
add_library(agent-main OBJECT main.cpp)
target_link_libraries(agent-main PUBLIC agent)
ibscope_name_commit(agent-main)

add_executable(ibscope-agent)
target_link_libraries(ibscope-agent PRIVATE agent-main)

ibscope_static_program(ibscope-agent agent-main LAYERS agent schema polling fabric mad catalog base)

add_executable(ibscope-askpass askpass/main.cpp)
target_link_libraries(ibscope-askpass PRIVATE agent)

install(TARGETS ibscope-agent COMPONENT agent)
if(IBSCOPE_GUI)
    install(TARGETS ibscope-askpass COMPONENT gui)
endif()
