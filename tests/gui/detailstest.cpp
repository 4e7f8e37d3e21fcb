// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/charts/timeplot.h"
#include "gui/tables/smalltable.h"
#include "gui/writes/resetdialog.h"
#include "testregistry.h"
#include "windowsteps.h"

#include <QLabel>
#include <QListWidget>
#include <QTabBar>
#include <QTabWidget>

#include <set>

using namespace ibscope;
using namespace ibscope::test;

/// The tree's groupings and the Details page, in one window on the demo.
class DetailsTest : public QObject {
    Q_OBJECT

private:
    Workspace& workspace() { return m_fixture->workspace(); }
    FabricTree& tree() { return *m_fixture->find<FabricTree>("fabricTree"_q); }
    SmallTable& table(const QString& name) { return *m_fixture->find<SmallTable>(name); }
    TimeChart& chart(const QString& name) { return *m_fixture->find<TimeChart>(name); }
    void choose(const QString& name, const QString& start) { pick(m_fixture->find<QComboBox>(name), start); }
    void click(const QString& name) { QTest::mouseClick(m_fixture->find<QWidget>(name), Qt::LeftButton); }
    void selectNode(const QString& name) { workspace().select(Selection::ofNode(m_fixture->node(name))); }

    QString rowsUnder(const QModelIndex& parent = {})
    {
        QStringList rows;
        for (int row = 0; row < tree().fabric().rowCount(parent); ++row)
            rows << tree().fabric().index(row, 0, parent).data().toString();
        return rows.join(", "_q);
    }

    QModelIndex rowAbove(const QString& node) { return tree().fabric().indexOfNode(m_fixture->node(node)).parent(); }

    std::set<PortIndex> portsOn(const QString& name)
    {
        std::set<PortIndex> ports;
        for (const ChartSeries& series : chart(name).series())
            ports.insert(series.key.port);
        return chart(name).isLoaded() ? ports : std::set<PortIndex>();
    }

    bool isCollapsed(const QString& name)
    {
        return chart(name).isVisible() && chart(name).height() < 2 * chart(name).fontMetrics().height();
    }

    [[nodiscard]] bool openSample(const char* name)
    {
        m_fixture->restart({samplePath("topologies") / name});
        return m_fixture->waitForTopology();
    }

    std::unique_ptr<WindowFixture> m_fixture;

private slots:
    void initTestCase()
    {
        m_fixture = std::make_unique<WindowFixture>(std::vector<std::string>{"--demo", "--head-start", "40s"});
        QVERIFY(waitForPresent(*m_fixture));
    }

    void init() { choose("treeGrouping"_q, "Host"_q); }
    void cleanup() { m_fixture->screenshot(QString::fromUtf8(QTest::currentTestFunction())); }
    void cleanupTestCase() { m_fixture.reset(); }

    // The demo has 8 leaves, 2 spines and a chassis; 48 hosts with two rails in three pods, and 23 others.
    void theTreeGroupsInEveryWayAndKeepsTheSelection()
    {
        WAIT_FOR(rowsUnder() == "Switches (11), Hosts (71)"_q);
        QCOMPARE(rowAbove("director L01/U2"_q).data(), "director"_q);
        QCOMPARE(rowsUnder(rowAbove("gpu017 mlx5_1"_q)), "gpu017 mlx5_0, gpu017 mlx5_1"_q);
        const PortIndex port = m_fixture->selectPort("gpu017 mlx5_1"_q, 1);
        for (const auto& [grouping, sections, section] :
             {std::tuple("Tier", "Spines (3), Leaves (8), Hosts (71)", "Hosts (71)"),
              {"Pod",
               "Pod 1 (18): gpu001 … gpu016, Pod 2 (18): gpu017 … gpu032, Pod 3 (18): gpu033 … gpu048, "
               "In no pod (28)",
               "Pod 2 (18): gpu017 … gpu032"},
              {"Rail", "Rail mlx5_0 (51), Rail mlx5_1 (51), On no rail (28)", "Rail mlx5_1 (51)"}}) {
            choose("treeGrouping"_q, toQString(grouping));
            WAIT_FOR(rowsUnder() == toQString(sections));
            QModelIndex row = tree().fabric().indexOfPort(port);
            QVERIFY(tree().selectionModel()->isSelected(row) && tree().visualRect(row).isValid());
            while (row.parent().isValid())
                row = row.parent();
            QCOMPARE(row.data(), toQString(section));
            QVERIFY(tree().isFirstColumnSpanned(row.row(), {}));
        }
    }

