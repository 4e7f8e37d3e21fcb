// SPDX-License-Identifier: GPL-3.0-or-later
#include "fabric/discovery/lookup.h"

#include "fabric/discovery/survey.h"
#include "fabric/nodenames.h"

namespace ibscope::discovery {
namespace {

using Question = std::function<void(Prober&, Observer<NodeInfo>)>;
using Identified = std::function<void(const ProberPtr&, const Observed<NodeInfo>&)>;

/// Asks the node, and the subnet administrator if the node will not say.
void identifyAnyHow(Access& access, bool refusesSmps, const Question& ask, const Identified& done)
{
    const auto askAdministrator = [&access, ask, done] {
        const ProberPtr prober = access.saProber();
        ask(*prober, [prober, done](const Observed<NodeInfo>& seen) { done(prober, seen); });
    };
    if (access.usesAdministrator() || (refusesSmps && access.mayUseAdministrator()))
        return askAdministrator();
    const ProberPtr prober = access.smpProber(Priority::Urgent);
    ask(*prober, [=, &access](const Observed<NodeInfo>& seen) {
        if (seen.given() || !access.mayUseAdministrator())
            done(prober, seen);
        else
            askAdministrator();
    });
}

Question ownerOfLid(Lid lid)
{
    return [lid](Prober& prober, Observer<NodeInfo> observer) { prober.identifyLid(lid, std::move(observer)); };
}

class Resolution : public std::enable_shared_from_this<Resolution> {
public:
    Resolution(Access& access, const Target& target, std::function<void(Result<PortIndex>)> done)
        : m_access(access), m_fabric(access.fabric), m_target(target), m_done(std::move(done))
    {
    }

    void start()
    {
        if (m_target.kind == Target::Kind::PortGuid)
            findLid();
        else if (m_target.kind == Target::Kind::Local)
            identify(0, [](Prober& prober, Observer<NodeInfo> observer) { prober.identifyLocal(std::move(observer)); });
        else if (isUnicastLid(m_target.value))
            identify(static_cast<Lid>(m_target.value), ownerOfLid(static_cast<Lid>(m_target.value)));
        else
            m_done(failure("{} is not the LID of a port. Those run from 1 to 49151.", m_target.value));
    }

private:
    void findLid()
    {
        m_access.saProber(m_target.managerLid)
            ->findLid(m_target.value, [this, self = shared_from_this()](const Observed<Lid>& lid) {
                if (lid.given())
                    identify(lid.value, ownerOfLid(lid.value));
                else if (lid.answer == Answer::NoRecord)
                    m_done(unknownGuid());
                else if (m_target.managerLid != 0)
                    m_done(failure("No subnet manager answers at LID {}.", m_target.managerLid));
                else
                    searchFabric();
            });
    }

    /// With no manager to ask, only a survey finds a GUID.
    void searchFabric()
    {
        if (const auto endport = findEndport())
            return succeed(*endport);
        surveyFabric(m_access, Priority::Normal, [this, self = shared_from_this()](const Result<void>& surveyed) {
            if (const auto endport = findEndport())
                succeed(*endport);
            else
                m_done(surveyed ? unknownGuid() : failureOf(surveyed));
        });
    }

    std::optional<PortIndex> findEndport() const
    {
        const Topology& topology = m_fabric.topology();
        for (PortIndex port = 0; port < topology.ports().size(); ++port) {
            if (topology.port(port).guid == m_target.value && m_target.value != 0 && topology.nodeOf(port).present)
                return port;
        }
        return std::nullopt;
    }

    void identify(Lid lid, const Question& ask)
    {
        identifyAnyHow(
            m_access, false, ask, [=, this, self = shared_from_this()](const auto& prober, const auto& seen) {
                if (!seen.given() || m_fabric.clashesInType(seen.value))
                    return m_done(noAnswer(lid));
                if (m_target.kind == Target::Kind::PortGuid && seen.value.portGuid != m_target.value) {
                    return m_done(failure("The subnet manager gives LID {} for {}, but another port answers there.",
                                          lid, formatGuid(m_target.value)));
                }
                m_prober = prober;
                admit(lid, seen);
            });
    }

