# SPDX-License-Identifier: GPL-3.0-or-later

# The Debian package of each install component.
set(gui_package ibscope)
set(cli_package ibscope-cli)
set(agent_package ibscope-agent)
set(components cli agent)
if(IBSCOPE_GUI)
    list(APPEND components gui)
endif()

find_program(HELP2MAN help2man REQUIRED)
string(TIMESTAMP RELEASE_DATE "%a, %d %b %Y %H:%M:%S +0000" UTC)
set(MAINTAINER "The ibscope maintainers <maintainers@ibscope.invalid>")

foreach(component IN LISTS components)
    set(program ${${component}_package})
    set(docs ${CMAKE_INSTALL_DATAROOTDIR}/doc/${program})
    # The options come from the program's own help, so the page cannot fall behind.
    add_custom_command(OUTPUT ${program}.1.gz
        COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/man/generate $<TARGET_FILE:${program}> ${program}.1.gz
        DEPENDS ${program} man/generate man/${program}.h2m)
    configure_file(debian/changelog.in ${program}.changelog)
    add_custom_command(OUTPUT ${program}.changelog.gz
        COMMAND gzip -9nkf ${program}.changelog DEPENDS ${CMAKE_CURRENT_BINARY_DIR}/${program}.changelog)
    add_custom_target(${program}-docs ALL DEPENDS ${program}.1.gz ${program}.changelog.gz)

    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${program}.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1
            COMPONENT ${component})
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${program}.changelog.gz DESTINATION ${docs} RENAME changelog.gz
            COMPONENT ${component})
    install(FILES debian/copyright DESTINATION ${docs} COMPONENT ${component})
    if(NOT component STREQUAL agent)
        install(FILES completion.bash DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/bash-completion/completions
                RENAME ${program} COMPONENT ${component})
    endif()
endforeach()

# For the programs that have no help of their own to make a page from.
function(ibscope_install_written_page program component)
    add_custom_command(OUTPUT ${program}.1.gz
        COMMAND gzip -9nc ${CMAKE_CURRENT_SOURCE_DIR}/man/${program}.1 > ${program}.1.gz DEPENDS man/${program}.1)
    add_custom_target(${program}-docs ALL DEPENDS ${program}.1.gz)
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${program}.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1
            COMPONENT ${component})
endfunction()
ibscope_install_written_page(ibscope-agent-static cli)
ibscope_install_written_page(ibscope-cli-static cli)

install(FILES systemd/ibscope-collector.service DESTINATION lib/systemd/system COMPONENT cli)

# Examples only: whoever may send MADs can reconfigure the fabric, so nothing grants that by default.
install(DIRECTORY access/ DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/doc/ibscope-agent/examples COMPONENT agent)
install(DIRECTORY grafana prometheus systemd DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/doc/ibscope-cli/examples
        COMPONENT cli PATTERN ibscope-collector.service EXCLUDE)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs/ DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/doc/ibscope-cli/manual
        COMPONENT cli)

if(IBSCOPE_GUI)
    ibscope_install_written_page(ibscope-askpass gui)
    install(FILES desktop/ibscope.desktop DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/applications COMPONENT gui)
    install(FILES desktop/org.ibscope.ibscope.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/metainfo
            COMPONENT gui)
    install(FILES desktop/ibscope.xml DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/mime/packages COMPONENT gui)
    install(FILES ${PROJECT_SOURCE_DIR}/resources/ibscope.svg
            DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/icons/hicolor/scalable/apps COMPONENT gui)
endif()

set(static_programs ibscope-static-${PROJECT_VERSION}-${CMAKE_SYSTEM_PROCESSOR}.tar.gz)
add_custom_target(packages
    COMMAND ${CMAKE_CPACK_COMMAND} --config ${PROJECT_BINARY_DIR}/CPackConfig.cmake
    COMMAND tar --create --gzip --owner=0 --group=0 --file ${PROJECT_BINARY_DIR}/packages/${static_programs}
            -C ${CMAKE_RUNTIME_OUTPUT_DIRECTORY} ibscope-agent-static ibscope-cli-static
            -C ${PROJECT_SOURCE_DIR} LICENSE
    DEPENDS ibscope-agent-static ibscope-cli-static)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_PACKAGE_CONTACT ${MAINTAINER})
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "inspector for InfiniBand fabrics")
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_COMPONENTS_ALL ${components})
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION net)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)

set(CPACK_DEBIAN_GUI_PACKAGE_NAME ${gui_package})
set(CPACK_DEBIAN_GUI_PACKAGE_DEPENDS "qt6-qpa-plugins")
set(CPACK_DEBIAN_GUI_PACKAGE_RECOMMENDS
    "ibscope-cli (= ${PROJECT_VERSION}), ibscope-agent (= ${PROJECT_VERSION}), openssh-client, qt6-translations-l10n")
set(CPACK_DEBIAN_GUI_PACKAGE_SUGGESTS "fonts-noto-cjk")
set(CPACK_DEBIAN_GUI_DESCRIPTION
    "Shows every switch, host and port of a fabric, charts their counters over time\nand says what is wrong. This package holds the desktop application.")
set(CPACK_DEBIAN_CLI_PACKAGE_NAME ${cli_package})
set(CPACK_DEBIAN_CLI_PACKAGE_DEPENDS "curl, libmicrohttpd12, passwd")
set(CPACK_DEBIAN_CLI_PACKAGE_CONTROL_EXTRA
    ${CMAKE_CURRENT_SOURCE_DIR}/debian/postinst ${CMAKE_CURRENT_SOURCE_DIR}/debian/prerm)
set(CPACK_DEBIAN_CLI_PACKAGE_RECOMMENDS "openssh-client")
set(CPACK_DEBIAN_CLI_DESCRIPTION
    "Reads, records and checks the counters of a fabric, and serves them to\nPrometheus. This package holds the command line, the collector and the manual.")
set(CPACK_DEBIAN_AGENT_PACKAGE_NAME ${agent_package})
set(CPACK_DEBIAN_AGENT_DESCRIPTION
    "Polls a fabric for a client on its standard input and output, as through ssh\nor sudo. It is the only part of ibscope that needs privileges.")
include(CPack)
