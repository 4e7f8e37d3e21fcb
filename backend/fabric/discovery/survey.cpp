// SPDX-License-Identifier: GPL-3.0-or-later
#include "fabric/discovery/survey.h"

#include "fabric/discovery/walk.h"

#include <algorithm>

namespace ibscope::discovery {
namespace {

tl::unexpected<Error> walkInterrupted()
{
    return failure("The fabric could not be read to the end. Check that the adapter's port is up and that a subnet "
                   "manager runs.");
}

/// Whether the fabric, or at least all its hosts, ignore SMPs, as under an M_Key that we lack.
bool ignoresSmps(const Topology& topology)
{
    constexpr std::size_t tooManyForChance = 8;
    std::size_t unanswered = 0;
    bool anyAnswered = false;
    for (const Port& port : topology.ports()) {
        if (port.peer != noPort && port.node != topology.port(topology.localPort).node) {
            if (!topology.node(port.node).isSwitch())
                return false;
            anyAnswered = true;
        }
        unanswered += port.linked() && port.peer == noPort ? 1 : 0;
    }
    return unanswered >= (anyAnswered ? tooManyForChance : 1);
}

/// Whether the administrator's records lack something that SMPs could tell. It may hide nodes and ports by partition.
bool leavesQuestions(const Topology& topology, const SaProber& prober)
{
    const auto leadsNowhere = [](const Port& port) { return port.number != 0 && port.linked() && port.peer == noPort; };
    return prober.hasGuessed() || !std::ranges::all_of(topology.nodes(), &Node::present) ||
           std::ranges::any_of(topology.ports(), leadsNowhere);
}

/// A manager activates only links whose far end it knows, so one that it does not name is hidden from us.
bool hidesNodes(const Topology& topology, const SaProber& prober)
{
    const auto leadsToHidden = [](const Port& port) {
        return port.linked() && port.state == PortState::Active && port.peer == noPort;
    };
    return topology.limits.limitedMember || prober.wasRefusedPorts() ||
           std::ranges::any_of(topology.ports(), leadsToHidden);
}

class Survey : public std::enable_shared_from_this<Survey> {
public:
    Survey(Access& access, Priority priority, Explorer::Done done)
        : m_access(access), m_fabric(access.fabric), m_priority(priority), m_done(std::move(done))
    {
    }

    void start()
    {
        const auto local = m_access.readLocalPort();
        if (!local)
            return m_done(failureOf(local));
        m_local = *local;
        if (m_access.usesAdministrator())
            return changeToRecords([self = shared_from_this()] { self->endWithoutAdministrator(); });
        if (!m_local.canSendSmps)
            return endWithoutLocalNode();
        walkRoutes(m_access.mayUseAdministrator() && !m_access.smpsServe);
    }

    /// In place of start(): only finds out whether a manager runs.
    void checkManager()
    {
        m_access.administrator()->checkAlive([this, self = shared_from_this()](bool alive) {
            if (alive)
                return endWith(SubnetManager::Running);
            if (m_fabric.topology().subnetManager != SubnetManager::Running)
                return m_done({});
            // Another manager may have taken over, and told the local port.
            m_local = m_access.readLocalPort().value_or(m_local);
            if (m_access.usesAdministrator())
                return findManager(1);
            recheckPort(m_access, m_fabric.topology().localPort, [self](const Result<void>&) { self->findManager(2); });
        });
    }

private:
    void walkRoutes(bool mayFallBack)
    {
        const auto onEnd = [=, this, self = shared_from_this()](WalkOutcome outcome) {
            const bool smpsIgnored = outcome == WalkOutcome::NoLocalNode || outcome == WalkOutcome::AdaptersSilent ||
                                     (outcome == WalkOutcome::Finished && ignoresSmps(m_fabric.topology()));
            m_access.smpsServe |= !smpsIgnored && m_fabric.topology().nodes().size() > 1;
            if (outcome == WalkOutcome::Stalled)
                borrowRecords();
            else if (smpsIgnored && mayFallBack)
                fallBack(outcome);
            else
                endRoutes(outcome);
        };
        std::make_shared<Walk>(m_fabric, m_access.smpProber(m_priority), m_access.transport(), onEnd)
            ->survey(mayFallBack && isUnicastLid(m_local.managerLid));
    }

