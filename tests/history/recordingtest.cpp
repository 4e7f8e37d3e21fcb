// SPDX-License-Identifier: GPL-3.0-or-later
#include "history/madeupfabric.h"
#include "support/process.h"

#include <sqlite3.h>

namespace ibscope::test {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;

/// A connection of some other program.
class OtherConnection {
public:
    explicit OtherConnection(const std::filesystem::path& path) { sqlite3_open(path.c_str(), &m_connection); }
    OtherConnection(const OtherConnection&) = delete;
    OtherConnection& operator=(const OtherConnection&) = delete;
    ~OtherConnection() { sqlite3_close(m_connection); }

    void run(const char* sql) { ASSERT_EQ(sqlite3_exec(m_connection, sql, nullptr, nullptr, nullptr), SQLITE_OK); }

private:
    sqlite3* m_connection = nullptr;
};

class RecordingTest : public testing::Test {
protected:
    void begin(RecorderSettings settings = {})
    {
        settings.path = path;
        recorder = Recorder::create(settings).value();
        append(fabric.topology());
    }

    void append(const Update& update)
    {
        live->append(update);
        ASSERT_TRUE(recorder->append(update));
    }

    void sweeps(int count)
    {
        for (int i = 0; i < count; ++i)
            append(fabric.noisySweep(random));
    }

    /// Something of every kind. The stored fixture was made from this, so it must not change.
    void recordEverything()
    {
        begin({.origin = "made up", .simulated = true});
        append(Readings{readingOf(0, setting, epoch, "Threshold", 9)});
        sweeps(150);
        append(fabric.change([](Topology& topology) {
            topology.port(1).rate.lanes = 1;
            topology.node(topology.addNode(0x999, NodeType::Router, 1)).name = "late";
        }));
        append(Event{fabric.now, EventKind::LinkRateChanged, 1, "4xEDR -> 1xEDR"});
        append(WithdrawnSamples{2, {epoch + 140s, fabric.now + 10ms}});
        sweeps(150);
        append(Event{epoch + 3s, EventKind::Marker, noPort, "before"});
        append(Readings{readingOf(0, setting, fabric.now, "Threshold", 12)});
        ASSERT_TRUE(recorder->finish());
    }

    void expectSameAsLive(const Recording& recording) const
    {
        expectSameSweeps(sweepsOf(recording), sweepsOf(*live));
        EXPECT_EQ(recording.events({}).value(), live->events({}).value());
        EXPECT_EQ(recording.readings({noPort, setting}, {}).value(), live->readings({noPort, setting}, {}).value());
        EXPECT_EQ(recording.span()->range, live->span()->range);
        const FramePtr stored = recording.frameAt(Time::max(), epoch + 2s).value();
        const FramePtr expected = live->frameAt(Time::max(), epoch + 2s).value();
        EXPECT_EQ(stored->total(2, Counter::XmitData)->value, expected->total(2, Counter::XmitData)->value);
        EXPECT_EQ(stored->rate(1, Counter::XmitData), expected->rate(1, Counter::XmitData));
        EXPECT_THAT(recording.damage(), IsEmpty());
    }

    void waitUntilFollowed(Recording& follower)
    {
        ASSERT_TRUE(waitUntil([&] {
            EXPECT_TRUE(recorder->flushIfDue());
            EXPECT_TRUE(follower.refresh());
            return follower.sweepBefore(Time::max()) == fabric.now;
        }));
    }

    std::string refusalOf(std::string_view content) const
    {
        const auto opened = Recording::open(folder.write("other", content));
        return opened ? "opened" : opened.error().message;
    }

