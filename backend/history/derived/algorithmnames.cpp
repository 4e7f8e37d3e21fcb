// SPDX-License-Identifier: GPL-3.0-or-later
#include "history/derived/algorithmnames.h"

#include <sstream>

namespace ibscope {

const std::string& AlgorithmNames::of(const Field& field) const
{
    const bool named = field.element && *field.element < parameters.size() && !parameters[*field.element].empty();
    return named ? parameters[*field.element] : field.name;
}

std::vector<AlgorithmNames> algorithmNamesAt(const History& history, std::span<const PortId> ports, Time time,
                                             const std::stop_token& stop)
{
    std::vector<Guid> nodes;
    for (const PortId port : ports)
        nodes.push_back(port.node);
    const Facts facts = history.factsAt(time, nodes, stop).value_or(Facts());
    std::vector<AlgorithmNames> all;
    for (const PortId port : ports) {
        AlgorithmNames& names = all.emplace_back();
        names.algorithm = findFact(facts, port, fact::algorithm);
        std::istringstream list{std::string(findFact(facts, port, fact::parameters))};
        for (std::string name; std::getline(list, name, ',');)
            names.parameters.push_back(name);
    }
    return all;
}

} // namespace ibscope
