// SPDX-License-Identifier: GPL-3.0-or-later
#include "history/derived/algorithmnames.h"

#include <sstream>

namespace ibscope {

const std::string& AlgorithmNames::of(const Field& field) const
{
    const bool named = field.element && *field.element < parameters.size() && !parameters[*field.element].empty();
    return named ? parameters[*field.element] : field.name;
}

std::vector<std::string> parameterNamesIn(std::string_view fact)
{
    std::vector<std::string> names;
    std::istringstream list{std::string(fact)};
    for (std::string name; std::getline(list, name, ',');)
        names.push_back(name);
    return names;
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
        names.parameters = parameterNamesIn(findFact(facts, port, fact::parameters));
    }
    return all;
}

} // namespace ibscope
