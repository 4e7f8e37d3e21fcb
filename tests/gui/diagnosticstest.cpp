// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/charts/categorical/barchart.h"
#include "gui/charts/timechart.h"
#include "gui/congestion/delaycurve.h"
#include "gui/core/text/format.h"
#include "gui/tables/smalltable.h"
#include "gui/writes/resetdialog.h"
#include "testregistry.h"
#include "windowfixture.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMessageBox>
#include <QPushButton>
#include <QTabWidget>
#include <QTest>

using namespace ibscope;
using namespace ibscope::test;
using namespace std::chrono_literals;

/// One window on the demo serves all cases, and the last one reopens what the others watched as a recording.
class DiagnosticsTest : public QObject {
    Q_OBJECT

private:
    Workspace& workspace() { return m_fixture->workspace(); }
    SmallTable& table(const QString& name) { return *m_fixture->find<SmallTable>(name); }
    QString label(const QString& name) { return m_fixture->find<QLabel>(name)->text(); }
    void click(const QString& name)
    {
        QTest::mouseClick(m_fixture->find<QAbstractButton>(name), Qt::LeftButton, {}, QPoint(8, 8));
    }

    void choose(const QString& name, const QString& text)
    {
        auto* box = m_fixture->find<QComboBox>(name);
        const int index = box->findText(text);
        QVERIFY(index >= 0);
        QTest::keyClick(box, Qt::Key_Home);
        for (int step = 0; step < index; ++step)
            QTest::keyClick(box, Qt::Key_Down);
    }

    void showTab(const QString& name, const QString& title)
    {
        QTabBar* bar = m_fixture->find<QTabWidget>(name)->tabBar();
        int tab = 0;
        QVERIFY(waitUntil([&] {
            for (tab = 0; tab < bar->count() && bar->tabText(tab) != title;)
                ++tab;
            return tab < bar->count() && bar->isTabEnabled(tab) && bar->isVisible();
        }));
        QTest::mouseClick(bar, Qt::LeftButton, {}, bar->tabRect(tab).center());
    }

    QWidget* showGroup(const QString& node, int port, const QString& group)
    {
        m_fixture->selectPort(node, port);
        QWidget* panel = m_fixture->showPanel(group.endsWith(u"SL") ? u"Per VL"_qs : u"More Counters"_qs);
        choose(u"Group to watch"_qs, group);
        return panel;
    }

    void showCongestion(const QString& node)
    {
        workspace().select(Selection::ofNode(m_fixture->node(node)));
        m_fixture->showPage(u"Congestion"_qs);
        showTab(u"Congestion views"_qs, u"Settings"_qs);
    }

    [[nodiscard]] bool shows(const QString& name, const QString& row, const QString& column, const QString& part)
    {
        return waitUntil([&] { return cellText(table(name), row, column).contains(part); });
    }

    std::vector<Event> eventsOfKind(EventKind kind)
    {
        std::vector<Event> events = workspace().history()->events({}).value();
        std::erase_if(events, [kind](const Event& event) { return event.kind != kind; });
        return events;
    }

    std::uint64_t swept(PortIndex port, Counter counter) { return workspace().frame()->sample(port, counter).value; }

    ResetDialog* resetDialog()
    {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        return m_fixture->window().findChild<ResetDialog*>();
    }

    std::unique_ptr<WindowFixture> m_fixture;

private slots:
    void initTestCase()
    {
        m_fixture = std::make_unique<WindowFixture>(std::vector<std::string>{"--demo", "--head-start", "0"});
        QVERIFY(m_fixture->waitForFrames());

        workspace().session()->startRecording({.path = m_fixture->path("watched.ibscope")});
        workspace().setRangeLength(60s);
    }

    void init()
    {
        Schedule schedule = workspace().schedule();
        schedule.allowWrites = false;
        schedule.clearBeforeFull = false;
        workspace().setSchedule(schedule);
    }

    void cleanup()
    {
        if (QTest::currentTestFailed())
            m_fixture->screenshot(QString::fromUtf8(QTest::currentTestFunction()));
    }

