// SPDX-License-Identifier: GPL-3.0-or-later
#include "sources/firstpicture.h"

#include "polling/poller.h"
#include "simulator/simulatedfabric.h"
#include "support/paths.h"
#include "support/topologyshape.h"

#include <gmock/gmock.h>

namespace ibscope::test {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;

/// A fabric whose devices are so slow that it takes some seconds of its own time to discover.
class FirstPicture : public testing::Test {
protected:
    struct Visit {
        std::vector<TopologyPtr> previews;
        std::vector<SweepPtr> earlySweeps;
        std::string caution;
        /// Up to the first sweep.
        std::vector<Update> updates;
        SweepPtr sweep;
        Duration untilPreview{0};
        Duration untilTopology{0};
    };

    FirstPicture()
    {
        m_fabric.apply(sim::SetMadBehaviour{.serviceTime = 30ms});
        const Topology truth = m_fabric.topology();
        for (PortIndex port = 0; port < truth.ports().size(); ++port) {
            if (truth.port(port).number != 0 && (truth.port(port).linked() || truth.nodeOf(port).isSwitch()))
                m_fabric.apply(sim::SetCounter{truth.idOf(port), Counter::SymbolErrors, markOf(truth.idOf(port))});
        }
    }

    /// Tells whose counters a sample has.
    static std::uint64_t markOf(PortId port) { return (port.node * 67 + port.number) % 60'013; }

    static std::size_t countMarked(const Sweep& sweep)
    {
        std::size_t count = 0;
        for (PortIndex port = 0; port < sweep.ports.size(); ++port) {
            if (const Sample errors = sweep.ports[port][Counter::SymbolErrors]; hasValue(errors.state)) {
                EXPECT_EQ(errors.value, markOf(sweep.topology->idOf(port)));
                ++count;
            }
        }
        return count;
    }

    Visit visit(const std::function<void(Source&)>& atFirstPreview = [](Source&) {})
    {
        Visit seen;
        const Time start = m_fabric.now();
        const auto preview = [&](const Update& update) {
            if (const auto* topology = std::get_if<TopologyPtr>(&update))
                seen.previews.push_back(*topology);
            if (const auto* sweep = std::get_if<SweepPtr>(&update))
                seen.earlySweeps.push_back(*sweep);
        };
        const auto source = withFirstPicture(makePoller(m_fabric.attach(), {}), {m_folder.path(), {}, preview});
        source->submit(Schedule{});
        while (!seen.sweep && m_fabric.now() < start + 10min) {
            const auto update = source->next(50ms).value();
            if (!seen.previews.empty() && seen.untilPreview == 0s) {
                seen.untilPreview = m_fabric.now() - start;
                atFirstPreview(*source);
            }
            if (!update)
                continue;
            if (const auto* status = std::get_if<SourceStatus>(&*update); status && !status->problem.empty())
                seen.caution = status->problem;
            if (std::holds_alternative<TopologyPtr>(*update) && seen.untilTopology == 0s)
                seen.untilTopology = m_fabric.now() - start;
            if (const auto* sweep = std::get_if<SweepPtr>(&*update))
                seen.sweep = *sweep;
            seen.updates.push_back(*update);
        }
        return seen;
    }

    static constexpr std::size_t switchPorts = 8 * (12 + 2) + 2 * 8;
    SimulatedFabric m_fabric{sim::FatTree{.leaves = 8, .spines = 2, .hostsPerLeaf = 12}};
    ScratchFolder m_folder;
};

TEST_F(FirstPicture, AFirstVisitFillsInWithCountersAndNoneOfThatIsPassedOn)
{
    const Visit first = visit();
    ASSERT_GT(first.previews.size(), 2);
    EXPECT_LT(first.untilPreview, 1s);
    EXPECT_GT(first.untilTopology, 5 * first.untilPreview);
    EXPECT_LT(first.previews.front()->nodes().size(), first.previews.back()->nodes().size());
    EXPECT_THAT(first.caution, HasSubstr("only a part"));
    ASSERT_FALSE(first.earlySweeps.empty());
    EXPECT_GT(countMarked(*first.earlySweeps.back()), 0);

    for (const Update& update : first.updates) {
        EXPECT_FALSE(std::holds_alternative<Event>(update));
        if (const auto* topology = std::get_if<TopologyPtr>(&update)) {
            EXPECT_EQ(differenceBetween(**topology, m_fabric.topology()), "");
        }
    }
    EXPECT_EQ(countMarked(*first.sweep), 96 + switchPorts);
}

TEST_F(FirstPicture, TheNextShowsTheRememberedFabricAsSuchUntilItKnowsBetter)
{
    const TopologyPtr before = visit().sweep->topology;
    const PortId gone{before->nodes().back().guid, 1};
    m_fabric.apply(sim::Unplug{gone});
    const std::filesystem::path file = std::filesystem::directory_iterator(m_folder.path())->path();
    std::filesystem::last_write_time(file, std::filesystem::last_write_time(file) - 3h);

    // The window can ask about any port that it shows.
    const Visit next =
        visit([](Source& source) { source.submit(Request{7, ReadRequest{{{1, AttributeId::PortCounters}}}}); });
    const Topology& remembered = *next.previews.at(0);
    EXPECT_EQ(remembered.nodes().size(), before->nodes().size());
    EXPECT_TRUE(remembered.port(remembered.findPort(gone).value()).linked());
    EXPECT_THAT(next.caution, HasSubstr("shown as it was 3 h earlier"));
    for (const TopologyPtr& preview : next.previews)
        EXPECT_EQ(inconsistencyOf(*preview), "");
    EXPECT_GT(countMarked(*next.earlySweeps.at(next.earlySweeps.size() - 1)), 0);

    const Topology& found = *next.sweep->topology;
    EXPECT_EQ(differenceBetween(found, m_fabric.topology()), "");
    // The first sweep also reads the switch's port that is down.
    EXPECT_EQ(countMarked(*next.sweep), 95 + switchPorts);
    for (PortIndex port = 0; port < remembered.ports().size(); ++port)
        ASSERT_EQ(found.idOf(port), remembered.idOf(port));
    const auto answer = std::ranges::find_if(
        next.updates, [](const Update& update) { return std::holds_alternative<Response>(update); });
    ASSERT_NE(answer, next.updates.end());
    EXPECT_EQ(std::get<Response>(*answer).readings.at(0).port, 1);
}

TEST_F(FirstPicture, SilentNodesAndADamagedFileHoldNothingBack)
{
    const TopologyPtr before = visit().sweep->topology;
    const std::filesystem::path file = std::filesystem::directory_iterator(m_folder.path())->path();
    m_folder.write(file.filename().string(), "no topology");
    for (NodeIndex node = 12; node < before->nodes().size(); node += 3) {
        if (!before->node(node).isSwitch())
            m_fabric.apply(sim::SetMadBehaviour{before->node(node).guid, 30ms, 0ms, true, true});
    }
    const Visit next = visit();
    EXPECT_LT(next.untilPreview, 1s);
    EXPECT_THAT(next.caution, HasSubstr("only a part"));
    EXPECT_THAT(readFile(file), HasSubstr("switchguid="));
}

TEST_F(FirstPicture, AFabricThatIsFoundAtOnceHasNoPreviewAndNoFile)
{
    m_fabric.apply(sim::SetMadBehaviour{});
    const Visit quick = visit();
    EXPECT_TRUE(quick.previews.empty() && quick.caution.empty());
    EXPECT_EQ(differenceBetween(*quick.sweep->topology, m_fabric.topology()), "");
    EXPECT_TRUE(std::filesystem::is_empty(m_folder.path()));
}

} // namespace
} // namespace ibscope::test
