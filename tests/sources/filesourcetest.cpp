// SPDX-License-Identifier: GPL-3.0-or-later
#include "sources/filesource.h"
#include "sources/sourcespec.h"
#include "support/ibsim.h"

#include <gmock/gmock.h>

namespace ibscope::test {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;

template <typename Wanted>
Wanted nextOfKind(Source& source)
{
    for (;;) {
        if (const auto update = source.next(patience).value().value(); std::holds_alternative<Wanted>(update))
            return std::get<Wanted>(update);
    }
}

Response askFile(Source& source, decltype(Request::body) body)
{
    source.submit(Request{1, std::move(body)});
    return nextOfKind<Response>(source);
}

/// small.topo, where the local port has sent `words` and has not the unicast counters.
FabricFile fileWithCounters(std::uint64_t words, Time time = Time(1000h))
{
    FabricFile file = readFabricFile(smallTopologyPath()).value();
    auto sweep = std::make_shared<Sweep>(Sweep{time, time, file.topology});
    sweep->ports.assign(file.topology->ports().size(), {.trafficTime = time, .errorTime = time});
    PortSample& sample = sweep->ports[file.topology->localPort];
    sample.states.fill(SampleState::Valid);
    sample.states[indexOf(Counter::UnicastXmitPkts)] = SampleState::Unsupported;
    sample.values[indexOf(Counter::XmitData)] = words;
    file.sweep = sweep;
    return file;
}

Sample fieldOfReading(const Response& response, std::string_view name)
{
    return response.readings.at(0)[fieldIndex(response.readings.at(0).attribute, name)];
}

TEST(FileSources, ResolveAndReadFromWhatTheyHold)
{
    const FabricFile file = fileWithCounters(0x123456789);
    const PortIndex local = file.topology->localPort;
    const auto source = makeSnapshotSource(file, "small");
    EXPECT_EQ(askFile(*source, ResolveRequest{{Target::Kind::Lid, 10}}).ports, std::vector{local});
    EXPECT_EQ(askFile(*source, ResolveRequest{{Target::Kind::PortGuid, 0x2c90000001001}}).ports, std::vector{local});

    const Response wide = askFile(*source, ReadRequest{{{local, AttributeId::PortCountersExtended}}});
    EXPECT_EQ(fieldOfReading(wide, "PortXmitData").value, 0x123456789U);
    EXPECT_EQ(fieldOfReading(wide, "PortSelect").value, 1U);
    EXPECT_EQ(fieldOfReading(wide, "PortUnicastXmitPkts").state, SampleState::Unsupported);
    const Response narrow = askFile(*source, ReadRequest{{{local, AttributeId::PortCounters}}});
    EXPECT_EQ(fieldOfReading(narrow, "PortXmitData"), (Sample{Time(1000h), 0xffffffff, SampleState::Saturated}));
}

TEST(FileSources, SayWhatTheyLack)
{
    const auto source = makeSnapshotSource(fileWithCounters(1), "small");
    const auto complaint = [&](decltype(Request::body) body) {
        return askFile(*source, std::move(body)).error.value().message;
    };
    EXPECT_THAT(complaint(ResolveRequest{{Target::Kind::Lid, 99}}), HasSubstr("LID 99"));
    EXPECT_THAT(complaint(ReadRequest{{{0, AttributeId::PortXmitDataSL}}}), HasSubstr("holds no PortXmitDataSL"));
    EXPECT_THAT(complaint(ReadRequest{{{2, AttributeId::PortCounters}}}), HasSubstr("holds no PortCounters"));
    EXPECT_THAT(complaint(ReadRequest{{{9999, AttributeId::PortCounters}}}), HasSubstr("no such port"));
    EXPECT_THAT(complaint(RouteRequest{0, 1}), HasSubstr("forwarding tables"));
    EXPECT_THAT(complaint(ResetRequest{}), HasSubstr("live fabric"));
}

TEST(FileSources, ReplayARecordingInOrderAndAnswerFromItsEnd)
{
    const ScratchFolder folder;
    const SourceSpec spec{.kind = SourceSpec::Kind::File, .file = folder.path() / "named like anything"};
    const TopologyPtr topology = fileWithCounters(0).topology;
    const auto recorder = Recorder::create({.path = spec.file}).value();
    ASSERT_TRUE(recorder->append(topology));
    for (std::uint64_t second = 1; second <= 20; ++second) {
        auto sweep =
            std::make_shared<Sweep>(*fileWithCounters(second, Time(1000h) + std::chrono::seconds(second)).sweep);
        sweep->topology = topology;
        ASSERT_TRUE(recorder->append(SweepPtr(sweep)));
    }
    ASSERT_TRUE(recorder->finish());

    const OpenedSource opened = openSource(spec).value();
    const Response last = askFile(*opened.source, ReadRequest{{{topology->localPort, AttributeId::PortCounters}}});
    EXPECT_EQ(fieldOfReading(last, "PortXmitData").value, 20U);
    opened.source->submit(Schedule{});
    for (std::uint64_t second = 1; second <= 20; ++second)
        EXPECT_EQ(nextOfKind<SweepPtr>(*opened.source)->ports[topology->localPort][Counter::XmitData].value, second);
    EXPECT_EQ(nextOfKind<SourceStatus>(*opened.source).phase, SourceStatus::Phase::Finished);
}

TEST(FileSources, LetPerfqueryReadARecordingAsItReadTheFabric)
{
    Ibsim sim;
    sim.setCounter({0x0002c90000000100, 7}, "PortCounters.SymbolErrorCounter", 41);
    const std::string file = sim.folder().path() / "a.ibscope";
    ASSERT_EQ(sim.runCli({"record", file, "--sweeps", "1"}).status, 0);
    const std::string live = sim.run({"perfquery", "1", "7"}).out;
    const std::string recorded = runCli({"--open", file, "perfquery", "1", "7"}).out;
    EXPECT_THAT(recorded, testing::StartsWith(live.substr(0, live.find("PortXmitData"))));
    EXPECT_THAT(recorded, HasSubstr("..41\n"));
}

TEST(Sources, BringAFileToLifeUnderTheNamesOfAMap)
{
    const ScratchFolder folder;
    const OpenedSource opened = openSource({.kind = SourceSpec::Kind::Simulation,
                                            .simulate = smallTopologyPath(),
                                            .simulation = {.fast = true},
                                            .nameMap = folder.write("map", "0x2c90000000300 \"core A\"\nnonsense\n")})
                                    .value();
    EXPECT_THAT(opened.warnings, testing::ElementsAre(HasSubstr("2")));
    opened.source->submit(Schedule{});
    const SweepPtr sweep = nextOfKind<SweepPtr>(*opened.source);
    EXPECT_EQ(sweep->portsAnswered, 28U);
    EXPECT_EQ(sweep->topology->node(sweep->topology->findNode(0x2c90000000300).value()).name, "core A");
    EXPECT_EQ(sweep->topology->node(sweep->topology->findNode(0x2c90000000100).value()).name, "leaf1");
}

} // namespace
} // namespace ibscope::test
