// SPDX-License-Identifier: GPL-3.0-or-later
#include "session/session.h"

#include "support/ibsim.h"

#include <QTest>
#include <QThread>

#include <algorithm>
#include <thread>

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
    return history.samples({history.topologyAt(until)->localPort, Counter::XmitData}, {.to = until});
}

bool threadsHaveEnded()
{
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    return QCoreApplication::instance()->findChildren<QThread*>().isEmpty();
}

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
        QVERIFY(watched.state->history->readingsAt(item, Time::max()) == response.readings);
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
        watched.session.addMarker(Time::max(), "after");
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
        QVERIFY(recorded.readings(item, {.to = end - 100ms}) == live.readings(item, {.to = end - 100ms}));
        QCOMPARE(std::ranges::count(recorded.events({}), EventKind::Marker, &Event::kind), 2);
        QVERIFY(!follower.ask(ReadRequest{{item}}).readings.empty());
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
        for (int round = 0; round < 20; ++round) {
            const Watched watched(smallSimulation({.fast = true}));
            QTest::qWait(round);
        }
        QVERIFY(eventually(threadsHaveEnded));
    }
};

QTEST_GUILESS_MAIN(SessionTest)
#include "sessiontest.moc"
