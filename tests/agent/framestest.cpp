// SPDX-License-Identifier: GPL-3.0-or-later
#include "agent/stitcher.h"
#include "simulator/simulatedfabric.h"

#include <gmock/gmock.h>
#include <rapidcheck.h>

#include <algorithm>
#include <random>

namespace ibscope {
namespace {

using namespace std::chrono_literals;
using namespace std::string_literals;

constexpr std::size_t lengthBytes = 4;

std::string payloadOf(const FromAgent& message)
{
    return encodeFrame(message).substr(lengthBytes);
}

Topology switchWithHost()
{
    Topology topology;
    topology.addNode(0x10, NodeType::Switch, 2);
    topology.addNode(0x20, NodeType::Adapter, 1);
    topology.connect(1, 3);
    return topology;
}

std::vector<Update> updatesOfScenario(std::string_view scenario, int sweeps)
{
    const auto poller = makePoller(SimulatedFabric::fromScenario(scenario).value().attach());
    poller->submit(Schedule{});
    poller->submit(Request{1, SurveyRequest{}});
    std::vector<Update> updates;
    while (sweeps > 0) {
        const auto update = poller->next(1s).value();
        if (!update || std::holds_alternative<SourceStatus>(*update))
            continue;
        if (std::holds_alternative<SweepPtr>(updates.emplace_back(*update)) && --sweeps > 0)
            poller->submit(WatchList{{{{1, AttributeId::PortXmitDataSL}}}});
    }
    return updates;
}

TEST(AgentFrames, HaveTheDocumentedBytes)
{
    // Length; a Command; a Request; id 300; a ReadRequest; one item: port 5, attribute 2; three flags.
    const ReadRequest read{.items = {{5, AttributeId::PortCountersExtended}}, .ignoreOptionMask = true};
    EXPECT_EQ(encodeFrame(ToAgent(Request{300, read})), "\0\0\0\x0b\x02\x02\xac\x02\x01\x01\x05\x02\0\x01\0"s);
    EXPECT_EQ(encodeFrame(FromAgent(Welcome{Time(128us), true})), "\0\0\0\x04\0\x80\x01\x01"s);
}

TEST(AgentFrames, CarryTheAdapterAndTheKeys)
{
    const AgentSetup setup{
        {"mlx5_1", 2, 7, 3}, {{11, {{0x10, 12}}}, {13, {}}}, DiscoveryMethod::SubnetAdministrator, 2s};
    const auto got = std::get<AgentSetup>(decodeToAgent(encodeFrame(ToAgent(setup)).substr(lengthBytes)).value());
    EXPECT_EQ(std::tuple(got.adapter.adapter, *got.adapter.port, *got.adapter.pKeyIndex, *got.adapter.serviceLevel),
              std::tuple("mlx5_1"s, 2, 7, 3));
    EXPECT_EQ(got.keys.management.keyFor(0x10), 12U);
    EXPECT_EQ(got.keys.management.keyFor(0x20), 11U);
    EXPECT_EQ(got.keys.congestion.keyFor(0x10), 13U);
    EXPECT_EQ(std::pair(got.discovery, got.timeout), std::pair(setup.discovery, setup.timeout));
}

TEST(AgentFrames, RefuseValuesThatCannotBe)
{
    const auto accepted = [](Command command) {
        return decodeToAgent(encodeFrame(ToAgent(std::move(command))).substr(lengthBytes)).has_value();
    };
    EXPECT_TRUE(accepted(Schedule{.shard = {1, 2}}));
    EXPECT_FALSE(accepted(Schedule{.shard = {0, 0}}));
    EXPECT_FALSE(accepted(Schedule{.period = -1s}));
    EXPECT_FALSE(accepted(Request{0, SurveyRequest{}}));
    EXPECT_FALSE(accepted(WatchList{{{{0, AttributeId{200}}}}}));

    const Reading tooShort{0, AttributeId::PortCounters, 0, {}, SampleState::Valid, {1}, {SampleState::Valid}};
    EXPECT_FALSE(decodeFromAgent(payloadOf(Readings{tooShort}), {}));
    EXPECT_FALSE(decodeFromAgent(payloadOf(Heartbeat{}) + '\0', {}));
    EXPECT_FALSE(decodeFromAgent("\x05\xff\xff\x7f", {})) << "two million readings in no bytes";
}

TEST(AgentFrames, CannotSteerATerminal)
{
    const auto event = decodeFromAgent(payloadOf(Event{.detail = "a\x1b[2Jb"}), {});
    EXPECT_EQ(std::get<Event>(event.value()).detail, "a [2Jb");
}

TEST(AgentFrames, AreRefusedByTheirLengthAlone)
{
    FrameSplitter splitter(8);
    splitter.append("\0\0\0\x02o"s);
    EXPECT_EQ(splitter.next().value(), std::nullopt);
    splitter.append("k\0\0\0\x09"s);
    EXPECT_EQ(splitter.next().value(), "ok");
    EXPECT_FALSE(splitter.next());
}

TEST(AgentDeltas, RoundTripAnySamples)
{
    EXPECT_TRUE(rc::check([] {
        const auto topology = std::make_shared<const Topology>(switchWithHost());
        UpdatePacker packer;
        UpdateUnpacker unpacker;
        RC_ASSERT(unpacker.apply(std::get<TopologyDelta>(packer.pack(topology))).has_value());
        std::mt19937_64 random(*rc::gen::arbitrary<std::uint32_t>());
        for (Time time(1000h); time < Time(1000h + 5s); time += 1s) {
            auto sweep = std::make_shared<Sweep>(Sweep{time, time + 1s, topology, std::vector<PortSample>(4)});
            for (PortSample& sample : sweep->ports) {
                sample.trafficTime = time + Duration(random() % 3 * 400'000);
                sample.errorTime = time + Duration(random() % 3 * 400'000);
                for (std::size_t index = 0; index < counterCount; ++index) {
                    sample.states[index] = static_cast<SampleState>(random() % 5);
                    const std::array<std::uint64_t, 4> values{0, allOnes(64), random(), random() % 3};
                    sample.values[index] = hasValue(sample.states[index]) ? values[random() % 4] : 0;
                }
            }
            const auto delta = decodeFromAgent(payloadOf(packer.pack(SweepPtr(sweep))), {});
            RC_ASSERT(unpacker.apply(std::get<SweepDelta>(delta.value())).has_value());
            RC_ASSERT((unpacker.sweep().ports == sweep->ports));
        }
    }));
}

TEST(AgentDeltas, RefuseTopologiesWithIndicesThatDoNotExist)
{
    const auto accepted = [](const std::function<void(TopologyDelta&)>& damage) {
        auto delta = std::get<TopologyDelta>(UpdatePacker().pack(std::make_shared<const Topology>(switchWithHost())));
        damage(delta);
        return UpdateUnpacker().apply(delta).has_value();
    };
    EXPECT_TRUE(accepted([](TopologyDelta&) {}));
    EXPECT_FALSE(accepted([](TopologyDelta& delta) { delta.localPort = 4; }));
    EXPECT_FALSE(accepted([](TopologyDelta& delta) { delta.ports[1].second.peer = 4; }));
    EXPECT_FALSE(accepted([](TopologyDelta& delta) { delta.ports[3].second.node = 2; }));
    EXPECT_FALSE(accepted([](TopologyDelta& delta) { delta.ports[2].second.number = 9; }));
    EXPECT_FALSE(accepted([](TopologyDelta& delta) { delta.nodes[1].second.guid = 0x10; }));
    EXPECT_FALSE(accepted([](TopologyDelta& delta) { delta.nodes[1].second.type = NodeType::Switch; }));
}

TEST(AgentStream, ArrivesAsThePollerGaveItInUnder40BytesAPort)
{
    UpdatePacker packer;
    std::deque<Update> received;
    Stitcher stitcher(received);
    double bytesPerPort = 0;
    for (const Update& update : updatesOfScenario("busy", 4)) {
        const std::string payload = payloadOf(packer.pack(update));
        ASSERT_TRUE(stitcher.take(decodeFromAgent(payload, {}).value()));
        ASSERT_EQ(received.back().index(), update.index());
        if (const auto* topology = std::get_if<TopologyPtr>(&update)) {
            Topology got = *std::get<TopologyPtr>(received.back());
            got.version = (*topology)->version;
            EXPECT_TRUE(got == **topology);
        } else if (const auto* sweep = std::get_if<SweepPtr>(&update)) {
            EXPECT_TRUE(std::get<SweepPtr>(received.back())->ports == (*sweep)->ports);
            bytesPerPort = static_cast<double>(payload.size()) / (*sweep)->portsAsked;
        } else if (const auto* readings = std::get_if<Readings>(&update)) {
            EXPECT_TRUE(std::get<Readings>(received.back()) == *readings);
        }
    }
    EXPECT_THAT(bytesPerPort, testing::AllOf(testing::Gt(4), testing::Lt(40)));
}

TEST(AgentStream, NeverGivesAnIndexOutOfRangeWhenDamaged)
{
    UpdatePacker packer;
    std::vector<std::string> intact;
    for (const Update& update : updatesOfScenario("fat-tree:4", 3))
        intact.push_back(payloadOf(packer.pack(update)));
    std::mt19937 random(1);
    int refusals = 0;
    for (int round = 0; round < 1000; ++round) {
        std::vector<std::string> payloads = intact;
        std::string& victim = payloads[random() % payloads.size()];
        victim[random() % victim.size()] = static_cast<char>(random());
        std::deque<Update> received;
        Stitcher stitcher(received);
        refusals += !std::ranges::all_of(payloads, [&](const std::string& payload) {
            return decodeFromAgent(payload, {})
                .and_then([&](FromAgent each) { return stitcher.take(std::move(each)); })
                .has_value();
        });
        std::size_t ports = 0;
        for (const Update& update : received) {
            if (const auto* topology = std::get_if<TopologyPtr>(&update)) {
                ports = (*topology)->ports().size();
            } else if (const auto* sweep = std::get_if<SweepPtr>(&update)) {
                ASSERT_EQ((*sweep)->ports.size(), ports);
            } else if (const auto* readings = std::get_if<Readings>(&update)) {
                ASSERT_THAT(*readings, testing::Each(testing::Field(&Reading::port, testing::Lt(ports))));
            }
        }
    }
    EXPECT_GT(refusals, 100);
}

} // namespace
} // namespace ibscope
