// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/charts/categorical/barchart.h"
#include "gui/charts/cursorlayer.h"
#include "gui/charts/plotlegend.h"
#include "gui/charts/timechart.h"
#include "gui/core/text/format.h"
#include "gui/core/widgets/portmime.h"
#include "knownfabric.h"
#include "testregistry.h"
#include "windowfixture.h"

#include <QMenu>
#include <QSignalSpy>
#include <QTest>
#include <QXmlStreamReader>

using namespace ibscope;
using namespace ibscope::test;
using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

class ChartsTest : public QObject {
    Q_OBJECT

    ScratchFolder m_folder;
    std::unique_ptr<WindowFixture> m_fixture;
    QPointer<TimeChart> m_chart;

    Workspace& workspace() { return m_fixture->workspace(); }
    TimePlot& plot() { return m_chart->plot(); }
    QPoint at(int second) { return {qRound(plot().xOf(knownTime(second))), plot().axisRect()->center().y()}; }
    SeriesKey key(const QString& node, int port, Counter counter = Counter::XmitData)
    {
        return {m_fixture->port(node, port), counter};
    }

    /// Over the window's own pages, so that its shortcuts are in force.
    template <typename Widget>
    Widget* shown(Widget* widget)
    {
        widget->setGeometry(0, 100, 1000, 320);
        widget->show();
        widget->setFocus();
        return widget;
    }

    [[nodiscard]] bool chart(std::vector<ChartSeries> series, Measure measure = Measure::Rate)
    {
        m_chart->setSeries(std::move(series), measure);
        const bool loaded = waitUntil([this] { return m_chart->isLoaded(); });
        plot().replot();
        return loaded;
    }

    void moveMouse(QPoint position, Qt::MouseButtons buttons = {}, Qt::KeyboardModifiers modifiers = {})
    {
        QMouseEvent event(QEvent::MouseMove, position, plot().mapToGlobal(position), {}, buttons, modifiers);
        QApplication::sendEvent(&plot(), &event);
    }

    QString readout(int second) { return readoutAt(plot(), at(second)).join(u'\n'); }

    static bool isNear(Time time, int second) { return std::chrono::abs(time - knownTime(second)) < 300ms; }

    static void addGauges(std::vector<Attribute>& attributes)
    {
        std::vector<Field>& fields = attributes[std::size_t(AttributeId::Timestamp)].fields;
        fields.push_back({.name = "Power",
                          .bitOffset = 64,
                          .bits = 16,
                          .role = FieldRole::Gauge,
                          .unit = Unit::Dbm,
                          .scale = {.isSigned = true}});
        fields.push_back({.name = "BitErrors",
                          .bitOffset = 96,
                          .bits = 32,
                          .role = FieldRole::Gauge,
                          .scale = {.logarithmic = true}});
    }

    /// A point every ten seconds, from second 10.
    void draw(std::string_view gauge, const std::vector<double>& values)
    {
        Trace trace;
        for (const double value : values)
            trace.push_back({knownTime(10 + 10 * int(trace.size())), value, value, value});
        const auto given = [trace](const History&, Measure, TimeRange, std::size_t, const std::stop_token&) {
            return trace;
        };
        m_chart->setSeries({}, Measure::Rate);
        QVERIFY(chart(
            {{.key = {noPort, findMetric(gauge)->quantity}, .label = u"gauge"_s, .compute = given, .name = "gauge"}}));
    }

    double heightOf(double value) { return plot().yOf(plot().data().lines[0], value); }

    QString changeBetween(int first, int second)
    {
        plot().setCursors({knownTime(first), knownTime(second), {}});
        return plot().key().valueText(0);
    }

private slots:
    void initTestCase()
    {
        extendCatalog(addGauges);
        writeKnownRecording(m_folder.path() / "known.ibscope");
        m_fixture =
            std::make_unique<WindowFixture>(std::vector<std::string>{"--open", m_folder.path() / "known.ibscope"});
        QVERIFY(m_fixture->waitForTopology());
    }

    void init()
    {
        workspace().goLive();
        workspace().setRangeLength(std::nullopt);
        m_chart = shown(new TimeChart(workspace(), &m_fixture->window()));
        m_chart->setTitle(u"Traffic <&>"_s);
    }

    void cleanup() { delete m_chart; }
    void cleanupTestCase() { m_fixture.reset(); }

