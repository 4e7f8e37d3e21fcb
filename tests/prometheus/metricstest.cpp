// SPDX-License-Identifier: GPL-3.0-or-later
#include "files/metrics.h"
#include "support/process.h"

#include <gmock/gmock.h>

namespace ibscope::test {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;
using testing::Not;

class Metrics : public testing::Test {
protected:
    /// A switch whose port 1 leads to a host, and whose port 2 is down. The switch answers and the host does not.
    Metrics()
    {
        auto topology = std::make_shared<Topology>();
        topology->node(topology->addNode(0x10, NodeType::Switch, 2)).name = "a \"b\" \\ c\nd";
        topology->addNode(0x20, NodeType::Adapter, 1);
        topology->connect(1, 3);
        topology->port(1).rate = topology->port(2).rate = {4, LinkSpeed::Edr};
        topology->port(1).enabledRate = {4, LinkSpeed::Ndr};
        topology->port(3).enabledRate = {12, LinkSpeed::Hdr};
        topology->port(2).physicalState = PhysicalState::Polling;
        sweep->topology = topology;
        sweep->ports[1] = {.trafficTime = Time(1000s + 7ms), .errorTime = Time(1000s + 9ms)};
        sweep->ports[1].states.fill(SampleState::Valid);
        state.observe(sweep->topology);
        state.observe(SourceStatus{.phase = SourceStatus::Phase::Running});
        state.observe(SweepPtr(sweep));
    }

    void set(Counter counter, std::uint64_t value, SampleState sampleState = SampleState::Valid) const
    {
        sweep->ports[1].values[indexOf(counter)] = value;
        sweep->ports[1].states[indexOf(counter)] = sampleState;
    }

    static auto hasLine(std::string_view name, std::string_view rest)
    {
        return HasSubstr(fmt::format("\nibscope_port_{}{{node_guid=\"0x0000000000000010\",port=\"1\"{}\n", name, rest));
    }

    std::shared_ptr<Sweep> sweep = std::make_shared<Sweep>(Sweep{.ports = std::vector<PortSample>(4)});
    MetricsState state;
};

TEST_F(Metrics, AreExactBytesWithTheTimeOfTheirReply)
{
    set(Counter::XmitData, allOnes(64) - 1);
    set(Counter::SymbolErrors, 3, SampleState::Reset);
    state.toWallClock = 2s;
    const std::string text = formatMetrics(state);
    EXPECT_THAT(text, hasLine("xmit_data_bytes_total", "} 73786976294838206456 1002007"));
    EXPECT_THAT(text, hasLine("symbol_error_total", "} 3 1002009"));
    EXPECT_THAT(text, hasLine("rate_bytes_per_second", "} 12500000000"));
    EXPECT_THAT(text, hasLine("enabled_rate_bytes_per_second", "} 25000000000"));
}

TEST_F(Metrics, LeaveOutWhatIsNotKnown)
{
    set(Counter::XmitWait, 0, SampleState::Unsupported);
    set(Counter::SymbolErrors, 0xffff, SampleState::Saturated);
    const std::string text = formatMetrics(state);
    EXPECT_THAT(text, Not(HasSubstr("xmit_wait")));
    EXPECT_THAT(text, Not(HasSubstr("symbol_error_total")));
    EXPECT_THAT(text, hasLine("saturated", ",counter=\"SymbolErrorCounter\"} 1"));
    EXPECT_THAT(text, Not(HasSubstr("_total{node_guid=\"0x0000000000000020\"")));
    EXPECT_THAT(text, HasSubstr("answered{node_guid=\"0x0000000000000020\",port=\"1\"} 0\n"));
    EXPECT_THAT(text, Not(HasSubstr("per_second{node_guid=\"0x0000000000000010\",port=\"2\"")));
}

TEST_F(Metrics, HoldNoOldValuesOnceTheSourceIsLost)
{
    state.observe(SourceStatus{.phase = SourceStatus::Phase::Interrupted});
    EXPECT_THAT(formatMetrics(state),
                testing::AllOf(HasSubstr("\nibscope_source_up 0\n"), Not(HasSubstr("ibscope_port"))));
    state.observe(SourceStatus{.phase = SourceStatus::Phase::Running});
    EXPECT_THAT(formatMetrics(state), Not(HasSubstr("xmit_data")));
}

TEST_F(Metrics, PassPromtoolWhateverANodeIsCalled)
{
    const std::string text = formatMetrics(state);
    EXPECT_THAT(text, HasSubstr(R"(node="a \"b\" \\ c d")"));
    for (const Counter counter : allCounters)
        EXPECT_THAT(text, HasSubstr("# TYPE " + metricName(counter) + " counter\n"));
    const Finished checked = run({{"promtool", "check", "metrics"}}, text);
    EXPECT_EQ(checked.status, 0) << checked.err;
}

TEST(AlertRules, PassTheirTests)
{
    const auto folder = sourcePath("packaging/prometheus");
    for (const Arguments& job :
         {Arguments{"check", "config", "prometheus.yml"}, {"test", "rules", "ibscope.rules.test.yml"}}) {
        const Finished finished = run({joined({"promtool"}, job), {}, folder});
        EXPECT_EQ(finished.status, 0) << finished.out << finished.err;
    }
}

} // namespace
} // namespace ibscope::test
