// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/charts/plotlegend.h"
#include "gui/compare/comparecharts.h"
#include "gui/compare/comparefigures.h"
#include "gui/compare/comparepage.h"
#include "gui/compare/differences.h"
#include "gui/core/text/format.h"
#include "gui/tables/smalltable.h"
#include "knownfabric.h"
#include "windowsteps.h"

#include <QSettings>
#include <QSignalSpy>
#include <QTest>

#include <fstream>

using namespace ibscope;
using namespace ibscope::test;
using namespace Qt::StringLiterals;

class CompareTest : public QObject {
    Q_OBJECT

    ScratchFolder m_folder;
    std::unique_ptr<WindowFixture> m_fixture;

    std::vector<std::string> opening() const { return {"--open", m_folder.path() / "known.ibscope"}; }
    Workspace& workspace() { return m_fixture->workspace(); }
    ComparePage& page() { return *m_fixture->window().findChild<ComparePage*>(); }
    SmallTable& statistics() { return *m_fixture->find<SmallTable>(u"Statistics"_s); }
    SmallTable& differences() { return *m_fixture->find<SmallTable>(u"Differences"_s); }

    QStringList labels()
    {
        QStringList all;
        for (const CompareEntry& entry : page().model().entries())
            all << shownText(entry.label);
        return all;
    }

    /// Once there are so many, and all are drawn.
    QList<TimeChart*> charts(qsizetype count)
    {
        QList<TimeChart*> found;
        const bool ready = waitUntil([&] {
            found = page().findChildren<TimeChart*>();
            return found.size() == count && std::ranges::all_of(found, &TimeChart::isLoaded);
        });
        for (const TimeChart* chart : std::as_const(found))
            chart->plot().replot();
        return ready ? found : throw std::runtime_error("The charts did not appear");
    }

    [[nodiscard]] bool shows(const SmallTable& table, const QString& row, const QString& column, const QString& text)
    {
        const bool found = waitUntil([&] { return cellText(table, row, column) == text; });
        if (!found)
            qWarning() << row << column << "is" << cellText(table, row, column);
        return found;
    }

    QStringList pickedOut(const QString& name)
    {
        QStringList columns;
        for (const TableRow& row : differences().rows()) {
            for (std::size_t cell = 1; row.key == name && cell < row.cells.size(); ++cell) {
                if (row.cells[cell].bold)
                    columns << labels()[qsizetype(cell) - 1];
            }
        }
        return columns;
    }

    void type(const QString& ports)
    {
        m_fixture->showPage(u"Compare"_s);
        auto* field = m_fixture->find<QLineEdit>(u"Ports to add"_s);
        field->clear();
        const QSignalSpy changes(&page().model(), &CompareModel::changed);
        const QSignalSpy notices(&workspace(), &Workspace::noticeRaised);
        QTest::keyClicks(field, ports);
        QTest::keyClick(field, Qt::Key_Return);
        QVERIFY(waitUntil([&] { return !changes.empty() || !notices.empty(); }));
    }

    /// Through the picker's search.
    void choose(const QString& key)
    {
        QTest::keyClicks(m_fixture->find<QComboBox>(u"Compared metric"_s), key.left(1));
        auto* search = m_fixture->find<QLineEdit>(u"metricSearch"_s);
        QTest::keyClicks(search, key.mid(1));
        QTest::keyClick(search, Qt::Key_Return);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        QCOMPARE(toQString(page().model().comparison().measurement.metric->key), key);
    }

    static void click(QMenu& menu, const QString& start)
    {
        QAction* wanted = nullptr;
        QVERIFY(waitUntil([&] {
            for (QAction* action : menu.actions())
                wanted = action->text().remove(u'&').startsWith(start) ? action : wanted;
            return wanted != nullptr;
        }));
        QTest::mouseClick(&menu, Qt::LeftButton, {}, menu.actionGeometry(wanted).center());
    }

    void chooseFor(const Selection& selection, const QString& entry)
    {
        QMenu menu(&m_fixture->window());
        workspace().fillMenu(menu, selection);
        menu.popup({});
        click(menu, entry);
    }

