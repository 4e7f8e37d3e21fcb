// SPDX-License-Identifier: GPL-3.0-or-later
#include "files/search/nodesearch.h"

#include "base/ascii.h"
#include "fabric/portfacts.h"
#include "fabric/structure/structure.h"
#include "files/import/linescanner.h"
#include "files/search/hostlist.h"

#include <algorithm>
#include <numeric>

namespace ibscope {
namespace {

/// The present nodes by everything that names one exactly.
class NodeDirectory {
public:
    /// Only `candidates` can be found by name; any node can by number.
    NodeDirectory(const Topology& topology, std::span<const NodeIndex> candidates) : m_topology(topology)
    {
        m_byName.reserve(2 * candidates.size());
        for (const NodeIndex index : candidates) {
            if (const Node& node = topology.node(index); node.present) {
                addNames(node.name, shortNameOf(topology, index), index);
                if (node.description != node.name)
                    addNames(node.description, {}, index);
            }
        }
    }

    std::vector<NodeIndex> find(std::string_view name)
    {
        if (const auto named = m_byName.find(asciiLowered(name)); named != m_byName.end())
            return named->second;
        const auto number = parseGuid(name) ? parseGuid(name) : parseUnsigned(name);
        if (!number)
            return {};
        if (m_byNumber.empty())
            addNumbers();
        const auto numbered = m_byNumber.find(*number);
        return numbered == m_byNumber.end() ? std::vector<NodeIndex>() : numbered->second;
    }

private:
    static void addOnce(std::vector<NodeIndex>& nodes, NodeIndex index)
    {
        if (nodes.empty() || nodes.back() != index)
            nodes.push_back(index);
    }

    void addNames(std::string_view name, std::string_view shortName, NodeIndex index)
    {
        const AdapterName adapter = parseAdapterName(name);
        const std::string whole = m_topology.node(index).isSwitch()
                                      ? parseSwitchName(name).name
                                      : std::string(adapter.hostIsNamed() ? adapter.host : "");
        const std::string_view host = whole;
        const std::array keys{trimmed(name), host, host.substr(0, host.find('.')), shortName};
        for (auto key = keys.begin(); key != keys.end(); ++key) {
            if (!key->empty() && std::find(keys.begin(), key, *key) == key)
                addOnce(m_byName[asciiLowered(*key)], index);
        }
    }

    /// No GUID is as small as a LID, so they share one table.
    void addNumbers()
    {
        for (const Port& port : m_topology.ports()) {
            const Node& node = m_topology.node(port.node);
            if (!node.present || (node.isSwitch() && port.number != 0))
                continue;
            addOnce(m_byNumber[node.guid], port.node);
            if (port.guid != 0)
                addOnce(m_byNumber[port.guid], port.node);
            for (unsigned offset = 0; offset < lidCountOf(port); ++offset)
                addOnce(m_byNumber[port.lid + offset], port.node);
        }
    }

    const Topology& m_topology;
    std::unordered_map<std::string, std::vector<NodeIndex>> m_byName;
    std::unordered_map<std::uint64_t, std::vector<NodeIndex>> m_byNumber;
};

class NodeSelector {
public:
    NodeSelector(const Topology& topology, std::span<const NodeIndex> candidates)
        : m_directory(topology, candidates), m_chosen(topology.nodes().size())
    {
    }

    /// Names may hold commas, blanks and brackets, so each piece is first tried as a name before it is taken apart.
    Result<NodeSelection> select(std::string_view list)
    {
        m_selection = {};
        m_chosen.assign(m_chosen.size(), false);
        m_room = mostHostsInAList;
        if (!choose(trimmed(list))) {
            for (const std::string_view entry : splitHostList(list, ",\r\n")) {
                if (auto selected = selectEntry(entry); !selected)
                    return failureOf(selected);
            }
        }
        return std::move(m_selection);
    }

private:
    Result<void> selectEntry(std::string_view entry)
    {
        if (choose(entry))
            return {};
        const auto words = splitHostList(entry, " \t");
        // "gpu[1-4] mlx5_0" names adapters, and "gpu1 gpu2" hosts.
        if (words.size() == 2 && namesADevice(words[1]))
            return selectPattern(entry);
        for (const std::string_view word : words) {
            if (auto selected = selectPattern(word); !selected)
                return selected;
        }
        return {};
    }

