// SPDX-License-Identifier: GPL-3.0-or-later
#include "polling/poller.h"

#include "base/overloaded.h"
#include "polling/requests/collectionreader.h"
#include "polling/requests/requestdispatcher.h"
#include "polling/requests/watcher.h"
#include "polling/sweeps/earlypace.h"
#include "polling/sweeps/sweepclock.h"
#include "polling/sweeps/sweeper.h"
#include "polling/topology/linkmonitor.h"
#include "polling/topology/tablereader.h"

namespace ibscope {
namespace {

using Activity = Schedule::Activity;
using Phase = SourceStatus::Phase;

constexpr Duration lookAroundPeriod = std::chrono::seconds(1);
constexpr Duration progressPeriod = std::chrono::milliseconds(200);
/// A sweep that has had no reply for this long is only waiting for timeouts.
constexpr Duration stalledAfter = std::chrono::milliseconds(200);

std::string describeLocalTrouble(const LocalPort& port, const std::string& name, SubnetManager manager)
{
    if (!port.linkUp)
        return localized("{} is down. Check its cable, or choose another port with -C and -P.", name);
    if (!isUnicastLid(port.lid))
        return localized("No subnet manager has set up {}, so counters cannot be read. Start one, such as opensm.",
                         name);
    if (!port.active)
        return localized("{} is up but not active, so counters cannot be read. Check that a subnet manager, such as "
                         "opensm, runs.",
                         name);
    if (manager == SubnetManager::Missing)
        return localized("No subnet manager is running. Ports that have a LID are still read; new ones get none until "
                         "you start one, such as opensm.");
    return {};
}

class Poller : public Source {
public:
    Poller(std::unique_ptr<Transport> transport, PollerSettings settings)
        : m_transport(std::move(transport)), m_context(*m_transport, std::move(settings))
    {
        m_capabilities.onChange = [this](PortIndex endport) {
            if (isSweeping())
                m_refresher.suspectEndport(endport);
        };
        m_sweeper.onWithdrawn = [this](PortIndex port) {
            m_reader.forget(port);
            m_collections.readSoon(port);
        };
    }

    void submit(Command command) override
    {
        std::visit(Overloaded{[&](const Schedule& schedule) { setSchedule(schedule); },
                              [&](const WatchList& list) { m_watcher.setWatches(list.watches); },
                              [&](Request& request) { m_dispatcher.serve(std::move(request)); },
                              [&](Cancel cancel) { m_dispatcher.cancel(cancel.id); }},
                   command);
    }

    Result<std::optional<Update>> next(Duration patience) override
    {
        Time now = m_context.now();
        const Time deadline = now + patience;
        for (bool listened = false; m_context.outbox.empty(); listened = true) {
            if (now >= nextChore())
                doChores(now);
            if (m_refresher.failure() && !m_refresher.hasSurveyed() && !m_lost && isSweepingOrSurveying())
                return tl::unexpected(*m_refresher.failure());
            if (!m_context.outbox.empty() || (listened && now >= deadline))
                break;
            listen(std::min(deadline, nextChore()));
            now = m_context.now();
        }
        return m_context.outbox.take();
    }

private:
    bool isSweeping() const { return m_context.schedule.activity == Activity::Sweep; }
    bool isSweepingOrSurveying() const { return m_context.schedule.activity != Activity::Requests; }

    void setSchedule(const Schedule& schedule)
    {
        m_context.schedule = schedule;
        m_nextLook = Time::min();
        if (!isSweeping())
            stopSweeping();
    }

    void stopSweeping()
    {
        m_sweeper.abandon();
        m_collections.stop();
        m_tables.stop();
        m_clock.interrupt();
    }

