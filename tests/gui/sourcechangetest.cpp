// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/boards/boardmodel.h"
#include "gui/charts/plotlegend.h"
#include "gui/overview/acknowledgements.h"
#include "gui/tables/smalltable.h"
#include "gui/window/preferences.h"
#include "gui/window/source/recentsources.h"
#include "gui/window/source/sourcecontroller.h"
#include "history/recording/recording.h"
#include "knownfabric.h"
#include "testregistry.h"
#include "windowsteps.h"

#include <QCloseEvent>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>
#include <QScopeGuard>
#include <QSettings>
#include <QTreeWidget>

#include <csignal>
#include <fstream>

using namespace ibscope;
using namespace ibscope::test;
using namespace std::chrono_literals;

/// What is kept, dropped and asked when a source is opened or left.
class SourceChangeTest : public QObject {
    Q_OBJECT

    static std::vector<std::string> simulationOf(const char* history)
    {
        return {"--simulate", "fat-tree:4", "--interval", "30s", "--head-start", history};
    }

    static void openFile(WindowFixture& fixture, const std::filesystem::path& file)
    {
        fixture.answerFileDialog(file);
        fixture.action("Open File"_q)->trigger();
        WAIT_FOR(fixture.workspace().session()->settings().source.file == file && fixture.workspace().frame());
    }

    static void waitForHistory(WindowFixture& fixture, Duration length)
    {
        const Workspace& workspace = fixture.workspace();
        WAIT_FOR(workspace.state()->span && workspace.present() - workspace.state()->span->range.from >= length);
    }

    /// No real fabric has hours of history in a test, so every state of the simulation is passed off as one's.
    static void passOffAsReal(WindowFixture& fixture)
    {
        Workspace& workspace = fixture.workspace();
        const auto disguise = [&workspace] {
            LiveState state = *workspace.state();
            if (std::exchange(state.simulated, false))
                emit workspace.session()->stateChanged(std::make_shared<const LiveState>(state));
        };
        connect(workspace.session(), &Session::stateChanged, &workspace, disguise);
        disguise();
    }

    void answer(WindowFixture& fixture, QMessageBox::StandardButton button, const std::function<void()>& then = {})
    {
        fixture.answerDialog([this, button, then](QDialog& dialog) {
            auto& question = dynamic_cast<QMessageBox&>(dialog);
            m_asked << question.text();
            if (then)
                then();
            question.button(button)->click();
        });
    }

    static QStringList recentTitles()
    {
        QSettings().sync();
        QStringList titles;
        std::ranges::transform(recentSources(), std::back_inserter(titles), sourceTitle);
        return titles;
    }

    static bool hasFinding(WindowFixture& fixture, std::string_view kind)
    {
        return std::ranges::any_of(*fixture.workspace().findings(), [kind](const Finding& finding) {
            return finding.kind == kind && finding.severity != Severity::Info;
        });
    }

    QStringList m_asked;

private slots:
    void init() { m_asked.clear(); }

    void aRecentSourceOpensInANewWindowOrInThisOne()
    {
        const ScratchFolder folder;
        const auto file = folder.write("--a b.topo", readFile(sourcePath("tests/fixtures/small.topo")));
        WindowFixture fixture({file});
        QVERIFY(fixture.waitForTopology());
        std::ofstream(fixture.path("keys")) << "0x1234\n";
        fixture.restart({"--simulate", "fat-tree:4", "--m-key-file", fixture.path("keys")});
        QVERIFY(fixture.waitForTopology());
        QCOMPARE(recentTitles(), QStringList({"fat-tree:4"_q, pathText(file)}));

        qint64 other = 0;
        const auto endOther = qScopeGuard([&other] {
            if (other > 0)
                ::kill(pid_t(other), SIGKILL);
        });
        connect(fixture.window().findChild<SourceController*>(), &SourceController::windowStarted, this,
                [&other](qint64 id) { other = id; });
        const Session* session = fixture.workspace().session();
        fixture.press(Qt::Key_N, Qt::ControlModifier);
        auto* list = fixture.find<QTreeWidget>("recentSources"_q);
        QTest::keyClick(list, Qt::Key_Down);
        QTest::keyClick(list, Qt::Key_Return);
        QVERIFY(other > 0);
        // The other window notes its source once it shows the fabric.
        WAIT_FOR(recentTitles().first() == pathText(file));
        QCOMPARE(readFile(fmt::format("/proc/{}/cmdline", other)),
                 programPath("ibscope") + '\0' + "--open=" + file.string() + '\0');
        QVERIFY(fixture.workspace().session() == session && fixture.waitForFrames(1));

        rememberSource({.kind = SourceSpec::Kind::Simulation, .simulate = "fat-tree:2"});
        fixture.press(Qt::Key_N, Qt::ControlModifier | Qt::ShiftModifier);
        QTest::keyClick(fixture.find<QTreeWidget>("recentSources"_q), Qt::Key_Return);
        WAIT_FOR(fixture.workspace().session()->settings().source.simulate == "fat-tree:2");
        QCOMPARE(fixture.workspace().session()->settings().source.poller.keys.management.forAll, 0U);

        fixture.press(Qt::Key_N, Qt::ControlModifier | Qt::ShiftModifier);
        QTest::mouseClick(fixture.find<QPushButton>("forgetSource"_q), Qt::LeftButton);
        QCOMPARE(recentTitles(), QStringList({pathText(file), "fat-tree:4"_q}));
    }

