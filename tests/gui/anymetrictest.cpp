// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/map/frontpanel.h"
#include "gui/map/mapview.h"
#include "gui/map/metriccolors.h"
#include "gui/overview/heatplot.h"
#include "gui/ports/portsview.h"
#include "gui/tables/smalltable.h"
#include "history/recording/recording.h"
#include "knownfabric.h"
#include "polling/poller.h"
#include "simulator/simulatedfabric.h"
#include "support/testgauge.h"
#include "windowsteps.h"

#include <QClipboard>
#include <QHeaderView>
#include <QLineEdit>
#include <QSettings>
#include <QTabWidget>
#include <QTemporaryFile>
#include <QTreeWidget>

using namespace ibscope;
using namespace ibscope::test;
using namespace std::chrono_literals;

namespace {

constexpr auto laneWait = "PortVLXmitWait2";
constexpr auto corrected = "PortFECCorrectableBlockCtr";
constexpr auto marked = "PortSLRcvFECN3";
constexpr auto threshold = "SwitchCongestionSetting.Threshold";

/// What ibscope 0.1 saved after State was hidden, LID and QP1Dropped were shown, Wait was dragged before Link, and
/// Received was narrowed to 30 pixels and sorted; with the map on "Wait (ticks)" and the heat map on "Wait".
constexpr auto releasedSettings =
    "[map]\nmetric=2\n[overview]\nheatMetric=1\n[ports]\n"
    R"ini(columns=@ByteArray(\0\0\0\xff\0\0\0\0\0\0\0\x1\0\0\0\x1\0\0\0\b\x1\0\0\0!\0\0\0\0\0\0\0\x1\0\0\0\x2\0\0\0\)ini"
    R"ini(x4\0\0\0\x5\0\0\0\x6\0\0\0\a\0\0\0\b\0\0\0\t\0\0\0\x3\0\0\0\n\0\0\0\v\0\0\0\f\0\0\0\r\0\0\0\xe\0\0\0\xf\0\)ini"
    R"ini(0\0\x10\0\0\0\x11\0\0\0\x12\0\0\0\x13\0\0\0\x14\0\0\0\x15\0\0\0\x16\0\0\0\x17\0\0\0\x18\0\0\0\x19\0\0\0\x1)ini"
    R"ini(a\0\0\0\x1b\0\0\0\x1c\0\0\0\x1d\0\0\0\x1e\0\0\0\x1f\0\0\0 \0\0\0!\0\0\0\0\0\0\0\x1\0\0\0\x2\0\0\0\t\0\0\0\)ini"
    R"ini(x3\0\0\0\x4\0\0\0\x5\0\0\0\x6\0\0\0\a\0\0\0\b\0\0\0\n\0\0\0\v\0\0\0\f\0\0\0\r\0\0\0\xe\0\0\0\xf\0\0\0\x10\)ini"
    R"ini(0\0\0\x11\0\0\0\x12\0\0\0\x13\0\0\0\x14\0\0\0\x15\0\0\0\x16\0\0\0\x17\0\0\0\x18\0\0\0\x19\0\0\0\x1a\0\0\0\)ini"
    R"ini(x1b\0\0\0\x1c\0\0\0\x1d\0\0\0\x1e\0\0\0\x1f\0\0\0 \0\0\0!\x84\xe0\x97}\0\0\0\0\x10\0\0\0\x1c\0\0\0\xc6\0\0)ini"
    R"ini(\0\x6\0\0\0\xa6\0\0\0\xe\0\0\0\x86\0\0\0\x1b\0\0\0\xc7\0\0\0\x1a\0\0\0\xcf\0\0\0\x10\0\0\0\xa7\0\0\0\xf\0\)ini"
    R"ini(0\0\xaf\0\0\0\x2\0\0\0V\0\0\0\x1d\0\0\0\xee\0\0\0\x17\0\0\0\xec\0\0\0\x11\0\0\0\xbb\0\0\0\x1e\0\0\0~\0\0\0)ini"
    R"ini(\x12\0\0\0\xb3\0\0\0\r\0\0\0\x86\0\0\0\x18\0\0\0\xd3\0\0\0\x14\0\0\0\xd5\0\0\a\xa7\0\0\0!\x1\x1\0\0\0\0\0\)ini"
    R"ini(0\0\0\0\0\0\0\0\0\x64\xff\xff\xff\xff\0\0\0\x84\0\0\0\0\0\0\0!\0\0\0\xa6\0\0\0\x1\0\0\0\0\0\0\0?\0\0\0\x1\)ini"
    R"ini(0\0\0\0\0\0\0\0\0\0\0\x1\0\0\0\0\0\0\0\x41\0\0\0\x1\0\0\0\0\0\0\0\x46\0\0\0\x1\0\0\0\0\0\0\0\xb6\0\0\0\x1\)ini"
    R"ini(0\0\0\0\0\0\0\x39\0\0\0\x1\0\0\0\0\0\0\0\0\0\0\0\x1\0\0\0\0\0\0\0\x46\0\0\0\x1\0\0\0\0\0\0\0\x1e\0\0\0\x1\)ini"
    R"ini(0\0\0\0\0\0\0m\0\0\0\x1\0\0\0\0\0\0\0\x86\0\0\0\x1\0\0\0\0\0\0\0\x86\0\0\0\x1\0\0\0\0\0\0\0\0\0\0\0\x1\0\0)ini"
    R"ini(\0\0\0\0\0\0\0\0\0\x1\0\0\0\0\0\0\0\0\0\0\0\x1\0\0\0\0\0\0\0\0\0\0\0\x1\0\0\0\0\0\0\0\0\0\0\0\x1\0\0\0\0\0)ini"
    R"ini(\0\0\0\0\0\0\x1\0\0\0\0\0\0\0\xac\0\0\0\x1\0\0\0\0\0\0\0\0\0\0\0\x1\0\0\0\0\0\0\0\xab\0\0\0\x1\0\0\0\0\0\0)ini"
    R"ini(\0\x81\0\0\0\x1\0\0\0\0\0\0\0\0\0\0\0\x1\0\0\0\0\0\0\0\0\0\0\0\x1\0\0\0\0\0\0\0\x99\0\0\0\x1\0\0\0\0\0\0\0)ini"
    R"ini(\0\0\0\0\x1\0\0\0\0\0\0\0\0\0\0\0\x1\0\0\0\0\0\0\0\0\0\0\0\x1\0\0\0\0\0\0\0\0\0\0\0\x1\0\0\0\0\0\0\0\0\0\0)ini"
    R"ini(\0\x1\0\0\0\0\0\0\0\x86\0\0\0\x1\0\0\0\0\0\0\0x\0\0\0\x1\0\0\0\0\0\0\0\x32\0\0\0\0\0\0\0\0\0))ini";

void setFields(SimulatedFabric& fabric)
{
    for (const char* name : {"leaf01", "leaf02", "spine01", "spine02"})
        fabric.apply(sim::SetField{fabric.port(name, 0), AttributeId::SwitchCongestionSetting, "Threshold", 9});
    fabric.scheduleIn(60s,
                      sim::SetField{fabric.port("leaf02", 0), AttributeId::SwitchCongestionSetting, "Threshold", 4});
    const Topology truth = fabric.topology();
    for (PortIndex port = 0; port < truth.ports().size(); ++port) {
        if (truth.port(port).linked())
            fabric.apply(setLightLevel(truth.idOf(port), -2));
    }
    fabric.apply(setLightLevel(fabric.port("leaf01", 2), 1));
    fabric.apply(setLightLevel(fabric.port("leaf02", 1), -19));
    fabric.scheduleIn(50s, setLightLevel(fabric.port("leaf02", 1), -6));
    fabric.apply(sim::SetFecMode{fabric.port("leaf01", 4), 0});
    for (std::uint64_t tenth = 0; tenth < 1300; ++tenth) {
        const auto set = [&](PortId port, AttributeId attribute, const char* field, std::uint64_t value) {
            fabric.scheduleIn(100ms * tenth, sim::SetField{port, attribute, field, value});
        };
        set(fabric.port("leaf01", 3), AttributeId::PortExtendedSpeedsCountersRsFec, corrected, 500 * tenth);
        set(fabric.port("node0003"), AttributeId::PortSLRcvFECN, marked, 20 * tenth);
    }
    fabric.scheduleIn(50s,
                      sim::SetField{fabric.port("leaf02", 4), AttributeId::PortVLXmitWaitCounters, laneWait, 7000});
    fabric.scheduleIn(50s, sim::SetField{fabric.port("leaf01", 1), AttributeId::PortVLXmitWaitCounters, laneWait, 300});
}

/// Two minutes of an idle tree of two leaves, two spines and four hosts, read every 20 s, except that nobody asks
/// node0004.
/// - leaf01 port 3 corrects 5,000 blocks a second. The cable of leaf01 port 4 has no error correction;
/// - node0003 receives 200 marked packets a second on SL 3;
/// - at second 50, VL 2 has waited 7,000 ticks on leaf02 port 4, and 300 on leaf01 port 1;
/// - ports receive -2 dBm, but leaf01 port 2 +1, and leaf02 port 1 -19 until second 50 and then -6;
/// - the switches' congestion threshold is 9, until at second 60 that of leaf02 becomes 4.
void recordReadings(const std::filesystem::path& path)
{
    SimulatedFabric fabric(
        sim::FatTree{.switches = sim::Device::CompleteSwitch, .adapters = sim::Device::CompleteAdapter});
    setFields(fabric);
    const auto recorder = Recorder::create({.path = path});
    require(recorder);
    const auto source = makePoller(fabric.attach());
    source->submit(Schedule{.period = 2s});
    for (const Time end = fabric.now() + 2min + 5s; fabric.now() < end;) {
        const auto update = source->next(200ms);
        require(update);
        if (!*update)
            continue;
        require((*recorder)->append(**update));
        const auto* topology = std::get_if<TopologyPtr>(&**update);
        if (!topology)
            continue;
        WatchList list;
        for (PortIndex port = 0; port < (*topology)->ports().size(); ++port) {
            if ((*topology)->port(port).number == 0)
                list.watches.push_back({{port, AttributeId::SwitchCongestionSetting}, 20s});
            if (!(*topology)->port(port).linked() || (*topology)->idOf(port) == fabric.port("node0004"))
                continue;
            for (const AttributeId id : {AttributeId::PortVLXmitWaitCounters, AttributeId::PortSLRcvFECN,
                                         AttributeId::PortExtendedSpeedsCounters, lightLevelAttribute()})
                list.watches.push_back({{port, id}, 20s});
        }
        source->submit(list);
    }
    require((*recorder)->finish());
}

bool isNear(std::optional<double> value, double expected, double share = 0.02)
{
    return value && std::abs(*value / expected - 1) < share;
}

} // namespace