    Time nextSweepChore() const
    {
        if (!isSweeping() || m_lost)
            return Time::max();
        if (!m_refresher.hasSurveyed() && !m_sweeper.running())
            return m_early.nextSweep().value_or(Time::max());
        if (m_early.nextSweep())
            return m_sweeper.complete() || m_refresher.hasSurveyed() ? Time::min()
                                                                     : m_sweeper.lastReply() + stalledAfter;
        const auto& period = m_context.schedule.period;
        if (!m_sweeper.running())
            return m_clock.nextStart(period, m_context.engine.counts());
        return m_sweeper.complete() || m_context.topology().isCutOff()
                   ? Time::min()
                   : m_clock.giveUpAt(period, m_context.engine.counts(), m_sweeper.lastReply());
    }

    Time nextSurvey() const { return m_lost ? Time::max() : m_refresher.nextSurvey(); }

    /// Reading sysfs during a sweep would make replies wait, and their times wrong. But replies that stop may mean
    /// that the local link has gone.
    Time nextLook() const
    {
        const bool surveyJustEnded = m_status.phase == Phase::Discovering && m_refresher.hasSurveyed();
        if (m_sweeper.running())
            return std::max(m_nextLook, m_sweeper.lastReply() + stalledAfter);
        return surveyJustEnded ? Time::min() : m_nextLook;
    }

    Time nextChore() const
    {
        return std::min(
            {m_context.timers.next(), m_context.outbox.readingsDue(), nextLook(), nextSurvey(), nextSweepChore()});
    }

    void doChores(Time now)
    {
        m_context.timers.runDue(now);
        if (m_early.nextSweep() && m_refresher.hasSurveyed()) {
            m_early = {};
            m_sweeper.startAfresh();
        }
        if (now >= m_context.outbox.readingsDue())
            m_context.outbox.flushReadings();
        if (now >= nextLook())
            lookAround(now);
        if (now >= nextSurvey())
            m_refresher.survey();
        if (now >= nextSweepChore())
            m_sweeper.running() ? finishSweep() : startSweep(now);
    }

    void startSweep(Time now)
    {
        if (m_early.nextSweep())
            return m_sweeper.start();
        m_clock.started(now, m_context.schedule.period, m_context.engine.counts());
        // The status goes before the sweep, so that a long period is not taken for a pause.
        publishStatus();
        m_watcher.sweepStarted();
        m_sweeper.start();
    }

    void finishSweep()
    {
        const SweepPtr sweep = m_sweeper.finish();
        if (sweep && m_early.nextSweep())
            return m_early.swept(*sweep);
        if (sweep) {
            m_links.swept(*sweep);
            m_collections.swept(*sweep);
            m_tables.swept(*sweep);
        }
        if (sweep && m_context.schedule.clearBeforeFull && m_context.schedule.allowWrites)
            m_resetter.clearBeforeFull(*sweep);
        publishStatus();
    }

    void listen(Time until)
    {
        if (m_lost && m_context.engine.idle())
            return m_transport->sleepUntil(until);
        if (const auto pumped = m_context.engine.pump(until); !pumped)
            loseAdapter(pumped.error());
    }

    void loseAdapter(const Error& error)
    {
        if (std::exchange(m_lost, error))
            return;
        stopSweeping();
        m_context.outbox.publishEvent(EventKind::SourceLost, noPort);
        m_nextLook = m_context.now() + lookAroundPeriod;
        publishStatus();
    }

    /// Keeps an eye on our own port, which no counter tells of.
    void lookAround(Time now)
    {
        const bool discovering = isSweepingOrSurveying() && !m_refresher.hasSurveyed();
        m_nextLook = now + (discovering && !m_lost ? progressPeriod : lookAroundPeriod);
        if (m_lost && !m_transport->reopen())
            return;
        const auto port = m_context.explorer.readLocalPort();
        if (!port)
            return loseAdapter(port.error());

        const auto stateOf = [](const LocalPort& of) {
            return std::tuple(of.portGuid, of.linkUp, of.active, of.lid, of.managerLid, of.limitedMember);
        };
        if (m_lost || (m_localPort && stateOf(*m_localPort) != stateOf(*port))) {
            m_refresher.requestSurvey();
            if (isSweeping() && m_context.topology().localPort != noPort)
                m_refresher.suspect(m_context.topology().localPort);
        }
        if (m_localPort && m_localPort->limitedMember != port->limitedMember)
            m_capabilities.tryAllAgain();
        if (std::exchange(m_lost, std::nullopt))
            m_context.outbox.publishEvent(EventKind::SourceRestored, noPort);
        m_localPort = *port;
        // With a long period, changes should not wait for the next sweep.
        if (m_refresher.hasSurveyed()) {
            followLocalLink();
            m_context.outbox.publishTopology();
            m_tables.noticeChanges();
            if (isSweeping())
                m_links.work();
        } else if (m_context.schedule.sweepsEarly && m_early.takeTurnForTopology(now)) {
            m_context.outbox.publishTopology();
        }
        publishStatus();
    }

