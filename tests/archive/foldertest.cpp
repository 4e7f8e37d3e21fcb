// SPDX-License-Identifier: GPL-3.0-or-later
#include "archive/archivefixture.h"

namespace ibscope::test {
namespace {

using testing::HasSubstr;

class Folder : public testing::Test {
protected:
    std::unique_ptr<Recorder> recorderFor(const std::string& name, const MadeUpFabric& fabric) const
    {
        auto recorder = expectValue(Recorder::create({.path = folder.path() / name, .rotateAge = 150s}));
        EXPECT_TRUE(recorder->append(fabric.topology()));
        return recorder;
    }

    ScratchFolder folder;
};

/// One history in memory is the reference.
TEST_F(Folder, RotatedFilesReadAsOneHistoryAndAreFollowed)
{
    MadeUpFabric fabric(20);
    std::mt19937_64 random(1);
    const auto whole = LiveHistory::create();
    whole->append(fabric.topology());
    const auto recorder = recorderFor("fabric.ibscope", fabric);
    std::shared_ptr<Recording> joined;
    for (int sweep = 0; sweep < 700; ++sweep) {
        std::vector<Update> updates{fabric.noisySweep(random)};
        if (sweep % 40 == 5)
            updates.emplace_back(Readings{readingOf(1, AttributeId::PortCounters, fabric.now, "PortXmitData", sweep)});
        if (sweep % 200 == 100) {
            updates.emplace_back(fabric.change([&](Topology& topology) { topology.node(1).name += "x"; }));
            updates.emplace_back(Event{fabric.now, EventKind::Marker, 3, "here"});
        }
        for (const Update& update : updates) {
            whole->append(update);
            ASSERT_TRUE(recorder->append(update));
        }
        if (sweep == 350)
            joined = expectValue(Recording::open(folder.path()));
    }
    ASSERT_TRUE(recorder->finish());
    folder.write("notes.txt", "ignored");
    ASSERT_TRUE(expectValue(joined->refresh()));
    EXPECT_THAT(joined->damage(), testing::IsEmpty());
    expectSameSweeps(sweepsOf(*joined), sweepsOf(*whole));
    EXPECT_EQ(joined->events({}).value(), whole->events({}).value());
    EXPECT_EQ(joined->readings({1, AttributeId::PortCounters}, {}).value(),
              whole->readings({1, AttributeId::PortCounters}, {}).value());
    const FramePtr actual = expectValue(joined->frameAt(epoch + 650s, epoch + 20s));
    const FramePtr expected = expectValue(whole->frameAt(epoch + 650s, epoch + 20s));
    for (PortIndex port = 1; port <= 20; ++port) {
        const auto total = actual->total(port, Counter::XmitPkts).value();
        EXPECT_EQ(total.value, expected->total(port, Counter::XmitPkts)->value) << port;
        EXPECT_EQ(actual->rate(port, Counter::XmitData), expected->rate(port, Counter::XmitData));
    }
}

TEST_F(Folder, APortKeepsItsSamplesThoughAnotherRunNumbersItDifferently)
{
    // The first host's port has the index 4 in one run and 6 in the other.
    const PortId host{0x201, 1};
    std::uint64_t errors = 0;
    for (const std::uint8_t hosts : {2, 4}) {
        MadeUpFabric fabric(hosts);
        fabric.now = epoch + hosts * 1h;
        const auto recorder = recorderFor(fmt::format("{}.ibscope", 9 - hosts), fabric);
        const PortIndex port = fabric.topology()->findPort(host).value();
        for (int sweep = 0; sweep < 10; ++sweep) {
            fabric.set(port, Counter::SymbolErrors, ++errors);
            ASSERT_TRUE(recorder->append(fabric.sweep()));
        }
        ASSERT_TRUE(
            recorder->append(Readings{readingOf(port, AttributeId::PortCounters, fabric.now, "PortXmitData", 1)}));
        ASSERT_TRUE(recorder->append(Event{fabric.now, EventKind::LinkDown, port}));
    }
    const auto joined = expectValue(Recording::open(folder.path()));
    const TopologyPtr topology = joined->topologyAt(Time::max());
    const PortIndex port = topology->findPort(host).value();
    EXPECT_EQ(topology->idOf(topology->port(port).peer), (PortId{0x100, 1}));
    EXPECT_EQ(expectValue(joined->samples({port, Counter::SymbolErrors}, {})).back().value, 20U);
    EXPECT_EQ(totalOf(*joined, port, Counter::SymbolErrors), 19U);
    EXPECT_TRUE(sweepsOf(*joined).at(10)->afterPause);
    EXPECT_EQ(expectValue(joined->readings({port, AttributeId::PortCounters}, {})).size(), 2U);
    EXPECT_THAT(joined->events({}).value(), testing::Each(testing::Field(&Event::port, port)));
}

TEST_F(Folder, WorksWithTheCommandsAndNamesWhatCannotBeRead)
{
    EXPECT_THAT(runCli({"check", "--open", folder.path()}).err, HasSubstr("holds no archive and no recordings"));
    const ScratchFolder other;
    const Arguments record{"record", "--simulate", "demo", "--fast", "--sweeps", "60", "--interval", "1"};
    ASSERT_EQ(runCli(joined(record, {folder.path() / "a.ibscope", "--rotate-age", "15"})).status, 0);
    ASSERT_EQ(runCli(joined(record, {other.path() / "one.ibscope"})).status, 0);
    for (const Arguments& command : {Arguments{"counters", "--format", "csv"}, {"topology"}, {"check"}}) {
        const Finished rotated = runCli(joined(command, {"--open", folder.path()}));
        const Finished single = runCli(joined(command, {"--open", other.path() / "one.ibscope"}));
        EXPECT_EQ(rotated.status, single.status) << rotated.err;
        EXPECT_EQ(std::ranges::count(rotated.out, '\n'), std::ranges::count(single.out, '\n')) << command.front();
    }
    folder.write("broken.ibscope", "This is no recording, whatever its name says.");
    EXPECT_THAT(expectValue(Recording::open(folder.path()))->damage(), testing::ElementsAre(HasSubstr("broken")));

    ASSERT_TRUE(recorderFor("else.ibscope", MadeUpFabric())->append(MadeUpFabric().sweep()));
    EXPECT_THAT(Recording::open(folder.path()).error().message, HasSubstr("different fabrics"));
}

} // namespace
} // namespace ibscope::test
