// SPDX-License-Identifier: GPL-3.0-or-later
#include "sources/statefile.h"

#include "base/textfile.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <stdexcept>

namespace ibscope {
namespace {

using StateJson = nlohmann::json;

constexpr std::uint64_t stateVersion = 1;
constexpr std::size_t largestStateFile = std::size_t{256} << 20;

template <typename Number>
Number storedNumber(const StateJson& json, Number least, Number most)
{
    const auto number = json.get<std::uint64_t>();
    if (!json.is_number_unsigned() || number < static_cast<std::uint64_t>(least) ||
        number > static_cast<std::uint64_t>(most))
        throw std::out_of_range("number");
    return static_cast<Number>(number);
}

std::uint8_t storedByte(const StateJson& json)
{
    return storedNumber<std::uint8_t>(json, 0, 255);
}

Guid storedGuid(const StateJson& json)
{
    const auto guid = parseUnsigned(json.get_ref<const std::string&>());
    if (!guid)
        throw std::invalid_argument("GUID");
    return *guid;
}

const StateJson::array_t& storedList(const StateJson& json, const char* name)
{
    return json.at(name).get_ref<const StateJson::array_t&>();
}

std::vector<PortId> storedPorts(const StateJson& json, const char* name)
{
    std::vector<PortId> ports;
    for (const StateJson& port : storedList(json, name))
        ports.push_back({storedGuid(port.at(0)), storedByte(port.at(1))});
    return ports;
}

StateJson portsToStore(const std::vector<PortId>& ports)
{
    StateJson list = StateJson::array();
    for (const PortId port : ports)
        list.push_back(StateJson::array({formatGuid(port.node), port.number}));
    return list;
}

/// A row is both ends as a position in `nodes` and a port, the lanes, the speed and, if the cable is amiss, an object.
ExpectedLink storedLink(const StateJson& row, const std::vector<ExpectedEnd>& nodes)
{
    const auto endAt = [&](std::size_t column) {
        ExpectedEnd end = nodes.at(storedNumber<std::size_t>(row.at(column), 0, nodes.size()));
        end.id.number = storedByte(row.at(column + 1));
        return end;
    };
    ExpectedLink link = linkBetween(endAt(0), endAt(2));
    link.rate = {storedByte(row.at(4)), storedNumber(row.at(5), LinkSpeed::Unknown, LinkSpeed::Xdr)};
    if (link.ends[0].id == link.ends[1].id)
        throw std::invalid_argument("cable");
    if (row.size() > 6) {
        const StateJson& amiss = row.at(6);
        const auto since = parseTime(amiss.at("since").get_ref<const std::string&>());
        if (!since)
            throw std::invalid_argument("time");
        link.since = *since;
        link.seenToGo = amiss.at("seen_to_go").get<bool>();
        link.down = amiss.at("down").get<bool>();
        link.accepted = amiss.at("accepted").get<bool>();
    }
    return link;
}

ExpectedState storedState(const StateJson& json)
{
    std::vector<ExpectedEnd> nodes;
    for (const StateJson& row : storedList(json, "nodes")) {
        nodes.push_back({{storedGuid(row.at(0)), 0},
                         storedNumber(row.at(1), NodeType::Adapter, NodeType::Router),
                         printable(row.at(2).get_ref<const std::string&>())});
    }
    ExpectedState state;
    for (const StateJson& row : storedList(json, "cables")) {
        ExpectedLink link = storedLink(row, nodes);
        const CableId id = cableIdOf(link);
        state.links.emplace_hint(state.links.end(), id, std::move(link));
    }
    for (const StateJson& entry : storedList(json, "acceptances")) {
        Acceptance acceptance{printable(entry.at("finding").get_ref<const std::string&>()),
                              entry.at("extent").get<double>(), entry.at("was_note").get<bool>(),
                              storedPorts(entry, "ports")};
        std::ranges::sort(acceptance.ports);
        state.acceptances.emplace(acceptance.finding, acceptance);
    }
    state.acceptCount = storedNumber<std::uint64_t>(json.at("accept_count"), 0, allOnes(63));
    state.lastAccepted = storedPorts(json, "last_accepted");
    return state;
}

} // namespace

Result<ExpectedState> readStateFile(const std::filesystem::path& path)
{
    const auto text = readTextFile(path, largestStateFile);
    if (!text)
        return failureOf(text);
    try {
        const StateJson json = StateJson::parse(*text);
        if (storedNumber<std::uint64_t>(json.at("version"), 1, allOnes(64)) > stateVersion)
            return failure("{} was written by a newer ibscope.", printable(path.string()));
        return storedState(json);
    } catch (const std::exception&) {
        return failure("{} is damaged. Restore it or delete it.", printable(path.string()));
    }
}

std::string stateAsJson(const ExpectedState& state)
{
    StateJson nodes = StateJson::array();
    std::map<std::pair<Guid, std::string_view>, std::size_t> positions;
    const auto positionOf = [&](const ExpectedEnd& end) {
        const auto [entry, isNew] = positions.try_emplace({end.id.node, end.description}, nodes.size());
        if (isNew)
            nodes.push_back(StateJson::array({formatGuid(end.id.node), end.type, end.description}));
        return entry->second;
    };
    StateJson cables = StateJson::array();
    for (const auto& [id, link] : state.links) {
        cables.push_back(StateJson::array({positionOf(link.ends[0]), id.first.number, positionOf(link.ends[1]),
                                           id.second.number, link.rate.lanes, link.rate.speed}));
        if (link.down || link.accepted || link.since != Time{}) {
            cables.back().push_back({{"since", formatTime(link.since)},
                                     {"seen_to_go", link.seenToGo},
                                     {"down", link.down},
                                     {"accepted", link.accepted}});
        }
    }
    StateJson acceptances = StateJson::array();
    for (const auto& [id, acceptance] : state.acceptances) {
        acceptances.push_back({{"finding", id},
                               {"extent", acceptance.extent},
                               {"was_note", acceptance.wasNote},
                               {"ports", portsToStore(acceptance.ports)}});
    }
    const StateJson json{{"version", stateVersion},           {"nodes", std::move(nodes)},
                         {"cables", std::move(cables)},       {"acceptances", std::move(acceptances)},
                         {"accept_count", state.acceptCount}, {"last_accepted", portsToStore(state.lastAccepted)}};
    return json.dump(-1, ' ', false, StateJson::error_handler_t::replace) + '\n';
}

} // namespace ibscope
