// SPDX-License-Identifier: GPL-3.0-or-later
// Plays random faults and accidents on a simulated fabric. What the verdict must say follows from what was done to it.
#include "pipeline/recordedfindings.h"
#include "polling/poller.h"
#include "simulator/simulatedfabric.h"
#include "sources/rememberingsource.h"
#include "support/endurance.h"
#include "support/paths.h"

#include <gtest/gtest.h>

#include <random>

namespace ibscope::test {
namespace {

using namespace std::chrono_literals;
using Outcome = Verdict::Outcome;

enum class Move : std::uint8_t {
    // Faults that last until they are repaired.
    PullUplink,
    NarrowLink,
    HoldInInit,
    SilenceHost,
    SteadyErrors,
    // The same, but they keep others from being seen.
    LoseSpine,
    SilenceLeaf,
    StopManager,
    PullOwnCable,
    // Faults that only happen.
    ErrorBurst,
    Flaps,
    // Accidents.
    Repair,
    Clear,
    Baseline,
    Restart,
    PassADay,
    LoseReplies,
    RebootHost,
    Wait,
};

struct Step {
    Move move{};
    std::uint64_t dice = 0;
};

struct Fault {
    Move move{};
    /// Any of these in a finding names it. Empty for the whole fabric.
    std::vector<PortId> ports;
    std::optional<sim::Change> repair;
    /// For how long it has been watched in this run, with every reply arriving.
    Duration watched{0};

    bool lasts() const { return move < Move::ErrorBurst; }
    bool blinds() const { return move >= Move::LoseSpine && move <= Move::PullOwnCable; }
};

/// Four leaves with hosts on ports 1 to 3 and uplinks on 4 to 6. Each fault gets a cable of its own.
class FaultGame {
public:
    explicit FaultGame(bool recorded) : m_recorded(recorded)
    {
        for (std::uint32_t i = 2; i <= 12; ++i) {
            const PortId host = m_fabric.port(fmt::format("node{:04}", i));
            m_fabric.apply(sim::SetFlow{i, host, m_fabric.port(fmt::format("node{:04}", 2 + (i + 2) % 11)), 5e9});
            if (i <= 9)
                m_hosts.push_back(host);
        }
        for (const char* leaf : {"leaf01", "leaf02", "leaf03"})
            m_uplinks.push_back(m_fabric.port(leaf, 5));
        start();
        watch(2s);
    }

    ~FaultGame() { m_fabric.apply(sim::Intercept{}); }

    /// Gives the outcome after the step.
    Outcome play(const Step& step)
    {
        m_story += fmt::format(" {}:{}", static_cast<int>(step.move), step.dice % 1000);
        if (step.move <= Move::Flaps)
            inject(step);
        else
            haveAccident(step);
        const Verdict verdict = m_analyzer->verdict();
        expectTrue(verdict);
        return verdict.outcome();
    }

    void finish() { stop(); }

private:
    void start()
    {
        m_source = std::make_unique<RememberingSource>(makePoller(m_fabric.attach()), m_folder.path() / "state");
        m_source->submit(Schedule{});
        m_analyzer.emplace();
        m_topology = nullptr;
        if (m_recorded) {
            const auto path = m_folder.path() / fmt::format("run{}.ibscope", ++m_runs);
            m_recorder = withFindings(Recorder::create({.path = path, .rotateAge = 20s}).value(), {});
        }
        for (const Time limit = m_fabric.now() + 2min; !m_analyzer->watch().since && m_fabric.now() < limit;)
            watch(50ms);
    }

    /// As `check` ends. The last recording must say as much, whatever earlier files the fault began in.
    void stop()
    {
        m_analyzer->finish();
        expectTrue(m_analyzer->verdict());
        m_source = nullptr;
        if (!m_recorder)
            return;
        ASSERT_TRUE(m_recorder->finish());
        const auto recording = Recording::open(m_recorder->path()).value();
        RecordedFindings recorded(recording, {});
        ASSERT_TRUE(recorded.update());
        const FramePtr frame = recording->frameAt(Time::max(), Time::min()).value();
        m_story += " (recorded)";
        expectTrue(recorded.log()->verdictAt(Time::max(), *frame->topology(), frame->sweep().get()).value());
        m_recorder = nullptr;
    }

