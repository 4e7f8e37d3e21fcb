// SPDX-License-Identifier: GPL-3.0-or-later
#include "agent/streamjoiner.h"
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
    // By the Protocol Buffers encoding: 8 times the tag, plus 2 if a length follows. A Command; a Request; id 300; its
    // body; a ReadRequest; an item with port 5 and attribute 2; the third member.
    const ReadRequest read{.items = {{5, AttributeId::PortCountersExtended}}, .ignoreOptionMask = true};
    EXPECT_EQ(encodeFrame(ToAgent(Request{300, read})),
              "\0\0\0\x13\x1a\x11\x1a\x0f\x08\xac\x02\x12\x0a\x12\x08\x0a\x04\x08\x05\x10\x02\x18\x01"s);
    // A Welcome; 128 in zigzag code; true.
    EXPECT_EQ(encodeFrame(FromAgent(Welcome{Time(128us), true})), "\0\0\0\x07\x0a\x05\x08\x80\x02\x10\x01"s);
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

TEST(AgentFrames, CarryCollectionsAndLeaveOutThoseOfALaterVersion)
{
    const Schedule known{.collections = {{AttributeId::PortSLRcvFECN, 90s, {{0x10, 3}, {0x20, 0}}}}};
    Schedule later = known;
    later.collections.push_back({static_cast<AttributeId>(250), 5min});
    const auto decoded = decodeToAgent(encodeFrame(ToAgent(Command(later))).substr(lengthBytes));
    ASSERT_TRUE(decoded);
    EXPECT_EQ(encodeFrame(*decoded), encodeFrame(ToAgent(Command(known))));
    EXPECT_NE(encodeFrame(*decoded), encodeFrame(ToAgent(Command(Schedule{}))));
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

    const Reading lacksAState{0, AttributeId::PortCounters, 0, {}, SampleState::Valid, {1, 2}, {SampleState::Valid}};
    EXPECT_FALSE(decodeFromAgent(payloadOf(Readings{lacksAState}), {}));
    const Reading silentWithValue{0, AttributeId::PortCounters, 0, {}, SampleState::NoReply, {1}, {SampleState::Valid}};
    EXPECT_FALSE(decodeFromAgent(payloadOf(Readings{silentWithValue}), {}));
    EXPECT_FALSE(decodeFromAgent(payloadOf(Event{.detail = std::string(65537, 'x')}), {}));
    EXPECT_FALSE(decodeFromAgent("\x0a\x02\x08\x01", {})) << "a time before 1970";
    EXPECT_FALSE(decodeFromAgent("\x0a\x02\x10\x02", {})) << "a flag of 2";
    EXPECT_FALSE(decodeFromAgent("\x0a\x02\x12\0"s, {})) << "a text in place of a flag";
    EXPECT_FALSE(decodeFromAgent("\x1a\0\x1a\0"s, {})) << "two messages";
    EXPECT_FALSE(decodeFromAgent("", {}));
    EXPECT_FALSE(decodeFromAgent(payloadOf(Heartbeat{}) + '\0', {}));
    EXPECT_FALSE(decodeFromAgent("\x32\xff\xff\x7f", {})) << "two megabytes of readings in no bytes";
    EXPECT_FALSE(decodeFromAgent(
        payloadOf(Readings(9999, {0, AttributeId::CongestionControlTable, 0, {}, SampleState::Valid})), {}))
        << "readings that leave all their many fields to be filled in";
}

TEST(AgentFrames, OfALaterVersionGiveWhatThisOneKnows)
{
    const auto decoded = [](const std::string& payload) { return decodeFromAgent(payload, {}).value(); };
    // A Welcome with a number, a text, and 8 and 4 bytes under tags 12 to 15 between its two members.
    const FromAgent welcome = decoded("\x0a\x18\x08\x02\x60\x05\x6a\x02hi\x71........\x7d....\x10\x01"s);
    EXPECT_EQ(std::pair(std::get<Welcome>(welcome).now, std::get<Welcome>(welcome).allowsWrites),
              std::pair(Time(1us), true));
    EXPECT_TRUE(std::holds_alternative<Heartbeat>(decoded("\x7a\x02hi"))) << "a kind of update";
    EXPECT_TRUE(std::holds_alternative<Heartbeat>(decoded(payloadOf(Event{.kind = EventKind{200}}))));

    Topology faster = switchWithHost();
    faster.port(1).rate = {4, LinkSpeed{20}};
    const FromAgent delta = decoded(payloadOf(deltaBetween({}, faster)));
    EXPECT_EQ(std::get<TopologyDelta>(delta).ports.at(1).element.rate, (LinkRate{4, LinkSpeed::Unknown}));

    const WatchList watches{{{{1, AttributeId{200}}}, {{2, AttributeId::PortCounters}}}};
    const ToAgent command = decodeToAgent(encodeFrame(ToAgent(watches)).substr(lengthBytes)).value();
    EXPECT_THAT(std::get<WatchList>(std::get<Command>(command)).watches, testing::ElementsAre(watches.watches[1]));
}

