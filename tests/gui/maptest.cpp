// SPDX-License-Identifier: GPL-3.0-or-later
#include "breakdown.h"
#include "gui/core/text/format.h"
#include "gui/map/frontpanel.h"
#include "gui/map/mapview.h"
#include "gui/map/metriccolors.h"
#include "gui/map/routepanel.h"
#include "gui/tables/smalltable.h"
#include "mapsteps.h"
#include "testregistry.h"

#include <QComboBox>
#include <QLineEdit>
#include <QPushButton>
#include <QTest>
#include <QToolButton>

#include <random>

using namespace ibscope;
using namespace ibscope::test;
using namespace Qt::StringLiterals;

class MapTest : public QObject, MapSteps {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        writeKnownRecording(m_folder.path() / "known.ibscope");
        recordBreakdown(m_folder.path() / "breakdown.ibscope");
    }

    void cleanup() { m_fixture.reset(); }

    void bundlesShowTheirWorstCableAtTheCursor()
    {
        QVERIFY(openKnown());
        checkWhole();
        QVERIFY(card(u"spine01"_s).area.bottom() < card(u"leaf01"_s).area.top());
        QCOMPARE(stroke(u"leaf01"_s, 3).sum.live, 2U);
        QCOMPARE(stroke(u"leaf01"_s, 3).sum.worst.shown(), 0.5);
        QCOMPARE(stroke(u"leaf01"_s, 5).sum.worst.shown(), 0.4);
        workspace().setCursor(knownTime(35));
        QVERIFY(waitUntil([this] { return stroke(u"leaf01"_s, 3).sum.worst.shown() == 0.25; }));

        QVERIFY(colourBy(u"Error rate"_s));
        QCOMPARE(stroke(u"leaf01"_s, 3).sum.worst.shown(), 2.0);
        QCOMPARE(stroke(u"leaf01"_s, 3).sum.worst.port, m_fixture->port(u"leaf01"_s, 4));
        QCOMPARE(stroke(u"leaf01"_s, 5).sum.worst.shown(), 0.0);
        QCOMPARE(stroke(u"leaf02"_s, 3).sum.worst.shown(), std::nullopt);
        m_fixture->screenshot(u"map-errors"_s);
    }

    void clicksAndKeysSelect()
    {
        QVERIFY(openKnown());
        const QPolygonF path = stroke(u"leaf01"_s, 3).path;
        QTest::mouseClick(m_view, Qt::LeftButton, {}, ((path.first() + path.last()) / 2).toPoint());
        // The cable that has errors comes first.
        QCOMPARE(workspace().selection().ports,
                 std::vector({m_fixture->port(u"leaf01"_s, 4), m_fixture->port(u"leaf01"_s, 3)}));
        QTest::mouseClick(m_view, Qt::LeftButton, {}, m_view->scene()->hosts[1].area.center().toPoint());
        QCOMPARE(workspace().selection(), Selection::ofPort(m_fixture->port(u"<b>cpu01</b>"_s, 1)));
        QTest::mouseClick(m_view, Qt::LeftButton, {}, card(u"leaf01"_s).area.center().toPoint());
        QTest::keyClick(m_view, Qt::Key_Right);
        QTest::keyClick(m_view, Qt::Key_Up);
        QCOMPARE(workspace().selection(), Selection::ofNode(m_fixture->node(u"spine02"_s)));
        QTest::keyClick(m_view, Qt::Key_PageDown);
        QCOMPARE(workspace().selection(), Selection::ofPort(m_fixture->port(u"spine02"_s, 1)));
        QVERIFY(settled());
        QCOMPARE(stroke(u"leaf01"_s, 5).mark, MapScene::Mark::Chosen);

        m_fixture->answerFileDialog(m_fixture->path("map.svg"));
        // Offscreen, the dialog takes its Enter before it has the focus, so the map must not hold that.
        m_view->clearFocus();
        m_view->mainActions().last()->trigger();
        QVERIFY(waitUntil([this] { return std::filesystem::exists(m_fixture->path("map.svg")); }));
        const QString svg = toQString(readFile(m_fixture->path("map.svg")));
        QVERIFY(svg.contains(u"spine02"_s) && svg.contains(u"&lt;b&gt;cpu01"_s) && svg.contains(u"no value"_s));
        m_view->setFocus();
        QTest::keyClick(m_view, Qt::Key_Return);
        QVERIFY(!m_view->isVisible());
    }

    void faultsShowInEveryModeAndWhenFolded()
    {
        QVERIFY(openBreakdown());
        m_fixture->screenshot(u"map-breakdown"_s);
        for (const QString& mode : {u"Link state"_s, u"Link speed"_s, u"Cable count"_s, u"Load"_s, u"Error rate"_s}) {
            QVERIFY(colourBy(mode));
            QCOMPARE(deadIn(m_view->scene()->strokes), 4U + 1);
            QCOMPARE(badges().value(u"leaf5"_s), 4U);
            QCOMPARE(badges().value(u"leaf2"_s), 1U);
            QCOMPARE(badges().value(u"leaf0"_s), 1U);
            QVERIFY(badges().contains(u"leaf3"_s) && !badges().contains(u"leaf1"_s));
            const QPoint corner = card(u"leaf5"_s).area.topRight().toPoint();
            QCOMPARE(m_view->grab().toImage().pixel(corner - QPoint(1, 6)),
                     theme::severityColor(Severity::Error).rgb());
        }
        QCOMPARE(card(u"leaf5"_s).box->group, card(u"leaf1"_s).box->group);
        QVERIFY(press(Qt::Key_F));
        checkWhole();
        m_fixture->screenshot(u"map-breakdown-folded"_s);
        QCOMPARE(badges(),
                 (QMap<QString, unsigned>{{u"Pod 1"_s, 1}, {u"Pod 2"_s, 4}, {u"Pod 3"_s, 1}, {u"Pod 4"_s, 0}}));
        QVERIFY(m_view->scene()->pick(foldedGroup(u"Pod 2"_s).area.center()).description.contains(u"leaf5 has left"_s));

        const QRectF place = foldedGroup(u"Pod 3"_s).area;
        QVERIFY(click(place));
        QVERIFY(place.adjusted(0, 0, 0, 30).contains(card(u"leaf2"_s).area));
        QVERIFY(click(m_view->scene()->frames.back().titleArea));
        QCOMPARE(foldedGroup(u"Pod 3"_s).area, place);

        QVERIFY(press(Qt::Key_N));
        QCOMPARE(workspace().selection(), Selection::ofNode(m_fixture->node(u"leaf5"_s)));
        QCOMPARE(card(u"leaf5"_s).mark, MapMark::Chosen);
        QVERIFY(press(Qt::Key_O));
        QCOMPARE(foldedGroup(u"Pod 2"_s).mark, MapMark::Chosen);
        workspace().setCursor(knownTime(8));
        WAIT_FOR(badges().isEmpty() && deadIn(m_view->scene()->strokes) == 0);
    }

    void stateAndSpeedSingleOutTheirLinksOnTheMapAndInTheMatrix()
    {
        QVERIFY(openBreakdown() && colourBy(u"Link speed"_s));
        const auto classOf = [this](const QString& leaf, int port) {
            return m_view->scene()->values->text(stroke(leaf, port).sum.worst);
        };
        QCOMPARE(m_view->scene()->values->classes, (QStringList{u"4xEDR"_s, u"1xEDR"_s}));
        QCOMPARE(classOf(u"leaf3"_s, 6), u"1xEDR"_s);
        QCOMPARE(classOf(u"leaf3"_s, 5), u"4xEDR"_s);
        m_fixture->screenshot(u"map-speed"_s);
        m_fixture->restart({"--open", m_folder.path() / "breakdown.ibscope"});
        m_view = m_fixture->showPage(u"Map"_s)->findChild<MapView*>();
        QVERIFY(judged());
        QCOMPARE(m_view->scene()->values->mode, LinkMode::Speed);
        QVERIFY(colourBy(u"Link state"_s));
        QCOMPARE(classOf(u"leaf7"_s, 8), toQString(portStateName(PortState::Init)));
        QCOMPARE(classOf(u"leaf7"_s, 7), u"Active"_s);

        QVERIFY(showView(u"Leaves × Spines"_s));
        m_fixture->screenshot(u"matrix-state"_s);
        const std::vector<MapScene::Cell>& cells = m_view->scene()->cells;
        QCOMPARE(cells.size(), 4U * 4 * 4);
        QCOMPARE(std::ranges::count(cells, 0U, [](const MapScene::Cell& cell) { return cell.sum.live; }), 4 + 1);
        const PortIndex lost = m_fixture->port(u"leaf2"_s, 5);
        QVERIFY(click(
            std::ranges::find(cells, lost, [](const MapScene::Cell& cell) { return cell.bundle->ports[0]; })->area));
        QCOMPARE(workspace().selection(), Selection::ofPort(lost));
        QCOMPARE(m_view->scene()->selectedFinding->kind, "link-down");
        QVERIFY(showView(u"Spines × Cores"_s));
        QCOMPARE(m_view->scene()->cells.size(), 16U * 2);
        QVERIFY(
            std::ranges::all_of(m_view->scene()->cells, [](const MapScene::Cell& cell) { return cell.sum.live == 2; }));
    }

    void theFaultButtonStepsThroughWhatIsInScope()
    {
        QVERIFY(openBreakdown());
        auto* button = m_fixture->find<QToolButton>(u"Next Fault"_s);
        QCOMPARE(button->text(), u"4"_s);
        std::vector<std::string> kinds;
        for (int step = 0; step < 5; ++step) {
            QTest::mouseClick(button, Qt::LeftButton);
            QVERIFY(settled());
            kinds.push_back(m_view->scene()->selectedFinding->kind);
        }
        QCOMPARE(kinds, (std::vector<std::string>{"missing-switch", "link-down", "inactive-link", "slow-link",
                                                  "missing-switch"}));
        workspace().narrowTo(u"leaf[8,12]-host01"_s);
        WAIT_FOR(m_view->scene()->plan->layout->hostCount == 2);
        QCOMPARE(badges(), (QMap<QString, unsigned>()));
        QVERIFY(!button->isVisible());
    }

    void zoomKeepsWhatIsUnderThePointerOrSelected()
    {
        QVERIFY(openSketch(FabricSketch::fatTree(4, 4)));
        const auto corner = [this] { return QPointF(card(u"leaf6"_s).area.center().x(), card(u"leaf6"_s).area.top()); };
        const QPointF before = corner();
        QVERIFY(turnWheel(before, 4));
        QVERIFY(m_view->scene()->camera.zoom > 2);
        QVERIFY(QLineF(corner(), before).length() < 1);
        QVERIFY(turnWheel(before, -4) && !m_view->scene()->camera.isZoomed());
        for (int step = 0; step < 3; ++step)
            QVERIFY(press(Qt::Key_Plus) && !m_view->scene()->cards.empty());
        QVERIFY(press(Qt::Key_Home) && click(card(u"leaf6"_s).area) && press(Qt::Key_Plus) && press(Qt::Key_Plus));
        QVERIFY(std::abs(corner().x() - before.x()) < 1 && m_view->rect().contains(corner().toPoint()));
        QVERIFY(press(Qt::Key_Minus) && press(Qt::Key_Minus) && !m_view->scene()->camera.isZoomed());

        QVERIFY(click(card(u"spine6"_s).area) && press(Qt::Key_Plus) && press(Qt::Key_Plus));
        QCOMPARE(stroke(u"spine6"_s, 1).farName, u"core2"_s);
    }

    void sharedLinesSpanTheirSwitchesAndOpeningMovesNothing()
    {
        QVERIFY(openSketch(FabricSketch::fatTree(8, 12)));
        const MapScene::Card pod = foldedGroup(u"Pod 3"_s);
        const MapScenePtr whole = m_view->scene();
        // Each pod has cables to every core.
        QRectF cores;
        for (const MapScene::Card& each : whole->cards)
            cores |= each.box ? each.area : QRectF();
        QCOMPARE(whole->strokes.size(), 8U);
        for (const MapScene::Stroke& each : whole->strokes) {
            QCOMPARE(each.sum.live, 12U * 12);
            QVERIFY(each.ribbon.boundingRect().width() > cores.width() - 3);
        }

        QVERIFY(click(pod.area));
        m_fixture->screenshot(u"map-pod-open"_s);
        QVERIFY(m_view->scene()->camera.isZoomed());
        checkNames(24);
        const QTransform back = m_view->scene()->transform.inverted() * whole->transform;
        QVERIFY(pod.area.contains(back.map(card(u"spine2"_s).area.center())));
        const QRectF overview = m_view->scene()->plan->overviewArea();
        QVERIFY(click({overview.topRight() + QPointF(-3, 1), QSizeF(2, 2)}));
        QVERIFY(std::ranges::any_of(m_view->scene()->cards,
                                    [](const MapScene::Card& each) { return each.box && each.box->tier == 3; }));
        QVERIFY(press(Qt::Key_Home));
        QCOMPARE(foldedGroup(u"Pod 3"_s).area, pod.area);
    }

    void searchUnfoldsAHostAndAScopeNarrows()
    {
        QVERIFY(openSketch(FabricSketch::fatTree(8, 12)));
        checkWhole();
        QVERIFY(std::ranges::none_of(m_view->scene()->hosts, &MapScene::Host::named));
        m_fixture->screenshot(u"map-three-tiers"_s);
        QTest::keyClick(m_view, Qt::Key_F, Qt::ControlModifier);
        QTest::keyClicks(QApplication::focusWidget(), u"leaf42-host07"_s);
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
        QVERIFY(waitUntil([this] {
            return std::ranges::any_of(m_view->scene()->hosts, [this](const MapScene::Host& host) {
                return host.named && host.mark == MapScene::Mark::Chosen &&
                       host.port == m_fixture->port(u"leaf42"_s, 7);
            });
        }));
        m_fixture->screenshot(u"map-zoomed"_s);

        const double before = card(u"leaf42"_s).area.left();
        QTest::mousePress(m_view, Qt::LeftButton, {}, {300, 200});
        QMouseEvent move(QEvent::MouseMove, QPointF(400, 200), QPointF(), {}, Qt::LeftButton, {});
        QApplication::sendEvent(m_view, &move);
        QTest::mouseRelease(m_view, Qt::LeftButton, {}, {400, 200});
        QVERIFY(settled());
        QCOMPARE(qRound(card(u"leaf42"_s).area.left() - before), 100);

        // Leaves 42 and 50 share a pod, whose 12 spines join them.
        workspace().narrowTo(u"leaf[42,50]-host07"_s);
        QVERIFY(waitUntil([this] { return m_view->scene()->values->layout->boxes.size() == 14; }));
        QCOMPARE(m_view->scene()->values->layout->hostCount, 2U);
    }

    void torusRingAndDragonflyGetTheirOwnShapes()
    {
        QVERIFY(openSketch(FabricSketch::torus({6, 5}, 4)));
        checkWhole();
        QCOMPARE(shortLinks(1.01), 5 * 5 + 6 * 4);
        m_fixture->screenshot(u"map-torus"_s);
        QVERIFY(openSketch(FabricSketch::torus({4, 4, 3}, 2)));
        checkWhole();
        QVERIFY(shortLinks(1.01) >= 3 * 2 * 12);
        m_fixture->screenshot(u"map-torus3"_s);
        QVERIFY(openSketch(FabricSketch::torus({14}, 6)));
        checkWhole();
        QCOMPARE(shortLinks(1.3), 14);
        m_fixture->screenshot(u"map-ring"_s);
        QVERIFY(openSketch(FabricSketch::dragonfly(6, 3)));
        checkWhole();
        QVERIFY(shortLinks(2.6) >= 7 * 15);
        m_fixture->screenshot(u"map-dragonfly"_s);
    }

    void aPodOfAHugeTreeOpensWithinTheView()
    {
        const auto layout = layOutMap(std::make_shared<Topology>(FabricSketch::fatTree(16, 32).topology), nullptr);
        const MapPlanPtr plan = planMap(layout, {940, 580}, {});
        QVERIFY(plan->frames.size() >= 16);
        for (const MapPlan::Frame& frame : plan->frames) {
            const QRectF open = MapCamera{frame.opensAt, frame.area.center()}.transform(*plan).mapRect(frame.area);
            QVERIFY(plan->area.contains(open));
        }
    }

    void anyGraphGetsRoomForEverySwitch()
    {
        for (unsigned seed = 1; seed <= 40; ++seed) {
            std::mt19937 random(seed);
            FabricSketch sketch;
            std::vector<NodeIndex> switches;
            switches.reserve(seed * 2);
            for (unsigned index = 0; index < seed * 2; ++index)
                switches.push_back(sketch.addSwitch(fmt::format("sw{}", index), random() % 4));
            for (std::size_t link = 0; link < switches.size() * (seed % 4); ++link)
                sketch.join(switches[random() % switches.size()], switches[random() % switches.size()]);
            const MapLayoutPtr layout = layOutMap(std::make_shared<Topology>(sketch.topology), nullptr);
            QCOMPARE(layout->boxes.size(), switches.size());
            const MapPlanPtr plan = planMap(layout, QSize(300 + 20 * int(seed), 160 + 10 * int(seed)), {});
            for (const MapPlan::Place& place : plan->places) {
                QVERIFY(QRectF(0, 0, 1, 1).contains(place.room));
                const auto crowds = [&place](const MapPlan::Place& other) { return other.room.intersects(place.room); };
                QCOMPARE(std::ranges::count_if(plan->places, crowds), 1);
            }
        }
    }

    void realTopologiesAreWhole()
    {
        const auto folder = samplePath("topologies");
        if (!std::filesystem::exists(folder))
            QSKIP("The public samples are missing.");
        for (const auto& file : std::filesystem::directory_iterator(folder)) {
            QVERIFY(open({"--open", file.path()}));
            checkWhole();
            m_fixture->screenshot(u"map-"_s + pathText(file.path().stem()));
        }
    }

    // The counts in the next two tests are from the files' own text.
    void theFaultsOfARealNdrFabricShowOpenFoldedAndInTheMatrix()
    {
        if (!std::filesystem::exists(samplePath("topologies")))
            QSKIP("The public samples are missing.");
        QVERIFY(openSample("ndr-dgx-2025.topo"));
        m_fixture->screenshot(u"map-ndr"_s);
        checkNames(9 + 31 + 1);
        QCOMPARE(m_fixture->find<QToolButton>(u"Next Fault"_s)->text(), QString::number(12 + 1 + 1));
        QCOMPARE(deadIn(m_view->scene()->strokes), 26U + 18);
        QCOMPARE(badges().size(), 12 + 1 + 2);
        QCOMPARE(badges().value(u"A09-P1-IBLEAF-01-02"_s), 4U);
        QCOMPARE(badges().value(u"Missing leaf of HCA-5"_s), 18U);
        QVERIFY(click(card(u"A09-P1-IBLEAF-04-02"_s).area));
        m_fixture->screenshot(u"map-ndr-selected"_s);
        QVERIFY(press(Qt::Key_Escape) && press(Qt::Key_F));
        m_fixture->screenshot(u"map-ndr-folded"_s);
        QCOMPARE(deadIn(m_view->scene()->strokes), 26U + 18);
        QCOMPARE(badges().value(u"Pod 1"_s), 18U + 1);
        QCOMPARE(foldedGroup(u"Pod 8"_s).singledOut.size(), 1U + 2);
        QVERIFY(showView(u"Leaves × Spines"_s));
        m_fixture->screenshot(u"matrix-ndr"_s);
        QCOMPARE(m_view->scene()->cells.size(), 32U * 9);
        QCOMPARE(m_view->scene()->headings.size(), 32U + 9);
        QCOMPARE(deadIn(m_view->scene()->cells), 26U + 18);
        QVERIFY(showView(u"Map"_s));
        QTest::keyClick(m_view, Qt::Key_N, Qt::ShiftModifier);
        QVERIFY(settled());
        m_fixture->screenshot(u"map-ndr-zoomed"_s);
        QCOMPARE(m_view->scene()->selectedFinding->kind, "wrong-rail");
    }

    void theDirectorsOfARealFabricFoldAndOpen()
    {
        if (!std::filesystem::exists(samplePath("topologies")))
            QSKIP("The public samples are missing.");
        QVERIFY(openSample("edr-lassen-2019.topo"));
        m_fixture->screenshot(u"map-lassen"_s);
        checkNames(84);
        // Leaves all across the map have cables to both directors.
        const auto spansTheLeaves = [this](const MapScene::Stroke& each) {
            return each.ribbon.boundingRect().width() > 0.95 * m_view->width();
        };
        QCOMPARE(std::ranges::count_if(m_view->scene()->strokes, spansTheLeaves), 2);
        QVERIFY(showView(u"Leaves × Spines"_s));
        m_fixture->screenshot(u"matrix-lassen"_s);
        QCOMPARE(deadIn(m_view->scene()->cells), 1U);
        QVERIFY(showView(u"Map"_s));
        QCOMPARE(badges(), (QMap<QString, unsigned>{{u"SwitchIB 25cc20"_s, 1}}));
        QVERIFY(click(foldedGroup(u"lassen-ibcore1-mgt1"_s).area));
        m_fixture->screenshot(u"map-lassen-open"_s);
        checkNames(48);
        const auto isItsChip = [this](const MapScene::Card& each) {
            return each.box && each.box->name.contains(u"ibcore1"_s) && QRectF(m_view->rect()).contains(each.area);
        };
        QCOMPARE(std::ranges::count_if(m_view->scene()->cards, isItsChip), 48);
    }

    void frontPanelShowsAndSelectsPorts()
    {
        QVERIFY(openKnown());
        workspace().select(Selection::ofNode(m_fixture->node(u"leaf01"_s)));
        auto* panel = m_fixture->showPanel(u"Front Panel"_s)->findChild<FrontPanel*>();
        QCOMPARE(panel->captionOf(3), u"50.0%"_s);
        const QColor expected = MetricColors(metricOf(Figure::XmitLoad), panel->palette()).color(0.5);
        QCOMPARE(panel->grab().toImage().pixel(panel->cellOf(3).topLeft() + QPoint(1, 1)), expected.rgb());
        QVERIFY(panel->cellOf(4).top() > panel->cellOf(3).bottom() &&
                panel->cellOf(4).left() == panel->cellOf(3).left());
        QTest::mouseClick(panel, Qt::LeftButton, {}, panel->cellOf(3).center());
        QTest::keyClick(panel, Qt::Key_Down);
        QTest::keyClick(panel, Qt::Key_Left);
        QCOMPARE(workspace().selection(), Selection::ofPort(m_fixture->port(u"leaf01"_s, 2)));
        QTest::keyClick(panel->parentWidget()->findChild<QComboBox*>(), Qt::Key_End);
        QCOMPARE(panel->captionOf(4), u"240"_s);
        m_fixture->showPage(u"Map"_s);
        QVERIFY(settled());
        QCOMPARE(m_view->scene()->values->links.scale.measurement.metric, &metricOf(Figure::ErrorTotal));
    }

    void aFileSaysWhyItHasNoRoute()
    {
        const FabricSketch sketch = [] {
            FabricSketch ring = FabricSketch::torus({3}, 1);
            for (PortIndex port = 0; port < ring.topology.ports().size(); ++port)
                ring.topology.port(ring.topology.endportOf(port)).lid = Lid(ring.topology.port(port).node + 1);
            return ring;
        }();
        QVERIFY(openSketch(sketch));
        route(u"sw0"_s, u"sw37"_s);
        const auto* hops = m_fixture->find<SmallTable>(u"Static route"_s);
        QVERIFY(waitUntil([hops] { return hops->emptyText().contains(u"holds no forwarding tables"_s); }));
    }

    void tracesARouteThroughTheDemo()
    {
        QVERIFY(open({"--demo", "--head-start", "3"}));
        QVERIFY(m_fixture->waitForFrames());
        m_fixture->screenshot(u"map-demo"_s);
        QVERIFY(showView(u"Leaves × Spines"_s));
        m_fixture->screenshot(u"matrix-demo"_s);
        QVERIFY(std::ranges::all_of(m_view->scene()->cells,
                                    [](const MapScene::Cell& cell) { return cell.sum.worst.value > 0; }));
        QVERIFY(showView(u"Map"_s));
        route(u"gpu001"_s, u"storage01"_s);
        const auto* hops = m_fixture->find<SmallTable>(u"Static route"_s);
        QVERIFY(waitUntil([hops] { return hops->rows().size() == 4; }));
        QCOMPARE(cellText(*hops, u"1"_s, u"Leaves by"_s), u"gpu001 mlx5_0 port 1"_s);
        QVERIFY(cellText(*hops, u"2"_s, u"Arrives at"_s).startsWith(u"spine"_s));
        QVERIFY(cellText(*hops, u"4"_s, u"Arrives at"_s).startsWith(u"storage01"_s));
        QVERIFY(cellText(*hops, u"2"_s, u"Load"_s).endsWith(u'%'));
        QVERIFY(cellText(*hops, u"1"_s, u"Wait"_s).endsWith(u'%'));
        QVERIFY(settled());
        QCOMPARE(std::ranges::count(m_view->scene()->strokes, MapScene::Mark::Chosen, &MapScene::Stroke::mark), 2);
        m_fixture->screenshot(u"map-route"_s);

        m_fixture->chooseFromContextMenu(m_view, card(u"leaf01"_s).area.center().toPoint(), u"Route to Here"_s);
        QVERIFY(waitUntil([hops] {
            return !hops->rows().empty() && shownText(hops->rows().back().cells[2].text).startsWith(u"leaf01"_s);
        }));
        workspace().select(Selection::ofNode(m_fixture->node(u"leaf05"_s)));
        m_fixture->showPanel(u"Front Panel"_s);
        m_fixture->screenshot(u"front-panel"_s);
    }
};

const bool mapTestRegistered = ibscope::test::registerTest<MapTest>("map");

#include "maptest.moc"