    void aHostIsSelectedWithItsAdaptersSideBySide()
    {
        WAIT_FOR(rowAbove("gpu029 mlx5_1"_q).data() == "gpu029"_q);
        clickOn(tree(), rowAbove("gpu029 mlx5_1"_q));
        WAIT_FOR(m_fixture->text("detailsTitle"_q) == "gpu029"_q);
        const Selection host = workspace().selection();
        m_fixture->showPanel("Charts"_q);
        WAIT_FOR(portsOn("trafficChart"_q) ==
                 std::set{m_fixture->port("gpu029 mlx5_0"_q, 1), m_fixture->port("gpu029 mlx5_1"_q, 1)});
        m_fixture->showPanel("Ports"_q);
        const auto cell = [this](const char* adapter, const char* column) {
            return cellText(table("nodePortsTable"_q), toQString(adapter) + " port 1"_q, toQString(column));
        };
        WAIT_FOR(cell("mlx5_0", "Link") == "4xHDR"_q && cell("mlx5_1", "Link") == "2xHDR"_q);
        QCOMPARE(cell("mlx5_1", "Peer"), "leaf04 port 13"_q);
        QCOMPARE(cell("mlx5_1", "Rail"), "mlx5_1"_q);
        const std::vector<TableRow>& adapters = table("nodePortsTable"_q).rows();
        WAIT_FOR(std::ranges::count_if(adapters, [](const TableRow& row) {
                     return !row.cells[0].icon.isNull() && row.cells[0].toolTip.contains("2xHDR"_q);
                 }) == 1);
        m_fixture->screenshot("hostports"_q);
        m_fixture->showPanel("Properties"_q);
        WAIT_FOR(cellText(table("propertiesTable"_q), "Active width and speed"_q, "mlx5_1"_q) == "2xHDR"_q);
        QCOMPARE(cellText(table("propertiesTable"_q), "Active width and speed"_q, "mlx5_0"_q), "4xHDR"_q);
        m_fixture->screenshot("hostproperties"_q);
        m_fixture->showPanel("Cable"_q);
        WAIT_FOR(portsOn("cableChart"_q).contains(m_fixture->port("gpu029 mlx5_0"_q, 1)));
        choose("portChoice"_q, "gpu029 mlx5_1"_q);
        WAIT_FOR(portsOn("cableChart"_q).contains(m_fixture->port("gpu029 mlx5_1"_q, 1)));
        m_fixture->screenshot("hostcable"_q);

        m_fixture->search("director"_q);
        WAIT_FOR(m_fixture->text("detailsTitle"_q) == "director"_q);
        QVERIFY(m_fixture->text("detailsSummary"_q).startsWith("Chassis with 2 chip"_q));
        // Each of eight leaves has two cables to each chip.
        QVERIFY(m_fixture->text("detailsSummary"_q).contains(" 32 external"_q));
        m_fixture->search("gpu029"_q);
        WAIT_FOR(workspace().selection() == host);
        m_fixture->press(Qt::Key_Escape);
        m_fixture->selectPort("gpu029 mlx5_1"_q, 1);
        WAIT_FOR(m_fixture->find<QWidget>("detailsEnclosure"_q)->isVisible());
        click("detailsEnclosure"_q);
        QCOMPARE(workspace().selection(), host);
        WAIT_FOR(tree().selectionModel()->isSelected(rowAbove("gpu029 mlx5_1"_q)));
    }