    void anAcknowledgementStaysWithItsFabric()
    {
        const ScratchFolder folder;
        const auto first = sourcePath("tests/fixtures/small.topo");
        const auto second =
            folder.write("other.topo", toQString(readFile(first)).replace("2c900"_q, "2c977"_q).toStdString());
        Finding finding;
        finding.id = "an-id-without-a-guid";
        WindowFixture fixture({first});
        QVERIFY(fixture.waitForTopology());
        Acknowledgements followed(fixture.workspace());
        followed.add(finding);
        for (const auto& file : {second, first}) {
            openFile(fixture, file);
            followed.follow(fixture.workspace());
            QCOMPARE(followed.covers(finding, Time::max()), file == first);
        }
    }

    void theSettingsOfTheFirstReleaseOpen()
    {
        WindowFixture fixture(smallSimulation());
        QVERIFY(fixture.waitForTopology());
        fixture.window().close();
        QSettings settings;
        settings.clear();
        settings.setValue("files/recent", QStringList{"/data/night.ibscope"_q});
        settings.setValue("connect/recent", QVariantList{QVariantMap{{"host"_q, "mgmt1"_q},
                                                                     {"command"_q, "sudo -n ibscope-agent"_q},
                                                                     {"adapter"_q, "mlx5_1"_q},
                                                                     {"port"_q, 2}}});
        settings.setValue("overview/acknowledged", QStringList{"link-down:0x1/2 1 5"_q});
        settings.setValue("historyMebibytes", 64);
        QCOMPARE(recentTitles(),
                 QStringList({"mgmt1, sudo -n ibscope-agent, mlx5_1, port 2"_q, "/data/night.ibscope"_q}));
        fixture.restart(smallSimulation());
        QVERIFY(fixture.waitForTopology());
        QCOMPARE(recentTitles().size(), 3);
        QCOMPARE(fixture.workspace().session()->settings().historyBudget, std::size_t{64} << 20);
        Finding finding;
        finding.id = "link-down:0x1/2";
        QVERIFY(Acknowledgements(fixture.workspace()).covers(finding, Time::max()));
    }

    void aThresholdInPreferencesHoldsAtOnceAndAfterARestart_data()
    {
        QTest::addColumn<bool>("live");
        QTest::newRow("simulation") << true;
        QTest::newRow("recording") << false;
    }

