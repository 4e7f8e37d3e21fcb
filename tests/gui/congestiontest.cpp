// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/congestion/stallrows.h"
#include "gui/tables/smalltable.h"
#include "knownfabric.h"
#include "testregistry.h"
#include "windowsteps.h"

#include <QPushButton>
#include <QTabBar>
#include <QTabWidget>
#include <QTreeWidget>

using namespace ibscope;
using namespace ibscope::test;

class CongestionTest : public QObject {
    Q_OBJECT

    static QStringList outline(const std::vector<StallRow>& rows, const QString& indent = {})
    {
        QStringList lines;
        for (const StallRow& row : rows)
            lines << indent + row.text << outline(row.children, indent + u' ');
        return lines;
    }

private slots:
    void eachVictimIsUnderThePortThatItWaitsBehind()
    {
        FabricSketch sketch;
        const NodeIndex near = sketch.addSwitch("near", 2);
        const NodeIndex far = sketch.addSwitch("far", 1);
        const NodeIndex aside = sketch.addSwitch("aside", 1);
        const NodeIndex spine = sketch.addSwitch("spine");
        const PortIndex down = sketch.join(spine, near);
        const PortIndex up = sketch.join(far, spine);
        const Topology& topology = sketch.topology;
        const auto hostAt = [&](NodeIndex leaf, std::size_t port) {
            return topology.port(topology.node(leaf).ports[port]).peer;
        };
        Findings findings(2);
        findings[0].kind = "bad-cable";
        findings[1].kind = "incast";
        findings[1].summary = "Incast";
        findings[1].ports = {topology.node(near).ports[1], hostAt(near, 1)};
        findings[1].victims = {hostAt(near, 2), down, hostAt(aside, 1), up, hostAt(far, 1)};
        QCOMPARE(outline(stallRowsOf(findings, topology)),
                 (QStringList{"Incast"_q, " near port 1"_q, "  near-host02 port 1"_q, "  spine port 1"_q,
                              "   far port 2"_q, "    far-host01 port 1"_q,
                              "  Waiting to enter aside, on the way to the root"_q, "   aside-host01 port 1"_q}));
        QCOMPARE(outline(stallRowsOf(findings, topology, nullptr, 1)),
                 (QStringList{"Incast"_q, " near port 1"_q, "  near-host02 port 1"_q, " Further ports held up: 4"_q}));
    }

    void thePageOpensOnTheIncastOfTheDemoWithItsSettingsOneClickAway()
    {
        WindowFixture fixture({"--demo", "--head-start", "20"});
        fixture.showPage("Congestion"_q);
        auto* tree = fixture.find<QTreeWidget>("Roots of congestion and their victims"_q);
        const auto incast = [tree] {
            return tree->findItems("More is sent to storage03"_q, Qt::MatchStartsWith).value(0);
        };
        WAIT_FOR(tree->isVisible() && incast() && incast()->child(0)->childCount() > 0);
        const QTreeWidgetItem* root = incast()->child(0);
        QVERIFY(root->text(1).startsWith("storage03"_q));
        QVERIFY(root->text(2).chopped(1).toDouble() >= 90);

        tree->setFocus();
        clickOn(*tree, tree->indexFromItem(incast()));
        QTest::keyClick(tree, Qt::Key_Down);
        const Topology& topology = *fixture.workspace().topology();
        const PortIndex port = topology.port(fixture.port("storage03 mlx5_0"_q, 1)).peer;
        QCOMPARE(fixture.workspace().selection(), Selection::ofPort(port));
        WAIT_FOR(fixture.find<TimeChart>("congestionRootChart"_q)->pointCount() > 0);
        QCOMPARE(fixture.find<TimeChart>("congestionRootChart"_q)->series().size(), 6U);
        fixture.screenshot("congestion-roots"_q);
        QVERIFY(root->isExpanded());
        QTest::keyClick(tree, Qt::Key_Left);
        QVERIFY(fixture.waitForFrames());
        QVERIFY(!tree->currentItem()->isExpanded());

        QTest::mouseClick(fixture.find<QPushButton>("congestionShowSettings"_q), Qt::LeftButton);
        WAIT_FOR(fixture.find<SmallTable>("Congestion settings"_q)->isVisible());
        QCOMPARE(fixture.showPage("Congestion"_q)->findChildren<QTabWidget*>().size(), 1);
        fixture.workspace().select(Selection::ofNode(fixture.node("spine01"_q)));
        WAIT_FOR(fixture.find<TimeChart>("congestionFecnChart"_q)->pointCount() > 8);
        QCOMPARE(fixture.find<TimeChart>("congestionWaitChart"_q)->series().size(), 8U);
        fixture.screenshot("congestion-settings"_q);

        QTabBar* tabs = fixture.find<QTabWidget>("Congestion views"_q)->tabBar();
        QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(0).center());
        // One host alone has no links but its own, and this one neither sends to storage03 nor waits.
        fixture.workspace().narrowTo("login01"_q);
        WAIT_FOR(fixture.text("congestionVerdict"_q).startsWith("No congestion was found."_q) && !tree->isVisible());
        fixture.workspace().narrowTo("storage03"_q);
        WAIT_FOR(tree->isVisible() && incast());
        tree->setFocus();
        clickOn(*tree, tree->indexFromItem(incast()));
        QTest::keyClick(tree, Qt::Key_Return);
        WAIT_FOR(!tree->isVisible() && fixture.workspace().selection() == Selection::ofPort(port));
    }

    void anAllClearSaysWhatItCoversAndNeedsRates()
    {
        const ScratchFolder folder;
        const auto path = folder.path() / "known.ibscope";
        writeKnownRecording(path);
        WindowFixture fixture({"--open", path});
        QVERIFY(fixture.waitForTopology());
        fixture.showPage("Congestion"_q);
        // The recording has five cables on each of two leaves.
        WAIT_FOR(fixture.text("congestionVerdict"_q) ==
                 "No congestion was found. Ports whose waiting is known: 20 of 20."_q);
        fixture.workspace().setCursor(knownTime(0));
        WAIT_FOR(fixture.text("congestionVerdict"_q).contains("cannot be seen"_q));
    }
};

const bool congestionTestRegistered = ibscope::test::registerTest<CongestionTest>("congestion");

#include "congestiontest.moc"