    void tabsKeepTheirPlaces()
    {
        m_fixture->showPage("Details"_q);
        const QTabBar& bar = *m_fixture->find<QTabWidget>("panels"_q)->tabBar();
        std::set<std::vector<int>> places;
        for (const char* text : {"leaf01", "leaf01:3", "cpu001", "gpu001"}) {
            m_fixture->search(toQString(text));
            WAIT_FOR(m_fixture->text("detailsTitle"_q).startsWith(toQString(text).replace(u':', " port "_q)));
            std::vector<int> edges;
            edges.reserve(std::size_t(bar.count()));
            for (int tab = 0; tab < bar.count(); ++tab)
                edges.push_back(bar.mapTo(bar.window(), bar.tabRect(tab).topRight()).x());
            places.insert(edges);
        }
        m_fixture->press(Qt::Key_Escape);
        QCOMPARE(places.size(), 1U);
    }

    void aSwitchHasCountersPerVlAndASamplerOnEachPort()
    {
        selectNode("spine01"_q);
        m_fixture->showPanel("Per VL"_q);
        WAIT_FOR(chart("groupChart"_q).isVisible() &&
                 portsOn("groupChart"_q) == std::set{m_fixture->port("spine01"_q, 1)});
        choose("portChoice"_q, "5 to leaf05"_q);
        WAIT_FOR(portsOn("groupChart"_q) == std::set{m_fixture->port("spine01"_q, 5)});
        QCOMPARE(table("Counter group"_q).rows().size(), 16U);
        const TimePlot& plot = chart("groupChart"_q).plot();
        WAIT_FOR(!plot.data().lines.empty() && plot.data().lines.front().trace.size() > 2);
        QVERIFY(plot.range().to - plot.range().from < (workspace().range().to - workspace().range().from) / 2);
        m_fixture->screenshot("pervl"_q);

        m_fixture->showPanel("Sampling"_q);
        WAIT_FOR(!cellText(table("PortSamplesControl"_q), "SampleStatus"_q, "Value"_q).isEmpty());
        QCOMPARE(m_fixture->find<QComboBox>("portChoice"_q)->currentText(), "5 to leaf05"_q);
        QVERIFY(!chart("sampleChart"_q).isVisible());
        QCOMPARE(workspace().selection(), Selection::ofNode(m_fixture->node("spine01"_q)));
    }

    void hardwareSamplesFillTheirAxisAndAgreeWithTheSweeps()
    {
        const PortIndex port = m_fixture->selectPort("leaf01"_q, 3);
        m_fixture->showPanel("Sampling"_q);
        m_fixture->action("Allow Writes"_q)->trigger();
        WAIT_FOR(m_fixture->find<QWidget>("sampleRepeatedly"_q)->isEnabled());
        click("sampleRepeatedly"_q);
        const TimePlot& plot = chart("sampleChart"_q).plot();
        WAIT_FOR(chart("sampleChart"_q).pointCount() > 20);
        click("stopSampling"_q);
        m_fixture->action("Allow Writes"_q)->trigger();

        const PlotLine& sent = plot.data().lines.front();
        QVERIFY(plot.xOf(sent.trace.back().time) - plot.xOf(sent.trace.front().time) > 0.9 * plot.axisRect()->width());
        const double swept = workspace().frame()->rate(port, Counter::XmitData).value();
        QVERIFY(sent.trace.back().mean > swept / 2 && sent.trace.back().mean < 2 * swept);
        QVERIFY(sent.scale.format(sent.trace.back().mean).endsWith("Gb/s"_q));
        const TableCell& cell = table("Hardware samples"_q).rows().front().cells[1];
        QVERIFY(shownText(cell.text).endsWith("Gb/s"_q));
        const double gigabits = std::get<double>(*cell.value);
        QVERIFY(gigabits > swept * 32e-9 / 2 && gigabits < 2 * swept * 32e-9);
    }