    void admit(Lid lid, const Observed<NodeInfo>& seen)
    {
        const auto known = m_fabric.findEntry(seen.value);
        if (known && m_fabric.routes().reachesPort(*known) && m_fabric.notes(endportOf(*known)).read != 0) {
            return recheckPort(m_access, endportOf(*known),
                               [self = shared_from_this(), endport = endportOf(*known)](const Result<void>&) {
                                   self->succeed(endport);
                               });
        }
        const PortIndex endport = endportOf(m_fabric.admit(seen.value));
        if (lid == 0)
            m_fabric.setLocalPort(endport);
        else
            m_fabric.setLid(endport, lid, seen.time);
        m_prober->readPort(endport, Freshness::Live, [=, this, self = shared_from_this()](const auto& port) {
            if (!port.given())
                return m_done(noAnswer(lid));
            m_fabric.apply(endport, port);
            describe(endport);
        });
    }

    void describe(PortIndex endport)
    {
        const NodeIndex node = m_fabric.topology().port(endport).node;
        m_prober->readDescription(endport, [=, this, self = shared_from_this()](const auto& description) {
            if (description.given())
                m_fabric.setDescription(node, description.value);
            if (!m_fabric.topology().node(node).isSwitch())
                return succeed(endport);
            m_prober->readSwitch(endport, [=, this, self = self](const Observed<SwitchInfo>& info) {
                if (info.answer == Answer::Silent)
                    return m_done(noAnswer(m_fabric.topology().port(endport).lid));
                m_fabric.setEnhancedPort0(node, info.value.enhancedPort0);
                succeed(endport);
            });
        });
    }

    void succeed(PortIndex endport)
    {
        if (m_target.gid)
            m_fabric.paths[endport].gid = m_target.gid;
        m_done(endport);
    }

    PortIndex endportOf(PortIndex port) const { return m_fabric.topology().endportOf(port); }

    tl::unexpected<Error> unknownGuid() const
    {
        return failure("No port of this fabric has the GUID {}. It must be a port's GUID, not a node's.",
                       formatGuid(m_target.value));
    }

    tl::unexpected<Error> noAnswer(Lid lid) const
    {
        if (const auto obstacle = m_access.smpObstacle(); obstacle && !m_access.usesAdministrator())
            return tl::unexpected(*obstacle);
        if (lid == 0)
            return failure(
                "The local port does not answer. If the fabric is protected by an M_Key, give the key file.");
        return failure("Nothing answers at LID {}. Check the LID, and that the local port is active.", lid);
    }

    Access& m_access;
    WorkingTopology& m_fabric;
    Target m_target;
    std::function<void(Result<PortIndex>)> m_done;
    ProberPtr m_prober;
};

} // namespace

void resolveTarget(Access& access, const Target& target, std::function<void(Result<PortIndex>)> done)
{
    std::make_shared<Resolution>(access, target, std::move(done))->start();
}

void confirmLidOwner(Access& access, PortIndex endport, Explorer::Done done)
{
    const Topology& topology = access.fabric.topology();
    const Lid lid = topology.port(endport).lid;
    if (lid == 0)
        return done(
            failure("{} has no LID. Start a subnet manager, such as opensm.", describeNode(topology.nodeOf(endport))));
    const auto judge = [=, &access, &topology, done = std::move(done)](const auto&, const Observed<NodeInfo>& seen) {
        const Node& node = topology.nodeOf(endport);
        if (!seen.given())
            return done(failure("{} does not answer at LID {}.", describeNode(node), lid));
        if (seen.value.guid != node.guid || seen.value.portGuid != topology.port(endport).guid ||
            topology.port(endport).lid != lid) {
            return done(failureOfKind(ErrorKind::LidMoved, "LID {} no longer belongs to {}: {} answers there.", lid,
                                      describeNode(node), formatGuid(seen.value.portGuid)));
        }
        access.fabric.setLid(endport, lid, seen.time);
        done({});
    };
    identifyAnyHow(access, access.fabric.ignoresProbes(endport, access.transport().now()), ownerOfLid(lid), judge);
}

void learnFecMode(Access& access, PortIndex port, Priority priority, Explorer::Done done)
{
    WorkingTopology& fabric = access.fabric;
    const Topology& topology = fabric.topology();
    if ((topology.port(topology.endportOf(port)).capabilityMask2 & portInfoExtendedCapability2) == 0) {
        fabric.setRsFec(port, false, priority);
        return done({});
    }
    const auto unknown = [&topology, port] {
        return failure("The FEC mode of {} can be read only by SMP, and it answers none.",
                       describePort(topology, port));
    };
    if (access.usesAdministrator() || fabric.ignoresProbes(topology.endportOf(port), access.transport().now()))
        return done(unknown());
    access.smpProber(priority)->readRsFec(port, [=, &fabric](const Observed<bool>& seen) {
        if (!seen.given() && seen.answer != Answer::Refused)
            return done(unknown());
        fabric.setRsFec(port, seen.value, priority);
        done({});
    });
}

} // namespace ibscope::discovery