    static constexpr AttributeId setting = AttributeId::SwitchCongestionSetting;
    ScratchFolder folder;
    std::filesystem::path path = folder.path() / "a.ibscope";
    MadeUpFabric fabric;
    std::mt19937_64 random{1};
    std::shared_ptr<LiveHistory> live = LiveHistory::create();
    std::unique_ptr<Recorder> recorder;
};

TEST_F(RecordingTest, IsLosslessAndExportsWhatTheLiveRunDoes)
{
    recordEverything();
    EXPECT_TRUE(looksLikeRecording(path));
    const auto recording = Recording::open(path).value();
    expectSameAsLive(*recording);
    EXPECT_TRUE(recording->simulated());
    EXPECT_EQ(countersOf(*recording), countersOf(*live));
    EXPECT_EQ(countersOf(*recording, {.rates = true}), countersOf(*live, {.rates = true}));
    recording->setNames({{0x100, "core"}});
    EXPECT_EQ(recording->topologyAt(Time::max())->node(0).name, "core");
    EXPECT_EQ(recording->topologyAt(Time::max())->nodes().back().name, "late");
    if (const char* copy = std::getenv("IBSCOPE_SAVE_RECORDING"))
        std::filesystem::copy_file(path, copy);
}

TEST_F(RecordingTest, OpensFormatOneWhole)
{
    recordEverything();
    const auto stored =
        Recording::open(folder.write("old", readFile(sourcePath("tests/fixtures/format1.ibscope")))).value();
    expectSameAsLive(*stored);
    const auto peak = [](const History& history) {
        return history.trace({1, Counter::XmitData}, Measure::Rate, {}, 1).value().at(0).maximum;
    };
    EXPECT_NEAR(peak(*stored) / peak(*live), 1, 1e-6);
}

TEST_F(RecordingTest, CanBeFollowedWhileWritten)
{
    begin();
    const auto follower = Recording::open(path).value();
    for (const int count : {5, 3, 300}) {
        append(Readings{readingOf(0, setting, fabric.now + 1s, "Threshold", 1)});
        sweeps(count);
        waitUntilFollowed(*follower);
        expectSameSweeps(sweepsOf(*follower), sweepsOf(*live));
    }
    ASSERT_TRUE(recorder->finish());
    EXPECT_EQ(follower->refresh(), true);
    EXPECT_EQ(follower->refresh(), false);
    expectSameAsLive(*follower);
}

TEST_F(RecordingTest, ALockCostsNoSampleAndIsMadeUpFor)
{
    const std::filesystem::path pending = path.native() + "-pending";
    begin();
    const auto follower = Recording::open(path).value();
    sweeps(20);
    waitUntilFollowed(*follower);
    OtherConnection reader(path);
    reader.run("BEGIN; SELECT count(*) FROM entries");
    sweeps(300);
    append(WithdrawnSamples{2, {epoch + 200s, fabric.now + 10ms}});
    sweeps(1);
    waitUntilFollowed(*follower);
    EXPECT_TRUE(recorder->isLockedOut());
    expectSameAsLive(*follower);

    // What a kill would leave, in the middle of the next write.
    const std::string saved = readFile(pending);
    const auto killed = folder.path() / "killed";
    ASSERT_EQ(run({{"cp", path, killed}}).status, 0);
    folder.write("killed-pending", saved + saved.substr(0, 40));
    expectSameAsLive(*Recording::open(killed).value());

    reader.run("COMMIT");
    sweeps(1);
    waitUntilFollowed(*follower);
    EXPECT_FALSE(recorder->isLockedOut());
    EXPECT_FALSE(exists(pending));
    expectSameAsLive(*follower);

    folder.write("a.ibscope-pending", saved);
    expectSameAsLive(*Recording::open(path).value());
}

TEST_F(RecordingTest, EndsWholeUnderAnyLockAndIsOneFileOnceOpened)
{
    for (const char* lock : {"BEGIN; SELECT count(*) FROM entries", "BEGIN EXCLUSIVE"}) {
        live = LiveHistory::create();
        begin({.overwrite = true});
        {
            OtherConnection other(path);
            other.run(lock);
            fabric.now = epoch - 1s;
            sweeps(10);
            ASSERT_TRUE(recorder->finish());
        }
        EXPECT_TRUE(exists(folder.path() / "a.ibscope-pending"));
        expectSameAsLive(*Recording::open(path).value());
        EXPECT_FALSE(exists(folder.path() / "a.ibscope-pending"));
        expectSameAsLive(*Recording::open(path).value());
    }
}

TEST_F(RecordingTest, NeverOverwritesUnasked)
{
    folder.write("a.ibscope", "precious");
    live->append(fabric.sweep());
    EXPECT_EQ(Recorder::create({.path = path}).error().kind, ErrorKind::FileExists);
    EXPECT_EQ(saveExcerpt(*live, {}, {}, {.path = path}, {}).error().kind, ErrorKind::FileExists);
    EXPECT_EQ(saveExcerpt(*live, {}, {}, {.path = path, .overwrite = true}, [](double) { return false; }).error().kind,
              ErrorKind::Cancelled);
    EXPECT_EQ(readFile(path), "precious");
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 1);
    EXPECT_THAT(Recorder::create({.path = folder.path(), .overwrite = true}).error().message,
                HasSubstr("not an ordinary file"));
    EXPECT_THAT(Recorder::create({.path = folder.path() / "no" / "b"}).error().message, HasSubstr("No such file"));
    EXPECT_TRUE(Recorder::create({.path = path, .overwrite = true}));
    EXPECT_TRUE(Recording::open(path));
}

TEST_F(RecordingTest, RotatesByAgeIntoFilesThatStandAlone)
{
    folder.write("a-0002.ibscope", "precious");
    begin({.rotateAge = 10s});
    append(Readings{readingOf(0, setting, epoch, "Threshold", 9)});
    sweeps(12);
    append(WithdrawnSamples{1, {epoch + 8s, fabric.now + 10ms}});
    sweeps(13);
    ASSERT_TRUE(recorder->finish());
    EXPECT_EQ(readFile(folder.path() / "a-0002.ibscope"), "precious");
    Time from = epoch;
    for (const char* name : {"a.ibscope", "a-0003.ibscope", "a-0004.ibscope"}) {
        const auto part = Recording::open(folder.path() / name).value();
        const std::vector<SweepPtr> held = sweepsOf(*part);
        expectSameSweeps({held.begin() + 1, held.end()}, sweepsOf(*live, {from + 1s, from + 10s}));
        EXPECT_EQ(part->span()->range.from, from);
        EXPECT_EQ(part->readingsAt({0, setting}, Time::max()).value().size(), 1U);
        from += 10s;
    }
}