    void cleanupTestCase() { m_fixture.reset(); }

    void everyGroupIsTabulatedAndCharted_data()
    {
        QTest::addColumn<QString>("first");
        QTest::addColumn<int>("count");
        QTest::newRow("per VL") << u"PortXmitDataSL"_qs << 10;
        QTest::newRow("others") << u"PortCounters"_qs << 14;
    }

    void everyGroupIsTabulatedAndCharted()
    {
        QFETCH(QString, first);
        QFETCH(int, count);
        const auto* chart = showGroup(u"spine01"_qs, 1, first)->findChild<TimeChart*>();
        choose(u"Watch period"_qs, u"Every 10 ms"_qs);
        auto* groups = m_fixture->find<QComboBox>(u"Group to watch"_qs);
        QVERIFY(waitUntil([&] { return m_fixture->find<QComboBox>(u"What the group's charts show"_qs)->isEnabled(); }));
        choose(u"What the group's charts show"_qs, u"Raw values"_qs);
        QCOMPARE(groups->count(), count);
        for (int group = 0; group < count && groups->currentText() != u"ClassPortInfo";
             ++group, QTest::keyClick(groups, Qt::Key_Down)) {
            const bool drawn = waitUntil([&] {
                return !chart->series().empty() && chart->isLoaded() && chart->pointCount() > 0 &&
                       !table(u"Counter group"_qs).rows().empty() &&
                       toQString(attribute(std::get<FieldRef>(chart->series().front().key.quantity).attribute).name)
                           .startsWith(groups->currentText());
            });
            QVERIFY2(drawn, qPrintable(groups->currentText()));
        }
    }

    void classPortInfoIsPutIntoWords()
    {
        showGroup(u"spine01"_qs, 1, u"ClassPortInfo"_qs);
        QVERIFY(shows(u"Counter group"_qs, u"CapabilityMask"_qs, u"In words"_qs, u"all ports at once"_qs));
        m_fixture->screenshot(u"classportinfo"_qs);
    }

    void aWatchedGroupHasBarsAndStopsWhenHidden()
    {
        showGroup(u"spine01"_qs, 1, u"PortXmitDataSL"_qs);
        QVERIFY(waitUntil([&] { return m_fixture->find<QComboBox>(u"What the group's charts show"_qs)->isEnabled(); }));
        choose(u"What the group's charts show"_qs, u"Rates"_qs);
        choose(u"Watch period"_qs, u"Every 10 ms"_qs);
        const ReadItem item{m_fixture->port(u"spine01"_qs, 1), AttributeId::PortXmitDataSL};
        QVERIFY(shows(u"Counter group"_qs, u"XmtDataSL9"_qs, u"Rate"_qs, u"b/s"_qs));
        QCOMPARE(m_fixture->find<BarChart>(u"groupBars"_qs)->bars().categories.size(), 16);
        const auto readsSince = [&](Time time) {
            return workspace().history()->readings(item, {time, Time::max()}).value().size();
        };
        const Time from = workspace().present();
        QVERIFY(m_fixture->waitForFrames());
        QVERIFY(readsSince(from) > 4);
        m_fixture->screenshot(u"groups"_qs);

        choose(u"Watch period"_qs, u"Every sweep"_qs);
        m_fixture->showPage(u"Congestion"_qs);
        QVERIFY(m_fixture->waitForFrames());
        const Time hidden = workspace().present();
        QVERIFY(m_fixture->waitForFrames());
        QCOMPARE(readsSince(hidden), 0U);
    }

    void aGroupThatTheDeviceLacksIsCalledUnsupported()
    {
        showGroup(u"login02 mlx5_0"_qs, 1, u"PortRcvErrorDetails"_qs);
        QVERIFY(waitUntil([&] {
            return table(u"Counter group"_qs).emptyText() == u"This device does not support PortRcvErrorDetails."_qs;
        }));
        QVERIFY(table(u"Counter group"_qs).rows().empty());
    }

