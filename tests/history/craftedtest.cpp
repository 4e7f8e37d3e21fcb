// SPDX-License-Identifier: GPL-3.0-or-later
#include "history/codec/portcodec.h"
#include "history/codec/sensibletimes.h"
#include "history/madeupfabric.h"
#include "history/recording/entries.h"
#include "support/paths.h"

// Recordings whose checksums are right and whose content cannot be, as a faulty program would write them.
namespace ibscope::test {
namespace {

TopologyPtr afterRecording(Topology topology)
{
    const ScratchFolder folder;
    const auto recorder = Recorder::create({.path = folder.path() / "crafted"}).value();
    EXPECT_TRUE(recorder->append(std::make_shared<const Topology>(std::move(topology))) && recorder->finish());
    const auto recording = Recording::open(recorder->path());
    return recording ? (*recording)->topologyAt(Time::max()) : nullptr;
}

TEST(CraftedRecordings, GiveNoNodeThatLacksAPort)
{
    for (const auto& [first, second, sound] : {std::tuple(0, 1, true), {1, 2, false}, {0, 2, false}}) {
        Topology topology;
        const NodeIndex node = topology.addNode(0x10, NodeType::Switch, 0);
        topology.addPort(node, first);
        topology.addPort(node, second);
        EXPECT_EQ(afterRecording(topology) != nullptr, sound) << "ports " << first << " and " << second;
    }
}

TEST(CraftedRecordings, GiveNoTimeWhoseDifferencesOverflow)
{
    store::MemoryUse unlimited;
    for (const auto& [time, kept] : {std::pair(epoch, 1U), {Time::max(), 0U}, {Time::min(), 0U}}) {
        EXPECT_EQ(store::unpackHeads(*store::packHeads({{store::SweepHead{time, epoch}}})).size(), kept);
        EXPECT_EQ(store::unpackHeads(*store::packHeads({{store::SweepHead{epoch, time}}})).size(), kept);
        const Reading reading{.port = 1, .attribute = AttributeId::PortCounters, .time = time};
        EXPECT_EQ(store::decodeOpenReadings(store::encodeOpenReadings({reading}), unlimited)->size(), kept);
        const auto notes = store::decodeEntry(store::encodeEntry(store::Notes{.events = {{.time = time}}}), unlimited);
        EXPECT_EQ(std::get<store::Notes>(notes.value()).events.size(), kept);

        store::BitWriter bits;
        store::PortEncoder().add(bits, 0, epoch, {.trafficTime = time, .errorTime = time}, {});
        store::PortDecoder decoder({bits.bytes(), bits.size()}, epoch);
        decoder.advance(epoch);
        EXPECT_TRUE(store::sensibleTimes.contains(decoder.checkpoint().trafficTime));
        EXPECT_TRUE(store::sensibleTimes.contains(decoder.checkpoint().errorTime));
    }
}

TEST(CraftedRecordings, GiveNoValuesForAReadingWithoutReply)
{
    Reading reading = readingOf(1, AttributeId::PortCounters, epoch, "SymbolErrorCounter", 7);
    reading.state = SampleState::NoReply;
    store::MemoryUse unlimited;
    EXPECT_THAT(store::unpackReadings(
                    store::packReadings({reading}), [](const store::ReadingKey&) { return true; }, unlimited)
                    .at(0)
                    .values,
                testing::IsEmpty());
    EXPECT_FALSE(store::decodeOpenReadings(store::encodeOpenReadings({reading}), unlimited));
}

} // namespace
} // namespace ibscope::test