    void chooseUnder(const QString& button, const QString& entry)
    {
        QMenu* menu = m_fixture->find<QPushButton>(button)->menu();
        menu->popup({});
        click(*menu, entry);
    }

private slots:
    void initTestCase() { writeKnownRecording(opening()[1]); }

    void init()
    {
        m_fixture = std::make_unique<WindowFixture>(opening());
        QVERIFY(m_fixture->waitForTopology());
    }

    void cleanup() { m_fixture.reset(); }

    void oneClickComparesACableUplinksOrAHost()
    {
        chooseFor(Selection::ofPort(m_fixture->port(u"leaf01"_s, 3)), u"Compare Both Ends"_s);
        QVERIFY(page().isVisible());
        QCOMPARE(labels(), QStringList({u"leaf01 port 3"_s, u"spine01 port 1"_s}));
        chooseFor(Selection::ofNode(m_fixture->node(u"gpu01 mlx5_1"_s)), u"Compare the Host"_s);
        QVERIFY(waitUntil(
            [this] { return labels() == QStringList({u"gpu01 mlx5_0 port 1"_s, u"gpu01 mlx5_1 port 1"_s}); }));
        chooseFor(Selection::ofNode(m_fixture->node(u"leaf01"_s)), u"Compare the Switch"_s);
        QVERIFY(waitUntil(
            [this] { return labels() == QStringList({u"leaf01 port 3"_s, u"leaf01 port 4"_s, u"leaf01 port 5"_s}); }));
    }

