// SPDX-License-Identifier: GPL-3.0-or-later
#include "sources/renumbering.h"

#include "base/overloaded.h"

namespace ibscope {
namespace {

PortIndex indexThrough(const std::vector<PortIndex>& table, PortIndex port)
{
    return port < table.size() ? table[port] : noPort;
}

class RenumberedSource final : public Source {
public:
    RenumberedSource(std::unique_ptr<Source> source, TopologyPtr earlier)
        : m_source(std::move(source)), m_firstVersion(earlier->version + 1), m_outer(std::move(earlier))
    {
    }

    void submit(Command command) override
    {
        if (auto* list = std::get_if<WatchList>(&command)) {
            m_watches = *list;
            for (Watch& watch : list->watches)
                toInner(watch.item.port);
        } else if (auto* request = std::get_if<Request>(&command)) {
            const auto itemsToInner = [this](auto& items) {
                for (auto& item : items)
                    toInner(item.port);
            };
            std::visit(Overloaded{[&](ReadRequest& read) { itemsToInner(read.items); },
                                  [&](ResetRequest& reset) { itemsToInner(reset.items); },
                                  [&](HardwareSampleRequest& sample) { toInner(sample.port); },
                                  [&](RouteRequest& route) {
                                      toInner(route.from);
                                      toInner(route.to);
                                  },
                                  [](ResolveRequest&) {}, [](SurveyRequest&) {}},
                       request->body);
        }
        m_source->submit(std::move(command));
    }

    Result<std::optional<Update>> next(Duration patience) override
    {
        auto update = m_source->next(patience);
        if (update && *update)
            std::visit([this](auto& each) { this->renumber(each); }, **update);
        return update;
    }

private:
    void toInner(PortIndex& port) const { port = indexThrough(m_innerOf, port); }
    void toOuter(PortIndex& port) const { port = indexThrough(m_outerOf, port); }

    void renumber(TopologyPtr& topology)
    {
        if (topology != m_inner)
            follow(topology);
        topology = m_outer;
    }

    void renumber(SweepPtr& sweep)
    {
        Sweep renumbered = *sweep;
        renumber(renumbered.topology);
        renumbered.ports.assign(m_innerOf.size(), {.trafficTime = sweep->started, .errorTime = sweep->started});
        for (PortIndex port = 0; port < sweep->ports.size(); ++port)
            renumbered.ports[m_outerOf[port]] = sweep->ports[port];
        sweep = std::make_shared<const Sweep>(std::move(renumbered));
    }

    void renumber(Readings& readings) const
    {
        for (Reading& reading : readings)
            toOuter(reading.port);
    }

    void renumber(Response& response) const
    {
        renumber(response.readings);
        for (PortIndex& port : response.ports)
            toOuter(port);
    }

    void renumber(Event& event) const { toOuter(event.port); }
    void renumber(WithdrawnSamples& withdrawn) const { toOuter(withdrawn.port); }

    // These go by GUID.
    static void renumber(SourceStatus&) {}
    static void renumber(UnmetLinks&) {}
    static void renumber(Facts&) {}
    static void renumber(SlurmJobs&) {}
    static void renumber(ForwardingTables&) {}

    void follow(const TopologyPtr& inner)
    {
        Topology outer = *m_outer;
        if (!m_inner)
            makeAllAbsent(outer);
        for (NodeIndex index = 0; index < inner->nodes().size(); ++index) {
            Node node = inner->node(index);
            Node& own = outer.node(outer.addNode(node.guid, node.type, 0));
            node.ports = std::move(own.ports);
            own = std::move(node);
        }
        const std::size_t known = m_outerOf.size();
        for (auto port = static_cast<PortIndex>(known); port < inner->ports().size(); ++port)
            m_outerOf.push_back(outer.addPort(*outer.findNode(inner->nodeOf(port).guid), inner->port(port).number));
        m_innerOf.resize(outer.ports().size(), noPort);
        for (PortIndex index = 0; index < inner->ports().size(); ++index) {
            Port port = inner->port(index);
            port.node = outer.port(m_outerOf[index]).node;
            toOuter(port.peer);
            outer.port(m_outerOf[index]) = port;
            m_innerOf[m_outerOf[index]] = index;
        }
        outer.version = m_firstVersion + inner->version;
        outer.localPort = indexThrough(m_outerOf, inner->localPort);
        outer.subnetManager = inner->subnetManager;
        outer.limits = inner->limits;
        m_inner = inner;
        m_outer = std::make_shared<const Topology>(std::move(outer));
        if (m_outerOf.size() > known && !m_watches.watches.empty())
            submit(m_watches);
    }

    static void makeAllAbsent(Topology& topology)
    {
        for (NodeIndex node = 0; node < topology.nodes().size(); ++node)
            topology.node(node).present = false;
        for (PortIndex index = 0; index < topology.ports().size(); ++index) {
            Port& port = topology.port(index);
            port.state = PortState::Down;
            port.physicalState = PhysicalState::Unknown;
            port.rate = {};
            port.peer = noPort;
        }
    }

    std::unique_ptr<Source> m_source;
    const std::uint64_t m_firstVersion;
    TopologyPtr m_inner;
    TopologyPtr m_outer;
    std::vector<PortIndex> m_outerOf;
    std::vector<PortIndex> m_innerOf;
    /// Some may be of ports that the source has yet to find.
    WatchList m_watches;
};

} // namespace

std::unique_ptr<Source> continuingIndices(std::unique_ptr<Source> source, TopologyPtr earlier)
{
    return std::make_unique<RenumberedSource>(std::move(source), std::move(earlier));
}

} // namespace ibscope
