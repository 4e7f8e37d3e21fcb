// SPDX-License-Identifier: GPL-3.0-or-later
#include "session/session.h"

#include "agent/server.h"
#include "pipeline/recordingjob.h"
#include "support/endurance.h"
#include "support/ibsim.h"
#include "threadsanitizer.h"

#include <QTest>
#include <QThread>

#include <algorithm>
#include <random>
#include <thread>

#include <sys/wait.h>

using namespace ibscope;
using namespace std::chrono_literals;

namespace {

[[nodiscard]] bool eventually(const std::function<bool()>& condition)
{
    return QTest::qWaitFor(condition, static_cast<int>(std::chrono::milliseconds(test::patience).count()));
}

SessionSettings smallSimulation(SimulationSettings simulation = {})
{
    return {.source = {.kind = SourceSpec::Kind::Simulation, .simulate = "fat-tree:4", .simulation = simulation},
            .schedule = {.period = 50ms}};
}

SessionSettings demoAfter(std::chrono::seconds headStart)
{
    SessionSettings demo = smallSimulation({.headStart = headStart});
    demo.source.simulate = "demo";
    demo.schedule.period = 1s;
    return demo;
}

SessionSettings fileAt(const std::filesystem::path& path)
{
    return {.source = {.kind = SourceSpec::Kind::File, .file = path}};
}

/// A session with all that it has said.
struct Watched {
    explicit Watched(SessionSettings settings) : session(std::move(settings))
    {
        QObject::connect(&session, &Session::stateChanged, [this](const LiveStatePtr& newest) {
            state = newest;
            ++states;
        });
        QObject::connect(&session, &Session::sourceFailed, [this](const Error& error) { errors.push_back(error); });
        QObject::connect(&session, &Session::recordingFailed, [this](const Error& error) { errors.push_back(error); });
    }

    Time newest() const { return state->frame && state->frame->sweep() ? state->frame->time() : Time::min(); }

    [[nodiscard]] bool waitForSweep() const
    {
        return eventually([this, before = newest()] { return newest() > before; });
    }

    Response ask(decltype(Request::body) body)
    {
        std::optional<Response> answer;
        session.request(std::move(body), &session, [&](const Response& response) { answer = response; });
        return eventually([&] { return answer.has_value(); }) ? *answer : Response{};
    }

    Session session;
    LiveStatePtr state = std::make_shared<LiveState>();
    int states = 0;
    std::vector<Error> errors;
};

std::vector<Sample> sentData(const History& history, Time until = Time::max())
{
    return history.samples({history.topologyAt(until)->localPort, Counter::XmitData}, {.to = until}).value();
}

bool threadsHaveEnded()
{
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    return QCoreApplication::instance()->findChildren<QThread*>().isEmpty();
}

/// With it this program is an agent on a simulated fabric.
constexpr std::string_view agentOption = "--be-agent";

/// Opens one source after another as the window does, the new before the old has gone, and leaves each at some point
/// of its life. Sweeps run back to back, so that one is under way.
class SourceSwitcher {
public:
    [[nodiscard]] bool switchSource()
    {
        SessionSettings settings = nextSettings();
        settings.schedule.period = 0s;
        m_watched = std::make_unique<Watched>(std::move(settings));
        const auto stage = m_random() % 4;
        const auto started = [&] { return m_watched->state->frame || !m_watched->errors.empty(); };
        if (stage > 1 && !eventually(started))
            return false;
        if (stage > 2 && m_watched->state->live) {
            m_watched->session.request(SurveyRequest{}, nullptr, {});
            m_watched->session.setWatches({{{1, AttributeId::PortCounters}}});
            m_watched->session.startRecording({.path = m_folder.path() / std::to_string(m_rounds)});
            if (!m_watched->waitForSweep())
                return false;
        }
        if (stage > 0)
            std::this_thread::sleep_for(std::chrono::microseconds(m_random() % 5000));
        return m_watched->errors.empty() || m_watched->session.settings().source.file == missingFile;
    }

    [[nodiscard]] bool close()
    {
        m_watched.reset();
        return eventually(threadsHaveEnded);
    }

private:
    static constexpr const char* missingFile = "/nonexistent/fabric";

    SessionSettings nextSettings()
    {
        switch (m_rounds++ % 8) {
        case 0:
            return fileAt(test::smallTopologyPath());
        case 1:
            return fileAt(test::sourcePath("tests/fixtures/format1.ibscope"));
        case 2:
            return fileAt(missingFile);
        case 3:
        case 6:
            return {.source = {.kind = SourceSpec::Kind::Agent,
                               .agentCommand =
                                   fmt::format("exec '{}' {}", QCoreApplication::applicationFilePath().toStdString(),
                                               agentOption)}};
        default:
            return smallSimulation({.fast = m_random() % 2 == 0});
        }
    }

