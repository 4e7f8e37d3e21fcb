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
    std::vector<AlgorithmNames> all(ports.size());
    for (const Update& state : history.statesAt(time, stop).value_or(std::vector<Update>())) {
        const auto* facts = std::get_if<Facts>(&state);
        for (std::size_t i = 0; facts && i < ports.size(); ++i) {
            all[i].algorithm = findFact(*facts, ports[i], fact::algorithm);
            std::istringstream list{std::string(findFact(*facts, ports[i], fact::parameters))};
            for (std::string name; std::getline(list, name, ',');)
                all[i].parameters.push_back(name);
        }
    }
    return all;
}

} // namespace ibscope