    void aThresholdInPreferencesHoldsAtOnceAndAfterARestart()
    {
        QFETCH(const bool, live);
        const ScratchFolder folder;
        writeKnownRecording(folder.path() / "known.ibscope");
        const auto arguments = live ? smallSimulation() : std::vector{(folder.path() / "known.ibscope").string()};
        WindowFixture fixture(arguments);
        WAIT_FOR(fixture.workspace().verdict() && fixture.workspace().verdict()->watch.longEnough);
        QVERIFY(!hasFinding(fixture, "threshold"));
        QString refusal;
        fixture.answerDialog([&](QDialog& dialog) {
            QTest::mouseClick(dialog.findChild<QPushButton*>("addThreshold"_q), Qt::LeftButton);
            WAIT_FOR(QApplication::activeModalWidget() != &dialog);
            QWidget* search = QApplication::activeModalWidget()->findChild<QLineEdit*>();
            QTest::keyClicks(search, toQString(metricOf(Figure::XmitLoad).key));
            QTest::keyClick(search, Qt::Key_Return);
            WAIT_FOR(dialog.findChild<QLineEdit*>("thresholdValue"_q));
            auto* value = dialog.findChild<QLineEdit*>("thresholdValue"_q);
            QTest::keyClick(value, Qt::Key_Return);
            refusal = dialog.findChild<QWidget*>("dialogProblem"_q)->property("text").toString();
            QTest::keyClicks(value, "0.5%"_q);
            QTest::keyClick(value, Qt::Key_Return);
        });
        fixture.action("Preferences"_q)->trigger();
        QVERIFY(refusal.contains("takes a number"_q));
        WAIT_FOR(hasFinding(fixture, "threshold"));
        QCOMPARE(fixture.workspace().session()->settings().thresholds.limits.at(0).value, 0.005);

        fixture.restart(arguments);
        WAIT_FOR(hasFinding(fixture, "threshold"));
        QString shown;
        fixture.answerDialog([&](QDialog& dialog) {
            shown = dialog.findChild<QLineEdit*>("thresholdValue"_q)->text();
            QTest::mouseClick(dialog.findChild<QWidget*>("removeThreshold"_q), Qt::LeftButton);
            QTest::keyClick(&dialog, Qt::Key_Return);
        });
        fixture.action("Preferences"_q)->trigger();
        QCOMPARE(shown, "0.5"_q);
        WAIT_FOR(Preferences::load().thresholds.isEmpty() && !hasFinding(fixture, "threshold"));
    }

    void anotherFabricGetsItsOwnComparisonAndColumns()
    {
        const ScratchFolder folder;
        std::string text = readFile(sourcePath("tests/fixtures/small.topo"));
        text.replace(text.find("\"leaf2\" base"), 7, "\"MF0;a-switch-with-a-very-long-name:MQM9700/U1\"");
        writeKnownRecording(folder.path() / "known.ibscope");
        WindowFixture fixture({folder.write("long.topo", text)});
        QVERIFY(fixture.waitForTopology());
        auto* tree = fixture.find<FabricTree>("fabricTree"_q);
        const BoardModel& compared = *fixture.window().findChild<BoardModel*>();
        emit fixture.workspace().compareRequested({fixture.port("leaf1"_q, 1), fixture.port("leaf1"_q, 2)});
        WAIT_FOR(tree->isColumnHidden(FabricTreeModel::LoadColumn) && compared.entries().size() == 2);
        WAIT_FOR(tree->fabric().layout());
        const int wide = tree->columnWidth(FabricTreeModel::NameColumn);

        openFile(fixture, folder.path() / "known.ibscope");
        QVERIFY(compared.entries().empty());
        WAIT_FOR(!tree->isColumnHidden(FabricTreeModel::LoadColumn) &&
                 !tree->isColumnHidden(FabricTreeModel::PeerColumn) &&
                 tree->columnWidth(FabricTreeModel::NameColumn) < wide);

        // The same fabric at another time keeps its comparison.
        emit fixture.workspace().compareRequested({fixture.port("leaf01"_q, 3), fixture.port("leaf01"_q, 4)});
        writeKnownRecording(folder.path() / "again.ibscope");
        openFile(fixture, folder.path() / "again.ibscope");
        QCOMPARE(std::ranges::count_if(compared.entries(), &CompareEntry::isOwn), 2);
    }