TEST_F(RecordingTest, RotatesBySize)
{
    begin({.rotateBytes = 50'000});
    sweeps(2000);
    ASSERT_TRUE(recorder->finish());
    std::size_t count = 0;
    for (const auto& file : std::filesystem::directory_iterator(folder.path())) {
        EXPECT_LT(file.file_size(), 100'000U);
        count += sweepsOf(*Recording::open(file).value()).size() - 1;
    }
    EXPECT_NE(recorder->path(), path);
    EXPECT_EQ(count, 1999U) << "each interval is in one file";
}

TEST_F(RecordingTest, AnExcerptHasOnlyItsTimeAndPorts)
{
    recordEverything();
    const TimeRange range{epoch + 100s, epoch + 200s};
    const auto smaller = folder.path() / "b.ibscope";
    ASSERT_TRUE(saveExcerpt(*Recording::open(path).value(), range, {1}, {.path = smaller}, {}));
    const auto excerpt = Recording::open(smaller).value();
    EXPECT_EQ(countersOf(*excerpt), countersOf(*live, {.ports = {1}, .range = range}));
    EXPECT_EQ(excerpt->events({}).value().size(), 1U);
    EXPECT_EQ(excerpt->readingsAt({0, setting}, range.from).value(),
              live->readingsAt({0, setting}, range.from).value());
    EXPECT_EQ(excerpt->topologyAt(range.from)->node(2).description, "") << "a host that was not chosen";
    EXPECT_LT(file_size(smaller), file_size(path));
}

TEST_F(RecordingTest, RefusesForeignAndNewerFiles)
{
    recordEverything();
    EXPECT_THAT(refusalOf(""), HasSubstr("not an ibscope recording"));
    EXPECT_THAT(refusalOf(std::string(5000, 'x')), HasSubstr("not an ibscope recording"));
    OtherConnection(folder.path() / "foreign").run("CREATE TABLE entries (id, data)");
    EXPECT_THAT(refusalOf(readFile(folder.path() / "foreign")), HasSubstr("not an ibscope recording"));
    OtherConnection(path).run("PRAGMA user_version = 3");
    EXPECT_THAT(refusalOf(readFile(path)), HasSubstr("newer"));
    EXPECT_THAT(Recording::open(folder.path() / "missing").error().message, HasSubstr("No such file"));
}

TEST_F(RecordingTest, ATruncatedFileGivesItsBeginning)
{
    begin();
    sweeps(3000);
    ASSERT_TRUE(recorder->finish());
    const std::string whole = readFile(path);
    const auto cut = Recording::open(folder.write("cut", whole.substr(0, whole.size() * 2 / 3))).value();
    EXPECT_THAT(cut->damage(), testing::Contains(HasSubstr("cut short")));
    const auto kept = sweepsOf(*cut);
    ASSERT_GT(kept.size(), 1000U);
    expectSameSweeps(kept, sweepsOf(*live, {epoch, kept.back()->started}));
    EXPECT_TRUE(cut->frameAt(Time::max(), Time::min()).value()->sweep());
    EXPECT_THAT(refusalOf(whole.substr(0, 3000)), HasSubstr("damaged"));
}

TEST_F(RecordingTest, ACorruptFileNeverGivesAWrongValueAndSaysWhatIsMissing)
{
    recordEverything();
    const std::string whole = readFile(path);
    const SeriesKey series{1, Counter::XmitData};
    const std::vector<Sample> truth = live->samples(series, {}).value();
    int reported = 0;
    for (std::size_t at = 0; at < whole.size(); at += 4096 / 7) {
        std::string damaged = whole;
        damaged[at] = static_cast<char>(damaged[at] ^ 0x55);
        const auto opened = Recording::open(folder.write("damaged", damaged));
        if (!opened)
            continue;
        const std::vector<Sample> samples = (*opened)->samples(series, {}).value();
        for (const Sample& sample : samples)
            ASSERT_TRUE(!hasValue(sample.state) || sample == truth.at((sample.time - epoch) / 1s)) << at;
        (*opened)->frameAt(epoch + 200s, epoch + 10s).value();
        (*opened)->trace(series, Measure::Share, {}, 3).value();
        EXPECT_TRUE(samples == truth || !(*opened)->damage().empty()) << at;
        reported += (*opened)->damage().empty() ? 0 : 1;
    }
    EXPECT_GT(reported, 5);
}

} // namespace
} // namespace ibscope::test
