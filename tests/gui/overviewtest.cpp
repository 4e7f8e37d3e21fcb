// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/charts/timechart.h"
#include "gui/charts/timeplot.h"
#include "gui/overview/findingspanel.h"
#include "gui/overview/heatplot.h"
#include "gui/tables/smalltable.h"
#include "gui/window/messagebar.h"
#include "testregistry.h"
#include "windowfixture.h"

#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QListView>
#include <QMessageBox>
#include <QTest>
#include <QTextBrowser>
#include <QToolButton>

using namespace ibscope;
using namespace ibscope::test;

namespace {

const std::vector<std::string> shortDemo{"--demo", "--head-start", "20s"};
const QString demoCable =
    QStringLiteral("The cable between leaf05 port 5 (1/3/1) and gpu037 mlx5_0 port 1 is taking errors.");

QListView* findingsList(WindowFixture& fixture)
{
    return fixture.find<QListView>(QStringLiteral("Findings"));
}

QString firstFinding(WindowFixture& fixture)
{
    return findingsList(fixture)->model()->index(0, 0).data().toString();
}

void clickButton(WindowFixture& fixture, const QString& name)
{
    QTest::mouseClick(fixture.find<QToolButton>(name), Qt::LeftButton);
}

QStringList listedFindings(WindowFixture& fixture)
{
    const QAbstractItemModel& model = *findingsList(fixture)->model();
    QStringList texts;
    for (int row = 0; row < model.rowCount(); ++row)
        texts << model.index(row, 0).data().toString();
    return texts;
}

/// One switch with 90 hosts. The first `slow` have lost lanes, and two notes are about names.
std::string switchWithSlowLinks(int slow)
{
    std::string own = "Switch 90 \"S-0002c90000000100\" # \"leaf1\" base port 0 lid 100 lmc 0\n";
    std::string hosts;
    for (int port = 1; port <= 90; ++port) {
        const std::string name = port == 90   ? "MT4123 ConnectX6 Mellanox Technologies"
                                 : port == 89 ? "localhost mlx5_0"
                                              : fmt::format("node{:02} mlx5_0", port);
        const char* rate = port <= slow ? "1xHDR" : "4xHDR";
        own += fmt::format("[{0}] \"H-0002c9000001{0:04}\"[1] # \"{1}\" lid {0} {2}\n", port, name, rate);
        hosts += fmt::format("Ca 1 \"H-0002c9000001{0:04}\" # \"{1}\"\n[1] \"S-0002c90000000100\"[{0}] # lid {0} lmc 0 "
                             "\"leaf1\" lid 100 {2}\n",
                             port, name, rate);
    }
    return own + hosts;
}

} // namespace

class OverviewTest : public QObject {
    Q_OBJECT

private slots:
    void opensOnTheBadCableAndLeadsToIt()
    {
        WindowFixture fixture(shortDemo);
        QVERIFY(waitUntil([&] { return firstFinding(fixture) == demoCable; }));
        QVERIFY(findingsList(fixture)->isVisible());
        QVERIFY(fixture.find<QLabel>(QStringLiteral("verdict"))->text().contains(u"error"));
        const QString details = fixture.find<QTextBrowser>(QStringLiteral("Finding details"))->toPlainText();
        QVERIFY2(details.contains(u"SymbolErrorCounter grew") && details.contains(u"Reseat"), qPrintable(details));
        QVERIFY(waitUntil([&] { return fixture.find<TimeChart>(QStringLiteral("Throughput"))->pointCount() > 1; }));
        QVERIFY(
            waitUntil([&] { return !fixture.find<SmallTable>(QStringLiteral("Most stalled ports"))->rows().empty(); }));
        fixture.screenshot(QStringLiteral("overview"));

        clickButton(fixture, QStringLiteral("Copy Ticket Line"));
        const Guid leaf = fixture.workspace().topology()->node(fixture.node(QStringLiteral("leaf05"))).guid;
        QVERIFY(QGuiApplication::clipboard()->text().contains(QString::fromStdString(formatGuid(leaf) + "/5")));

        std::vector<Quantity> charted;
        connect(&fixture.workspace(), &Workspace::detailsRequested, this,
                [&](const Selection&, const auto& quantities) { charted = quantities; });
        findingsList(fixture)->setFocus();
        QTest::keyClick(findingsList(fixture), Qt::Key_Return);
        QVERIFY(fixture.workspace().selection() == Selection::ofPort(fixture.port(QStringLiteral("gpu037 mlx5_0"), 1)));
        QVERIFY(charted.at(0) == Quantity(Counter::SymbolErrors));
    }

