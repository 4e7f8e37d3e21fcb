// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/core/workspace/sourceopening.h"
#include "gui/export/exports.h"
#include "gui/ports/portsview.h"
#include "gui/tables/smalltable.h"
#include "gui/window/preferences.h"
#include "gui/window/source/sourcecontroller.h"
#include "support/ibsim.h"
#include "support/topologyshape.h"
#include "testregistry.h"
#include "windowsteps.h"

#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QMessageBox>
#include <QMimeData>
#include <QPointer>
#include <QProgressBar>
#include <QProgressDialog>
#include <QPushButton>
#include <QTextDocumentFragment>
#include <QToolButton>

#include <sys/stat.h>

#include <fstream>
#include <thread>

using namespace ibscope;
using namespace ibscope::test;

namespace {

std::string smallTopologyWith(const QString& from, const QString& to)
{
    return toQString(readFile(smallTopologyPath())).replace(from, to).toStdString();
}

void openThroughTheMenu(WindowFixture& fixture, const std::filesystem::path& file)
{
    fixture.answerFileDialog(file);
    fixture.press(Qt::Key_O, Qt::ControlModifier);
}

bool showsFile(WindowFixture& fixture, const std::filesystem::path& file)
{
    return fixture.workspace().session()->settings().source.file == file && fixture.workspace().frame();
}

QProgressDialog* shownProgress(WindowFixture& fixture)
{
    auto* dialog = fixture.window().findChild<QProgressDialog*>();
    return dialog && dialog->isVisible() ? dialog : nullptr;
}

} // namespace

class WindowFilesTest : public QObject {
    Q_OBJECT

private slots:
    void commandLineNeedsNoDisplay()
    {
        const auto ibscope = [](const Arguments& arguments) {
            return run({joined({programPath("ibscope")}, arguments),
                        {{"DISPLAY", ""}, {"WAYLAND_DISPLAY", ""}, {"QT_QPA_PLATFORM", ""}, {"LANGUAGE", "en"}}});
        };
        const Finished help = ibscope({"--help"});
        QCOMPARE(help.status, 0);
        QVERIFY(help.out.find("--demo") != std::string::npos && help.out.find("--history-budget") != std::string::npos);
        QVERIFY(ibscope({"--version"}).out.starts_with("ibscope "));
        for (const auto& [arguments, word] :
             std::vector<std::pair<Arguments, std::string>>{{{"--frobnicate"}, "--frobnicate"},
                                                            {{"--history-budget", "1"}, "16"},
                                                            {{"--threshold-file", "/no/such"}, "/no/such"},
                                                            {{"--demo", "a.topo"}, "a.topo"},
                                                            {{"--demo"}, "no display"}}) {
            const Finished refused = ibscope(arguments);
            QCOMPARE(refused.status, 2);
            QVERIFY2(refused.out.empty() && refused.err.find(word) != std::string::npos, refused.err.c_str());
        }
    }

    void withNoAdapterOpensTheDemoAndSaysSo()
    {
        if (!listAdapterPorts().empty())
            QSKIP("This host has an adapter.");
        WindowFixture fixture(std::vector<std::string>{});
        QVERIFY(fixture.waitForFrames(1));
        QVERIFY(fixture.workspace().state()->simulated);
        QVERIFY(fixture.text("problemBar"_q).contains("no InfiniBand adapter"_q));
        QVERIFY(fixture.window().windowTitle().contains("SIMULATED"_q));
        fixture.screenshot("no-adapter"_q);

        fixture.restart({"-C", "mlx5_0"});
        WAIT_FOR(!fixture.text("problemBar"_q).isEmpty());
        QVERIFY(!fixture.workspace().state()->simulated);
    }

    void aBadFileLeavesTheOpenSourceAlone()
    {
        WindowFixture fixture(smallSimulation());
        QVERIFY(fixture.waitForFrames(1));
        const HistoryPtr history = fixture.workspace().history();
        std::ofstream(fixture.path("<b>notes.txt")) << "Buy milk\n";
        openThroughTheMenu(fixture, fixture.path("<b>notes.txt"));
        WAIT_FOR(fixture.window().findChild<QMessageBox*>());
        auto* box = fixture.window().findChild<QMessageBox*>();
        QVERIFY(box->text().contains("<b>notes.txt"_q));
        QCOMPARE(box->textFormat(), Qt::PlainText);
        QVERIFY(fixture.workspace().history() == history);
    }