    void sumsAreTrueAndMarkWhatIsMissing()
    {
        workspace().select(Selection::ofNode(m_fixture->node(u"spine01"_qs)));
        m_fixture->showPanel(u"Sums"_qs);
        auto* ports = m_fixture->find<QLineEdit>(u"Ports to add up"_qs);
        QVERIFY(waitUntil([&] { return ports->isVisible(); }));
        QTest::keyClicks(ports, u"1-2"_qs);
        const QString sum = countText(swept(m_fixture->port(u"spine01"_qs, 1), Counter::LinkDowned) +
                                      swept(m_fixture->port(u"spine01"_qs, 2), Counter::LinkDowned));
        QVERIFY(shows(u"Aggregated counters"_qs, u"LinkDownedCounter"_qs, u"Ports"_qs, u"2 of 2"_qs));
        QCOMPARE(cellText(table(u"Aggregated counters"_qs), u"LinkDownedCounter"_qs, u"Sum"_qs), sum);

        QTest::keyClicks(ports, u",30"_qs);
        QVERIFY(shows(u"Aggregated counters"_qs, u"LinkDownedCounter"_qs, u"Notes"_qs, u"1 without a reply"_qs));
        QCOMPARE(cellText(table(u"Aggregated counters"_qs), u"LinkDownedCounter"_qs, u"Sum"_qs), u"≥ "_qs + sum);
        m_fixture->screenshot(u"sums"_qs);

        choose(u"Form of the aggregate"_qs, u"One by one"_qs);
        QVERIFY(shows(u"Aggregated counters"_qs, u"spine01 port 30"_qs, u"PortXmitData"_qs, u"no reply"_qs));
        QTest::keyClicks(ports, u"0"_qs);
        QVERIFY(waitUntil([&] {
            return table(u"Aggregated counters"_qs).emptyText().contains(u"is not a port"_qs) &&
                   table(u"Aggregated counters"_qs).rows().empty();
        }));

        ports->clear();
        QVERIFY(waitUntil([&] { return m_fixture->find<QPushButton>(u"askDeviceForSum"_qs)->isEnabled(); }));
        click(u"askDeviceForSum"_qs);
        QVERIFY(waitUntil([&] {
            return table(u"Aggregated counters"_qs)
                .model()
                ->headerData(2, Qt::Horizontal)
                .toString()
                .startsWith(u"Device's sum"_qs);
        }));
    }

    void aResetNeedsWritesAndOffersABaseline()
    {
        m_fixture->selectPort(u"spine02"_qs, 1);
        const Time baseline = workspace().frame()->baseline();
        m_fixture->action(u"Reset Counters"_qs)->trigger();
        QVERIFY(resetDialog());
        QVERIFY(!m_fixture->find<QPushButton>(u"confirmReset"_qs)->isEnabled());
        click(u"baselineInstead"_qs);
        QVERIFY(waitUntil([&] { return workspace().frame()->baseline() != baseline; }));
        QVERIFY(eventsOfKind(EventKind::CountersCleared).empty());
        QVERIFY(!workspace().schedule().allowWrites);
    }

    void aResetClearsOnlyWhatItNames()
    {
        const PortIndex port = m_fixture->selectPort(u"spine02"_qs, 1);
        const std::uint64_t data = swept(port, Counter::XmitData);
        QVERIFY(swept(port, Counter::LinkDowned) > 0);
        m_fixture->action(u"Allow Writes"_qs)->trigger();
        m_fixture->action(u"Reset Counters"_qs)->trigger();
        QVERIFY(resetDialog());
        choose(u"Which counters to reset"_qs, u"Errors only"_qs);
        QCOMPARE(label(u"resetSummary"_qs), u"This clears the 13 counters ticked on spine02 port 1."_qs);
        if (const QString folder = qEnvironmentVariable("IBSCOPE_SCREENSHOTS"); !folder.isEmpty())
            resetDialog()->grab().save(folder + u"/reset.png"_qs);
        click(u"confirmReset"_qs);
        QVERIFY(waitUntil([&] {
            return swept(port, Counter::LinkDowned) == 0 && eventsOfKind(EventKind::CountersCleared).size() == 2;
        }));
        QVERIFY(swept(port, Counter::XmitData) >= data);
        QVERIFY(swept(m_fixture->port(u"director L01/U1"_qs, 1), Counter::LinkDowned) > 0);
        QCOMPARE(eventsOfKind(EventKind::CountersCleared).back().port, port);
    }

