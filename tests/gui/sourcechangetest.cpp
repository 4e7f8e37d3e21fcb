// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/boards/boardmodel.h"
#include "gui/charts/plotlegend.h"
#include "gui/tables/smalltable.h"
#include "history/recording/recording.h"
#include "knownfabric.h"
#include "windowsteps.h"

#include <QCloseEvent>
#include <QMessageBox>
#include <QPushButton>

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

    QStringList m_asked;

private slots:
    void init() { m_asked.clear(); }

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

QTEST_MAIN(SourceChangeTest)
#include "sourcechangetest.moc"