    void fallBack(WalkOutcome outcome)
    {
        changeToRecords([=, this, self = shared_from_this()] {
            if (outcome == WalkOutcome::AdaptersSilent)
                walkRoutes(false);
            else
                endRoutes(outcome);
        });
    }

    void endRoutes(WalkOutcome outcome)
    {
        if (outcome == WalkOutcome::NoLocalNode)
            return endWithoutLocalNode();
        if (outcome == WalkOutcome::Interrupted)
            return m_done(walkInterrupted());
        m_fabric.concludeSurvey(m_local.onePlane);
        if (m_fabric.topology().isCutOff() || m_fabric.managerLid == 0)
            endWith(SubnetManager::Missing);
        else
            findManager(m_fabric.topology().subnetManager == SubnetManager::Running ? 2 : 1);
    }

    void endWithoutLocalNode()
    {
        // Only a refused send reveals some virtual functions.
        m_local = m_access.readLocalPort().value_or(m_local);
        if (!m_local.linkUp || m_access.usesAdministrator()) {
            endWithoutAdministrator();
        } else if (const auto obstacle = m_access.smpObstacle()) {
            m_done(tl::unexpected(*obstacle));
        } else {
            m_done(failure("{} port {} does not answer SMPs. If the fabric is protected by an M_Key, give the key "
                           "file, or start a subnet manager to discover through.",
                           m_local.adapter, m_local.number));
        }
    }

    /// Ports keep the manager's LID after it has died, so only an answer shows that it runs. Its administrator may be
    /// too busy to give one, and SMInfo may need a key.
    void findManager(unsigned tries)
    {
        const auto onSmInfo = [=, this, self = shared_from_this()](const Observed<bool>& active) {
            if (!active.given() && tries > 1)
                findManager(tries - 1);
            else if (active.answer == Answer::Unasked)
                m_done(walkInterrupted());
            else
                endWith(active.value ? SubnetManager::Running : SubnetManager::Missing);
        };
        m_access.administrator()->checkAlive([=, this](bool alive) {
            if (alive)
                endWith(SubnetManager::Running);
            else if (m_access.usesAdministrator())
                onSmInfo({{Answer::Silent, 0, {}}});
            else
                m_access.smpProber(m_priority)->readManager(m_fabric.managerLid, onSmInfo);
        });
    }

    /// Changes to the administrator's records for all later surveys too, if it answers.
    void changeToRecords(std::function<void()> otherwise)
    {
        const auto administrator = m_access.administrator();
        const auto prober = std::make_shared<SaProber>(administrator, m_fabric);
        const auto onEnd = [=, this, self = shared_from_this()](WalkOutcome outcome) {
            if (outcome == WalkOutcome::Finished)
                endRecords(*prober);
            else if (++m_interruptions < 3)
                changeToRecords([self] { self->m_done(walkInterrupted()); });
            else
                m_done(walkInterrupted());
        };
        administrator->checkAlive([=, this, otherwise = std::move(otherwise)](bool alive) {
            // A manager on this host answers without a link too, with the fabric as it last saw it.
            if (!alive || !m_local.linkUp)
                return otherwise();
            m_access.preferAdministrator();
            walkRecords(administrator, prober, onEnd);
        });
    }

    /// For this survey only: the administrator tells at once what lies behind each link, where SMPs wait for timeouts.
    void borrowRecords()
    {
        const auto administrator = m_access.administrator();
        const auto prober = std::make_shared<SaProber>(administrator, m_fabric);
        const auto onEnd = [=, this, self = shared_from_this()](WalkOutcome outcome) {
            if (outcome == WalkOutcome::Finished && !leavesQuestions(m_fabric.topology(), *prober))
                endRecords(*prober);
            else
                walkRoutes(false);
        };
        administrator->checkAlive(
            [=, this](bool alive) { alive ? walkRecords(administrator, prober, onEnd) : walkRoutes(false); });
    }

