# SPDX-License-Identifier: GPL-3.0-or-later
# Usage: cmake -D GUI=FOLDER -P guilayers.cmake. Fails if a file of FOLDER includes from a layer that it may not use.
#
# A library for each layer, as in the backend, would make a unity build parse Qt's headers twice for every page.
cmake_minimum_required(VERSION 3.25)

# Each shared layer may include those before it. Any other folder is a page or a dialog, which may include the shared
# layers and no other page. Only window/ may include everything.
set(shared core export tables models charts)

file(GLOB_RECURSE files RELATIVE ${GUI} ${GUI}/*.cpp ${GUI}/*.h)
list(FILTER files EXCLUDE REGEX "^(window/|main\\.cpp$)")
foreach(file IN LISTS files)
    string(REGEX MATCH "^[^/]+" layer ${file})
    list(FIND shared ${layer} position)
    list(SUBLIST shared 0 ${position} allowed) # all of them if the position is -1
    list(APPEND allowed ${layer})
    file(STRINGS ${GUI}/${file} lines REGEX "^ *# *include *[\"<](gui|\\.\\.)/")
    foreach(line IN LISTS lines)
        string(REGEX REPLACE ".*[\"<]gui/([^/]+)/[^.].*" "\\1" included "${line}")
        if(NOT included IN_LIST allowed)
            message(SEND_ERROR "gui/${file} may not ${line}")
        endif()
    endforeach()
endforeach()
