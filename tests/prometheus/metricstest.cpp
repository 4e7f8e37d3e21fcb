// SPDX-License-Identifier: GPL-3.0-or-later
#include "files/prometheus/metrics.h"
#include "files/import/fabricfile.h"
#include "support/process.h"

#include <gmock/gmock.h>

#include <set>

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
        sweep->portsAsked = 2;
        sweep->portsAnswered = 1;
        state.observe(SweepPtr(sweep), start);
    }

    std::string scrape(Duration after = 0s) const { return formatMetrics(state, start + after); }

    void change(const std::function<void(Topology&)>& edit)
    {
        auto topology = std::make_shared<Topology>(*sweep->topology);
        edit(*topology);
        state.observe(sweep->topology = topology);
    }

    static auto isBlind(std::string_view reason)
    {
        return testing::AllOf(HasSubstr("\nibscope_source_up 0\n"), Not(HasSubstr("ibscope_port")),
                              HasSubstr(fmt::format("\nibscope_source_down_info{{reason=\"{}\"}} 1\n", reason)));
    }

    void set(Counter counter, std::uint64_t value, SampleState sampleState = SampleState::Valid)
    {
        sweep->ports[1].values[indexOf(counter)] = value;
        sweep->ports[1].states[indexOf(counter)] = sampleState;
        state.observe(SweepPtr(sweep), start);
    }

    static auto hasLine(std::string_view name, std::string_view rest)
    {
        return HasSubstr(fmt::format("\nibscope_port_{}{{node_guid=\"0x0000000000000010\",port=\"1\"{}\n", name, rest));
    }

    std::shared_ptr<Sweep> sweep = std::make_shared<Sweep>(Sweep{.ports = std::vector<PortSample>(4)});
    static constexpr Time start{1000s};
    MetricsState state{.live = true};
};

TEST_F(Metrics, AreExactBytesWithTheTimeOfTheirReply)
{
    set(Counter::XmitData, allOnes(64) - 1);
    set(Counter::SymbolErrors, 3, SampleState::Reset);
    state.timestamps = true;
    const std::string text = scrape();
    EXPECT_THAT(text, hasLine("xmit_data_bytes_total", "} 73786976294838206456 1000007"));
    EXPECT_THAT(text, hasLine("symbol_error_total", "} 3 1000009"));
    EXPECT_THAT(text, hasLine("rate_bytes_per_second", "} 12500000000"));
    EXPECT_THAT(text, hasLine("enabled_rate_bytes_per_second", "} 25000000000"));
}

TEST_F(Metrics, LeaveOutWhatIsNotKnown)
{
    set(Counter::XmitWait, 0, SampleState::Unsupported);
    set(Counter::SymbolErrors, 0xffff, SampleState::Saturated);
    const std::string text = scrape();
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
    EXPECT_THAT(scrape(), testing::AllOf(HasSubstr("\nibscope_source_up 0\n"), Not(HasSubstr("ibscope_port"))));
    state.observe(SourceStatus{.phase = SourceStatus::Phase::Running});
    EXPECT_THAT(scrape(), Not(HasSubstr("xmit_data")));
}

TEST_F(Metrics, AreUpOnlyWhileTheFabricIsInSight)
{
    EXPECT_THAT(scrape(), testing::AllOf(HasSubstr("\nibscope_source_up 1\n"), Not(HasSubstr("down_info"))));
    sweep->portsAnswered = 0;
    state.observe(SweepPtr(sweep), start);
    EXPECT_THAT(scrape(), testing::AllOf(isBlind("no_replies"), HasSubstr("\nibscope_sweep_ports_asked 2\n")));
    change([](Topology& topology) {
        topology = {};
        topology.addNode(0x20, NodeType::Adapter, 1);
    });
    EXPECT_THAT(scrape(), isBlind("no_links"));
    change([](Topology& topology) { topology.localPort = 0; });
    EXPECT_THAT(scrape(), isBlind("local_link_down"));
}