    void anAcknowledgementOutlastsARestart()
    {
        WindowFixture fixture(shortDemo);
        QVERIFY(waitUntil([&] { return firstFinding(fixture) == demoCable; }));
        clickButton(fixture, QStringLiteral("Acknowledge"));
        QVERIFY(firstFinding(fixture) != demoCable);

        fixture.restart(shortDemo);
        QVERIFY(waitUntil([&] {
            const auto& rows = fixture.window().findChild<FindingsPanel*>()->rows();
            return !rows.empty() && rows.back().acknowledged && rows.back().finding->kind == "bad-cable";
        }));
    }

    void acceptsOneFindingOrTheWholeFabricButNoErrors()
    {
        WindowFixture fixture(shortDemo);
        const auto& rows = qobject_cast<FindingsModel*>(findingsList(fixture)->model())->rows();
        const auto rowOf = [&](std::string_view kind) {
            const auto row = std::ranges::find(rows, kind, [](const FindingRow& each) { return each.finding->kind; });
            return row == rows.end() ? -1 : static_cast<int>(row - rows.begin());
        };
        const auto agree = [&] {
            fixture.answerDialog(
                [](QDialog& box) { qobject_cast<QMessageBox*>(&box)->button(QMessageBox::Yes)->click(); });
        };
        const auto acceptances = [&] {
            return std::ranges::count(fixture.workspace().state()->history->events({}).value(), EventKind::Accepted,
                                      &Event::kind);
        };
        QVERIFY(waitUntil([&] { return firstFinding(fixture) == demoCable && rowOf("slow-link") >= 0; }));
        auto* button = fixture.find<QToolButton>(QStringLiteral("Accept"));
        QVERIFY(!button->isVisible());

        findingsList(fixture)->setCurrentIndex(findingsList(fixture)->model()->index(rowOf("slow-link"), 0));
        QVERIFY(button->isVisible());
        fixture.screenshot(QStringLiteral("accept"));
        agree();
        QTest::mouseClick(button, Qt::LeftButton);
        QVERIFY(waitUntil([&] { return rowOf("slow-link") < 0 && acceptances() == 1; }));

        fixture.restart(shortDemo);
        const auto has = [&](std::string_view kind) {
            return std::ranges::count(*fixture.workspace().findings(), kind, &Finding::kind) > 0;
        };
        QVERIFY(waitUntil([&] { return firstFinding(fixture) == demoCable && has("slow-link"); }));
        agree();
        fixture.chooseFromContextMenu(findingsList(fixture)->viewport(), {20, 20},
                                      QStringLiteral("Accept the Whole Fabric"));
        QVERIFY(waitUntil([&] { return !has("slow-link") && acceptances() == 1; }));
        QVERIFY(has("bad-cable"));
    }

    void anAcknowledgementEndsWhenThingsGetWorseOrBeginAnew()
    {
        const WindowFixture settingsInScratch({"--open", sourcePath("tests/fixtures/small.topo")});
        const Time start{std::chrono::hours(1000)};
        Finding finding;
        finding.id = "link-down:0x1/2";
        finding.severity = Severity::Warning;
        finding.since = finding.lastSeen = start;
        Acknowledgements().add(finding);
        QVERIFY(Acknowledgements().covers(finding, start));
        finding.since += std::chrono::hours(1);
        QVERIFY(!Acknowledgements().covers(finding, start));
        QVERIFY(Acknowledgements().covers(finding, finding.since));
        finding.severity = Severity::Error;
        QVERIFY(!Acknowledgements().covers(finding, finding.since));
    }