    Result<void> selectPattern(std::string_view pattern)
    {
        auto names = expandHostPattern(pattern, m_room);
        if (!names)
            return failureOf(names);
        m_room -= names->size();
        for (const std::string& name : *names) {
            if (!choose(name))
                m_selection.unmatched.push_back(printable(name));
        }
        return {};
    }

    bool choose(std::string_view name)
    {
        const auto nodes = m_directory.find(name);
        for (const NodeIndex node : nodes) {
            if (!m_chosen[node])
                m_selection.nodes.push_back(node);
            m_chosen[node] = true;
        }
        return !nodes.empty();
    }

    NodeDirectory m_directory;
    std::vector<bool> m_chosen;
    NodeSelection m_selection;
    std::size_t m_room = mostHostsInAList;
};

std::vector<NodeIndex> nodesContaining(const Topology& topology, const std::string& part)
{
    // Fewer digits than this occur in most GUIDs.
    constexpr std::size_t shortestGuidPart = 4;
    const bool mayBeGuid = part.size() >= shortestGuidPart && part.find_first_not_of("0123456789abcdefx") == part.npos;
    const auto inText = [&](std::string_view text) {
        return part.empty() ||
               !std::ranges::search(text, part, {}, [](char letter) { return asciiLower(letter); }).empty();
    };
    const auto inGuid = [&](Guid guid) { return guid != 0 && formatGuid(guid).find(part) != std::string::npos; };
    const auto inPort = [&](PortIndex port) { return port != noPort && inGuid(topology.port(port).guid); };
    std::vector<NodeIndex> found;
    for (NodeIndex index = 0; index < topology.nodes().size(); ++index) {
        const Node& node = topology.node(index);
        const std::string& shortName = shortNameOf(topology, index);
        if (node.present && (inText(node.name) || (!node.name.starts_with(shortName) && inText(shortName)) ||
                             (node.description != node.name && inText(node.description)) ||
                             (mayBeGuid && (inGuid(node.guid) || std::ranges::any_of(node.ports, inPort)))))
            found.push_back(index);
    }
    return found;
}

NodeSelector selectorOfAll(const Topology& topology)
{
    std::vector<NodeIndex> all(topology.nodes().size());
    std::iota(all.begin(), all.end(), 0);
    return {topology, all};
}

} // namespace

Result<NodeSelection> selectNodes(const Topology& topology, std::string_view list)
{
    return selectorOfAll(topology).select(list);
}

std::vector<NodeSelection> selectHostsOfJobs(const Topology& topology, std::span<const SlurmJob> jobs)
{
    NodeSelector selector = selectorOfAll(topology);
    std::vector<NodeSelection> selections;
    selections.reserve(jobs.size());
    for (const SlurmJob& job : jobs) {
        auto selected = selector.select(job.hosts);
        selections.push_back(selected ? std::move(*selected) : NodeSelection{.unmatched = {job.hosts}});
    }
    return selections;
}

Result<std::vector<NodeIndex>> searchNodes(const Topology& topology, std::string_view query)
{
    const std::string part = asciiLowered(trimmed(query));
    std::vector<NodeIndex> partly = nodesContaining(topology, part);
    // A node that one plain word names also contains it, which spares indexing all the others on every keystroke.
    const bool plainWord = part.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-_.") == std::string::npos;
    auto exactly = plainWord ? NodeSelector(topology, partly).select(query) : selectNodes(topology, query);
    // While "gpu001 ml" is being typed, it means the start of one name and not a list of two.
    if (!partly.empty() && (!exactly || !exactly->unmatched.empty()))
        return partly;
    if (!exactly)
        return failureOf(exactly);
    std::vector<NodeIndex> sorted = exactly->nodes;
    std::ranges::sort(sorted);
    std::ranges::set_difference(partly, sorted, std::back_inserter(exactly->nodes));
    return std::move(exactly->nodes);
}

} // namespace ibscope