    /// While the local link was not active, anything may have changed and nothing could answer.
    void followLocalLink()
    {
        const PortState state = m_context.topology().port(m_context.topology().localPort).state;
        if (const auto before = std::exchange(m_localState, state); !before || before == state)
            return;
        m_capabilities.tryAllAgain();
        m_refresher.requestSurvey();
    }

    /// The port's own reply to an SMP counts for more than sysfs, which under ibsim-run never changes.
    LocalPort localPortAsSurveyed() const
    {
        LocalPort local = *m_localPort;
        const Topology& topology = m_context.topology();
        if (isSweeping() && m_refresher.hasSurveyed() && !m_context.explorer.usesAdministrator() &&
            !topology.nodeOf(topology.localPort).isSwitch()) {
            const Port& port = topology.port(topology.localPort);
            local.linkUp = port.linked();
            local.active = port.state == PortState::Active;
            local.lid = port.lid;
        }
        return local;
    }

    void publishStatus()
    {
        SourceStatus status{.period = m_clock.achievedPeriod(),
                            .nodesFound = static_cast<std::uint32_t>(m_context.topology().nodes().size())};
        status.phase = m_lost                                                  ? Phase::Interrupted
                       : isSweepingOrSurveying() && !m_refresher.hasSurveyed() ? Phase::Discovering
                                                                               : Phase::Running;
        if (m_localPort) {
            status.origin = localized("{} port {}", m_localPort->adapter, m_localPort->number);
            const auto manager =
                status.phase == Phase::Running ? m_context.topology().subnetManager : SubnetManager::Unknown;
            status.problem = describeLocalTrouble(localPortAsSurveyed(), status.origin, manager);
        }
        if (m_lost)
            status.problem = m_lost->message;
        if (status != m_status)
            m_context.outbox.publish(m_status = status);
    }

    std::unique_ptr<Transport> m_transport;
    PollingContext m_context;
    CapabilityCache m_capabilities{m_context};
    ResetTracker m_resets;
    TopologyRefresher m_refresher{m_context};
    LinkMonitor m_links{m_context, m_refresher};
    Sweeper m_sweeper{m_context, m_capabilities, m_refresher, m_resets};
    AccessMethods m_methods{m_context, m_capabilities};
    Reader m_reader{m_context, m_methods, m_resets};
    CollectionReader m_collections{m_context, m_capabilities, m_methods, m_reader};
    TableReader m_tables{m_context, m_collections.budget()};
    Watcher m_watcher{m_context, m_reader};
    WriteGate m_gate{m_context};
    Resetter m_resetter{m_context, m_capabilities, m_reader, m_gate};
    HardwareSampler m_sampler{m_context, m_reader, m_gate};
    RequestDispatcher m_dispatcher{m_context, m_refresher, m_methods, m_reader, m_resetter, m_sampler};
    SweepClock m_clock;
    EarlyPace m_early;
    SourceStatus m_status;
    std::optional<LocalPort> m_localPort;
    std::optional<PortState> m_localState;
    std::optional<Error> m_lost;
    Time m_nextLook = Time::min();
};

} // namespace

std::unique_ptr<Source> makePoller(std::unique_ptr<Transport> transport, PollerSettings settings)
{
    return std::make_unique<Poller>(std::move(transport), std::move(settings));
}

} // namespace ibscope