class AnyMetricTest : public QObject {
    Q_OBJECT

    ScratchFolder m_folder;
    std::unique_ptr<WindowFixture> m_fixture;

    std::vector<std::string> recording() const { return {m_folder.path() / "readings.ibscope"}; }
    Workspace& workspace() { return m_fixture->workspace(); }
    PortIndex port(const char* node, int number) { return m_fixture->port(toQString(node), number); }
    PortsView& table() { return *m_fixture->find<PortsView>("portsTable"_q); }
    const PortTableModel& model() { return table().ports(); }
    int sectionOf(const char* key) { return model().sectionOf(PortColumn::find(key).value()); }

    QString cell(PortIndex at, const char* key)
    {
        return model().index(model().rowOf(at), sectionOf(key)).data().toString();
    }

    QStringList headings()
    {
        QStringList titles;
        for (int place = 0; place < model().columnCount(); ++place)
            titles << model()
                          .headerData(table().horizontalHeader()->logicalIndex(place), Qt::Horizontal, Qt::DisplayRole)
                          .toString();
        return titles;
    }

    void addColumn(const char* key)
    {
        answerMetricDialog(*m_fixture, toQString(key));
        m_fixture->chooseFromContextMenu(table().horizontalHeader()->viewport(), {20, 5}, "Add Any Metric"_q);
        WAIT_FOR(sectionOf(key) >= 0);
    }

