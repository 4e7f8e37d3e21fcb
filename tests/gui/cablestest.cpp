// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/cables/listview.h"
#include "gui/charts/categorical/barchart.h"
#include "gui/map/frontpanel.h"
#include "history/recording/recording.h"
#include "support/watchedfabric.h"
#include "testregistry.h"
#include "windowsteps.h"

#include <QCheckBox>
#include <QClipboard>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QMessageBox>
#include <QPushButton>
#include <QToolButton>

using namespace ibscope;
using namespace ibscope::test;
using namespace std::chrono_literals;

class CablesTest : public QObject {
    Q_OBJECT

    static constexpr auto markup = "<b>A&B</b>";

    ScratchFolder m_folder;
    std::unique_ptr<WindowFixture> m_fixture;
    /// Before the light failed and the link went down.
    Time m_healthy;

    Workspace& workspace() { return m_fixture->workspace(); }

    [[nodiscard]] bool open(const std::filesystem::path& file = {})
    {
        m_fixture = std::make_unique<WindowFixture>(
            std::vector{(file.empty() ? m_folder.path() / "cables.ibscope" : file).string()});
        return m_fixture->waitForTopology();
    }

    ListView* showList(const QString& name)
    {
        auto* tabs = m_fixture->showPage("Cables"_q)->findChild<QTabBar*>();
        QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(name == u"Cables" ? 0 : 1).center());
        return m_fixture->find<ListView>(name);
    }

    static int rowsOf(const QAbstractItemView* view) { return view->model()->rowCount(); }
    static QString firstCell(const QAbstractItemView* view, int row = 0)
    {
        return view->model()->index(row, 0).data().toString();
    }

    static void filter(const ListView* view, const QString& text)
    {
        auto* field = view->parentWidget()->findChild<QLineEdit*>();
        field->clear();
        QTest::keyClicks(field, text);
    }

    static void clickHeader(const ListView* view, int column)
    {
        const QHeaderView* header = view->horizontalHeader();
        QTest::mouseClick(header->viewport(), Qt::LeftButton, {}, {header->sectionViewportPosition(column) + 20, 8});
    }

    void copyFromTab(const QString& entry)
    {
        QGuiApplication::clipboard()->clear();
        QMenu* menu = m_fixture->showPanel("Cable"_q)->findChild<QToolButton*>()->menu();
        menu->popup({});
        const QList<QAction*> actions = menu->actions();
        const auto action = std::ranges::find_if(actions, [&](auto* each) { return each->text().contains(entry); });
        QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(*action).center());
        m_fixture->window().activateWindow();
    }

    /// The simulated light wavers a little.
    static bool isWeakLight(const QString& text) { return std::abs(text.section(u' ', 0, 0).toDouble() + 21) < 0.2; }

    static QString clipboard() { return QGuiApplication::clipboard()->text(); }

