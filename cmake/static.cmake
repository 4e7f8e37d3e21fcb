# SPDX-License-Identifier: GPL-3.0-or-later

# PROGRAM-static: the objects of PROGRAM again, as one file that needs no libraries. The LAYERS are named as files, so
# that they bring no shared libraries along.
function(ibscope_static_program program objects)
    cmake_parse_arguments(PARSE_ARGV 2 with "" "" "LAYERS;LIBRARIES;SOURCES")
    set(name ${program}-static)
    list(TRANSFORM with_LAYERS REPLACE ".+" "$<TARGET_FILE:\\0>" OUTPUT_VARIABLE archives)
    configure_file(${PROJECT_SOURCE_DIR}/cmake/staticformat.cpp.in staticformat.cpp COPYONLY)
    add_executable(${name} $<TARGET_OBJECTS:${objects}> ${CMAKE_CURRENT_BINARY_DIR}/staticformat.cpp ${with_SOURCES})
    add_dependencies(${name} ${with_LAYERS})
    target_include_directories(${name} PRIVATE $<TARGET_PROPERTY:fmt::fmt,INTERFACE_INCLUDE_DIRECTORIES>)
    target_link_libraries(${name} PRIVATE ${archives} ${with_LIBRARIES} ${ibmad_STATIC_LDFLAGS} Threads::Threads)
    target_link_options(${name} PRIVATE -static -s LINKER:--gc-sections)
    if(CMAKE_CXX_FLAGS MATCHES "-fsanitize") # sanitizers cannot be linked statically
        set_target_properties(${name} PROPERTIES EXCLUDE_FROM_ALL ON)
    else()
        install(TARGETS ${name} COMPONENT cli)
    endif()
endfunction()
