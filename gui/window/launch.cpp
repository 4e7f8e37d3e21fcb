// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/window/launch.h"

namespace ibscope {

Result<Launch> parseLaunch(const std::vector<std::string>& arguments)
{
    Launch launch;
    const auto operands = parseArguments(arguments, sourceOptions(launch.settings.source));
    if (!operands)
        return failureOf(operands);
    return launch;
}

} // namespace ibscope