    void clickHeading(const char* key)
    {
        table().scrollTo(model().index(0, sectionOf(key)));
        const QHeaderView* header = table().horizontalHeader();
        QTest::mouseClick(header->viewport(), Qt::LeftButton, {},
                          {header->sectionViewportPosition(sectionOf(key)) + 20, 5});
    }

    MapView& colourMapBy(const char* key)
    {
        pickMetric(*m_fixture, m_fixture->showPage("Map"_q)->findChild<MetricPicker*>(), toQString(key));
        MapView& view = *m_fixture->find<MapView>("Fabric map"_q);
        if (!waitUntil([&] { return view.isSettled(); }))
            throw std::runtime_error("The map was not drawn");
        return view;
    }

    static const WorstPort& worstAt(const MapView& view, PortIndex port)
    {
        const PortIndex peer = view.scene()->values->layout->topology->port(port).peer;
        for (const MapScene::Host& host : view.scene()->hosts) {
            if (host.port == peer)
                return host.sum.worst;
        }
        for (const MapScene::Stroke& stroke : view.scene()->strokes) {
            if (stroke.bundle->ports.front() == port || stroke.bundle->ports.front() == peer)
                return stroke.sum.worst;
        }
        throw std::runtime_error("The port is not on the map");
    }

    HeatPlot& heatOf(const char* key)
    {
        m_fixture->showPage("Overview"_q);
        pickMetric(*m_fixture, m_fixture->find<MetricPicker>("Heat map shows"_q), toQString(key));
        HeatPlot& plot = *m_fixture->find<HeatPlot>("Heat map"_q);
        if (!waitUntil([&] {
                return plot.view().grid.scale.scale.measurement.metric == findMetric(key) && plot.view().done == 1;
            }))
            throw std::runtime_error("The heat map was not filled");
        return plot;
    }