    void showsRatesSharesAndRawValuesInTheirUnits()
    {
        QVERIFY(chart({{key(u"leaf01"_s, 3)}}));
        QCOMPARE(plot().data().lines[0].label, u"leaf01 port 3 PortXmitData"_s);
        QCOMPARE(plot().key().valueText(0), u"50.00 Gb/s"_s);
        QVERIFY(plot().yAxis->tickVectorLabels().contains(u"40 Gb/s"_s));
        QVERIFY(chart({{key(u"leaf01"_s, 3)}, {key(u"leaf01"_s, 4, Counter::SymbolErrors)}}, Measure::Share));
        QCOMPARE(plot().key().valueText(0), u"50.0%"_s);
        QCOMPARE(plot().key().valueText(1), u"2/s"_s);
        QVERIFY(plot().yAxis2->visible());
        QVERIFY(chart({{key(u"leaf01"_s, 4, Counter::SymbolErrors)}}, Measure::Raw));
        QCOMPARE(plot().key().valueText(0), u"240"_s);
    }

    void aNegativeGaugeKeepsItsSign()
    {
        draw("Power", {-2.25, -3.5, -9.75, -4});
        const QVector<QString> labels = plot().yAxis->tickVectorLabels();
        QVERIFY2(labels.contains(u"-8 dBm"_s) && labels.contains(u"-4 dBm"_s), qPrintable(labels.join(u'|')));
        QCOMPARE(plot().yAxis->tickVector()[labels.indexOf(u"-8 dBm"_s)], -8.0);
        QVERIFY(plot().yAxis->range().contains(-9.75) && plot().yAxis->range().upper < 0);
        QVERIFY(readout(30).contains(u"gauge: -9.75 dBm"_s));
        QCOMPARE(changeBetween(10, 30), u"Δ −7.5 dB"_s);
        m_fixture->screenshot(u"chart-negative"_s);

        draw("Power", {-3, -3});
        QVERIFY(plot().yAxis->tickVectorLabels().contains(u"-3.0 dBm"_s));
    }

    void aLogarithmicGaugeHasEvenDecadesAndAPlaceForZero()
    {
        draw("BitErrors", {1e-15, 1e-13, 0, 1e-11, 2.5e-14});
        QCOMPARE(plot().yAxis->tickVectorLabels(),
                 QVector<QString>({u"0"_s, u"1e-15"_s, u"1e-14"_s, u"1e-13"_s, u"1e-12"_s, u"1e-11"_s}));
        QCOMPARE(heightOf(1e-15) - heightOf(1e-13), heightOf(1e-13) - heightOf(1e-11));
        QVERIFY(heightOf(0) > heightOf(1e-15) && heightOf(0) < plot().axisRect()->bottom());
        QVERIFY(readout(10).contains(u"gauge: 1e-15"_s));
        QCOMPARE(changeBetween(10, 20), u"Δ ×100"_s);
        m_fixture->screenshot(u"chart-logarithmic"_s);
        QTest::keyClick(&plot(), Qt::Key_C, Qt::ControlModifier);
        QVERIFY(waitUntil([] { return QGuiApplication::clipboard()->text().contains(u",0.000000000000001,"); }));

        const std::unique_ptr<BarChart> bars(shown(new BarChart(workspace(), Qt::Vertical, &m_fixture->window())));
        bars->setBars({{u"0"_s, u"1"_s, u"2"_s}, {{{}, {1e-15, 0.0, 1e-12}}}, plot().data().lines[0].scale});
        QVERIFY(bars->toTable().rows[0][1] == Cell(1e-15));
        m_fixture->screenshot(u"bars-logarithmic"_s);
    }

    void explainsGapsResetsAndEvents()
    {
        QVERIFY(chart({{key(u"leaf02"_s, 3)}}));
        QVERIFY(plot().key().marks() == std::set({Mark::NoReply, Mark::Reset}));
        QVERIFY(readout(35).contains(u"no reply"_s) && !readout(35).contains(u"b/s"_s));
        QVERIFY(readout(80).contains(u"reset"_s));
        QVERIFY(readout(60).contains(u"reseated"_s) && readout(60).contains(u"10.00 Gb/s"_s));
        QCOMPARE(plot().bounds(), ValueBounds({10e9 / 32, 10e9 / 32}));
        m_fixture->screenshot(u"chart-marks"_s);
    }