    void walkRecords(const std::shared_ptr<Administrator>& administrator, const std::shared_ptr<SaProber>& prober,
                     Walk::Done done)
    {
        m_fabric.resumeAllProbing();
        const auto walk = std::make_shared<Walk>(m_fabric, prober, m_access.transport(), std::move(done));
        administrator->fetchTables(m_fabric.paths.empty(), [walk] { walk->survey(false); });
    }

    void endRecords(const SaProber& prober)
    {
        m_fabric.concludeSurvey(m_local.onePlane || hidesNodes(m_fabric.topology(), prober));
        endWith(SubnetManager::Running);
    }

    void endWithoutAdministrator()
    {
        if (!m_local.linkUp) {
            const auto number = std::max<std::uint8_t>(m_local.number, 1);
            const PortIndex local = m_fabric.topology().localPort != noPort
                                        ? m_fabric.topology().localPort
                                        : m_fabric.admit({.guid = m_local.nodeGuid,
                                                          .portGuid = m_local.portGuid,
                                                          .portCount = number,
                                                          .entryPort = number});
            m_fabric.setLocalPort(local);
            if (localPort().state != PortState::Down)
                m_fabric.unlink(local, m_fabric.nextStamp());
            endWith(SubnetManager::Unknown);
        } else if (m_fabric.topology().nodes().size() > 1) {
            // LIDs and routes outlive the manager, so what is known stays good.
            endWith(SubnetManager::Missing);
        } else {
            m_done(failure("No subnet manager answers on {} port {}, and without SMPs only a manager can describe the "
                           "fabric. Start one, such as opensm.",
                           m_local.adapter, m_local.number));
        }
    }

    void endWith(SubnetManager manager)
    {
        // No manager can be asked without a link, nor before it has come round to a link that is back.
        const bool awaited = m_access.managerSeen && localPort().number != 0 && localPort().state != PortState::Active;
        if (m_fabric.topology().isCutOff() || (manager == SubnetManager::Missing && awaited))
            manager = SubnetManager::Unknown;
        m_access.managerSeen |= manager == SubnetManager::Running;
        m_fabric.setSubnetManager(manager);
        m_done({});
    }

    const Port& localPort() const { return m_fabric.topology().port(m_fabric.topology().localPort); }

    Access& m_access;
    WorkingTopology& m_fabric;
    Priority m_priority;
    Explorer::Done m_done;
    LocalPort m_local;
    unsigned m_interruptions = 0;
};

} // namespace

void surveyFabric(Access& access, Priority priority, Explorer::Done done)
{
    std::make_shared<Survey>(access, priority, std::move(done))->start();
}

void recheckManager(Access& access, Explorer::Done done)
{
    std::make_shared<Survey>(access, Priority::Normal, std::move(done))->checkManager();
}

void recheckPort(Access& access, PortIndex port, Explorer::Done done)
{
    const auto onEnd = [done = std::move(done)](WalkOutcome outcome) {
        done(outcome == WalkOutcome::Finished ? Result<void>() : walkInterrupted());
    };
    std::make_shared<Walk>(access.fabric, access.prober(Priority::Normal), access.transport(), onEnd)->recheck(port);
}

void checkLinkState(Access& access, PortIndex port, std::function<void(bool)> done)
{
    WorkingTopology& fabric = access.fabric;
    const auto mayAsk = [&](PortIndex end) {
        if (end == noPort || !fabric.routes().canLeaveBy(end))
            return false;
        const PortNotes& endport = fabric.notes(fabric.topology().endportOf(end));
        return end == fabric.topology().localPort || (endport.silentWalks == 0 && endport.quietUntil != Time::max());
    };
    const PortIndex end = mayAsk(port) ? port : fabric.topology().port(port).peer;
    if (!mayAsk(end))
        return done(false);
    access.prober(Priority::Background)
        ->readPort(end, Freshness::Live, [&fabric, end, done = std::move(done)](const Observed<PortInfo>& seen) {
            done(seen.given() ? fabric.differs(end, seen.value) : seen.answer == Answer::Silent);
        });
}

} // namespace ibscope::discovery