    void aSlowOpeningCanBeCancelledAndAFileIsReadOnce()
    {
        WindowFixture fixture(smallSimulation());
        QVERIFY(fixture.waitForFrames(1));
        const HistoryPtr history = fixture.workspace().history();
        // A pipe keeps its reader waiting, and gives its text only once.
        const auto startOpening = [&](const std::filesystem::path& pipe) {
            QCOMPARE(mkfifo(pipe.c_str(), 0600), 0);
            fixture.window().findChild<SourceController*>()->openFile(pipe);
            WAIT_FOR(shownProgress(fixture));
        };
        startOpening(fixture.path("first"));
        QTest::mouseClick(shownProgress(fixture)->findChild<QPushButton*>(), Qt::LeftButton);
        std::ofstream(fixture.path("first")) << readFile(smallTopologyPath());
        QVERIFY(fixture.waitForFrames(1));
        QVERIFY(!shownProgress(fixture));
        QVERIFY(fixture.workspace().history() == history);

        startOpening(fixture.path("second"));
        std::ofstream(fixture.path("second")) << readFile(smallTopologyPath());
        WAIT_FOR(showsFile(fixture, fixture.path("second")));
    }

    void theSourceIsNotReplacedUnderAnOpenDialog()
    {
        WindowFixture fixture(smallSimulation());
        QVERIFY(fixture.waitForFrames(1));
        fixture.window().findChild<SourceController*>()->openFile(smallTopologyPath());
        const auto* session = fixture.window().findChild<SourceOpening*>()->findChild<Session*>();
        bool ready = false;
        connect(session, &Session::stateChanged, this, [&](const LiveStatePtr& state) { ready |= !!state->frame; });
        QDialog dialog(&fixture.window());
        dialog.open();
        WAIT_FOR(ready);
        QVERIFY(fixture.workspace().state()->live);
        dialog.close();
        WAIT_FOR(showsFile(fixture, smallTopologyPath()));
    }

    void anExportShowsItsShareAndCancellingKeepsTheOldFile()
    {
        WindowFixture fixture(smallSimulation());
        const auto file = fixture.path("old.csv");
        std::ofstream(file) << "precious";
        writeInBackground(fixture.workspace(), &fixture.window(), file,
                          [](const TextSink& sink, const Progress& progress) {
                              progress(0.25);
                              Result<void> written;
                              while ((written = sink("row\n")))
                                  std::this_thread::sleep_for(std::chrono::milliseconds(5));
                              return written;
                          });
        WAIT_FOR(shownProgress(fixture) && shownProgress(fixture)->value() > 0);
        const QPointer dialog = shownProgress(fixture);
        QCOMPARE(dialog->value() * 4, dialog->maximum());
        QTest::mouseClick(dialog->findChild<QPushButton*>(), Qt::LeftButton);
        WAIT_FOR(!dialog);
        QCOMPARE(readFile(file), "precious");
        for (const auto& entry : std::filesystem::directory_iterator(file.parent_path()))
            QVERIFY(entry.path().extension() != ".part");
        QVERIFY(!fixture.window().findChild<QMessageBox*>());
    }

    void givesNoVerdictBeforeTheFindingsAreWorkedOut()
    {
        WindowFixture fixture(smallSimulation());
        QVERIFY(waitForPresent(fixture));
        const auto file = fixture.path("a.ibscope");
        QCOMPARE(runCli({"record", file, "--simulate", "fat-tree:16", "--fast", "--sweeps", "5"}).status, 0);
        const QString working = "Working out the findings…"_q;
        // Until the findings of another time have been fetched, those on show must not pass for them.
        fixture.workspace().setCursor(fixture.workspace().present() - std::chrono::seconds(5));
        WAIT_FOR(fixture.text("coverage"_q).startsWith(u"At "));
        emit fixture.workspace().cursorChanged();
        WAIT_FOR(fixture.text("verdict"_q) == working);
        fixture.workspace().setCursor(fixture.workspace().present() - std::chrono::seconds(6));
        WAIT_FOR(fixture.text("verdict"_q) == "No problems found"_q);

        fixture.workspace().open({.source = {.kind = SourceSpec::Kind::File, .file = file}});
        WAIT_FOR(fixture.workspace().frame() && !fixture.workspace().state()->findingsPending);
        LiveState state = *fixture.workspace().state();
        state.findingsPending = true;
        emit fixture.workspace().session()->stateChanged(std::make_shared<const LiveState>(state));
        WAIT_FOR(fixture.text("verdict"_q) == working);
    }