    void tablesGiveStatisticsAndPickOutDifferences()
    {
        type(u"leaf01:3-5"_s);
        type(u"leaf02 port 3"_s);
        QVERIFY(shows(statistics(), u"leaf01 port 3"_s, u"Mean"_s, u"37.50 Gb/s"_s));
        QCOMPARE(cellText(statistics(), u"leaf01 port 3"_s, u"Min"_s), u"25.00 Gb/s"_s);
        QCOMPARE(cellText(statistics(), u"leaf01 port 3"_s, u"p95"_s), u"50.00 Gb/s"_s);
        QCOMPARE(cellText(statistics(), u"leaf01 port 3"_s, u"Max"_s), u"50.00 Gb/s"_s);
        QCOMPARE(statistics().toTable().columns[5], "Total (B)");
        QVERIFY(statistics().toTable().rows[0][5] == Cell(std::uint64_t{37'500'000'000} / 8 * 120));
        QVERIFY(cellText(statistics(), u"leaf02 port 3"_s, u"Total"_s).startsWith(u"≥"_s));

        QVERIFY(shows(differences(), u"SymbolErrorCounter"_s, u"leaf01 port 4"_s, u"240"_s));
        QCOMPARE(pickedOut(u"SymbolErrorCounter"_s), {u"leaf01 port 4"_s});
        QCOMPARE(pickedOut(u"PortXmitData"_s), {u"leaf01 port 3"_s});
        QCOMPARE(pickedOut(u"Width"_s), {u"leaf01 port 5"_s});
        QCOMPARE(pickedOut(u"SwitchCongestionSetting.Threshold"_s), {u"leaf02 port 3"_s});
        QCOMPARE(differences().rows().size(), 4U);
        m_fixture->screenshot(u"compare"_s);

        differences().selectRow(0);
        QTest::keyClick(&differences(), Qt::Key_Return);
        QVERIFY(shows(statistics(), u"leaf01 port 4"_s, u"Mean"_s, u"2/s"_s));
        statistics().selectRow(0);
        QTest::keyClick(&statistics(), Qt::Key_Delete);
        QCOMPARE(labels().first(), u"leaf01 port 4"_s);
    }

    void scalesAreSharedOrSeparateAndChartsOverlay()
    {
        type(u"leaf01:3,4"_s);
        const QList<TimeChart*> pair = charts(2);
        QCOMPARE(pair[0]->plot().yAxis->range(), pair[1]->plot().yAxis->range());
        QCOMPARE(pair[0]->plot().axisRect()->left(), pair[1]->plot().axisRect()->left());
        QTest::keyClick(m_fixture->find<QCheckBox>(u"Same scale"_s), Qt::Key_Space);
        QVERIFY(waitUntil([&] { return pair[1]->plot().yAxis->range().upper < 15e9 / 32; }));
        QTest::keyClick(m_fixture->find<QComboBox>(u"Arrangement"_s), Qt::Key_Down);
        QTest::keyClick(m_fixture->find<QComboBox>(u"Compared measure"_s), Qt::Key_Down);
        QCOMPARE(charts(1)[0]->plot().key().valueText(1), u"10.0%"_s);
    }

    void scrubbingMovesEveryChartAndCursorsBoundTheTable()
    {
        type(u"leaf01:3,4"_s);
        const QList<TimeChart*> pair = charts(2);
        TimePlot& plot = pair[1]->plot();
        const auto at = [&plot](int second) {
            return QPoint(int(plot.xOf(knownTime(second))) + 1, plot.axisRect()->center().y());
        };
        QTest::mouseClick(&plot, Qt::LeftButton, {}, at(60));
        QVERIFY(waitUntil([this] { return workspace().frame()->sweep()->started == knownTime(60); }));
        QCOMPARE(pair[0]->plot().key().valueText(0), u"25.00 Gb/s"_s);
        QTest::keyClick(&plot, Qt::Key_Right, Qt::AltModifier);
        QVERIFY(waitUntil([this] { return workspace().cursor() == knownTime(61); }));
        QCOMPARE(pair[0]->plot().key().valueText(0), u"50.00 Gb/s"_s);
        QTest::mouseClick(&plot, Qt::LeftButton, Qt::ShiftModifier, at(100));
        QVERIFY(shows(statistics(), u"leaf01 port 3"_s, u"Min"_s, u"50.00 Gb/s"_s));
    }

    void comparesBeforeAndAfterAMarker()
    {
        type(u"leaf01:3"_s);
        chooseUnder(u"Against"_s, u"Before and After “reseated”"_s);
        QCOMPARE(labels(), QStringList({u"leaf01 port 3, before"_s, u"leaf01 port 3, after"_s}));
        QVERIFY(shows(statistics(), labels()[0], u"Max"_s, u"25.00 Gb/s"_s));
        QCOMPARE(cellText(statistics(), labels()[1], u"Mean"_s), u"50.00 Gb/s"_s);
        QCOMPARE(workspace().range().to, knownTime(120));
        m_fixture->screenshot(u"compare-marker"_s);
    }

    void aroundAMarkerAPortWithErrorsShowsThem()
    {
        QMenu menu;
        workspace().fillMenu(menu, Selection::ofPort(m_fixture->port(u"leaf01"_s, 4)));
        const QList<QAction*> entries = menu.actions();
        const auto entry =
            std::ranges::find(entries, u"Compare Before and After the Last Marker"_s, &QAction::iconText);
        QVERIFY(entry != entries.end());
        (*entry)->trigger();
        QVERIFY(shows(statistics(), u"leaf01 port 4, after"_s, u"Mean"_s, u"2/s"_s));
    }

    void laysAnotherTimeOverTheRange()
    {
        type(u"leaf01:3"_s);
        workspace().setRange({knownTime(90), knownTime(120)});
        typeAndAccept(*m_fixture, timeText(knownTime(10)));
        chooseUnder(u"Against"_s, u"Another Time"_s);
        QCOMPARE(labels(), QStringList({u"leaf01 port 3"_s, u"leaf01 port 3, 1 min 20 s earlier"_s}));
        QVERIFY(shows(statistics(), labels()[1], u"Max"_s, u"25.00 Gb/s"_s));
        QCOMPARE(charts(2)[1]->plot().key().valueText(0), u"25.00 Gb/s"_s);
    }

    void sixteenPortsEachGetAChart()
    {
        type(u"leaf[01-02],spine[01-02]"_s);
        const QList<TimeChart*> all = charts(16);
        QVERIFY(std::ranges::all_of(all, [](const TimeChart* chart) { return chart->pointCount() > 100; }));
        QCOMPARE(all[0]->plot().axisRect()->left(), all[15]->plot().axisRect()->left());
        m_fixture->screenshot(u"compare-sixteen"_s);
    }

    void exportsAllPortsInOneFile()
    {
        type(u"leaf[01-02]:3"_s);
        charts(2);
        m_fixture->answerFileDialog(m_fixture->path("both.csv"), [](QDialog& dialog) {
            dialog.findChild<QComboBox*>(u"exportValues"_s)->setCurrentIndex(int(Measure::Raw));
        });
        chooseUnder(u"Export"_s, u"Export Data"_s);
        QVERIFY(waitUntil([this] { return std::filesystem::exists(m_fixture->path("both.csv")); }));
        const QString csv = toQString(readFile(m_fixture->path("both.csv")));
        QVERIFY2(csv.contains(u"03:00:01.000000Z,781250000,312500000"_s), qPrintable(csv.left(400)));
        QVERIFY(!csv.contains(u"03:00:32.000000Z,25000000000,0"_s) && csv.contains(u"03:00:32.000000Z,25000000000,"_s));
        m_fixture->answerFileDialog(m_fixture->path("both.svg"));
        chooseUnder(u"Export"_s, u"Save Image"_s);
        QVERIFY(waitUntil([this] { return std::filesystem::exists(m_fixture->path("both.svg")); }));
        const QString svg = toQString(readFile(m_fixture->path("both.svg")));
        QVERIFY(svg.contains(u"leaf01 port 3"_s) && svg.contains(u"leaf02 port 3"_s) && svg.contains(u"40 Gb/s"_s));
    }

    void namedComparisonsComeBackAfterARestart()
    {
        type(u"leaf[01-02]:4"_s);
        QTest::keyClick(m_fixture->find<QComboBox>(u"Compared metric"_s), Qt::Key_Down);
        m_fixture->answerDialog([](QDialog& dialog) {
            QTest::keyClicks(dialog.findChild<QLineEdit*>(), u"rack 1/2"_s);
            QTest::keyClick(&dialog, Qt::Key_Return);
        });
        chooseUnder(u"Named"_s, u"Save As"_s);
        m_fixture->restart(opening());
        const QStringList saved{u"leaf01 port 4"_s, u"leaf02 port 4"_s};
        QVERIFY(waitUntil([&] { return labels() == saved; }));
        m_fixture->showPage(u"Compare"_s);
        QTest::mouseClick(m_fixture->find<QPushButton>(u"Clear the comparison"_s), Qt::LeftButton);
        QVERIFY(labels().isEmpty());
        chooseUnder(u"Named"_s, u"rack 1/2"_s);
        QCOMPARE(labels(), saved);
        QCOMPARE(page().model().comparison().measurement.metric, &metricOf(Counter::RcvData));
    }

    void comparisonsSavedByTheFirstReleaseStillOpen()
    {
        std::ofstream(m_fixture->path("released.conf")) << R"([compare]
last=rack 1/2
saved=@Variant(\0\0\0\b\0\0\0\x1\0\0\0\x10\0r\0\x61\0\x63\0k\0 \0\x31\0/\0\x32\0\0\0\b\0\0\0\x5\0\0\0\xe\0\x63\0o\0u\0n\0t\0\x65\0r\0\0\0\n\0\0\0\x16\0P\0o\0r\0t\0R\0\x63\0v\0\x44\0\x61\0t\0\x61\0\0\0\xe\0m\0\x65\0\x61\0s\0u\0r\0\x65\0\0\0\x3\0\0\0\x1\0\0\0\xe\0o\0v\0\x65\0r\0l\0\x61\0y\0\0\0\x1\0\0\0\0\n\0p\0o\0r\0t\0s\0\0\0\t\0\0\0\x2\0\0\0\t\0\0\0\x4\0\0\0\n\0\0\0$\0\x30\0x\0\x30\0\x30\0\x30\0\x30\0\x30\0\x30\0\x30\0\x30\0\x30\0\x30\0\x30\0\x30\0\x31\0\x30\0\x30\0\x32\0\0\0\x3\0\0\0\x4\0\0\0\n\xff\xff\xff\xff\0\0\0\x4\0\0\0\0\0\0\0\0\0\0\0\t\0\0\0\x4\0\0\0\n\0\0\0$\0\x30\0x\0\x30\0\x30\0\x30\0\x30\0\x30\0\x30\0\x30\0\x30\0\x30\0\x30\0\x30\0\x30\0\x31\0\x30\0\x30\0\x35\0\0\0\x3\0\0\0\x4\0\0\0\n\xff\xff\xff\xff\0\0\0\x4\0\0\0\0\0\0\0\0\0\0\0\x16\0s\0h\0\x61\0r\0\x65\0\x64\0S\0\x63\0\x61\0l\0\x65\0\0\0\x1\x1)
)";
        const QSettings released(pathText(m_fixture->path("released.conf")), QSettings::IniFormat);
        for (const QString& key : released.allKeys())
            QSettings().setValue(key, released.value(key));
        m_fixture->restart(opening());
        QVERIFY(waitUntil([&] { return labels() == QStringList({u"leaf01 port 4"_s, u"leaf02 port 4"_s}); }));
        const Comparison& comparison = page().model().comparison();
        QVERIFY(comparison.measurement == Measurement({&metricOf(Counter::RcvData), Measure::Rate}));
        QVERIFY(!comparison.overlay && comparison.sharedScale);
    }

    void aSettingIsComparedByItsValuesAndNotByTheirMean()
    {
        type(u"leaf01:3,4"_s);
        type(u"leaf02:3"_s);
        choose(u"SwitchCongestionSetting.Threshold"_s);
        QVERIFY(shows(statistics(), u"leaf02 port 3"_s, u"Last"_s, u"4 of 15"_s));
        const Table table = statistics().toTable();
        QCOMPARE(table.columns, std::vector<std::string>({"Port", "First", "Last", "Changes", "Covers"}));
        QVERIFY(table.rows[0][2] == Cell(std::uint64_t{15}) && table.rows[0][3] == Cell(std::uint64_t{0}));
        QVERIFY(!statistics().rows()[0].cells[2].bold && statistics().rows()[2].cells[2].bold);
        QVERIFY(!m_fixture->find<QComboBox>(u"Compared measure"_s)->isEnabled());
        QCOMPARE(charts(3)[2]->plot().bounds(), ValueBounds({4, 4}));
        m_fixture->screenshot(u"compare-setting"_s);

        saveComparison(u"thresholds"_s, page().model().comparison());
        QVERIFY(loadComparison(u"thresholds"_s) == page().model().comparison());
        choose(u"errors_since_baseline"_s);
        QVERIFY(shows(statistics(), u"leaf01 port 4"_s, u"Max"_s, u"240"_s));
    }

    void aLiveFabricIsAskedForTheComparedLaneCounter()
    {
        m_fixture->restart({"--simulate", "fat-tree:16", "--head-start", "3", "--interval", "0.2", "--no-collections"});
        QVERIFY(m_fixture->waitForFrames());
        type(u"leaf01:1,2"_s);
        choose(u"XmtDataSL3"_s);
        QVERIFY(waitUntil([this] { return cellText(statistics(), u"leaf01 port 2"_s, u"Mean"_s).endsWith(u"b/s"); }));
        // It was not read before it was chosen.
        QVERIFY(cellText(statistics(), u"leaf01 port 2"_s, u"Total"_s).startsWith(u"≥"));
        QVERIFY(charts(2)[0]->series()[0].key.quantity == findMetric("XmtDataSL3")->quantity);
        m_fixture->screenshot(u"compare-lanes"_s);
    }

    void gaugesStandOutByTheirOwnMeasure()
    {
        const Metric power{.kind = MetricKind::Gauge, .unit = Unit::Dbm};
        QCOMPARE(oddValues(power, {-0.1, 0.1, 0.4, -3.0, std::nullopt}),
                 std::vector({false, false, false, true, false}));
        const Metric errorRate{.kind = MetricKind::Gauge, .logarithmic = true};
        QCOMPARE(oddValues(errorRate, {1e-15, 3e-15, 9e-15, 1e-9}), std::vector({false, false, false, true}));
        const Metric temperature{.kind = MetricKind::Gauge, .unit = Unit::Celsius};
        QCOMPARE(oddValues(temperature, {-20.0, -21.0, -19.0, 5.0}), std::vector({false, false, false, true}));
    }

    void aCounterThatWasClearedStillDiffers()
    {
        const FramePtr frame = workspace().history()->frameAt(Time::max(), Time::min()).value();
        const std::vector<PortIndex>& ports = frame->topology()->nodes().front().ports;
        const auto history = LiveHistory::create();
        history->append(frame->topology());
        history->append(frame->sweep());
        const auto field = std::get<FieldRef>(findMetric("PortSLRcvFECN0")->quantity);
        const auto reading = [&](PortIndex port, Time time, std::uint64_t packets) {
            const std::size_t count = attribute(field.attribute).fields.size();
            Reading made{port,
                         field.attribute,
                         0,
                         time,
                         SampleState::Valid,
                         std::vector<std::uint64_t>(count),
                         std::vector(count, SampleState::Valid)};
            made.values[field.field] = packets;
            return made;
        };
        TimeRange range{frame->sweep()->finished, frame->sweep()->finished};
        for (const std::uint64_t packets : {0U, 1000U, 0U}) {
            range.to += std::chrono::seconds(1);
            history->append(Readings{reading(ports.at(1), range.to, packets), reading(ports.at(2), range.to, 0)});
        }
        const auto rows = differencesOf({.history = history,
                                         .entries = {{.port = ports[1]}, {.port = ports[2]}},
                                         .range = range,
                                         .moment = range.to},
                                        {});
        const auto row = std::ranges::find(rows, findMetric("PortSLRcvFECN0"), &DifferenceRow::metric);
        QVERIFY(row != rows.end() && row->cells[0].odd);
        QCOMPARE(std::ranges::count(rows, findMetric("PortSLRcvFECN1"), &DifferenceRow::metric), 0);
    }

    void badPortsAreNamedAndChangeNothing()
    {
        type(u"leaf01:3"_s);
        const QSignalSpy notices(&workspace(), &Workspace::noticeRaised);
        type(u"leaf01:9"_s);
        type(u"leaf03:1"_s);
        QVERIFY(notices[0][0].toString().contains(u"leaf01 has no port 9"_s));
        QVERIFY(notices[1][0].toString().contains(u"No node is called leaf03"_s));
        QCOMPARE(labels().size(), 1);
    }

    void comparesALiveFabricWithARecordingOfIt()
    {
        const auto path = m_folder.path() / "earlier.ibscope";
        const std::vector<std::string> live{"--simulate", "fat-tree:16", "--head-start", "3", "--no-collections"};
        m_fixture->restart(live);
        QVERIFY(m_fixture->waitForFrames());
        QVERIFY(saveExcerpt(*workspace().history(), {}, {}, {.path = path}, [](double) { return true; }));
        m_fixture->restart(live);
        QVERIFY(m_fixture->waitForFrames());
        type(u"leaf01:1"_s);
        m_fixture->answerFileDialog(path);
        chooseUnder(u"Against"_s, u"A Recording"_s);
        QCOMPARE(labels(), QStringList({u"leaf01 port 1"_s, u"leaf01 port 1 in earlier.ibscope"_s}));
        const QList<TimeChart*> pair = charts(2);
        QVERIFY(pair[1]->series()[0].history && pair[1]->pointCount() >= 1);
        QTest::keyClick(page().findChild<QCheckBox*>(u"showEqual"_s), Qt::Key_Space);
        QVERIFY(waitUntil([this] {
            const QString state = cellText(differences(), u"Congestion control"_s, labels()[0]);
            return !state.isEmpty() && state != u"not read by then";
        }));
        QCOMPARE(cellText(differences(), u"Congestion control"_s, labels()[1]), u"not read by then"_s);
    }
};

QTEST_MAIN(CompareTest)
#include "comparetest.moc"