    void fecListsTheLinksLanesAndChartsWhatGrows()
    {
        const auto lanes = [this] {
            QString listed;
            for (const TableRow& row : table("Counter group"_q).rows())
                listed += row.key.section("FECCorrectableSymbolCtrLane"_q, 1);
            return listed;
        };
        m_fixture->selectPort("leaf01"_q, 1);
        m_fixture->showPanel("More Counters"_q);
        choose("Group to watch"_q, "PortExtendedSpeedsCounters"_q);
        WAIT_FOR(lanes() == "0123"_q);
        // In the other layout the first row is of errors that were not corrected, and stands still.
        m_fixture->selectPort("spine01"_q, 2);
        const TimePlot& plot = chart("groupChart"_q).plot();
        WAIT_FOR(portsOn("groupChart"_q) == std::set{m_fixture->port("spine01"_q, 2)} && plot.bounds() &&
                 plot.bounds()->highest > 0);
        QVERIFY(plot.data().lines.size() <= 4);
    }

    void aPortHasOneColourInAllChartsAndErrorsAreBars()
    {
        selectNode("leaf05"_q);
        m_fixture->showPanel("Charts"_q);
        const PortIndex bad = m_fixture->port("leaf05"_q, 5);
        WAIT_FOR(portsOn("trafficChart"_q).size() == 4 && portsOn("waitChart"_q).size() == 4 &&
                 portsOn("errorsChart"_q).contains(bad));
        std::set<std::pair<PortIndex, QRgb>> pairs;
        std::set<PortIndex> ports;
        std::set<QRgb> colours;
        for (const char* name : {"trafficChart", "waitChart", "errorsChart"}) {
            const TimeChart& shown = chart(toQString(name));
            for (std::size_t i = 0; i < shown.series().size(); ++i) {
                if (const PlotLine& line = shown.plot().data().lines[i]; line.shade == 0) {
                    pairs.emplace(shown.series()[i].key.port, shown.plot().colorOf(line).rgb());
                    ports.insert(shown.series()[i].key.port);
                    colours.insert(shown.plot().colorOf(line).rgb());
                }
            }
        }
        QCOMPARE(pairs.size(), ports.size());
        QCOMPARE(colours.size(), std::min(ports.size(), theme::seriesColorCount));
        m_fixture->screenshot("colours"_q);

        m_fixture->selectPort("leaf05"_q, 5);
        TimePlot& plot = chart("errorsChart"_q).plot();
        WAIT_FOR(portsOn("errorsChart"_q) == std::set{bad} && plot.isVisible() &&
                 plot.data().lines.front().label == "PortRcvErrors"_q);
        const PlotLine& errors = plot.data().lines.front();
        const QImage image = plot.toPixmap().toImage();
        // One or two errors come each second, so a line would leave all below 1/s empty.
        int filled = 0;
        const int first = int(plot.xOf(errors.trace.front().time));
        const int last = int(plot.xOf(errors.trace.back().time));
        for (int x = first; x < last; ++x)
            filled += image.pixelColor(x, int(plot.yOf(errors, 0.5))).rgb() == plot.colorOf(errors).rgb() ? 1 : 0;
        QVERIFY(filled > (last - first) / 2);
    }

    void aChartWithNothingToDrawTakesOneLine()
    {
        m_fixture->selectPort("gpu020 mlx5_0"_q, 1);
        m_fixture->showPanel("Charts"_q);
        WAIT_FOR(isCollapsed("errorsChart"_q) && !isCollapsed("trafficChart"_q));
        QCOMPARE(chart("errorsChart"_q).findChild<QLabel*>()->text(), "Errors: None counted in this time range."_q);
        m_fixture->selectPort("gpu037 mlx5_0"_q, 1);
        WAIT_FOR(!isCollapsed("errorsChart"_q));
        m_fixture->selectPort("cpu003 mlx5_0"_q, 1);
        WAIT_FOR(isCollapsed("waitChart"_q) &&
                 chart("waitChart"_q).findChild<QLabel*>()->text().contains("saturated"_q));
        m_fixture->screenshot("collapsed"_q);

        m_fixture->selectPort("login02 mlx5_0"_q, 1);
        m_fixture->showPanel("Per VL"_q);
        WAIT_FOR(table("Counter group"_q).emptyText().contains("does not support"_q));
        QVERIFY(!m_fixture->showPanel("Per VL"_q)->findChild<TimeChart*>()->isVisible());
    }