    void anAuditShowsItsShareAndCancellingKeepsWhatWasRead()
    {
        WindowFixture fixture({"--simulate", "fat-tree:1024"});
        QVERIFY(fixture.waitForTopology());
        const auto* bar = fixture.find<QProgressBar>("Reading the fabric's congestion settings"_q);
        const auto devicesRead = [&] {
            const Readings read = fixture.workspace()
                                      .history()
                                      ->readingsAt({noPort, AttributeId::CaCongestionSetting}, Time::max())
                                      .value();
            return std::pair(std::ranges::count(read, SampleState::NoReply, &Reading::state), read.size());
        };
        auto* cancel = fixture.find<QPushButton>("auditCancel"_q);
        connect(bar, &QProgressBar::valueChanged, cancel, [cancel](int parts) {
            if (parts == 1)
                cancel->click();
        });
        fixture.action("Audit Congestion Control"_q)->trigger();
        WAIT_FOR(!fixture.text("auditStatus"_q).isEmpty() && !bar->isVisible() && bar->value() > 0);
        QVERIFY(bar->maximum() > 1);
        QCOMPARE(devicesRead().first, 0);
        QVERIFY(devicesRead().second > 0);
    }

    void cancellingADiffLeavesTheDialogUsable()
    {
        WindowFixture fixture({smallTopologyPath().string()});
        QVERIFY(fixture.waitForTopology());
        QCOMPARE(mkfifo(fixture.path("slow").c_str(), 0600), 0);
        fixture.action("Compare Fabrics"_q)->trigger();
        const auto compareWith = [&](const std::filesystem::path& file) {
            auto* field = fixture.find<QLineEdit>("Before: file"_q);
            field->setText(pathText(file));
            emit field->editingFinished();
        };
        compareWith(fixture.path("slow"));
        auto* cancel = fixture.find<QPushButton>("diffCancel"_q);
        QVERIFY(cancel->isVisible());
        cancel->click();
        std::ofstream(fixture.path("slow")) << readFile(smallTopologyPath());
        const auto* table = fixture.find<SmallTable>("Fabric differences"_q);
        QCOMPARE(table->emptyText(), "Cancelled."_q);
        QVERIFY(!cancel->isVisible());
        compareWith(smallTopologyPath());
        WAIT_FOR(table->emptyText() == "No differences."_q);
    }