    void aSaturatedCounterResetsJustItself()
    {
        showGroup(u"cpu003 mlx5_0"_qs, 1, u"PortCounters"_qs);
        QVERIFY(shows(u"Counter group"_qs, u"PortXmitWait"_qs, u"State"_qs, u"saturated"_qs));
        SmallTable& counters = table(u"Counter group"_qs);
        const QModelIndex last = counters.model()->index(counters.model()->rowCount() - 1, 0);
        counters.scrollTo(last);
        QTest::mouseClick(counters.viewport(), Qt::LeftButton, {}, counters.visualRect(last).center());
        m_fixture->chooseFromContextMenu(counters.viewport(), counters.visualRect(last).center(),
                                         u"Reset PortXmitWait"_qs);
        QVERIFY(resetDialog());
        click(u"resetAllowWrites"_qs);
        QCOMPARE(label(u"resetSummary"_qs), u"This clears PortXmitWait on cpu003 mlx5_0 port 1."_qs);
        click(u"confirmReset"_qs);
        QVERIFY(waitUntil([&] { return cellText(counters, u"PortXmitWait"_qs, u"State"_qs) != u"saturated"_qs; }));
        QCOMPARE(eventsOfKind(EventKind::CountersCleared).back().detail, std::string("PortCounters: PortXmitWait"));
    }

    void clearingBeforeFullIsOptInAndEndsWithWrites()
    {
        QAction* clearing = m_fixture->action(u"Clear 32-Bit Counters Before They Fill"_qs);
        QVERIFY(!clearing->isEnabled());
        m_fixture->action(u"Allow Writes"_qs)->trigger();
        clearing->trigger();
        QVERIFY(!workspace().schedule().clearBeforeFull);
        QTest::mouseClick(m_fixture->window().findChild<QMessageBox*>()->button(QMessageBox::Yes), Qt::LeftButton);
        QVERIFY(workspace().schedule().clearBeforeFull);
        click(u"writesBadge"_qs);
        QVERIFY(!workspace().schedule().allowWrites && !workspace().schedule().clearBeforeFull);
    }

    // The Quantum-2 in the real ibdiagnet dump has CounterMask0 only.
    void theDefaultSampleFitsASwitchWithOneCounter()
    {
        m_fixture->selectPort(u"leaf05"_qs, 1);
        m_fixture->showPanel(u"Sampling"_qs);
        QVERIFY(waitUntil([&] { return label(u"samplingStatus"_qs).contains(u"Allow Writes"_qs); }));
        QVERIFY(waitUntil([&] { return !m_fixture->find<QCheckBox>(u"Sample PortXmitData"_qs)->isChecked(); }));
        QVERIFY(m_fixture->find<QCheckBox>(u"Sample PortXmitWait"_qs)->isChecked());
    }

    void samplesNeedWritesAndArePlotted()
    {
        m_fixture->selectPort(u"spine01"_qs, 1);
        m_fixture->showPanel(u"Sampling"_qs);
        QVERIFY(waitUntil([&] { return label(u"samplingStatus"_qs).contains(u"Allow Writes"_qs); }));
        QVERIFY(!m_fixture->find<QPushButton>(u"sampleOnce"_qs)->isEnabled());
        m_fixture->action(u"Allow Writes"_qs)->trigger();
        const auto ready = [&] { return m_fixture->find<QPushButton>(u"sampleOnce"_qs)->isEnabled(); };
        QVERIFY(waitUntil(ready));
        click(u"sampleOnce"_qs);
        QVERIFY(waitUntil([&] { return table(u"Hardware samples"_qs).rows().size() == 1 && ready(); }));

        click(u"Sample PortRcvData"_qs);
        click(u"sampleRepeatedly"_qs);
        auto* chart = m_fixture->find<TimeChart>(u"sampleChart"_qs);
        QVERIFY(waitUntil([&] {
            return table(u"Hardware samples"_qs).rows().size() > 5 && chart->series().size() == 3 &&
                   chart->pointCount() > 10;
        }));
        click(u"stopSampling"_qs);
        QVERIFY(waitUntil(ready));
        QCOMPARE(shownText(table(u"Hardware samples"_qs).rows().back().cells[2].text), missingText());
        QVERIFY(label(u"samplingTick"_qs).contains(u"of the link's bandwidth"_qs));
        m_fixture->screenshot(u"sampling"_qs);

        m_fixture->selectPort(u"leaf05"_qs, 1);
        QVERIFY(waitUntil([&] { return label(u"samplingStatus"_qs).contains(u"at most 1 at once"_qs); }));
        QVERIFY(!ready());
    }

