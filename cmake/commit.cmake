# SPDX-License-Identifier: GPL-3.0-or-later
# Run on every build. It writes OUTPUT only when the commit has changed, so nothing else is rebuilt.
if(EXISTS ${SOURCE}/.git)
    execute_process(COMMAND git -C ${SOURCE} describe --always --abbrev=10 --dirty --exclude=*
                    OUTPUT_VARIABLE commit OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
endif()
if(NOT commit)
    set(commit unknown)
endif()
file(CONFIGURE OUTPUT ${OUTPUT} CONTENT "#define IBSCOPE_COMMIT \"${commit}\"\n")