    test::ScratchFolder m_folder;
    std::seed_seq m_seed{1};
    std::mt19937 m_random{m_seed};
    unsigned m_rounds = 0;
    std::unique_ptr<Watched> m_watched;
};

} // namespace

class SessionTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { QVERIFY(eventually(threadsHaveEnded)); }

    void keepsEverySweepButShowsOnlyTheNewest()
    {
        SessionSettings settings = smallSimulation({.fast = true});
        settings.schedule.period = 1s;
        Watched watched(settings);
        QVERIFY(watched.waitForSweep());
        const HistoryPtr history = watched.state->history;
        // The GUI thread is busy all this while.
        std::this_thread::sleep_for(1s);
        QVERIFY(test::waitUntil([&] { return sentData(*history).size() > 200; }));
        watched.states = 0;
        QCoreApplication::sendPostedEvents();
        QCOMPARE(watched.states, 1);

        const std::vector<Sample> samples = sentData(*history);
        for (std::size_t index = 2; index < samples.size(); ++index)
            QVERIFY(std::chrono::abs(samples[index].time - samples[index - 1].time - 1s) < 100ms);
    }

    void answersOnceTheReadingsAreInTheHistory()
    {
        Watched watched(smallSimulation());
        QVERIFY(watched.waitForSweep());
        const ReadItem item{watched.state->frame->topology()->localPort, AttributeId::PmaClassPortInfo};
        bool calledForTheGone = false;
        {
            QObject gone;
            watched.session.request(ReadRequest{{{item.port, AttributeId::PortCounters}}}, &gone,
                                    [&](const Response&) { calledForTheGone = true; });
        }
        const Response response = watched.ask(ReadRequest{{item}});
        QCOMPARE(response.readings.size(), 1U);
        QVERIFY(watched.state->history->readingsAt(item, Time::max()).value() == response.readings);
        QVERIFY(watched.waitForSweep());
        QVERIFY(!calledForTheGone);
    }

    void saysNothingWhilePaused()
    {
        Watched watched(smallSimulation({.fast = true}));
        QVERIFY(watched.waitForSweep());
        watched.session.setSchedule({.activity = Schedule::Activity::Requests});
        QVERIFY(!watched.ask(ResolveRequest{}).ports.empty());
        QVERIFY(eventually([&] {
            watched.states = 0;
            QTest::qWait(600);
            return watched.states == 0;
        }));
        watched.session.setSchedule({});
        QVERIFY(watched.waitForSweep());
    }

    void recordsThePastAndThePresentOnceEach()
    {
        const test::ScratchFolder folder;
        const auto path = folder.path() / "a.ibscope";
        Watched watched(smallSimulation({.headStart = 20s}));
        QVERIFY(watched.waitForSweep());
        const ReadItem item{watched.state->frame->topology()->localPort, AttributeId::PortCounters};
        watched.session.setWatches({{item}});
        watched.session.addMarker(Time::max(), "before");
        QVERIFY(watched.waitForSweep());
        watched.session.startRecording({.path = path});
        watched.session.addMarker(watched.newest() - 10s, "after");
        QVERIFY(eventually([&] { return watched.state->recordingTo == path; }) && watched.waitForSweep());

        Watched follower(fileAt(path));
        QVERIFY(follower.waitForSweep() && follower.waitForSweep());
        QVERIFY(follower.state->simulated && !follower.state->live);
        const Time end = watched.newest();
        watched.session.stopRecording();
        QVERIFY(eventually([&] { return follower.newest() >= end; }));

        const History& live = *watched.state->history;
        const History& recorded = *follower.state->history;
        QVERIFY(sentData(live, end).size() > 2);
        QVERIFY(sentData(recorded, end) == sentData(live, end));
        QVERIFY(recorded.readings(item, {.to = end - 100ms}).value() ==
                live.readings(item, {.to = end - 100ms}).value());
        QCOMPARE(std::ranges::count(recorded.events({}).value(), EventKind::Marker, &Event::kind), 2);
        QVERIFY(!follower.ask(ReadRequest{{item}}).readings.empty());
    }

    void tellsHowMuchOfThePastIsRecordedEvenWhilePaused()
    {
        const test::ScratchFolder folder;
        Watched watched(smallSimulation({.headStart = 20s}));
        QVERIFY(watched.waitForSweep());
        watched.session.setSchedule({.activity = Schedule::Activity::Requests});
        const Time seen = watched.newest();
        const auto path = folder.path() / "a.ibscope";
        watched.session.startRecording({.path = path});
        QVERIFY(eventually([&] { return watched.state->recordingTo == path && !watched.state->pastRecorded; }));
        QVERIFY(eventually([&] {
            const auto span = Recording::open(path).value()->span();
            return span && span->range.contains(seen);
        }));
    }

    void namesAStoppedRecordingUntilItIsComplete()
    {
        const test::ScratchFolder folder;
        Watched watched(smallSimulation({.headStart = 60s}));
        QVERIFY(watched.waitForSweep());
        const Time seen = watched.newest();
        const auto path = folder.path() / "a.ibscope";
        watched.session.startRecording({.path = path});
        watched.session.stopRecording();
        QVERIFY(!watched.ask(SurveyRequest{}).error); // by now the worker has seen both
        QVERIFY(watched.waitForSweep() && eventually([&] { return watched.state->recordingTo.empty(); }));
        QVERIFY(Recording::open(path).value()->span().value().range.contains(seen));
    }

    void endsACancelledRecordingWithoutAHole()
    {
        const test::ScratchFolder folder;
        Watched watched(smallSimulation({.headStart = 20s}));
        QVERIFY(watched.waitForSweep());
        const FramePtr frame = watched.state->frame;
        QVERIFY(watched.waitForSweep());
        const auto sweepsWritten = [&](const char* name, bool cancel) {
            const std::stop_source cancelled;
            if (cancel)
                cancelled.request_stop();
            RecordingJob({.path = folder.path() / name}, {}, watched.state->history, {frame->topology(), frame->time()},
                         cancelled.get_token(),
                         {.failed = [](const Error& error) { qFatal("%s", error.message.c_str()); }})
                .append(watched.state->frame->sweep());
            return sentData(*Recording::open(folder.path() / name).value()).size();
        };
        const std::size_t held = sentData(*watched.state->history, frame->sweep()->finished).size();
        QCOMPARE(sweepsWritten("whole", false), held + 1);
        QCOMPARE(sweepsWritten("cancelled", true), 0U);
    }

    void followsTheClockBothWaysAndKeepsItsPast()
    {
        const auto lead = std::make_shared<std::atomic<Duration>>(Duration::zero());
        SessionSettings settings = smallSimulation();
        settings.wallClock = [lead] { return lead->load(); };
        Watched watched(settings);
        QVERIFY(watched.waitForSweep());
        const std::vector<Sample> first = sentData(*watched.state->history);
        std::size_t steps = 0;
        for (const Duration set : {-3h, 5h, 1h}) {
            *lead = set;
            QVERIFY(eventually([&] {
                return std::chrono::abs(watched.newest() - (monotonicNow() + set)) < 30min &&
                       !watched.state->findingsPending;
            }));
            QVERIFY(watched.waitForSweep());
            QVERIFY(watched.state->verdict);
            const std::vector<Event> events = watched.state->history->events({}).value();
            QCOMPARE(static_cast<std::size_t>(std::ranges::count(events, EventKind::ClockStepped, &Event::kind)),
                     ++steps);
        }
        const std::vector<Sample> all = sentData(*watched.state->history);
        QCOMPARE(all.front(), (Sample{first.front().time - 3h - 4h, first.front().value, SampleState::Valid}));
        QVERIFY(std::ranges::is_sorted(all, {}, &Sample::time));
        QVERIFY(std::ranges::is_sorted(all, {}, &Sample::value));
    }

    void finishesTheRecordingAfterItIsGone()
    {
        const test::ScratchFolder folder;
        auto watched = std::make_unique<Watched>(smallSimulation({.headStart = 20s}));
        QVERIFY(watched->waitForSweep());
        const Time seen = watched->newest();
        watched->session.startRecording({.path = folder.path() / "a.ibscope"});
        watched.reset();
        QVERIFY(eventually(threadsHaveEnded));
        QVERIFY(Recording::open(folder.path() / "a.ibscope").value()->span().value().range.contains(seen));
    }

    void leavesAnExistingFileAndSweepsOn()
    {
        const test::ScratchFolder folder;
        Watched watched(smallSimulation());
        watched.session.startRecording({.path = folder.write("notes", "precious")});
        QVERIFY(eventually([&] { return !watched.errors.empty(); }));
        QVERIFY(watched.errors[0].kind == ErrorKind::FileExists && watched.state->recordingTo.empty());
        QCOMPARE(test::readFile(folder.path() / "notes"), "precious");
        QVERIFY(watched.waitForSweep());
    }

    void countsFromTheBaselineAndRenames()
    {
        Watched watched(smallSimulation({.headStart = 5s}));
        QVERIFY(watched.waitForSweep());
        const Time earlier = watched.newest();
        QVERIFY(watched.waitForSweep());
        watched.session.setBaseline(Time::max());
        QVERIFY(eventually([&] { return watched.state->frame->baseline() > earlier; }));
        watched.session.setBaseline(earlier);
        QVERIFY(eventually([&] { return watched.state->frame->baseline() == earlier; }));

        watched.session.setNames({{watched.state->frame->topology()->node(0).guid, "renamed"}});
        QVERIFY(eventually([&] { return watched.state->frame->topology()->node(0).name == "renamed"; }));
    }

    void findsAgainWhatHappenedSinceAnEarlierBaseline()
    {
        Watched watched(demoAfter(40s));
        const auto cableTroubleBefore = [&](Time time) {
            return std::ranges::any_of(watched.state->verdict->findings, [time](const Finding& finding) {
                return finding.kind == "bad-cable" && finding.since < time;
            });
        };
        QVERIFY(watched.waitForSweep());
        QVERIFY(eventually([&] { return cableTroubleBefore(watched.newest() - 5s); }));
        const Time before = watched.newest() - 5s;
        watched.session.setBaseline(Time::max());
        QVERIFY(eventually([&] { return !cableTroubleBefore(before); }));
        watched.session.setBaseline(watched.state->span->range.from);
        QVERIFY(eventually([&] { return cableTroubleBefore(before); }));
        QVERIFY(watched.waitForSweep() && cableTroubleBefore(before));
    }

    void saysWhileTheFindingsOfARecordingArePending()
    {
        const test::ScratchFolder folder;
        const auto file = folder.path() / "demo.ibscope";
        {
            Watched demo(demoAfter(30s));
            QVERIFY(demo.waitForSweep());
            QVERIFY(saveExcerpt(*demo.state->history, {}, {}, {.path = file}, {}));
        }
        Watched watched(fileAt(file));
        bool judgedTooSoon = false;
        bool hadFindings = false;
        connect(&watched.session, &Session::stateChanged, this, [&](const LiveStatePtr& state) {
            const bool none = !state->verdict || state->verdict->findings.empty();
            judgedTooSoon |= state->frame && none && (hadFindings || !state->findingsPending);
            hadFindings |= !none;
        });
        QVERIFY(eventually([&] { return watched.state->frame && !watched.state->findingsPending; }));
        const Time baseline = watched.newest() - 20s;
        watched.session.setBaseline(baseline);
        QVERIFY(eventually(
            [&] { return watched.state->frame->baseline() > baseline - 2s && !watched.state->findingsPending; }));
        QVERIFY(!judgedTooSoon);
    }

    void showsATopologyFile()
    {
        Watched watched(fileAt(test::smallTopologyPath()));
        QVERIFY(eventually([&] { return watched.state->status.phase == SourceStatus::Phase::Finished; }));
        QCOMPARE(watched.state->frame->topology()->nodes().size(), 11U);
        QVERIFY(!watched.state->live && watched.errors.empty());
    }

    void failsRequestsOnceTheSourceHas()
    {
        Watched watched(fileAt("/nonexistent/fabric"));
        QVERIFY(watched.ask(SurveyRequest{}).error);
        QCOMPARE(watched.errors.size(), 1U);
        QVERIFY(watched.errors[0].message.find("/nonexistent/fabric") != std::string::npos);
        QVERIFY(watched.ask(SurveyRequest{}).error);
    }

    void canBeReplacedAtAnyMoment()
    {
        constexpr unsigned batch = 20;
        const unsigned switches = test::countFromEnvironment("IBSCOPE_SWITCHES", 2 * batch);
        SourceSwitcher switcher;
        std::int64_t heap = 0;
        std::ptrdiff_t descriptors = 0;
        for (unsigned done = 1; done <= switches; ++done) {
            QVERIFY(switcher.switchSource());
            if (done % batch == 0 || done == switches)
                QVERIFY(switcher.close());
            if (done == batch) { // what is made once has been made by now
                heap = test::heapInUse();
                descriptors = test::descriptorsOpen();
            }
        }
        qInfo() << switches << "switches; the heap grew by" << test::heapInUse() - heap << "bytes";
        QCOMPARE_LT(test::heapInUse() - heap, 256 << 10);
        QCOMPARE(test::descriptorsOpen(), descriptors);
        QCOMPARE(waitpid(-1, nullptr, WNOHANG), -1);
    }
};

int main(int argc, char* argv[])
{
    if (argc == 2 && argv[1] == agentOption) {
        const auto simulate = [](const AdapterChoice&) { return simulateScenario("fat-tree:4", {}); };
        return serveClient({.openTransport = simulate}) ? 0 : 1;
    }
    const QCoreApplication application(argc, argv);
    SessionTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "sessiontest.moc"
