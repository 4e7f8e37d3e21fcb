// SPDX-License-Identifier: GPL-3.0-or-later
#include "sources/renumbering.h"

#include "base/overloaded.h"

#include <deque>

namespace ibscope {
namespace {

class RenumberedSource final : public Source {
public:
    RenumberedSource(std::unique_ptr<Source> source, Renumbering renumbering)
        : m_source(std::move(source)), m_renumbering(std::move(renumbering))
    {
    }

    void submit(Command command) override
    {
        if (auto* list = std::get_if<WatchList>(&command)) {
            m_watches = std::move(list->watches);
            *list = m_renumbering.ports().toInner(m_watches);
        } else if (auto* request = std::get_if<Request>(&command);
                   request && !m_renumbering.ports().toInner(*request)) {
            return m_refused.push_back(request->id);
        }
        m_source->submit(std::move(command));
    }

    Result<std::optional<Update>> next(Duration patience) override
    {
        if (!m_refused.empty()) {
            Response refusal{m_refused.front(),
                             Error{localized("The request names a port that is no longer in the fabric.")}};
            m_refused.pop_front();
            return std::optional<Update>(std::move(refusal));
        }
        auto update = m_source->next(patience);
        const std::size_t known = m_renumbering.ports().innerCount();
        if (update && *update)
            m_renumbering.apply(**update);
        if (m_renumbering.ports().innerCount() > known && !m_watches.empty())
            submit(WatchList{m_watches});
        return update;
    }

private:
    std::unique_ptr<Source> m_source;
    Renumbering m_renumbering;
    /// Some may be of ports that the source has yet to find.
    std::vector<Watch> m_watches;
    std::deque<RequestId> m_refused;
};

} // namespace

void Renumbering::apply(Update& update, PortNumbering::Unseen unseen)
{
    const auto renumberSweep = [&](SweepPtr& sweep) {
        auto outer = std::make_shared<Sweep>(*sweep);
        follow(outer->topology, unseen);
        outer->ports.assign(m_outer->ports().size(), {.trafficTime = sweep->started, .errorTime = sweep->started});
        for (PortIndex index = 0; index < sweep->ports.size(); ++index) {
            if (PortIndex port = index; m_ports.toOuter(port))
                outer->ports[port] = sweep->ports[index];
        }
        sweep = std::move(outer);
    };
    // The other kinds of updates go by GUID.
    std::visit(Overloaded{[&](TopologyPtr& topology) { follow(topology, unseen); }, renumberSweep,
                          [this](Readings& readings) { m_ports.toOuter(readings); },
                          [this](Response& response) { m_ports.toOuter(response); },
                          [this](Event& event) { m_ports.toOuter(event.port); },
                          [this](WithdrawnSamples& withdrawn) { m_ports.toOuter(withdrawn.port); },
                          [](SourceStatus&) {}, [](UnmetLinks&) {}, [](Facts&) {}, [](SlurmJobs&) {},
                          [](ForwardingTables&) {}},
               update);
}

void Renumbering::follow(TopologyPtr& topology, PortNumbering::Unseen unseen)
{
    if (topology != m_inner || unseen != m_unseen) {
        auto outer = std::make_shared<Topology>(*m_outer);
        m_ports.merge(*outer, *topology, unseen);
        ++outer->version;
        m_inner = topology;
        m_outer = std::move(outer);
        m_unseen = unseen;
    }
    topology = m_outer;
}

std::unique_ptr<Source> continuingIndices(std::unique_ptr<Source> source, Renumbering renumbering)
{
    return std::make_unique<RenumberedSource>(std::move(source), std::move(renumbering));
}

} // namespace ibscope