TEST(AgentFrames, FitReadingsFromAnotherCatalogToThisOne)
{
    const std::size_t fields = attribute(AttributeId::PortCounters).fields.size();
    const auto readingOf = [](AttributeId id, std::size_t count) {
        return Reading{1,
                       id,
                       0,
                       Time(1h),
                       SampleState::Valid,
                       std::vector<std::uint64_t>(count, 7),
                       std::vector(count, SampleState::Valid),
                       true};
    };
    const Readings sent{readingOf(AttributeId::PortCounters, fields + 2), readingOf(AttributeId{200}, 3),
                        readingOf(AttributeId::PortCounters, fields - 1)};
    Reading filledIn = sent[2];
    filledIn.values.push_back(0);
    filledIn.states.push_back(SampleState::Unsupported);
    EXPECT_EQ(std::get<Readings>(decodeFromAgent(payloadOf(sent), {}).value()),
              (Readings{readingOf(AttributeId::PortCounters, fields), filledIn}));
}

TEST(AgentFrames, CarryEveryKindOfEventThatHasWords)
{
    for (unsigned number = 1; number < 256; ++number) {
        const Event event{Time(1h), static_cast<EventKind>(number), 1, "detail"};
        const bool arrives = std::holds_alternative<Event>(decodeFromAgent(payloadOf(event), {}).value());
        EXPECT_EQ(arrives, wordsOf(describeEvent(event, switchWithHost())) != event.detail) << number;
    }
}

TEST(AgentStream, CarriesTheLimitsOfTheViewAndNothingThatTheClientMakes)
{
    Topology topology = switchWithHost();
    topology.limits = {true, true, 3};
    std::deque<Update> received;
    const std::string payload = payloadOf(UpdatePacker().pack(std::make_shared<const Topology>(topology)).value());
    ASSERT_TRUE(StreamJoiner(received).take(decodeFromAgent(payload, {}).value()));
    EXPECT_EQ(std::get<TopologyPtr>(received.at(0))->limits, topology.limits);
    EXPECT_FALSE(UpdatePacker().pack(UnmetLinks{}));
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
        RC_ASSERT(unpacker.apply(std::get<TopologyDelta>(packer.pack(topology).value())).has_value());
        std::mt19937_64 random(*rc::gen::arbitrary<std::uint32_t>());
        for (Time time(1000h); time < Time(1000h + 5s); time += 1s) {
            auto sweep = std::make_shared<Sweep>(Sweep{time, time + 1s, topology, std::vector<PortSample>(4)});
            for (PortSample& sample : sweep->ports) {
                sample.trafficTime = time + Duration(random() % 3 * 400'000);
                sample.errorTime = time + Duration(random() % 3 * 400'000);
                sample.widthsDiffer = static_cast<std::uint16_t>(random() % 3 * 0x1001);
                for (std::size_t index = 0; index < counterCount; ++index) {
                    sample.states[index] = static_cast<SampleState>(random() % 6);
                    const std::array<std::uint64_t, 4> values{0, allOnes(64), random(), random() % 3};
                    sample.values[index] = hasValue(sample.states[index]) ? values[random() % 4] : 0;
                }
            }
            const auto delta = decodeFromAgent(payloadOf(packer.pack(SweepPtr(sweep)).value()), {});
            RC_ASSERT(unpacker.apply(std::get<SweepDelta>(delta.value())).has_value());
            RC_ASSERT((unpacker.sweep().ports == sweep->ports));
        }
    }));
}

TEST(AgentDeltas, RefuseTopologiesWithIndicesThatDoNotExist)
{
    const auto accepted = [](const std::function<void(TopologyDelta&)>& damage) {
        auto delta = deltaBetween({}, switchWithHost());
        damage(delta);
        return UpdateUnpacker().apply(delta).has_value();
    };
    EXPECT_TRUE(accepted([](TopologyDelta&) {}));
    EXPECT_FALSE(accepted([](TopologyDelta& delta) { delta.localPort = 4; }));
    EXPECT_FALSE(accepted([](TopologyDelta& delta) { delta.ports[1].element.peer = 4; }));
    EXPECT_FALSE(accepted([](TopologyDelta& delta) { delta.ports[3].element.node = 2; }));
    EXPECT_FALSE(accepted([](TopologyDelta& delta) { delta.ports[2].element.number = 9; }));
    EXPECT_FALSE(accepted([](TopologyDelta& delta) { delta.nodes[1].element.guid = 0x10; }));
    EXPECT_FALSE(accepted([](TopologyDelta& delta) { delta.nodes[1].element.type = NodeType::Switch; }));
}

TEST(AgentStream, ArrivesAsThePollerGaveItInUnder40BytesAPort)
{
    UpdatePacker packer;
    std::deque<Update> received;
    StreamJoiner joiner(received);
    double bytesPerPort = 0;
    for (const Update& update : updatesOfScenario("busy", 4)) {
        const std::string payload = payloadOf(packer.pack(update).value());
        ASSERT_TRUE(joiner.take(decodeFromAgent(payload, {}).value()));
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
        intact.push_back(payloadOf(packer.pack(update).value()));
    std::mt19937 random(1);
    int refusals = 0;
    for (int round = 0; round < 1000; ++round) {
        std::vector<std::string> payloads = intact;
        std::string& victim = payloads[random() % payloads.size()];
        victim[random() % victim.size()] = static_cast<char>(random());
        std::deque<Update> received;
        StreamJoiner joiner(received);
        refusals += !std::ranges::all_of(payloads, [&](const std::string& payload) {
            return decodeFromAgent(payload, {})
                .and_then([&](FromAgent each) { return joiner.take(std::move(each)); })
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