    void theRealDumpShowsItsNarrowErrorsAndNoLackOfReplies()
    {
        const std::filesystem::path samples = qEnvironmentVariable("IBSCOPE_SAMPLES").toStdString();
        if (samples.empty())
            QSKIP("IBSCOPE_SAMPLES is not set.");
        WindowFixture fixture({samples / "ibdiagnet/ndr-ibdiagnet2.db_csv"});
        WAIT_FOR(fixture.workspace().state()->status.phase == SourceStatus::Phase::Finished);
        const Frame& frame = *fixture.workspace().frame();
        std::vector<PortIndex> disagreeing;
        for (PortIndex port = 0; port < frame.topology()->ports().size(); ++port) {
            if (widthsDifferIn(frame, port, Counter::SymbolErrors))
                disagreeing.push_back(port);
        }
        QCOMPARE(disagreeing.size(), 14U);
        fixture.workspace().select(Selection::ofPort(disagreeing.front()));
        fixture.showPanel("Counters"_q);
        const SmallTable& counters = *fixture.find<SmallTable>("countersTable"_q);
        WAIT_FOR(cellText(counters, "SymbolErrorCounter"_q, "State"_q).endsWith("widths differ"_q));
        fixture.showPanel("Charts"_q);
        const TimeChart& traffic = *fixture.find<TimeChart>("trafficChart"_q);
        WAIT_FOR(traffic.isLoaded() && !traffic.series().empty());
        QVERIFY(!traffic.plot().key().marks().contains(Mark::NoReply));
    }

    void propertiesFindOutTheFecModeOfBothEnds()
    {
        WindowFixture fixture({"--demo", "--head-start", "0"});
        QVERIFY(fixture.waitForFrames());
        fixture.selectPort("leaf02"_q, 33);
        fixture.showPanel("Properties"_q);
        for (const QString& end : {"This end"_q, "Peer"_q})
            WAIT_FOR(cellText(*fixture.find<SmallTable>("propertiesTable"_q), "Reed-Solomon FEC"_q, end) == "on"_q);
    }

    void leavingALongHistoryOffersToSaveIt()
    {
        WindowFixture fixture(simulationOf("2h"));
        waitForHistory(fixture, 119min);
        passOffAsReal(fixture);
        answer(fixture, QMessageBox::Cancel);
        fixture.press(Qt::Key_Q, Qt::ControlModifier);
        answer(fixture, QMessageBox::Cancel);
        fixture.action("Simulated Demo"_q)->trigger();
        // As the window manager sends it for the close button.
        answer(fixture, QMessageBox::Cancel);
        QCloseEvent close;
        QSpontaneKeyEvent::setSpontaneous(&close);
        qApp->notify(&fixture.window(), &close);
        WAIT_FOR(m_asked.size() == 3);
        QVERIFY(fixture.window().isVisible());
        QCOMPARE(fixture.workspace().session()->settings().source.simulate, "fat-tree:4");

        const auto file = fixture.path("kept.ibscope");
        answer(fixture, QMessageBox::Save, [&] { fixture.answerFileDialog(file); });
        fixture.press(Qt::Key_Q, Qt::ControlModifier);
        WAIT_FOR(!fixture.window().isVisible());
        const TimeRange kept = Recording::open(file).value()->span().value().range;
        QVERIFY(kept.to - kept.from >= 119min);
        QVERIFY(fixture.workspace().unsavedHistory() < 10min);
    }

    void nothingIsAskedWhereNothingOfWorthIsLost_data()
    {
        QTest::addColumn<QString>("situation");
        for (const char* situation : {"simulation", "short history", "recording", "logout"})
            QTest::newRow(situation) << QString::fromUtf8(situation);
    }

    void nothingIsAskedWhereNothingOfWorthIsLost()
    {
        QFETCH(QString, situation);
        const bool brief = situation == u"short history";
        WindowFixture fixture(simulationOf(brief ? "5m" : "20m"));
        waitForHistory(fixture, brief ? 4min : 19min);
        if (situation != u"simulation")
            passOffAsReal(fixture);
        if (situation == u"recording") {
            fixture.workspace().session()->startRecording({.path = fixture.path("running.ibscope")});
            WAIT_FOR(!fixture.workspace().state()->recordingTo.empty());
        }
        answer(fixture, QMessageBox::Cancel);
        if (situation == u"logout") {
            // What Qt makes of a session manager's order to end.
            QEvent quit(QEvent::Quit);
            QCoreApplication::sendEvent(qApp, &quit);
        } else {
            fixture.action("Quit"_q)->trigger();
        }
        QVERIFY(m_asked.isEmpty() && !fixture.window().isVisible());
    }
};

const bool sourceChangeTestRegistered = ibscope::test::registerTest<SourceChangeTest>("sourcechange");

#include "sourcechangetest.moc"