TEST_F(Metrics, AreUpOnlyWhileTheSweepIsFresh)
{
    state.interval = 10s;
    EXPECT_THAT(scrape(39s), HasSubstr("\nibscope_source_up 1\n"));
    EXPECT_THAT(scrape(41s), isBlind("stale"));
    state.live = false;
    EXPECT_THAT(scrape(24h), HasSubstr("\nibscope_source_up 1\n")) << "a file has the sweeps it has";
    state.live = true;
    state.sweep = nullptr;
    EXPECT_THAT(scrape(), isBlind("starting"));
}

TEST_F(Metrics, SayWhatCouldNotBeSeen)
{
    change([](Topology& topology) {
        topology.limits = {.limitedMember = true, .unreadLines = 7};
        topology.port(2).physicalState = PhysicalState::LinkUp;
        topology.port(2).state = PortState::Active;
    });
    sweep->ports[1].widthsDiffer = widthBitOf(Counter::SymbolErrors);
    set(Counter::RcvErrors, 0, SampleState::Unreliable);
    const std::string text = scrape();
    for (const char* line : {"links 1", "links_to_silent_nodes 1", "limited_member 1", "partial 0", "unread_lines 7"})
        EXPECT_THAT(text, HasSubstr(fmt::format("\nibscope_coverage_{}\n", line)));
    EXPECT_THAT(text, hasLine("widths_differ", ",counter=\"SymbolErrorCounter\"} 1"));
    EXPECT_THAT(text, hasLine("unreliable", ",counter=\"PortRcvErrors\"} 1"));
    EXPECT_THAT(text, Not(HasSubstr("rcv_errors_total")));
}

TEST_F(Metrics, NameTheCablesThatAreMissingOrSlower)
{
    const auto cable = [](std::uint8_t port, Guid peer, bool accepted = false) {
        return ExpectedLink{.ends = {{{{0x10, port}, NodeType::Switch}, {{peer, 1}, NodeType::Adapter, "gone \""}}},
                            .accepted = accepted};
    };
    state.observe(UnmetLinks{.links = {cable(1, 0x20), cable(2, 0x30), cable(3, 0x40, true)}});
    const std::string text = scrape();
    EXPECT_THAT(text, HasSubstr("\nibscope_expected_links_unmet 2\n"));
    EXPECT_THAT(text, HasSubstr("\nibscope_expected_link_slower{node_guid=\"0x0000000000000010\",port=\"1\","));
    EXPECT_THAT(text, HasSubstr("\nibscope_expected_link_missing{node_guid=\"0x0000000000000010\",port=\"2\","));
    EXPECT_THAT(text, HasSubstr(R"(peer="gone \"",peer_type="ca",peer_guid="0x0000000000000030",peer_port="1"} 1)"));
    EXPECT_EQ(run({{"promtool", "check", "metrics"}}, text).status, 0);
    state.observe(UnmetLinks{.problem = "read-only"});
    EXPECT_THAT(scrape(), testing::AllOf(HasSubstr("\nibscope_expected_state_ok 0\n"), Not(HasSubstr("link_missing"))));
}

TEST_F(Metrics, KeepTheErrorsOfADownPortBetweenItsReads)
{
    const std::string series = "\nibscope_port_link_downed_total{node_guid=\"0x0000000000000010\",port=\"2\"} ";
    state.timestamps = true;
    sweep->ports[2].errorTime = start;
    sweep->ports[2].values[indexOf(Counter::LinkDowned)] = 5;
    sweep->ports[2].states[indexOf(Counter::SymbolErrors)] = SampleState::Valid;
    sweep->ports[2].states[indexOf(Counter::LinkDowned)] = SampleState::Valid;
    state.observe(SweepPtr(sweep), start);
    EXPECT_THAT(scrape(), HasSubstr(series + "5 1000000\n"));
    sweep->ports[2] = {};
    for (const int second : {1400, 1800}) {
        sweep->started = sweep->finished = Time(second * 1s);
        state.observe(SweepPtr(sweep), start);
        EXPECT_THAT(scrape(), HasSubstr(fmt::format("{}5 {}000\n", series, second)));
    }
    EXPECT_THAT(scrape(), Not(HasSubstr("answered{node_guid=\"0x0000000000000010\",port=\"2\"")));
    state.observe(WithdrawnSamples{2, {start, start + 1h}});
    EXPECT_THAT(scrape(), Not(HasSubstr(series))) << "the value may be another port's";
}

