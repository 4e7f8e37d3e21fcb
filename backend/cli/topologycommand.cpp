// SPDX-License-Identifier: GPL-3.0-or-later
#include "cli/choosenodes.h"
#include "cli/clicommand.h"
#include "cli/console.h"
#include "cli/sourceclient.h"
#include "fabric/nodenames.h"
#include "files/export/topologywriter.h"

#include <algorithm>

namespace ibscope {
namespace {

class TopologyCommand : public CliCommand {
public:
    std::vector<Option> options(SourceSpec&) override
    {
        return {
            {"format", 0, "FORMAT", translatable("text (the default), json or ibnetdiscover"),
             [this](std::string_view name) { return chooseFormat(name); }},
            nodesOption(translatable("Only these nodes and their peers: names, GUIDs, LIDs or gpu[001-064]"), m_nodes)};
    }

    Result<ExitStatus> run(const SourceSpec& spec, std::span<const std::string>) override
    {
        auto client = SourceClient::open(spec);
        if (!client)
            return failureOf(client);
        const auto whole = client->survey();
        if (!whole)
            return failureOf(whole);
        return narrow(*whole)
            .and_then([&](const TopologyPtr& topology) {
                warnOfGaps(*topology);
                return writeTopology(*topology, m_format, printResult, whole->get());
            })
            .map([] { return ExitStatus::Done; });
    }

private:
    Result<void> chooseFormat(std::string_view name)
    {
        if (name != "text" && name != "json" && name != "ibnetdiscover")
            return failure("\"{}\" is not one of text, json and ibnetdiscover.", printable(name));
        m_format = name == "text"   ? TopologyFormat::Text
                   : name == "json" ? TopologyFormat::Json
                                    : TopologyFormat::Ibnetdiscover;
        return {};
    }

    Result<TopologyPtr> narrow(const TopologyPtr& topology) const
    {
        if (!m_nodes)
            return topology;
        return chooseNodes(*topology, *m_nodes).map([&](const std::vector<NodeIndex>& nodes) {
            return std::make_shared<const Topology>(excerptOf(*topology, nodes));
        });
    }

    static void warnOfGaps(const Topology& topology)
    {
        const auto unanswered = [](const Port& port) { return port.linked() && port.peer == noPort; };
        if (const auto first = std::ranges::find_if(topology.ports(), unanswered); first != topology.ports().end()) {
            printMessage(localized("Links that are up but whose peer is unknown: {}, the first on {}.",
                                   std::ranges::count_if(topology.ports(), unanswered),
                                   describePort(topology, static_cast<PortIndex>(first - topology.ports().begin()))));
        }
        for (const Node& node : topology.nodes()) {
            if (node.present && node.duplicateGuid)
                printMessage(
                    localized("Another device has the GUID of {}, {}.", describeNode(node), formatGuid(node.guid)));
        }
    }

    TopologyFormat m_format = TopologyFormat::Text;
    std::optional<std::string> m_nodes;
};

const CliCommandRegistration topologyRegistration({"topology", "",
                                                   translatable("List the nodes and links of the fabric"),
                                                   createCliCommand<TopologyCommand>});

} // namespace
} // namespace ibscope