    void theHeatMapLeadsToThePortWithErrorsAndFollowsTheScope()
    {
        WindowFixture fixture(shortDemo);
        QVERIFY(fixture.waitForFrames());
        auto* plot = fixture.find<HeatPlot>(QStringLiteral("Heat map"));
        const auto shown = [&] { return plot->view().grid.ports; };
        QTest::keyClick(fixture.find<QComboBox>(QStringLiteral("Heat map shows")), Qt::Key_End);
        const PortIndex bad = fixture.port(QStringLiteral("leaf05"), 5);
        QVERIFY(waitUntil([&] {
            return plot->view().grid.scale.scale.measurement.metric == &metricOf(Figure::ErrorRate) &&
                   std::ranges::count(shown(), bad) == 1 && plot->view().done == 1 && plot->view().grid.columns > 8;
        }));
        plot->replot();
        const auto row =
            static_cast<std::size_t>(std::ranges::find(plot->view().grid.ports, bad) - plot->view().grid.ports.begin());
        QTest::mouseClick(plot, Qt::LeftButton, {}, plot->centreOf({row, plot->view().grid.columns / 2}));
        QVERIFY(fixture.workspace().selection() == Selection::ofPort(bad));

        fixture.showPage(QStringLiteral("Overview"));
        QTest::keyClick(fixture.find<QComboBox>(QStringLiteral("Heat map shows")), Qt::Key_Home);
        QTest::keyClick(fixture.find<QComboBox>(QStringLiteral("Heat map rows")), Qt::Key_End);
        QVERIFY(waitUntil([&] { return shown().size() > 300 && plot->view().done == 1; }));
        fixture.screenshot(QStringLiteral("overview-all-ports"));
        plot->setFocus();
        QTest::keyClick(plot, Qt::Key_Plus);
        QVERIFY(waitUntil([&] { return shown().size() < 200; }));
        QTest::keyClick(plot, Qt::Key_Minus);

        // Two hosts on one leaf: their two cables, and no finding of the rest of the fabric.
        fixture.workspace().narrowTo(QStringLiteral("login[01-02]"));
        QVERIFY(waitUntil([&] { return shown().size() == 4 && firstFinding(fixture) != demoCable; }));
        QVERIFY(waitUntil([&] { return fixture.find<QLabel>(QStringLiteral("linksFigure"))->text() == u"2"; }));

        const auto picture = fixture.path("heat.png");
        // Offscreen the dialog takes no focus, and its Enter would be the plot's.
        plot->clearFocus();
        fixture.answerFileDialog(picture);
        fixture.chooseFromContextMenu(plot, plot->rect().center(), QStringLiteral("Save Image"));
        QVERIFY(waitUntil([&] { return !QImage(QString::fromStdString(picture)).isNull(); }));
    }

    void foldsWhatRepeatsAndFilters()
    {
        const ScratchFolder folder;
        WindowFixture fixture({"--open", folder.write("slow.topo", switchWithSlowLinks(8))});
        QListView* list = findingsList(fixture);
        QVERIFY(waitUntil([&] { return listedFindings(fixture).size() == 5; }));
        QCOMPARE(listedFindings(fixture).at(3), u"Slow links: 5 more");
        QVERIFY(listedFindings(fixture).at(4).startsWith(u"2 note"));
        QCOMPARE(fixture.text(QStringLiteral("verdict")), u"8 warnings");
        fixture.screenshot(QStringLiteral("overview-folded"));

        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualRect(list->model()->index(3, 0)).center());
        QCOMPARE(listedFindings(fixture).filter(QStringLiteral("instead of")).size(), 8);
        QTest::keyClick(list, Qt::Key_Space);
        QCOMPARE(listedFindings(fixture).size(), 5);
        QTest::keyClick(list, Qt::Key_End);
        QTest::keyClick(list, Qt::Key_Space);
        QVERIFY(listedFindings(fixture).at(5).contains(u"factory name"));