    static MetricValue heatAt(const HeatGrid& grid, PortIndex port, Duration after)
    {
        const auto row = std::size_t(std::ranges::find(grid.ports, port) - grid.ports.begin());
        return grid.scale.valueOf(grid.cells.at(row * grid.columns + std::size_t(after / grid.step)).heat);
    }

private slots:
    void initTestCase() { recordReadings(recording().front()); }

    void init()
    {
        m_fixture = std::make_unique<WindowFixture>(recording());
        WAIT_FOR(workspace().frame() && workspace().frame()->sweep());
    }

    void cleanup() { m_fixture.reset(); }

    void thePickerSearchesMeaningsAndKeepsWhatWasChosenAtHand()
    {
        auto* picker = m_fixture->showPage("Map"_q)->findChild<MetricPicker*>();
        picker->setFocus();
        QTest::keyClick(picker, Qt::Key_End);
        QCOMPARE(picker->currentText(), "Errors since the baseline"_q);
        QTest::keyClick(picker, Qt::Key_Space);
        WAIT_FOR(picker->view()->isVisible());
        QTest::keyClick(picker->view(), Qt::Key_End);
        QTest::keyClick(picker->view(), Qt::Key_Return);
        WAIT_FOR(QApplication::activeModalWidget());
        QWidget* dialog = QApplication::activeModalWidget();
        QCOMPARE(picker->currentText(), "Errors since the baseline"_q);
        QTest::keyClicks(dialog->focusWidget(), "nonsense"_q);
        QTest::keyClick(dialog->focusWidget(), Qt::Key_Return);
        QVERIFY(dialog->isVisible());

        QTest::keyClick(dialog->focusWidget(), Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(dialog->focusWidget(), "repaired normal"_q);
        QVERIFY(dialog->findChild<QTreeWidget*>()->currentItem()->toolTip(0).contains("Some are normal"_q));
        pick(dialog->findChild<QComboBox*>(), "Total"_q);
        QTest::keyClick(dialog->focusWidget(), Qt::Key_Return);
        QCOMPARE(picker->currentText(), "PortFECCorrectableBlockCtr since the baseline"_q);
        QTest::keyClick(picker, Qt::Key_Home);
        QTest::keyClick(picker, Qt::Key_End);
        m_fixture->restart(recording());
        QVERIFY(m_fixture->showPage("Map"_q)->findChild<MetricPicker*>()->chosen() ==
                Measurement::of(*findMetric(corrected), Measure::Total));
    }

    void readingsBecomeColumnsThatSortExportAndStay()
    {
        m_fixture->showPage("Ports"_q);
        WAIT_FOR(model().rowCount() == 16);
        clickOn(table(), model().index(model().rowOf(port("leaf01", 2)), sectionOf("state")));
        for (const char* key : {threshold, marked, corrected, laneWait})
            addColumn(key);
        QCOMPARE(table().selectionModel()->selectedRows().size(), 1);
        const PortIndex host = port("node0003 mlx5_0", 1);
        const PortIndex unasked = port("node0004 mlx5_0", 1);
        WAIT_FOR(cell(port("leaf01", 3), corrected) == "5 k/s"_q && cell(host, laneWait).startsWith(u'0'));
        QCOMPARE(cell(port("leaf02", 3), corrected), "0/s"_q);
        QCOMPARE(cell(host, marked), rateText(200, Unit::Packets));
        QCOMPARE(cell(unasked, marked), "not read"_q);
        QCOMPARE(cell(port("leaf01", 2), threshold), "9 of 15"_q);
        QCOMPARE(cell(port("leaf02", 4), threshold), "4 of 15"_q);
        QCOMPARE(cell(host, threshold), "unsupported"_q);
        m_fixture->screenshot("ports-any-metric"_q);

        pick(m_fixture->find<QComboBox>("portsValues"_q), "Totals"_q);
        clickHeading(laneWait);
        WAIT_FOR(model().portAt(0) == port("leaf02", 4) && model().portAt(1) == port("leaf01", 1));
        QCOMPARE(model().portAt(15), unasked);
        clickHeading(laneWait);
        WAIT_FOR(model().portAt(14) == port("leaf02", 4) && model().portAt(15) == unasked);

        m_fixture->answerFileDialog(m_fixture->path("ports"));
        m_fixture->chooseFromContextMenu(table().viewport(), {20, 8}, "Export Table"_q);
        WAIT_FOR(std::filesystem::exists(m_fixture->path("ports.csv")));
        const auto rows = readCsv(m_fixture->path("ports.csv"));
        QCOMPARE(rows[14]["PortVLXmitWait2_since_baseline"_q], "7000"_q);
        QCOMPARE(rows[14][toQString(threshold)], "4"_q);
        QCOMPARE(rows[15]["PortVLXmitWait2_since_baseline"_q], QString());
        QCOMPARE(rows[15]["notes"_q],
                 "\"not read: %1 %2 %3; unsupported: %4\""_q.arg(toQString(corrected), toQString(laneWait),
                                                                 toQString(marked), toQString(threshold)));

        workspace().setCursor(workspace().state()->span->range.from + 45s);
        WAIT_FOR(cell(port("leaf02", 4), threshold) == "9 of 15"_q);

        m_fixture->chooseFromContextMenu(table().horizontalHeader()->viewport(), {20, 5}, toQString(marked));
        const QStringList chosen = headings();
        QVERIFY(!chosen.contains(toQString(marked)));
        m_fixture->restart(recording());
        QCOMPARE(headings(), chosen);
        WAIT_FOR(model().rowCount() == 16 && cell(port("leaf02", 4), threshold) == "4 of 15"_q);
        QVERIFY(table().sortColumn() == *findMetric(laneWait));
    }

    void aColumnThatIsNotCollectedAnywayIsReadWhileItIsChosen()
    {
        m_fixture->restart(smallSimulation());
        m_fixture->showPage("Ports"_q);
        WAIT_FOR(model().rowCount() > 0);
        pick(m_fixture->find<QComboBox>("portsValues"_q), "Raw"_q);
        addColumn(laneWait);
        const Measurement raw{findMetric(laneWait), Measure::Raw};
        WAIT_FOR(std::ranges::any_of(model().order()->ports,
                                     [&](PortIndex at) { return model().frame()->value(at, raw).number.has_value(); }));
        m_fixture->chooseFromContextMenu(table().horizontalHeader()->viewport(), {20, 5}, "Default Columns"_q);
        QVERIFY(workspace().session()->settings().schedule.collections == defaultCollections());
    }

    void theDefaultExportHasItsDocumentedColumns()
    {
        m_fixture->showPage("Ports"_q);
        WAIT_FOR(model().rowCount() == 16);
        QTest::keyClick(&table(), Qt::Key_C, Qt::ControlModifier);
        WAIT_FOR(QGuiApplication::clipboard()->text().startsWith("time,"_q));
        QCOMPARE(QGuiApplication::clipboard()->text().section(u'\n', 0, 0).trimmed(),
                 "time,node_guid,port,node,state,link,peer,xmit_share,rcv_share,wait_share,errors_since_baseline,"
                 "PortXmitData_bytes_per_s,PortRcvData_bytes_per_s,SymbolErrorCounter_per_s,LinkDownedCounter_per_s,"
                 "PortRcvErrors_per_s,PortXmitDiscards_per_s,PortXmitWait_ticks_per_s,notes"_q);
    }

    void theSettingsOfTheReleasedVersionLoad()
    {
        QTemporaryFile file;
        QVERIFY(file.open() && file.write(releasedSettings) > 0 && file.flush());
        const QSettings released(file.fileName(), QSettings::IniFormat);
        QSettings().remove("ports");
        for (const QString& key : released.allKeys())
            QSettings().setValue(key, released.value(key));
        m_fixture->restart(recording());
        QCOMPARE(headings().join(u' '),
                 "Node Port Wait Link Peer LID Sent Received New errors PortXmitData PortRcvData SymbolErrorCounter "
                 "LinkDownedCounter PortRcvErrors PortXmitDiscards PortXmitWait QP1Dropped"_q);
        QCOMPARE(table().columnWidth(sectionOf("rcv_share")), 30);
        QVERIFY(table().sortColumn() == Figure::RcvLoad);
        QCOMPARE(table().horizontalHeader()->sortIndicatorOrder(), Qt::DescendingOrder);
        QCOMPARE(m_fixture->find<QComboBox>("Colour links by"_q)->currentText(), "Wait (ticks)"_q);
        QCOMPARE(m_fixture->find<QComboBox>("Heat map shows"_q)->currentText(), "Wait"_q);
    }

    void countersOfTheReadingsColourTheMap()
    {
        const MapView& view = colourMapBy(corrected);
        QVERIFY(isNear(worstAt(view, port("leaf01", 3)).shown(), 5000));
        QCOMPARE(worstAt(view, port("leaf02", 3)).shown(), 0.0);
        QCOMPARE(worstAt(view, port("leaf01", 4)).shown(), std::nullopt);
        m_fixture->screenshot("map-fec"_q);

        colourMapBy(marked);
        QVERIFY(isNear(worstAt(view, port("node0003 mlx5_0", 1)).shown(), 200));
        QCOMPARE(worstAt(view, port("node0002 mlx5_0", 1)).shown(), 0.0);
        QCOMPARE(worstAt(view, port("node0004 mlx5_0", 1)).shown(), std::nullopt);

        colourMapBy(laneWait);
        workspace().setCursor(workspace().state()->span->range.from + 70s);
        WAIT_FOR(isNear(worstAt(view, port("leaf02", 4)).shown(), 7000.0 / 20));
    }

    void aSettingThatDiffersStandsOutOnTheMapAndTheFrontPanel()
    {
        MapView& view = colourMapBy(threshold);
        QCOMPARE(view.scene()->values->links.scale.usual.exact, 9U);
        QCOMPARE(worstAt(view, port("leaf02", 3)).shown(), 4.0);
        QCOMPARE(worstAt(view, port("leaf02", 3)).shownLevel(), 1.0);
        QCOMPARE(worstAt(view, port("leaf01", 3)).shownLevel(), 0.0);
        QCOMPARE(worstAt(view, port("node0001 mlx5_0", 1)).shownLevel(), 0.0);
        const MetricColors colors(*findMetric(threshold), view.palette());
        const QImage map = view.grab().toImage();
        for (const MapScene::Card& card : view.scene()->cards)
            QCOMPARE(map.pixel(card.area.topLeft().toPoint() + QPoint(4, 4)) == colors.color(1).rgb(),
                     card.box->label == "leaf02"_q);
        m_fixture->screenshot("map-setting"_q);

        workspace().select(Selection::ofNode(m_fixture->node("leaf02"_q)));
        auto* panel = m_fixture->showPanel("Front Panel"_q)->findChild<FrontPanel*>();
        WAIT_FOR(panel->captionOf(3) == "4 of 15"_q);
        QCOMPARE(panel->grab().toImage().pixel(panel->cellOf(3).topLeft() + QPoint(1, 1)), colors.color(1).rgb());
        m_fixture->screenshot("front-panel-setting"_q);
        workspace().select(Selection::ofNode(m_fixture->node("spine01"_q)));
        QCOMPARE(panel->captionOf(2), "9 of 15"_q);
    }

    void aSettingThatChangedIsListedForItsDeviceAlone()
    {
        workspace().select(Selection::ofNode(m_fixture->node("leaf02"_q)));
        m_fixture->showPage("Congestion"_q);
        m_fixture->find<QTabWidget>("Congestion views"_q)->setCurrentIndex(1);
        const auto& changes = *m_fixture->find<SmallTable>("Changes of congestion settings"_q);
        WAIT_FOR(changes.rows().size() == 1);
        QCOMPARE(shownText(changes.rows()[0].cells[1].text), "Threshold 9 -> 4"_q);
        m_fixture->screenshot("congestion-changes"_q);
        workspace().select(Selection::ofNode(m_fixture->node("leaf01"_q)));
        WAIT_FOR(changes.rows().empty());
    }

    void aSignedGaugeSortsAndStandsOutOnBothSides()
    {
        const PortIndex dim = port("leaf02", 1);
        const PortIndex bright = port("leaf01", 2);
        m_fixture->showPage("Ports"_q);
        WAIT_FOR(model().rowCount() == 16);
        addColumn("RxPower");
        clickHeading("RxPower");
        WAIT_FOR(model().portAt(0) == bright && model().portAt(14) == dim);

        const MapView& view = colourMapBy("RxPower");
        QCOMPARE(worstAt(view, port("node0003 mlx5_0", 1)).shown(), -6.0);
        QVERIFY(worstAt(view, port("node0003 mlx5_0", 1)).level < 0 &&
                worstAt(view, port("node0002 mlx5_0", 1)).level > 0);
        QCOMPARE(worstAt(view, port("leaf01", 3)).shownLevel(), 0.0);
        m_fixture->screenshot("map-gauge"_q);

        const HeatGrid& grid = heatOf("RxPower").view().grid;
        QCOMPARE(grid.ports, (std::vector{bright, dim}));
        QVERIFY(isNear(heatAt(grid, dim, 30s).number, -19) && isNear(heatAt(grid, dim, 100s).number, -6));
        QVERIFY(isNear(heatAt(grid, bright, 100s).number, 1, 0.1));
        m_fixture->screenshot("heat-gauge"_q);
    }

    void theHeatMapShowsReadingsOverTime()
    {
        const HeatPlot& plot = heatOf(corrected);
        QCOMPARE(plot.view().grid.ports, std::vector{port("leaf01", 3)});
        // A byte holds nine decades in steps of 9%.
        QVERIFY(isNear(heatAt(plot.view().grid, port("leaf01", 3), 100s).number, 5000, 0.06));
        QVERIFY(!heatAt(plot.view().grid, port("leaf01", 3), 4s).number);
        m_fixture->screenshot("heat-fec"_q);

        heatOf(laneWait);
        QCOMPARE(plot.view().grid.ports, (std::vector{port("leaf01", 1), port("leaf02", 4)}));
        QVERIFY(heatAt(plot.view().grid, port("leaf02", 4), 70s).number > 0);
        QCOMPARE(heatAt(plot.view().grid, port("leaf02", 4), 110s).number, 0.0);

        heatOf(threshold);
        QCOMPARE(plot.view().grid.ports,
                 (std::vector{port("leaf02", 1), port("leaf02", 2), port("leaf02", 3), port("leaf02", 4)}));
        QCOMPARE(heatAt(plot.view().grid, port("leaf02", 1), 50s).exact, 9U);
        QCOMPARE(heatAt(plot.view().grid, port("leaf02", 1), 100s).exact, 4U);
        m_fixture->screenshot("heat-setting"_q);
    }
};

QTEST_MAIN(AnyMetricTest)
#include "anymetrictest.moc"