    void aSwitchShowsItsSettingsPortsAndLog()
    {
        showCongestion(u"spine01"_qs);
        QVERIFY(waitUntil([&] { return label(u"congestionState"_qs).startsWith(u"On"_qs); }));
        QVERIFY(shows(u"Congestion settings"_qs, u"CC_Key"_qs, u"In words"_qs, u"not shown"_qs));
        QVERIFY(!cellText(table(u"Congestion settings"_qs), u"Victim_Mask"_qs, u"In words"_qs).isEmpty());
        for (const QString& name : {u"congestionFecnChart"_qs, u"congestionBecnChart"_qs, u"congestionWaitChart"_qs})
            QVERIFY2(waitUntil([&] { return m_fixture->find<TimeChart>(name)->pointCount() > 0; }), qPrintable(name));
        QCOMPARE(m_fixture->find<TimeChart>(u"congestionWaitChart"_qs)->series().size(), 8U);
        m_fixture->screenshot(u"congestion-switch"_qs);

        showTab(u"Congestion views"_qs, u"Port Settings"_qs);
        const SmallTable& ports = table(u"Congestion settings by port or service level"_qs);
        QVERIFY(waitUntil([&] { return ports.rows().size() == 38; }));
        QVERIFY(!shownText(ports.rows()[31].cells.back().text).contains(u"uncertain"_qs));
        QVERIFY(shownText(ports.rows()[32].cells.back().text).contains(u"uncertain"_qs));

        showTab(u"Congestion views"_qs, u"Log"_qs);
        QVERIFY(m_fixture->waitForFrames());
        QVERIFY(waitUntil([&] { return !table(u"Congestion log"_qs).rows().empty(); }));
        QSet<QString> entries;
        for (const TableRow& row : table(u"Congestion log"_qs).rows()) {
            QVERIFY(shownText(row.cells[1].text).contains(u"mlx5"_qs));
            QVERIFY(!entries.contains(row.key));
            entries.insert(row.key);
        }
        m_fixture->screenshot(u"congestion-log"_qs);
    }

    void anAdapterShowsItsWholeDelayTable()
    {
        showCongestion(u"gpu002 mlx5_0"_qs);
        showTab(u"Congestion views"_qs, u"Delay Table"_qs);
        QVERIFY(waitUntil([&] { return !table(u"Congestion control table"_qs).rows().empty(); }));
        const Reading first =
            workspace()
                .history()
                ->readingsAt({m_fixture->port(u"gpu002 mlx5_0"_qs, 1), AttributeId::CongestionControlTable},
                             Time::max())
                .value()
                .front();
        const std::uint64_t limit = first.values[fieldIndex(first.attribute, "CCTI_Limit")];
        QVERIFY(limit >= tableEntriesPerBlock);
        QVERIFY(waitUntil([&] { return table(u"Congestion control table"_qs).rows().size() == limit + 1; }));
        QCOMPARE(m_fixture->find<DelayCurve>(u"Delay curve"_qs)->graph()->dataCount(), static_cast<int>(limit + 1));
        m_fixture->screenshot(u"congestion-adapter"_qs);
    }