TEST_F(Metrics, AreTheSameInPiecesOfAnySize)
{
    const auto page = MetricsPage::create(state, start);
    for (const std::size_t size : {1U, 100U, 1000U}) {
        std::string whole;
        MetricsPage::Position position;
        for (bool more = true; more;) {
            std::string piece;
            more = page->write(position, piece, size);
            EXPECT_LT(piece.size(), size + 500);
            whole += piece;
        }
        EXPECT_EQ(whole, scrape());
    }
}

TEST_F(Metrics, PassPromtoolWhateverANodeIsCalled)
{
    const std::string text = scrape();
    EXPECT_THAT(text, HasSubstr(R"(node="a \"b\" \\ c d")"));
    for (const Counter counter : allCounters)
        EXPECT_THAT(text, HasSubstr("# TYPE " + metricName({&metricOf(counter)}) + " counter\n"));
    const Finished checked = run({{"promtool", "check", "metrics"}}, text);
    EXPECT_EQ(checked.status, 0) << checked.err;
}

TEST_F(Metrics, CollectedCountersAndSettingsAreThereWhileTheyAreCurrent)
{
    const auto reading = [](PortIndex port, AttributeId id, std::uint64_t each) {
        const std::size_t count = attribute(id).fields.size();
        return Reading{port,
                       id,
                       0,
                       Time(1000s),
                       SampleState::Valid,
                       std::vector(count, each),
                       std::vector(count, SampleState::Valid)};
    };
    const std::array more{findMeasurement("PortSLRcvFECN3").value(), findMeasurement("PortXmitData").value()};
    state.followed = MetricFollower(exportedMeasurements(more));
    state.observe(sweep->topology);
    state.observe(Readings{reading(1, AttributeId::PortSLRcvFECN, 2),
                           reading(0, AttributeId::SwitchCongestionSetting, 7),
                           reading(1, AttributeId::PortExtendedSpeedsCountersRsFec, 5),
                           reading(3, AttributeId::PortExtendedSpeedsCounters, 3)});
    const std::string text = scrape();
    for (const char* line : {R"(ibscope_port_sl_rcv_fecn_total{node_guid="0x0000000000000010",port="1"} 32)",
                             R"(ibscope_port_sl_rcv_fecn3_total{node_guid="0x0000000000000010",port="1"} 2)",
                             R"(ibscope_port_fec_uncorrectable_block_total{node_guid="0x0000000000000010",port="1"} 5)",
                             R"(_fec_uncorrectable_block_lane_total{node_guid="0x0000000000000020",port="1"} 36)",
                             R"(_node_switch_congestion_setting_threshold{node_guid="0x0000000000000010",port="0"} 7)"})
        EXPECT_THAT(text, HasSubstr(line));
    EXPECT_THAT(text, Not(HasSubstr("fecn4")));
    const Finished checked = run({{"promtool", "check", "metrics"}}, text);
    EXPECT_EQ(checked.status, 0) << checked.err;

    sweep->finished = Time(1000s + 20min);
    state.observe(SweepPtr(sweep), start);
    EXPECT_THAT(scrape(), Not(HasSubstr("fecn")));
}

TEST_F(Metrics, TheFirmwareOfADumpIsAFact)
{
    const auto dump = parseFabricText("START_NODES\nNodeDesc,NumPorts,NodeType,NodeGUID\n\"leaf\",2,2,0x10\nEND_NODES\n"
                                      "START_NODES_INFO\nNodeGUID,FWInfo_Extended_Major,FWInfo_Extended_Minor,"
                                      "FWInfo_Extended_SubMinor\n0x10,0x1f,0x7d0,0x10\nEND_NODES_INFO\n");
    state.observe(dump.value().facts);
    EXPECT_THAT(scrape(), HasSubstr(R"(ibscope_fact_info{node_guid="0x0000000000000010",port="0",fact="firmware",)"
                                    R"(text="31.2000.16"} 1)"));
}

TEST(MetricNames, NoTwoMetricsShareOne)
{
    std::set<std::string> names;
    for (const Metric& metric : allMetrics()) {
        for (const Measure measure : metric.measures)
            EXPECT_TRUE(names.insert(metricName({&metric, measure})).second) << metricName({&metric, measure});
    }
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