private slots:
    /// Two leaves with four hosts and three uplinks each, on Quantum-2.
    void initTestCase()
    {
        Topology topology = sim::buildFatTree({.spines = 3, .hostsPerLeaf = 4});
        for (NodeIndex node = 0; node < topology.nodes().size(); ++node) {
            if (topology.node(node).isSwitch())
                topology.addNode(topology.node(node).guid, NodeType::Switch, 64);
        }
        WatchedFabric run(SimulatedFabric::fromTopology(std::move(topology)).value());
        SimulatedFabric& fabric = run.fabric;
        run.history = LiveHistory::create();
        std::vector<Collection> collections = defaultCollections();
        for (Collection& collection : collections)
            collection.period = 30s;
        run.submit(Schedule{.period = 10s, .collections = collections, .followsRoutes = true});
        fabric.apply(sim::SetModule{.port = fabric.port("leaf02", 3), .vendor = markup, .serial = "XY1234SERIAL"});
        fabric.apply(sim::SetBitErrors{.port = fabric.port("leaf01", 3), .raw = 2e-7, .fromTheStart = true});
        fabric.apply(sim::SetVendorBehaviour{.node = fabric.node("node0007"), .refuses = true});
        fabric.apply(sim::SetVendorBehaviour{.node = fabric.node("node0008"), .silent = true});
        fabric.apply(sim::SetFirmware{fabric.node("node0003"), {28, 1, 1007}});
        run.watch(3min);
        m_healthy = fabric.now() - 15s;
        fabric.apply(sim::SetLight{.port = fabric.port("leaf01", 3), .lane = 2, .receivedDbm = -21});
        fabric.apply(sim::Unplug{fabric.port("leaf02", 5)});
        fabric.apply(sim::SetFan{fabric.node("spine02"), 2, 0});
        run.watch(3min);
        QVERIFY(saveExcerpt(*run.history, {}, {}, {.path = m_folder.path() / "cables.ibscope"}, {}));
    }

    void cleanup() { m_fixture.reset(); }

    void theWorstCableComesFirstAndFollowsTheCursor()
    {
        QVERIFY(open());
        const ListView* cables = showList("Cables"_q);
        const QString weak = "leaf01 port 3 (1/2/1)"_q;
        WAIT_FOR(firstCell(cables) == weak);
        QCOMPARE(cellText(*cables, weak, "Other end"_q), "node0003 mlx5_0 port 1"_q);
        m_fixture->screenshot("cables"_q);
        QVERIFY(isWeakLight(cellText(*cables, weak, "Weakest light"_q)));
        QVERIFY(cellText(*cables, weak, "Margin"_q).startsWith(u'-'));
        QVERIFY(cellText(*cables, weak, "Notes"_q).contains("lane 3"_q));
        QCOMPARE(cellText(*cables, "leaf02 port 5 (1/3/1)"_q, "Link"_q), "down"_q);
        QVERIFY(cellText(*cables, "leaf02 port 3 (1/2/1)"_q, "Notes"_q).contains("unsupported"_q));
        QVERIFY(cellText(*cables, "leaf02 port 4 (1/2/2)"_q, "Notes"_q).contains("no reply"_q));

        QTest::mouseClick(cables->parentWidget()->findChild<QCheckBox*>(), Qt::LeftButton, {}, {8, 8});
        WAIT_FOR(rowsOf(cables) == 3);
        workspace().setCursor(m_healthy);
        WAIT_FOR(rowsOf(cables) == 0);
    }

    void sortsFiltersSelectsAndExports()
    {
        QVERIFY(open());
        ListView* cables = showList("Cables"_q);
        WAIT_FOR(rowsOf(cables) > 12);
        clickHeader(cables, 0);
        WAIT_FOR(firstCell(cables) == "leaf01 port 1 (1/1/1)"_q && firstCell(cables, 1) == "leaf01 port 2 (1/1/2)"_q);
        QTest::mouseClick(cables->viewport(), Qt::LeftButton, {},
                          cables->visualRect(cables->model()->index(2, 3)).center());
        QCOMPARE(workspace().selection(), Selection::ofPort(m_fixture->port("leaf01"_q, 3)));
        m_fixture->selectPort("node0002 mlx5_0"_q, 1);
        QCOMPARE(cables->selectionModel()->selectedRows().value(0).row(), 1);

        filter(cables, "leaf02 1/1/2"_q);
        WAIT_FOR(rowsOf(cables) == 1 && firstCell(cables) == "leaf02 port 2 (1/1/2)"_q);
        filter(cables, "xy1234"_q);
        WAIT_FOR(rowsOf(cables) == 2 && firstCell(cables) == "leaf02 port 3 (1/2/1)"_q);
        const QModelIndex vendor = cables->model()->index(0, 12);
        QVERIFY(vendor.data().toString().startsWith(QLatin1String(markup)));
        QVERIFY(vendor.data(Qt::ToolTipRole).toString().contains("&lt;b&gt;A&amp;B"_q));

        filter(cables, "node == leaf02 and port == 2"_q);
        WAIT_FOR(rowsOf(cables) == 1 && firstCell(cables) == "leaf02 port 2 (1/1/2)"_q);
        filter(cables, "serial ~ xy1234 and tier == leaf"_q);
        WAIT_FOR(rowsOf(cables) == 2 && firstCell(cables) == "leaf02 port 3 (1/2/1)"_q);

        filter(cables, "leaf01:3"_q);
        WAIT_FOR(rowsOf(cables) == 1);
        QTest::keyClick(cables, Qt::Key_C, Qt::ControlModifier);
        WAIT_FOR(clipboard().contains("Weakest light (dBm)"_q) && clipboard().count(u'\n') == 2);
        m_fixture->answerFileDialog(m_fixture->path("cables.csv"));
        QTest::mouseClick(cables->parentWidget()->findChildren<QToolButton*>(Qt::FindDirectChildrenOnly).last(),
                          Qt::LeftButton);
        WAIT_FOR(std::filesystem::exists(m_fixture->path("cables.csv")));
        QVERIFY(isWeakLight(readCsv(m_fixture->path("cables.csv")).value(0).value("Weakest light (dBm)"_q)));
    }

    void theCableTabShowsLanesErrorsAndADownPort()
    {
        QVERIFY(open());
        ListView* cables = showList("Cables"_q);
        WAIT_FOR(rowsOf(cables) > 0);
        cables->setFocus();
        QTest::keyClick(cables, Qt::Key_Home, Qt::ControlModifier);
        QTest::keyClick(cables, Qt::Key_Return);
        const auto* lanes = m_fixture->find<SmallTable>("cableLanes"_q);
        const auto* ends = m_fixture->find<SmallTable>("cableEnds"_q);
        WAIT_FOR(lanes->isVisible() && isWeakLight(cellText(*lanes, "Receive power"_q, "Lane 3"_q)));
        QVERIFY(!lanes->rows()[0].cells[3].icon.isNull() && lanes->rows()[0].cells[2].icon.isNull());
        QVERIFY(std::abs(cellText(*lanes, "Raw BER"_q, "Lane 1"_q).toDouble() - 2e-7) < 1e-7);
        const auto* chart = m_fixture->find<TimeChart>("cableChart"_q);
        WAIT_FOR(chart->isLoaded() && chart->series().size() == 5 && chart->pointCount() > 40);
        m_fixture->screenshot("cable"_q);
        auto* choice = m_fixture->find<QComboBox>("cableChartChoice"_q);
        pick(choice, "Bit error rates"_q);
        WAIT_FOR(chart->series().size() == 3 && chart->isLoaded() && chart->pointCount() > 20);
        m_fixture->screenshot("cable-ber"_q);
        pick(choice, "FEC histogram"_q);
        const auto* histogram = ends->parentWidget()->findChild<BarChart*>();
        WAIT_FOR(histogram->isVisible() && histogram->bars().categories.size() == 16);
        m_fixture->screenshot("cable-histogram"_q);

        m_fixture->selectPort("leaf02"_q, 4);
        WAIT_FOR(cellText(*ends, "Raw BER"_q, "Peer"_q) == "no reply"_q);
        m_fixture->selectPort("leaf02"_q, 3);
        WAIT_FOR(cellText(*ends, "Effective BER"_q, "Peer"_q) == "unsupported"_q);
        QCOMPARE(cellText(*ends, "Vendor"_q, "This end"_q), QLatin1String(markup));
        m_fixture->selectPort("leaf02"_q, 5);
        WAIT_FOR(m_fixture->text("cableNotes"_q).contains("down with a module in it"_q));
        for (const QString& property : {"Serial"_q, "Last link-down"_q, "Diagnosis"_q})
            QVERIFY(cellText(*ends, property, "This end"_q).size() > 5);
        m_fixture->screenshot("cable-down"_q);
    }

    void copiesTheTicketAndWarnsOfACommandThatCutsOff()
    {
        QVERIFY(open());
        m_fixture->selectPort("leaf02"_q, 3);
        copyFromTab("Ticket"_q);
        WAIT_FOR(clipboard().contains("1/2/1"_q) && clipboard().contains("XY1234SERIAL"_q));
        copyFromTab("mlxlink"_q);
        WAIT_FOR(clipboard().startsWith("mlxlink "_q));
        m_fixture->selectPort("leaf01"_q, 6);
        copyFromTab("Disable"_q);
        WAIT_FOR(clipboard().startsWith("ibportstate "_q) && clipboard().endsWith(" 6 disable"_q));
        // The first spine has lost its other link.
        m_fixture->selectPort("leaf01"_q, 5);
        for (const bool anyway : {false, true}) {
            QString warning;
            m_fixture->answerDialog([&](QDialog& dialog) {
                auto& box = dynamic_cast<QMessageBox&>(dialog);
                warning = box.text();
                for (QAbstractButton* button : box.buttons()) {
                    if ((box.buttonRole(button) == QMessageBox::AcceptRole) == anyway)
                        QTest::mouseClick(button, Qt::LeftButton);
                }
            });
            copyFromTab("Disable"_q);
            WAIT_FOR(warning.contains("spine01"_q));
            QCOMPARE(clipboard().endsWith(" 5 disable"_q), anyway);
        }
    }

    void theInventoryNamesOldFirmwareAndAFailedFan()
    {
        QVERIFY(open());
        const ListView* nodes = showList("Inventory"_q);
        WAIT_FOR(rowsOf(nodes) == 13);
        QCOMPARE(cellText(*nodes, "node0003 mlx5_0"_q, "Firmware"_q), "28.1.1007"_q);
        QVERIFY(cellText(*nodes, "node0003 mlx5_0"_q, "Notes"_q).contains("newer firmware"_q));
        QVERIFY(cellText(*nodes, "spine02"_q, "Notes"_q).contains("fan 2"_q));
        QCOMPARE(cellText(*nodes, "node0007 mlx5_0"_q, "Temperature"_q), "unsupported"_q);
        QCOMPARE(cellText(*nodes, "node0008 mlx5_0"_q, "Uptime"_q), "no reply"_q);
        m_fixture->screenshot("inventory"_q);
        filter(nodes, "28.1."_q);
        WAIT_FOR(rowsOf(nodes) == 1);
    }

    void theSearchFindsLabelsAndSerials()
    {
        QVERIFY(open());
        for (const auto& [text, node, number] : {std::tuple("leaf02 1/3/2", "leaf02", 6),
                                                 {"xy1234", "leaf02", 3},
                                                 {"leaf01/1/2/2", "leaf01", 4},
                                                 {"leaf01 port 5 (1/3/1)", "leaf01", 5},
                                                 {"leaf01 1/17", "leaf01", 33},
                                                 {"leaf01/2", "leaf01", 2}}) {
            m_fixture->search(QLatin1String(text));
            const PortIndex port = m_fixture->port(QLatin1String(node), number);
            WAIT_FOR(!workspace().selection().ports.empty() && workspace().selection().ports.front() == port);
        }
    }

    void theFrontPanelHasCagesAndMarksFindings()
    {
        QVERIFY(open());
        m_fixture->selectPort("leaf02"_q, 1);
        auto* panel = m_fixture->showPanel("Front Panel"_q)->findChild<FrontPanel*>();
        // Cage 1 has ports 1 and 2, cage 2 is below it, and cage 3 to its right.
        for (const int below : {2, 3, 4})
            QVERIFY(panel->cellOf(below).left() == panel->cellOf(1).left() &&
                    panel->cellOf(below).top() > panel->cellOf(below - 1).bottom());
        QVERIFY(panel->cellOf(5).top() == panel->cellOf(1).top() && panel->cellOf(61).top() == panel->cellOf(1).top());
        QTest::keyClick(panel, Qt::Key_Right);
        QCOMPARE(workspace().selection(), Selection::ofPort(m_fixture->port("leaf02"_q, 5)));
        WAIT_FOR(panel->findingAt(m_fixture->port("leaf02"_q, 5)));
        const Severity severity = panel->findingAt(m_fixture->port("leaf02"_q, 5))->severity;
        QCOMPARE(panel->grab().toImage().pixel(panel->cellOf(5).left() + 1, panel->cellOf(5).center().y()),
                 theme::severityColor(severity).rgb());
        m_fixture->screenshot("front-panel-cages"_q);
    }

    void theCableTabReadsALiveLinkAtOnce()
    {
        m_fixture = std::make_unique<WindowFixture>(
            std::vector<std::string>{"--demo", "--head-start", "3", "--no-collections"});
        QVERIFY(m_fixture->waitForFrames());
        m_fixture->selectPort("leaf06"_q, 31);
        m_fixture->showPanel("Cable"_q);
        const auto* lanes = m_fixture->find<SmallTable>("cableLanes"_q);
        WAIT_FOR(cellText(*lanes, "Receive power"_q, "Lane 3"_q).endsWith(" dBm"_q));
    }

    void aCableWithAFindingHasANoteAndTheFindingsTicket()
    {
        m_fixture = std::make_unique<WindowFixture>(std::vector<std::string>{"--demo", "--head-start", "3"});
        QVERIFY(m_fixture->waitForFrames());
        const ListView* cables = showList("Cables"_q);
        QTest::mouseClick(cables->parentWidget()->findChild<QCheckBox*>(), Qt::LeftButton, {}, {8, 8});
        // The demo's link that trained to half its width has nothing wrong in its registers.
        filter(cables, "gpu029"_q);
        WAIT_FOR(rowsOf(cables) == 1 && cellText(*cables, firstCell(cables), "Notes"_q).contains("slower"_q));
        m_fixture->selectPort("gpu029 mlx5_1"_q, 1);
        copyFromTab("Ticket"_q);
        WAIT_FOR(clipboard().startsWith("[warning]"_q) && clipboard().contains("2xHDR"_q));
    }

    void aSplitPortHasItsHalvesSideBySide()
    {
        Topology topology;
        const NodeIndex index = topology.addNode(1, NodeType::Switch, 128);
        topology.node(index).deviceId = 54002;
        const Node& node = topology.node(index);
        topology.port(node.ports[1]).enabledRate = topology.port(node.ports[2]).enabledRate = {2, LinkSpeed::Ndr};
        const CageLayout layout = layOutCages(topology, node, {0, 0, 1000, 500}, 14);
        QCOMPARE(layout.cages.size(), 32U);
        QVERIFY(layout.cells[2].top() == layout.cells[1].top() && layout.cells[2].left() > layout.cells[1].right());
        QVERIFY(layout.cells[3].top() > layout.cells[1].bottom() &&
                layout.cells[3].width() > 2 * layout.cells[1].width());
        QVERIFY(layout.cells[4].isEmpty());
    }

    void aRecordingHasTheRouteOfEachTime()
    {
        QVERIFY(open());
        m_fixture->showPage("Map"_q);
        QTest::mouseClick(m_fixture->find<QPushButton>("Route"_q), Qt::LeftButton);
        QTest::keyClicks(m_fixture->find<QLineEdit>("Route from"_q), "leaf02"_q);
        QTest::keyClicks(m_fixture->find<QLineEdit>("Route to"_q), "spine01"_q);
        QTest::keyClick(m_fixture->find<QLineEdit>("Route to"_q), Qt::Key_Return);
        const auto* hops = m_fixture->find<SmallTable>("Static route"_q);
        WAIT_FOR(hops->rows().size() == 3);
        workspace().setCursor(m_healthy);
        WAIT_FOR(hops->rows().size() == 1);
        workspace().setCursor(Time::min());
        WAIT_FOR(hops->rows().empty() && hops->emptyText().contains("not known"_q));
    }

    void theRealDumpHasItsModules()
    {
        const std::filesystem::path dump = samplePath("ibdiagnet/ndr-ibdiagnet2.db_csv");
        if (!std::filesystem::exists(dump))
            QSKIP("IBSCOPE_SAMPLES does not name the samples");
        QVERIFY(open(dump));
        ListView* cables = showList("Cables"_q);
        WAIT_FOR(rowsOf(cables) > 0);
        m_fixture->screenshot("cables-real"_q);
        WAIT_FOR(cellText(*cables, firstCell(cables), "Notes"_q).startsWith("has errors of unknown age"_q));
        const ListView* nodes = showList("Inventory"_q);
        WAIT_FOR(rowsOf(nodes) > 0);
        m_fixture->screenshot("inventory-real"_q);
        showList("Cables"_q)->setFocus();
        QTest::keyClick(cables, Qt::Key_Home, Qt::ControlModifier);
        QTest::keyClick(cables, Qt::Key_Return);
        const auto* ends = m_fixture->find<SmallTable>("cableEnds"_q);
        WAIT_FOR(cellText(*ends, "Serial"_q, "This end"_q).size() > 5);
        QCOMPARE(cellText(*ends, "Raw BER"_q, "This end"_q), missingText());
        m_fixture->screenshot("cable-real"_q);
        m_fixture->showPanel("Front Panel"_q);
        m_fixture->screenshot("front-panel-real"_q);
    }
};

const bool cablesTestRegistered = ibscope::test::registerTest<CablesTest>("cables");

#include "cablestest.moc"