    void anAdapterShowsItsAlgorithmWithTheParametersOwnNames()
    {
        showCongestion(u"gpu002 mlx5_0"_qs);
        showTab(u"Congestion views"_qs, u"Settings"_qs);
        QVERIFY(shows(u"Congestion algorithm"_qs, u"AlgorithmEnabled"_qs, u"Value"_qs, u"yes"_qs));
        const SmallTable& algorithm = table(u"Congestion algorithm"_qs);
        QVERIFY(waitUntil([&] { return shownText(algorithm.rows().front().cells[0].text) == u"Algorithm"_qs; }));
        QCOMPARE(algorithm.rows().size(), 5U + cellText(algorithm, u"ParameterCount"_qs, u"Value"_qs).toUInt());
        QVERIFY(!shownText(algorithm.rows().back().cells[0].text).startsWith(u"Parameter"_qs));
        m_fixture->screenshot(u"congestion-algorithm"_qs);
    }

    void unsupportedAndSilentAreToldApart()
    {
        showCongestion(u"leaf05"_qs);
        QVERIFY(waitUntil([&] { return label(u"congestionState"_qs).startsWith(u"Unsupported"_qs); }));
        showCongestion(u"leaf08"_qs);
        QVERIFY(waitUntil([&] { return label(u"congestionState"_qs).startsWith(u"No reply"_qs); }));
    }

    void theAuditFindsTheOddSwitch()
    {
        m_fixture->action(u"Audit Congestion Control"_qs)->trigger();
        SmallTable& groups = table(u"Groups of equal settings"_qs);
        QVERIFY(shows(u"Groups of equal settings"_qs, u"leaf03"_qs, u"Settings"_qs, u"Threshold"_qs));
        const auto odd = std::ranges::find(groups.rows(), u"leaf03"_qs,
                                           [](const TableRow& row) { return shownText(row.cells[3].text); });
        QTest::mouseClick(
            groups.viewport(), Qt::LeftButton, {},
            groups.visualRect(groups.model()->index(static_cast<int>(odd - groups.rows().begin()), 0)).center());
        QCOMPARE(shownText(table(u"Differences from the usual settings"_qs).rows().front().cells[2].text),
                 u"4 of 15"_qs);
        QCOMPARE(table(u"Devices of the group"_qs).rows().size(), 1U);
        m_fixture->screenshot(u"congestion-audit"_qs);

        m_fixture->answerFileDialog(m_fixture->path("audit.csv"));
        click(u"auditExport"_qs);
        QVERIFY(waitUntil([&] { return std::filesystem::exists(m_fixture->path("audit.csv")); }));
        QVERIFY(readFile(m_fixture->path("audit.csv")).find(",\"MF0;leaf03:MQM8700/U1\",") != std::string::npos);
    }

    void aRecordingShowsWhatWasWatchedAsOfTheCursor()
    {
        workspace().session()->stopRecording();
        QVERIFY(waitUntil([&] { return workspace().state()->recordingTo.empty(); }));
        m_fixture->restart({"--open", m_fixture->path("watched.ibscope").string()});
        QVERIFY(m_fixture->waitForTopology());
        QVERIFY(!m_fixture->action(u"Allow Writes"_qs)->isEnabled());
        showCongestion(u"spine01"_qs);
        QVERIFY(waitUntil([&] { return label(u"congestionState"_qs).startsWith(u"On"_qs); }));
        showGroup(u"spine01"_qs, 1, u"PortXmitDataSL"_qs);
        QVERIFY(shows(u"Counter group"_qs, u"XmtDataSL9"_qs, u"Rate"_qs, u"b/s"_qs));
        workspace().setCursor(workspace().state()->span->range.from);
        QVERIFY(waitUntil([&] { return table(u"Counter group"_qs).rows().empty(); }));
        QVERIFY(table(u"Counter group"_qs).emptyText().contains(u"had not been read"_qs));
    }
};

const bool diagnosticsTestRegistered = ibscope::test::registerTest<DiagnosticsTest>("diagnostics");

#include "diagnosticstest.moc"