    void aResetStartsWithNothingTicked()
    {
        m_fixture->selectPort("spine02"_q, 1);
        m_fixture->action("Allow Writes"_q)->trigger();
        m_fixture->action("Reset Counters"_q)->trigger();
        auto* dialog = m_fixture->window().findChild<ResetDialog*>();
        const QWidget& confirm = *m_fixture->find<QWidget>("confirmReset"_q);
        auto* list = m_fixture->find<QListWidget>("Counters to reset"_q);
        const auto tickFirst = [list] {
            list->setCurrentRow(0);
            QTest::keyClick(list, Qt::Key_Space);
        };
        QVERIFY(dialog->counters().empty() && !confirm.isEnabled());
        tickFirst();
        QVERIFY(dialog->counters().size() == 1 && confirm.isEnabled());
        choose("Group to reset"_q, "PortExtendedSpeedsCounters"_q);
        QVERIFY(dialog->counters().empty() && !confirm.isEnabled());
        tickFirst();
        QCOMPARE(std::ssize(dialog->counters()), list->count());
        QTest::keyClick(dialog, Qt::Key_Escape);
    }

    // The numbers are counted from the descriptions in the files.
    void realFabricsFoldIntoHostsAndChassis()
    {
        if (!std::filesystem::exists(samplePath("topologies")))
            QSKIP("no public samples");
        QVERIFY(openSample("edr-lassen-2019.topo"));
        WAIT_FOR(rowsUnder() == "Switches (86), Hosts (721)"_q);
        const QModelIndex chassis = tree().fabric().index(0, 0, tree().fabric().index(0, 0));
        QCOMPARE(chassis.data(), "lassen-ibcore1-mgt1"_q);
        QCOMPARE(tree().fabric().rowCount(chassis), 48);
        clickOn(tree(), chassis);
        WAIT_FOR(m_fixture->text("detailsSummary"_q).contains(" 459 external"_q));
        // Without counters there is nothing to chart, so the page opens on the ports.
        WAIT_FOR(table("nodePortsTable"_q).isVisible() && table("nodePortsTable"_q).rows().size() == 1587);
        m_fixture->screenshot("lassen"_q);

        QVERIFY(openSample("ndr-dgx-2025.topo"));
        WAIT_FOR(rowsUnder() == "Switches (40), Hosts (121), Other adapters (72)"_q);
        m_fixture->search("b08-p1-dgx-08-c01"_q);
        WAIT_FOR(workspace().selection().isEnclosure);
        m_fixture->press(Qt::Key_Escape);
        SmallTable& ports = table("nodePortsTable"_q);
        WAIT_FOR(ports.isVisible() && cellText(ports, "HCA-5 port 1"_q, "Rail"_q) == "HCA-6"_q);
        QVERIFY(cellText(ports, "HCA-5 port 1"_q, "Peer"_q).startsWith("B09-P1-IBLEAF-04-08 port 1 "_q));
        const QModelIndex peer = ports.model()->index(0, 3);
        QVERIFY(ports.visualRect(peer).width() >= ports.sizeHintForIndex(peer).width());
        WAIT_FOR(m_fixture->text("detailsFinding"_q).contains("crossed"_q));
        m_fixture->screenshot("dgx"_q);
        choose("treeGrouping"_q, "Pod"_q);
        WAIT_FOR(rowsUnder().startsWith("Pod 1"_q) && tree().fabric().rowCount() == 9);
    }
};

const bool detailsTestRegistered = ibscope::test::registerTest<DetailsTest>("details");

#include "detailstest.moc"
