// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/boards/boardspage.h"
#include "gui/charts/timechart.h"
#include "gui/charts/timeplot.h"
#include "gui/map/mapview.h"
#include "gui/ports/portsview.h"
#include "history/recording/recording.h"
#include "polling/poller.h"
#include "support/testgauge.h"
#include "windowsteps.h"

#include <QHeaderView>
#include <QLineEdit>

using namespace ibscope;
using namespace ibscope::test;
using namespace std::chrono_literals;

/// A recording of twelve minutes, in the middle of which the gauge of leaf01 port 2 falls from -2.25 to -11.5 dBm.
class GaugeTest : public QObject {
    Q_OBJECT

    ScratchFolder m_folder;
    std::unique_ptr<WindowFixture> m_fixture;
    PortIndex m_port = noPort;

    void record(const std::filesystem::path& path)
    {
        SimulatedFabric fabric{sim::FatTree{}};
        fabric.apply(setLightLevel(fabric.port("leaf01", 2), -2.25));
        fabric.scheduleIn(6min, setLightLevel(fabric.port("leaf01", 2), -11.5));
        fabric.apply(sim::SetBitErrors{.port = fabric.port("leaf01", 2), .raw = 1e-7});
        fabric.scheduleIn(6min, sim::SetBitErrors{.port = fabric.port("leaf01", 2), .raw = 3e-5});
        const auto recorder = Recorder::create({.path = path}).value();
        const auto source = makePoller(fabric.attach());
        source->submit(Schedule{.period = 20s, .collections = defaultCollections()});
        for (const Time end = fabric.now() + 12min; fabric.now() < end;) {
            if (const auto update = source->next(1s).value())
                QVERIFY(recorder->append(*update));
        }
        QVERIFY(recorder->finish());
    }

private slots:
    void initTestCase()
    {
        const std::vector<std::string> recording{m_folder.path() / "gauge.ibscope"};
        record(recording.front());
        m_fixture = std::make_unique<WindowFixture>(recording);
        WAIT_FOR(m_fixture->workspace().frame() && m_fixture->workspace().frame()->sweep());
        m_port = m_fixture->port("leaf01"_q, 2);
    }

    void cleanupTestCase() { m_fixture.reset(); }

    void reachesTheTable()
    {
        m_fixture->showPage("Ports"_q);
        const PortsView& table = *m_fixture->find<PortsView>("portsTable"_q);
        const PortTableModel& model = table.ports();
        WAIT_FOR(model.rowCount() > 0);
        answerMetricDialog(*m_fixture, "RxPower"_q);
        m_fixture->chooseFromContextMenu(table.horizontalHeader()->viewport(), {20, 5}, "Add Any Metric"_q);
        WAIT_FOR(model.index(model.rowOf(m_port), model.sectionOf(*lightLevel().metric)).data() == "-11.5 dBm"_q);
    }

    void reachesTheMap()
    {
        pickMetric(*m_fixture, m_fixture->showPage("Map"_q)->findChild<MetricPicker*>(), "RxPower"_q);
        const MapView& view = *m_fixture->find<MapView>("Fabric map"_q);
        WAIT_FOR(view.isSettled());
        const LinkValues& links = view.scene()->values->links;
        QCOMPARE(links.ofPort(m_port).shown(), -11.5);
        QCOMPARE(links.ofLink(m_port).shown(), -11.5);
        QVERIFY(links.ofPort(m_port).shownLevel() != links.ofPort(m_fixture->port("leaf01"_q, 1)).shownLevel());
        m_fixture->screenshot("gauge-map"_q);
    }

    void reachesAChart()
    {
        const QWidget* page = m_fixture->showPage("Boards"_q);
        auto* ports = m_fixture->find<QLineEdit>("Ports or a filter"_q);
        QTest::keyClicks(ports, "leaf01:2"_q);
        QTest::keyClick(ports, Qt::Key_Return);
        pickMetric(*m_fixture, page->findChild<MetricPicker*>(), "RxPower"_q);
        const auto showsBothLevels = [](const TimeChart* chart) {
            return chart->isLoaded() && chart->plot().bounds() == ValueBounds({-11.5, -2.25});
        };
        WAIT_FOR(std::ranges::any_of(page->findChildren<TimeChart*>(), showsBothLevels));
        m_fixture->screenshot("gauge-chart"_q);
    }

    /// The port's raw BER rises from 1e-7 to 3e-5 at the same time. The simulator lets it drift by 40%.
    void aBitErrorRateReachesThemToo()
    {
        const auto isAbout = [](double value, double wanted) { return std::abs(value / wanted - 1) < 0.5; };
        const QWidget* page = m_fixture->showPage("Boards"_q);
        pickMetric(*m_fixture, page->findChild<MetricPicker*>(), "raw_ber"_q);
        WAIT_FOR(std::ranges::any_of(page->findChildren<TimeChart*>(), [&](const TimeChart* chart) {
            const auto bounds = chart->isLoaded() ? chart->plot().bounds() : std::nullopt;
            return bounds && isAbout(bounds->lowest, 1e-7) && isAbout(bounds->highest, 3e-5);
        }));
        m_fixture->screenshot("ber-chart"_q);

        pickMetric(*m_fixture, m_fixture->showPage("Map"_q)->findChild<MetricPicker*>(), "raw_ber"_q);
        const MapView& view = *m_fixture->find<MapView>("Fabric map"_q);
        WAIT_FOR(view.isSettled() && isAbout(view.scene()->values->links.ofPort(m_port).shown().value_or(0), 3e-5));
        m_fixture->screenshot("ber-map"_q);

        m_fixture->showPage("Ports"_q);
        const PortsView& table = *m_fixture->find<PortsView>("portsTable"_q);
        const PortTableModel& model = table.ports();
        answerMetricDialog(*m_fixture, "raw_ber"_q);
        m_fixture->chooseFromContextMenu(table.horizontalHeader()->viewport(), {20, 5}, "Add Any Metric"_q);
        const auto shown = [&] { return model.index(model.rowOf(m_port), model.sectionOf(metricOf(BitErrors::Raw))); };
        WAIT_FOR(isAbout(shown().data().toDouble(), 3e-5));
        m_fixture->screenshot("ber-table"_q);
    }
};

QTEST_MAIN(GaugeTest)
#include "gaugetest.moc"