    void saysWhyThereIsNothingToDraw()
    {
        QVERIFY(chart({{key(u"leaf01"_s, 3, Counter::Qp1Dropped)}}));
        QCOMPARE(plot().key().valueText(0), u"unsupported"_s);
        QCOMPARE(m_chart->pointCount(), 0U);
        QVERIFY(chart({{key(u"leaf02"_s, 4, Counter::SymbolErrors)}}));
        QVERIFY(plot().message().contains(u"saturated"_s));
        m_chart->setSeries({{key(u"leaf01"_s, 3)}}, Measure::Rate);
        QVERIFY(plot().data().lines.empty());
        QCOMPARE(plot().message(), u"Loading…"_s);
    }

    void clicksSetTwoCursorsThatMeasure()
    {
        QVERIFY(chart({{key(u"leaf01"_s, 3)}}));
        QTest::mouseClick(&plot(), Qt::LeftButton, {}, at(20));
        QVERIFY(isNear(*workspace().cursor(), 20));
        QCOMPARE(plot().key().valueText(0), u"25.00 Gb/s"_s);
        QTest::mouseClick(&plot(), Qt::LeftButton, Qt::ShiftModifier, at(100));
        QCOMPARE(plot().key().valueText(0), u"Δ +25.00 Gb/s"_s);
        QVERIFY(chart({{key(u"leaf01"_s, 4, Counter::SymbolErrors)}, {key(u"leaf02"_s, 3)}}, Measure::Raw));
        QCOMPARE(plot().key().valueText(0), u"Δ +160"_s);
        QCOMPARE(plot().key().valueText(1), u"reset"_s);
        QTest::keyClick(&plot(), Qt::Key_Z);
        QVERIFY(isNear(workspace().range().from, 20) && isNear(workspace().range().to, 100));
        QTest::keyClick(&plot(), Qt::Key_D);
        QVERIFY(!plot().cursors().measuring());
    }