    void watch(Duration length)
    {
        for (const Time end = m_fabric.now() + length; m_fabric.now() < end;) {
            const std::optional<Update> update = m_source->next(50ms).value();
            if (!update)
                continue;
            m_analyzer->observe(*update);
            if (const auto* topology = std::get_if<TopologyPtr>(&*update))
                m_topology = *topology;
            if (m_recorder && m_topology) {
                ASSERT_TRUE(m_recorder->append(*update));
            }
        }
        for (Fault& fault : m_faults) {
            const bool outOfSight = has(Move::PullOwnCable) && fault.move != Move::PullOwnCable;
            fault.watched += m_lossy || outOfSight ? 0s : length;
        }
    }

    bool has(Move move) const { return std::ranges::count(m_faults, move, &Fault::move) > 0; }
    bool isBlinded() const { return std::ranges::any_of(m_faults, &Fault::blinds); }

    std::optional<PortId> takeCable(std::vector<PortId>& free, std::uint64_t dice)
    {
        if (free.empty())
            return std::nullopt;
        std::swap(free[dice % free.size()], free.back());
        const PortId port = free.back();
        free.pop_back();
        return port;
    }

    void inject(const Step& step)
    {
        const bool onUplink = step.move == Move::PullUplink || (step.move != Move::SilenceHost && step.dice % 3 == 0);
        Fault fault{step.move};
        const auto cable = fault.blinds() ? PortId{} : takeCable(onUplink ? m_uplinks : m_hosts, step.dice / 3);
        if (!cable || (fault.blinds() && has(step.move)))
            return;
        if (!fault.blinds())
            fault.ports = {*cable, m_fabric.peerOf(*cable)};
        const auto apply = [&](const sim::Change& harm, const sim::Change& repair) {
            m_fabric.apply(harm);
            fault.repair = repair;
        };
        const PortId end = fault.ports.empty() ? PortId{} : fault.ports[step.dice / 7 % 2];
        const PortId own = m_fabric.port("node0001");
        switch (step.move) {
        case Move::PullUplink:
            apply(sim::Unplug{end}, sim::Plug{end, {}});
            break;
        case Move::NarrowLink:
            apply(sim::SetLinkRate{end, {1, LinkSpeed::Ndr}}, sim::SetLinkRate{end, {4, LinkSpeed::Ndr}});
            break;
        case Move::HoldInInit:
            apply(sim::HoldInInit{end, true}, sim::HoldInInit{end, false});
            break;
        case Move::SilenceHost:
            apply(sim::SetMadBehaviour{.node = cable->node, .silent = true}, sim::SetMadBehaviour{.node = cable->node});
            break;
        case Move::SteadyErrors:
            m_fabric.apply(sim::GrowCounter{end, Counter::SymbolErrors, 40});
            break;
        case Move::LoseSpine:
            fault.ports = {m_fabric.port("spine03", 0)};
            m_fabric.apply(sim::Reboot{fault.ports[0].node, 10'000h});
            break;
        case Move::SilenceLeaf:
            fault.ports = {m_fabric.port("leaf04", 0)};
            apply(sim::SetMadBehaviour{.node = fault.ports[0].node, .silent = true},
                  sim::SetMadBehaviour{.node = fault.ports[0].node});
            break;
        case Move::StopManager:
            apply(sim::RunManager{false}, sim::RunManager{true});
            break;
        case Move::PullOwnCable:
            apply(sim::Unplug{own}, sim::Plug{own, {}});
            break;
        case Move::ErrorBurst:
            m_fabric.apply(sim::GrowCounter{end, Counter::SymbolErrors, 400});
            m_fabric.scheduleIn(500ms, sim::GrowCounter{end, Counter::SymbolErrors, 0});
            break;
        default:
            m_fabric.apply(sim::Flap{end, 500ms, 100ms, 5});
        }
        // A real link changes its rate, or falls back to Initialize, only by training again.
        if (step.move == Move::NarrowLink || step.move == Move::HoldInInit)
            m_fabric.apply(sim::Flap{end, 1s, 100ms, 1});
        m_everFaulty = true;
        // What happens out of sight was not watched.
        if (fault.lasts() || (!isBlinded() && m_fabric.now() > m_blindUntil))
            m_faults.push_back(std::move(fault));
        watch(4s);
    }

    void haveAccident(const Step& step)
    {
        const auto forgetWhatOnlyHappened = [this] {
            std::erase_if(m_faults, [](const Fault& fault) { return !fault.lasts(); });
            for (Fault& fault : m_faults)
                fault.watched = fault.move == Move::SteadyErrors ? 0s : fault.watched;
        };
        const auto chosen = m_faults.begin() + static_cast<std::ptrdiff_t>(step.dice % std::max(m_faults.size(), 1UL));
        switch (step.move) {
        case Move::Repair:
            if (m_faults.empty() || !chosen->repair)
                return;
            m_fabric.apply(*chosen->repair);
            m_blindUntil = chosen->blinds() ? m_fabric.now() + 30s : m_blindUntil;
            m_faults.erase(chosen);
            return watch(3s);
        case Move::Clear:
            for (const PortId port : m_faults.empty() ? m_uplinks : chosen->ports) {
                if (port.number != 0)
                    m_fabric.apply(sim::ClearCounters{port, {}});
            }
            return watch(2s);
        case Move::Baseline:
            forgetWhatOnlyHappened();
            m_analyzer->setBaseline();
            return watch(fromSeconds(static_cast<double>(step.dice % 15)));
        case Move::Restart:
            stop();
            forgetWhatOnlyHappened();
            for (Fault& fault : m_faults)
                fault.watched = 0s;
            start();
            return watch(fromSeconds(static_cast<double>(step.dice % 15)));
        case Move::PassADay:
            forgetWhatOnlyHappened();
            m_fabric.advance(25h);
            return watch(15s);
        case Move::LoseReplies:
            m_fabric.apply(sim::Intercept{
                [random = std::mt19937(step.dice)](Guid, MadBytes&) mutable { return random() % 10 != 0; }});
            m_lossy = true;
            watch(12s);
            expectTrue(m_analyzer->verdict());
            m_fabric.apply(sim::Intercept{});
            watch(12s);
            m_lossy = false;
            return;
        case Move::RebootHost:
            if (const auto host = takeCable(m_hosts, step.dice))
                m_fabric.apply(sim::Reboot{host->node, 8s});
            return watch(20s);
        default:
            return watch(step.dice % 2 == 0 ? 12s : 100s);
        }
    }

    bool isNamed(const Fault& fault, const Verdict& verdict) const
    {
        return std::ranges::any_of(verdict.findings, [&](const Finding& finding) {
            std::vector<PortId> named = finding.absentPorts;
            for (const PortIndex port : finding.ports)
                named.push_back(m_topology->idOf(port));
            return finding.severity > Severity::Info && std::ranges::find_first_of(named, fault.ports) != named.end();
        });
    }

    void expectTrue(const Verdict& verdict) const
    {
        std::string said = m_story;
        for (const Finding& finding : verdict.findings)
            said += '\n' + finding.ticketLine;
        for (const Fault& fault : m_faults) {
            const auto move = static_cast<int>(fault.move);
            // The manager is asked for now and then, not with every sweep.
            if (fault.move != Move::StopManager || fault.watched >= managerNoticedWithin) {
                EXPECT_NE(verdict.outcome(), Outcome::Healthy) << "fault " << move << " in" << said;
            }
            // A host's link gets 90 s to come up in good order.
            const bool settles = fault.move == Move::NarrowLink || fault.move == Move::HoldInInit ||
                                 fault.move == Move::SilenceHost || fault.move == Move::SilenceLeaf;
            if (fault.watched < (settles ? 100s : 15s))
                continue;
            EXPECT_GE(verdict.outcome(), Outcome::Troubled) << "fault " << move << " in" << said;
            if (!isBlinded() && m_fabric.now() > m_blindUntil + (settles ? 100s : 0s)) {
                EXPECT_TRUE(isNamed(fault, verdict)) << "fault " << move << " in" << said;
            }
        }
        if (!m_everFaulty && !m_lossy) {
            EXPECT_LT(verdict.outcome(), Outcome::Troubled) << said;
        }
    }

    static constexpr Duration managerNoticedWithin = 15s;

    const bool m_recorded;
    ScratchFolder m_folder;
    SimulatedFabric m_fabric{sim::FatTree{.leaves = 4,
                                          .spines = 3,
                                          .hostsPerLeaf = 3,
                                          .rate = {4, LinkSpeed::Ndr},
                                          .switches = sim::Device::Quantum2,
                                          .adapters = sim::Device::ConnectX7}};
    std::vector<PortId> m_hosts;
    std::vector<PortId> m_uplinks;
    std::vector<Fault> m_faults;
    std::unique_ptr<RememberingSource> m_source;
    std::optional<Analyzer> m_analyzer;
    std::unique_ptr<Recorder> m_recorder;
    TopologyPtr m_topology;
    std::string m_story;
    Time m_blindUntil;
    unsigned m_runs = 0;
    bool m_lossy = false;
    bool m_everFaulty = false;
};

Step stepBetween(std::mt19937_64& random, Move first, Move last)
{
    const auto count = static_cast<unsigned>(last) - static_cast<unsigned>(first) + 1;
    return {static_cast<Move>(static_cast<unsigned>(first) + random() % count), random() % 1000};
}

std::vector<Step> scriptOf(std::mt19937_64& random, unsigned faultsInTen)
{
    std::vector<Step> steps(12);
    for (Step& step : steps)
        step = random() % 10 < faultsInTen ? stepBetween(random, Move::PullUplink, Move::Flaps)
                                           : stepBetween(random, Move::Repair, Move::Wait);
    return steps;
}

/// IBSCOPE_GAMES plays more of them.
std::uint64_t gameCount(unsigned usual)
{
    return countFromEnvironment("IBSCOPE_GAMES", usual);
}

TEST(FalseAllClear, NoFaultLeavesAHealthyVerdict)
{
    for (std::uint64_t seed = 0; seed < gameCount(150) && !HasFailure(); ++seed) {
        SCOPED_TRACE(fmt::format("seed {}", seed));
        std::mt19937_64 random(seed);
        FaultGame game(seed % 5 == 0);
        for (const Step& step : scriptOf(random, 2))
            game.play(step);
        game.finish();
    }
}

TEST(FalseAllClear, AccidentsAloneRaiseNoWarning)
{
    for (std::uint64_t seed = 0; seed < gameCount(150) / 5 && !HasFailure(); ++seed) {
        SCOPED_TRACE(fmt::format("seed {}", seed));
        std::mt19937_64 random(seed);
        FaultGame game(false);
        for (const Step& step : scriptOf(random, 0))
            game.play(step);
        EXPECT_EQ(game.play({Move::Wait, 1}), Outcome::Healthy);
    }
}

TEST(FalseAllClear, OneMoreFaultNeverMakesTheVerdictCleaner)
{
    for (std::uint64_t seed = 0; seed < gameCount(150) / 3 && !HasFailure(); ++seed) {
        SCOPED_TRACE(fmt::format("seed {}", seed));
        std::mt19937_64 random(seed);
        std::vector<Step> script = scriptOf(random, 3);
        // A repair would choose among other faults in the two games.
        std::erase_if(script, [](const Step& step) { return step.move == Move::Repair; });
        const std::size_t when = random() % script.size();
        FaultGame milder(false);
        FaultGame worse(false);
        for (std::size_t i = 0; i < script.size(); ++i) {
            if (i == when) {
                worse.play(stepBetween(random, Move::PullUplink, Move::PullOwnCable));
                milder.play({Move::Wait, 1});
                worse.play({Move::Wait, 1});
            }
            const Outcome before = milder.play(script[i]);
            EXPECT_GE(worse.play(script[i]), before) << "step " << i;
        }
    }
}

} // namespace
} // namespace ibscope::test