        auto* filter = fixture.find<QLineEdit>(QStringLiteral("findingFilter"));
        QTest::keyClicks(filter, QStringLiteral("WARNING node07"));
        QCOMPARE(listedFindings(fixture).size(), 1);
        QVERIFY(firstFinding(fixture).contains(u"node07"));
        QCOMPARE(fixture.text(QStringLiteral("verdict")), u"8 warnings");
        clickButton(fixture, QStringLiteral("Acknowledge"));
        QCOMPARE(fixture.text(QStringLiteral("verdict")), u"8 warnings (1 acknowledged)");
        QTest::keyClicks(filter, QStringLiteral("x"));
        QVERIFY(!list->isVisible() && filter->isVisible());
    }

    void showsNoInternalNameAndNoCommand()
    {
        const ScratchFolder folder;
        const auto file = folder.write("slow.topo", switchWithSlowLinks(60));
        WindowFixture fixture({"--open", file});
        const auto advises = [&](std::string_view command) {
            return std::ranges::any_of(*fixture.workspace().findings(), [&](const Finding& finding) {
                return finding.nextStep.find(command) != std::string::npos;
            });
        };
        QVERIFY(waitUntil(
            [&] { return advises("ibscope-cli check") && listedFindings(fixture).contains(u"Slow links: 48 more"); }));
        QTest::keyClicks(fixture.find<QLineEdit>(QStringLiteral("findingFilter")), QStringLiteral("slow links"));
        QVERIFY(listedFindings(fixture).contains(u"Slow links, not listed: 10."));
        const auto* details = fixture.find<QTextBrowser>(QStringLiteral("Finding details"));
        for (qsizetype row = listedFindings(fixture).size(); row > 0; --row) {
            const QString text = details->toPlainText();
            QVERIFY2(text.contains(u"Next step") && !text.contains(u"ibscope-cli") && !text.contains(u"slow-link"),
                     qPrintable(text));
            QTest::keyClick(findingsList(fixture), Qt::Key_Down);
        }
    }

    void theChartsShareTheirTimeAxisAndANoticeMovesNothing()
    {
        WindowFixture fixture(shortDemo);
        const TimePlot& chart = fixture.find<TimeChart>(QStringLiteral("Throughput"))->plot();
        const auto* heat = fixture.find<HeatPlot>(QStringLiteral("Heat map"));
        const auto onScreen = [](const QCustomPlot& plot, double key) {
            return plot.mapToGlobal(QPointF(plot.xAxis->coordToPixel(key), 0)).x();
        };
        const auto aligned = [&] {
            const QCPRange range = chart.xAxis->range();
            return !heat->view().grid.cells.empty() && !chart.data().lines.empty() &&
                   std::abs(onScreen(chart, range.lower) - onScreen(*heat, range.lower)) < 1 &&
                   std::abs(onScreen(chart, range.upper) - onScreen(*heat, range.upper)) < 1;
        };
        QVERIFY(waitUntil(aligned));
        const int before = heat->axisRect()->left();
        QTest::keyClick(fixture.find<QComboBox>(QStringLiteral("Heat map rows")), Qt::Key_End);
        QVERIFY(waitUntil([&] { return heat->axisRect()->left() != before && aligned(); }));

        QVERIFY(waitUntil([&] { return firstFinding(fixture) == demoCable; }));
        // The first sweeps settle the widths of the tree and the page.
        QVERIFY(fixture.waitForFrames());
        auto* button = fixture.find<QToolButton>(QStringLiteral("Copy Ticket Line"));
        const QPoint pointer = button->mapTo(&fixture.window(), button->rect().center());
        const QPoint corner = button->mapToGlobal(QPoint());
        clickButton(fixture, QStringLiteral("Copy Ticket Line"));
        QCoreApplication::processEvents();
        const auto* notice = fixture.find<MessageBar>(QStringLiteral("noticeBar"));
        QVERIFY(notice->text().contains(u"clipboard"));
        QCOMPARE(fixture.window().childAt(notice->geometry().center())->parentWidget(), notice);
        QCOMPARE(button->mapToGlobal(QPoint()), corner);
        QCOMPARE(fixture.window().childAt(pointer), button);
        fixture.screenshot(QStringLiteral("overview-notice"));
    }

    void aFileShowsWhatItHoldsInPlaceOfEmptyCharts()
    {
        for (const char* name : {"small.db_csv", "small.topo"}) {
            WindowFixture fixture({"--open", sourcePath("tests/fixtures") / name});
            auto* rates = fixture.find<SmallTable>(QStringLiteral("Links by rate"));
            QVERIFY(waitUntil([&] { return rates->isVisible() && !rates->rows().empty(); }));
            for (const char* box : {"Throughput", "Heat map", "Busiest ports", "throughputFigure"})
                QVERIFY2(!fixture.find<QWidget>(QLatin1String(box))->isVisible(), box);
            const auto* findings = fixture.window().findChild<FindingsPanel*>();
            QVERIFY(waitUntil([&] {
                return findings->width() == findings->parentWidget()->width() &&
                       2 * findings->height() > findings->parentWidget()->height();
            }));
            if (QLatin1String(name) == u"small.topo")
                QCOMPARE(cellText(*rates, QStringLiteral("4xEDR"), QStringLiteral("Count")), u"4");
        }
    }

    void savesAReportOfWhatIsOnShow()
    {
        WindowFixture fixture(shortDemo);
        QVERIFY(waitUntil([&] { return firstFinding(fixture) == demoCable; }));
        clickButton(fixture, QStringLiteral("Acknowledge"));
        const auto file = fixture.path("night.html");
        fixture.answerFileDialog(file, [](QDialog& dialog) {
            QVERIFY(!dialog.findChild<QCheckBox*>(QStringLiteral("jobNames"))->isChecked());
        });
        fixture.action(QStringLiteral("Save Report"))->trigger();
        QVERIFY(waitUntil([&] { return std::filesystem::exists(file); }));
        const QString page = QString::fromStdString(readFile(file));
        const QString cable = page.mid(page.indexOf(demoCable)).section(QStringLiteral("</article>"), 0, 0);
        QVERIFY(cable.contains(u"Acknowledged") && cable.contains(u"<svg") && cable.contains(u"SymbolErrorCounter"));
        QVERIFY(page.contains(u"(simulated)") && page.contains(u"Inventory"));
    }

    void aNodesNameStaysText()
    {
        const ScratchFolder folder;
        std::string text = readFile(sourcePath("tests/fixtures/small.topo"));
        text.replace(text.find("\"leaf2\" base"), 7, "\"<i>x</i> %2\"");
        WindowFixture fixture({"--open", folder.write("odd.topo", text)});
        auto* details = fixture.find<QTextBrowser>(QStringLiteral("Finding details"));
        QVERIFY(waitUntil([&] { return details->toPlainText().contains(u"instead of"); }));
        QVERIFY2(details->toPlainText().contains(u"between <i>x</i> %2 port"), qPrintable(details->toPlainText()));
        QCOMPARE(fixture.find<QLabel>(QStringLiteral("coverage"))->text(),
                 u"There are no counters, so only the links were checked.");
        fixture.screenshot(QStringLiteral("overview-file"));
    }

    void comparesTheOpenFabricWithASavedOne()
    {
        const ScratchFolder folder;
        std::string text = readFile(sourcePath("tests/fixtures/small.topo"));
        for (std::size_t at = text.find("2xHDR"); at != std::string::npos; at = text.find("2xHDR"))
            text[at] = '4';
        const auto planned = folder.write("planned.topo", text);

        WindowFixture fixture({"--open", sourcePath("tests/fixtures/small.topo")});
        QVERIFY(fixture.waitForTopology());
        QTest::keyClick(&fixture.window(), Qt::Key_D, Qt::ControlModifier);
        auto* file = fixture.find<QLineEdit>(QStringLiteral("Before: file"));
        auto* table = fixture.find<SmallTable>(QStringLiteral("Fabric differences"));
        file->window()->activateWindow();
        QVERIFY(waitUntil([&] { return file->hasFocus(); }));
        QTest::keyClicks(file, QStringLiteral("/nonexistent"));
        QTest::keyClick(file, Qt::Key_Return);
        QVERIFY(waitUntil([&] { return table->emptyText().contains(u"/nonexistent"); }));

        file->selectAll();
        QTest::keyClicks(file, QString::fromStdString(planned));
        QTest::keyClick(file, Qt::Key_Return);
        QVERIFY(waitUntil([&] { return table->rows().size() == 1; }));
        QCOMPARE(cellText(*table, QStringLiteral("Rate changed"), QStringLiteral("Before")), u"4xHDR");
        QCOMPARE(cellText(*table, QStringLiteral("Rate changed"), QStringLiteral("After")), u"2xHDR");

        table->selectRow(0);
        QTest::keyClick(table, Qt::Key_Return);
        QVERIFY(fixture.workspace().selection() == Selection::ofPort(fixture.port(QStringLiteral("gpu002 mlx5_0"), 1)));
    }
};

const bool overviewTestRegistered = ibscope::test::registerTest<OverviewTest>("overview");

#include "overviewtest.moc"