    void keysAndMouseMoveTheSharedRange()
    {
        QVERIFY(chart({{key(u"leaf01"_s, 3)}}));
        QTest::keyClick(&plot(), Qt::Key_Plus);
        QCOMPARE(workspace().range(), TimeRange({knownTime(60), knownTime(120)}));
        QTest::keyClick(&plot(), Qt::Key_Left);
        QCOMPARE(workspace().range(), TimeRange({knownTime(48), knownTime(108)}));
        QVERIFY(waitUntil([this] { return isNear(plot().range().from, 48); }));

        const QPoint grip = at(60);
        const QPoint target = at(90);
        QTest::mousePress(&plot(), Qt::LeftButton, {}, grip);
        moveMouse(target, Qt::LeftButton);
        QTest::mouseRelease(&plot(), Qt::LeftButton, {}, target);
        QVERIFY(isNear(workspace().range().from, 18) && !workspace().cursor());
        QVERIFY(waitUntil([this] { return isNear(plot().range().from, 18); }));

        QWheelEvent wheel(at(38), {}, {}, {0, 120}, {}, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(&plot(), &wheel);
        QVERIFY(isNear(workspace().range().from, 22) && isNear(workspace().range().to, 70));
        QTest::keyClick(&plot(), Qt::Key_Home);
        QCOMPARE(workspace().range(), TimeRange({knownTime(0), knownTime(120)}));
    }

    void hoverReachesOtherChartsWithoutARedraw()
    {
        TimeChart other(workspace());
        QVERIFY(chart({{key(u"leaf01"_s, 3)}}));
        const QSignalSpy redraws(&plot(), &QCustomPlot::beforeReplot);
        moveMouse(at(30));
        QVERIFY(isNear(*other.plot().cursors().hover, 30));
        QCOMPARE(plot().key().valueText(0), u"25.00 Gb/s"_s);
        QCOMPARE(redraws.size(), 0);
        QEvent leave(QEvent::Leave);
        QApplication::sendEvent(&plot(), &leave);
        QVERIFY(!other.plot().cursors().hover);
    }

    void legendHoldsSixteenLongNamesAndHidesOnAClick()
    {
        std::vector<ChartSeries> series;
        series.reserve(16);
        for (int index = 0; index < 16; ++index)
            series.push_back(
                {key(u"leaf01"_s, 1 + index % 5), u"MF0;a-very-long-switch-name:MQM9700/U1 port %1"_s.arg(index)});
        QVERIFY(chart(series));
        for (std::size_t line = 0; line < 16; ++line)
            QVERIFY(plot().rect().contains(plot().key().entryRect(line)) && plot().key().entryRect(line).width() > 200);
        QVERIFY(plot().axisRect()->height() > plot().height() / 2);
        m_fixture->screenshot(u"chart-sixteen"_s);
        QVERIFY(chart({{key(u"leaf01"_s, 3)}, {key(u"leaf01"_s, 4)}}));
        QTest::mouseClick(&plot(), Qt::LeftButton, {}, plot().key().entryRect(0).center());
        QCOMPARE(plot().bounds()->highest, 10e9 / 32);
    }

    void drawsAPeakOfOnePointAmongThousands_data()
    {
        QTest::addColumn<int>("ratio");
        QTest::newRow("plain") << 1;
        QTest::newRow("HiDPI") << 2;
    }

    void drawsAPeakOfOnePointAmongThousands()
    {
        QFETCH(int, ratio);
        const auto spiky = [](const History&, Measure, TimeRange, std::size_t, const std::stop_token&) {
            Trace trace;
            for (int index = 0; index <= 12000; ++index)
                trace.push_back({knownTime(0) + index * 10ms, 1, 1, index == 3000 ? 100.0 : 1});
            return trace;
        };
        QVERIFY(chart({{.key = {noPort, Counter::SymbolErrors}, .color = Qt::red, .compute = spiky}}));
        const QImage image = plot().toPixmap(0, 0, ratio).toImage();
        const int row = int(plot().yAxis->coordToPixel(98) * ratio);
        QList<int> columns;
        for (int x = 0; x < image.width(); ++x) {
            if (image.pixelColor(x, row) == Qt::red)
                columns.append(x);
        }
        QCOMPARE(columns.size(), 1);
        QVERIFY(std::abs(columns[0] - plot().xOf(knownTime(30)) * ratio) <= 1);
    }

    void takesDroppedPorts()
    {
        std::vector<PortIndex> dropped;
        connect(m_chart, &TimeChart::portsDropped, this, [&dropped](const auto& ports) { dropped = ports; });
        const std::unique_ptr<QMimeData> data(mimeDataFor({3, 5}));
        QDragEnterEvent enter({50, 50}, Qt::CopyAction, data.get(), Qt::LeftButton, {});
        QDropEvent drop({50, 50}, Qt::CopyAction, data.get(), Qt::LeftButton, {});
        QApplication::sendEvent(m_chart, &enter);
        QApplication::sendEvent(m_chart, &drop);
        QCOMPARE(dropped, std::vector<PortIndex>({3, 5}));
    }

    void exportsStoredSamplesAndImages()
    {
        QVERIFY(chart({{key(u"leaf01"_s, 4, Counter::SymbolErrors), u"a <b>label</b>"_s}}, Measure::Raw));
        const auto save = [this](std::string_view name, Qt::KeyboardModifiers modifiers) {
            const auto path = m_fixture->path(name);
            m_fixture->answerFileDialog(path);
            QTest::keyClick(&plot(), modifiers == Qt::ControlModifier ? Qt::Key_E : Qt::Key_I, modifiers);
            return waitUntil([&] { return std::filesystem::exists(path); }) ? QByteArray::fromStdString(readFile(path))
                                                                            : QByteArray();
        };
        const QByteArray csv = save("chart.csv", Qt::ControlModifier);
        QCOMPARE(csv.count('\n'), 122);
        QVERIFY(csv.contains("2026-03-02T03:02:00.000000Z,240"));
        const auto image = Qt::ControlModifier | Qt::ShiftModifier;
        QCOMPARE(QImage::fromData(save("chart.png", image), "PNG").width(), 2000);
        QVERIFY(save("chart.pdf", image).startsWith("%PDF"));

        QXmlStreamReader svg(save("chart.svg", image));
        QStringList texts;
        while (!svg.atEnd()) {
            if (svg.readNext() == QXmlStreamReader::Characters)
                texts << svg.text().toString().trimmed();
        }
        QVERIFY2(!svg.hasError(), qPrintable(svg.errorString()));
        QCOMPARE(texts.count(u"Traffic <&>"_s), 2);
        QVERIFY(texts.contains(u"a <b>label</b>"_s) && texts.contains(u"200"_s));

        QTest::keyClick(&plot(), Qt::Key_C, image);
        QCOMPARE(QGuiApplication::clipboard()->image().width(), 2000);
        QTest::keyClick(&plot(), Qt::Key_C, Qt::ControlModifier);
        QVERIFY(waitUntil([&] { return QGuiApplication::clipboard()->text().toUtf8() == csv; }));
    }

    void barsKeepMissingApartFromZero()
    {
        const std::unique_ptr<BarChart> bars(shown(new BarChart(workspace(), Qt::Vertical, &m_fixture->window())));
        bars->setTitle(u"By <i>lane</i>"_s);
        bars->setBars({{u"VL0"_s, u"VL1"_s, u"VL1"_s, u"<b>VL3"_s},
                       {{u"sent"_s, {1e9, 0.0, std::nullopt, 5e8}}},
                       scaleOf(Counter::XmitData, Measure::Rate)});
        m_fixture->screenshot(u"bars"_s);
        const Table table = bars->toTable();
        QCOMPARE(table.columns[1], "sent (b/s)");
        QVERIFY(table.rows[0][1] == Cell(32e9) && table.rows[1][1] == Cell(0.0) && table.rows[2][1] == Cell());
        const QSignalSpy activations(bars.get(), &BarChart::categoryActivated);
        for (const Qt::Key press : {Qt::Key_Right, Qt::Key_Right, Qt::Key_Right, Qt::Key_Return})
            QTest::keyClick(bars.get(), press);
        QCOMPARE(activations.value(0).value(0).toInt(), 2);
        QCOMPARE(bars->accessibleDescription(), u"VL1\nsent: not known"_s);
    }

    void aSumIsChartedAndMarksWhereAPartIsMissing()
    {
        workspace().select(Selection::ofNode(m_fixture->node(u"leaf02"_s)));
        m_fixture->showPanel(u"Sums"_s);
        auto* sum = m_fixture->find<TimeChart>(u"sumChart"_s);
        QVERIFY(waitUntil([&] { return sum->pointCount() > 0; }));
        const PlotLine& line = sum->plot().data().lines.front();
        constexpr double wordsOfOnePort = 10e9 / 32;
        QCOMPARE(line.pointAt(knownTime(20))->mean, 5 * wordsOfOnePort);
        QCOMPARE(line.pointAt(knownTime(20))->state, SampleState::Valid);
        QCOMPARE(line.pointAt(knownTime(35))->mean, 4 * wordsOfOnePort);
        QCOMPARE(line.pointAt(knownTime(35))->state, SampleState::NoReply);
    }

    void theErrorsOfANodeIncludeThoseOfAQuietPort()
    {
        // Of ports that are equally busy, the first are charted.
        Selection ports;
        for (const int number : {1, 2, 3, 5})
            ports.ports.push_back(m_fixture->port(u"leaf01"_s, number));
        ports.ports.push_back(m_fixture->port(u"leaf01"_s, 4));
        workspace().select(ports);
        m_fixture->showPanel(u"Charts"_s);
        const auto charts = [this](const QString& name, const SeriesKey& wanted) {
            return std::ranges::count(m_fixture->find<TimeChart>(name)->series(), wanted, &ChartSeries::key) > 0;
        };
        QVERIFY(waitUntil([&] { return charts(u"errorsChart"_s, key(u"leaf01"_s, 4, Counter::SymbolErrors)); }));
        QVERIFY(!charts(u"trafficChart"_s, key(u"leaf01"_s, 4)));
    }

    void theMenuBarHasTheActionsOfTheSelectionAndOfEachChart()
    {
        const auto choose = [this](const QString& menuName, const QStringList& path) {
            auto* menu = m_fixture->find<QMenu>(menuName);
            emit menu->aboutToShow();
            for (const QString& text : path) {
                const QList<QAction*> entries = menu->actions();
                const auto entry = std::ranges::find(entries, text, &QAction::iconText);
                QVERIFY2(entry != entries.end(), qPrintable(text));
                (*entry)->trigger();
                menu = QMenu::menuInAction(*entry);
            }
        };
        const PortIndex port = m_fixture->selectPort(u"leaf01"_s, 3);
        m_fixture->showPanel(u"Charts"_s);
        QVERIFY(waitUntil([&] { return m_fixture->find<TimeChart>(u"trafficChart"_s)->pointCount() > 0; }));
        const TimeRange whole = workspace().range();
        choose(u"pageMenu"_s, {u"Traffic"_s, u"Zoom In"_s});
        QVERIFY(workspace().range().to - workspace().range().from < whole.to - whole.from);
        choose(u"selectionMenu"_s, {u"Go to Peer"_s});
        QVERIFY(workspace().selection() == Selection::ofPort(workspace().topology()->port(port).peer));
    }
};

const bool chartsTestRegistered = ibscope::test::registerTest<ChartsTest>("charts");

#include "chartstest.moc"