    void opensADroppedTopologyAndReportsItsBadLines()
    {
        WindowFixture fixture(smallSimulation());
        QVERIFY(fixture.waitForFrames(1));
        fixture.search("leaf01:1"_q);
        WAIT_FOR(!fixture.workspace().selection().empty());
        const auto file = fixture.path("site.topo");
        std::ofstream(file) << smallTopologyWith("vendid=0x2c9\ndevid=0xcf08"_q,
                                                 "[what is this\nvendid=0x2c9\ndevid=0xcf08"_q);
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(pathText(file))});
        QDragEnterEvent enter({600, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop({600, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(&fixture.window(), &enter);
        QApplication::sendEvent(&fixture.window(), &drop);
        WAIT_FOR(showsFile(fixture, file) && fixture.text("warningBar"_q).contains("site.topo"_q));
        QVERIFY(fixture.workspace().selection().empty());
        QVERIFY(!fixture.action("Record"_q)->isEnabled());

        fixture.showPage("Ports"_q);
        const auto* view = fixture.find<PortsView>("portsTable"_q);
        WAIT_FOR(view->model()->rowCount() == 28);
        QCOMPARE(cellText(*view, "gpu001 mlx5_0"_q, "Sent"_q), missingText());
        fixture.screenshot("topology-file"_q);
        auto* recent = fixture.find<QMenu>("recentFiles"_q);
        emit recent->aboutToShow();
        QCOMPARE(recent->actions().first()->text(), pathText(file));
    }

    void hostileNamesStayText()
    {
        const QString name = "=cmd()<img src=x><b>&amp; %1"_q;
        const ScratchFolder folder;
        WindowFixture fixture({"--simulate", folder.write("evil.topo", smallTopologyWith("leaf1"_q, name)).string(),
                               "--head-start", "5s"});
        QVERIFY(waitForPresent(fixture));
        const PortIndex port = fixture.selectPort(name, 2);
        const QString portName = name + " port 2"_q;
        fixture.showPanel("Properties"_q);
        WAIT_FOR(fixture.text("detailsTitle"_q) == portName);
        const auto asShown = [](const QString& markup) {
            return QTextDocumentFragment::fromHtml(markup).toPlainText();
        };
        const FabricTreeModel& tree = fixture.find<FabricTree>("fabricTree"_q)->fabric();
        WAIT_FOR(tree.indexOfPort(port).isValid());
        QVERIFY(asShown(tree.indexOfPort(port).data(Qt::ToolTipRole).toString()).startsWith(portName));
        QVERIFY(asShown(tree.indexOfPort(port).parent().data(Qt::ToolTipRole).toString()).startsWith(name));

        fixture.workspace().select(Selection::ofPort(fixture.workspace().topology()->port(port).peer));
        WAIT_FOR(asShown(fixture.find<QToolButton>("detailsPeer"_q)->toolTip()) == "Peer: "_q + portName);
        fixture.workspace().select(Selection::ofPort(port));
        fixture.search(name + "x"_q);
        WAIT_FOR(fixture.text("noticeBar"_q).contains(name));
        for (const QLabel* label : fixture.window().findChildren<QLabel*>())
            QVERIFY2(!label->text().contains("<img"_q) || label->textFormat() == Qt::PlainText,
                     qPrintable(label->text()));

        fixture.showPage("Ports"_q);
        auto* view = fixture.find<PortsView>("portsTable"_q);
        WAIT_FOR(view->model()->rowCount() == 28);
        fixture.answerFileDialog(fixture.path("ports.csv"));
        fixture.chooseFromContextMenu(view->viewport(), {20, 8}, "Export Table"_q);
        WAIT_FOR(std::filesystem::exists(fixture.path("ports.csv")));
        const std::string csv = readFile(fixture.path("ports.csv"));
        QVERIFY(csv.find("=cmd()") != std::string::npos);
        QVERIFY(csv.find(",=cmd") == std::string::npos && csv.find(",\"=cmd") == std::string::npos);
    }

    void renamesANodeAndSavesTheMap()
    {
        WindowFixture fixture({smallTopologyPath().string()});
        QVERIFY(fixture.waitForTopology());
        const NodeIndex node = fixture.node("leaf2"_q);
        fixture.workspace().select(Selection::ofNode(node));
        typeAndAccept(fixture, "rack 12 top"_q);
        fixture.press(Qt::Key_F2);
        WAIT_FOR(fixture.find<FabricTree>("fabricTree"_q)->fabric().indexOfNode(node).data() == "rack 12 top"_q);
        fixture.answerFileDialog(fixture.path("names"));
        fixture.action("Save Name Map"_q)->trigger();
        WAIT_FOR(fixture.text("noticeBar"_q).startsWith("Saved"_q));
        QVERIFY(readFile(fixture.path("names")).find("0x0002c90000000200 \"rack 12 top\"") != std::string::npos);

        fixture.restart({smallTopologyPath().string()});
        QVERIFY(fixture.waitForTopology());
        WAIT_FOR(fixture.workspace().topology()->node(node).name == "rack 12 top");
        QVERIFY(Preferences::load().nameMapFile.isEmpty());
    }

    void recordsSavesAnExcerptAndOpensBoth()
    {
        WindowFixture fixture(smallSimulation());
        QVERIFY(waitForPresent(fixture));
        Workspace& workspace = fixture.workspace();
        const PortIndex port = fixture.selectPort("leaf01"_q, 1);
        const PortIndex other = fixture.port("leaf01"_q, 2);
        const std::vector<Sample> live = workspace.history()->samples({port, Counter::XmitData}, {}).value();
        const auto whole = fixture.path("whole.ibscope");
        fixture.answerFileDialog(whole);
        fixture.press(Qt::Key_R, Qt::ControlModifier);
        WAIT_FOR(fixture.text("statusRecording"_q).contains("whole.ibscope"_q));
        QVERIFY(fixture.waitForFrames(1));
        fixture.press(Qt::Key_R, Qt::ControlModifier);
        WAIT_FOR(fixture.text("statusRecording"_q).isEmpty());

        const auto part = fixture.path("part.ibscope");
        workspace.setRange(
            {live[10].time - std::chrono::milliseconds(500), live[19].time + std::chrono::milliseconds(500)});
        fixture.answerFileDialog(
            part, [](QDialog& dialog) { pick(dialog.findChild<QComboBox*>("excerptPorts"_q), "The selected"_q); });
        fixture.press(Qt::Key_S, Qt::ControlModifier | Qt::ShiftModifier);
        WAIT_FOR(fixture.text("noticeBar"_q).contains("part.ibscope"_q));

        openThroughTheMenu(fixture, whole);
        WAIT_FOR(showsFile(fixture, whole) && workspace.present() >= live.back().time);
        QVERIFY(workspace.history()->samples({port, Counter::XmitData}, {.to = live.back().time}).value() == live);
        QVERIFY(fixture.find<QToolButton>("sourceBadge"_q)->text().startsWith("SIMULATED"_q));
        fixture.search("leaf01:1"_q);
        WAIT_FOR(fixture.find<TimeChart>("trafficChart"_q)->pointCount() > 0);

        openThroughTheMenu(fixture, part);
        WAIT_FOR(showsFile(fixture, part));
        QVERIFY(workspace.history()->samples({port, Counter::XmitData}, {}).value() ==
                std::vector(live.begin() + 10, live.begin() + 20));
        QVERIFY(!hasValue(workspace.frame()->sample(other, Counter::XmitData).state));
    }

    void aSavedTopologyOpensAgain()
    {
        WindowFixture fixture(smallSimulation());
        QVERIFY(fixture.waitForFrames(1));
        const TopologyPtr live = fixture.workspace().topology();
        const auto file = fixture.path("accepted.topo");
        fixture.answerFileDialog(file);
        fixture.action("Save Topology"_q)->trigger();
        WAIT_FOR(std::filesystem::exists(file));
        openThroughTheMenu(fixture, file);
        WAIT_FOR(showsFile(fixture, file));
        QCOMPARE(differenceBetween(*live, *fixture.workspace().topology()), "");
    }

    void neverOverwritesUnasked()
    {
        WindowFixture fixture(smallSimulation());
        QVERIFY(fixture.waitForFrames(1));
        std::ofstream(fixture.path("old.ibscope")) << "precious";
        bool asked = false;
        // Typed without its suffix, which the dialog adds.
        fixture.answerFileDialog(fixture.path("old"), [&](QDialog& files) {
            fixture.answerDialog([&](QDialog& question) {
                asked = qobject_cast<QMessageBox*>(&question) != nullptr;
                question.reject();
                QTimer::singleShot(0, &files, &QDialog::reject);
            });
        });
        fixture.press(Qt::Key_R, Qt::ControlModifier);
        QVERIFY(fixture.waitForFrames(1));
        QVERIFY(asked);
        QCOMPARE(readFile(fixture.path("old.ibscope")), "precious");
    }

    void preferencesReachTheNextSource()
    {
        WindowFixture fixture(smallSimulation());
        std::ofstream(fixture.path("thresholds")) << "SymbolErrorCounter=10\n";
        fixture.answerDialog([&](QDialog& dialog) {
            dialog.findChild<QWidget*>("historyBudget"_q)->setProperty("value", 64);
            QTest::keyClicks(dialog.findChild<QLineEdit*>("thresholdsFile"_q), pathText(fixture.path("thresholds")));
            QTest::keyClick(&dialog, Qt::Key_Return);
        });
        fixture.action("Preferences"_q)->trigger();
        WAIT_FOR(Preferences::load().historyMebibytes == 64);
        fixture.restart(smallSimulation());
        const SessionSettings& settings = fixture.workspace().session()->settings();
        QCOMPARE(settings.historyBudget, std::size_t{64} << 20);
        QCOMPARE(settings.thresholds.growth.at(Counter::SymbolErrors), 10U);

        std::ofstream(fixture.path("keys")) << "0x1234\n";
        typeAndAccept(fixture, pathText(fixture.path("keys")));
        fixture.action("Key Files"_q)->trigger();
        WAIT_FOR(fixture.workspace().session()->settings().source.poller.keys.management.forAll == 0x1234);
    }
};

const bool windowFilesTestRegistered = ibscope::test::registerTest<WindowFilesTest>("windowfiles");

#include "windowfilestest.moc"
