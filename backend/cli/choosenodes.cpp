// SPDX-License-Identifier: GPL-3.0-or-later
#include "cli/choosenodes.h"

#include "cli/console.h"

namespace ibscope {

Option nodesOption(const char* help, std::optional<std::string>& list)
{
    return {"nodes", 0, "LIST", help, [&list](std::string_view more) {
                list = list ? fmt::format("{},{}", *list, more) : std::string(more);
                return Result<void>();
            }};
}

Result<NodeSelection> selectSomeNodes(const Topology& topology, std::string_view list)
{
    auto selection = selectNodes(topology, list);
    if (selection && selection->nodes.empty())
        return failure("No node of the fabric matches \"{}\".", printable(list));
    return selection;
}

Result<std::vector<NodeIndex>> chooseNodes(const Topology& topology, std::string_view list)
{
    auto selection = selectSomeNodes(topology, list);
    if (!selection)
        return failureOf(selection);
    if (const auto& unmatched = selection->unmatched; !unmatched.empty())
        printMessage(localized("Names not in the fabric: {}, the first being {}.", unmatched.size(), unmatched[0]));
    return std::move(selection->nodes);
}

} // namespace ibscope
