// SPDX-License-Identifier: GPL-3.0-or-later
#include "files/export/topologywriter.h"
#include "gui/core/text/format.h"
#include "gui/map/frontpanel.h"
#include "gui/map/mapview.h"
#include "gui/map/metriccolors.h"
#include "gui/map/routepanel.h"
#include "gui/tables/smalltable.h"
#include "knownfabric.h"
#include "windowsteps.h"

#include <QComboBox>
#include <QLineEdit>
#include <QPushButton>
#include <QTest>

#include <random>

using namespace ibscope;
using namespace ibscope::test;
using namespace Qt::StringLiterals;

class MapTest : public QObject {
    Q_OBJECT

    ScratchFolder m_folder;
    std::unique_ptr<WindowFixture> m_fixture;
    MapView* m_view = nullptr;

    Workspace& workspace() { return m_fixture->workspace(); }
    [[nodiscard]] bool settled()
    {
        return waitUntil([this] { return m_view->isSettled(); });
    }

    [[nodiscard]] bool open(const std::vector<std::string>& arguments)
    {
        m_fixture.reset();
        m_fixture = std::make_unique<WindowFixture>(arguments);
        m_fixture->showPage(u"Map"_s);
        m_view = m_fixture->find<MapView>(u"Fabric map"_s);
        m_view->setFocus();
        return m_fixture->waitForTopology() && settled();
    }
    [[nodiscard]] bool openKnown() { return open({"--open", m_folder.path() / "known.ibscope"}); }
    [[nodiscard]] bool openSketch(const FabricSketch& sketch)
    {
        const auto path = m_folder.path() / "sketch.topo";
        return writeFileAtomically(path,
                                   [&sketch](const TextSink& sink) {
                                       return writeTopology(sketch.topology, TopologyFormat::Ibnetdiscover, sink);
                                   }) &&
               open({"--open", path});
    }

    const MapScene::Card& card(const QString& name)
    {
        for (const MapScene::Card& candidate : m_view->scene()->cards) {
            if (candidate.box->label == name)
                return candidate;
        }
        throw std::runtime_error("No card " + name.toStdString());
    }

    const MapScene::Stroke& stroke(const QString& node, int number)
    {
        const PortIndex port = m_fixture->port(node, number);
        for (const MapScene::Stroke& candidate : m_view->scene()->strokes) {
            if (std::ranges::count(candidate.bundle->ports, port) > 0)
                return candidate;
        }
        throw std::runtime_error("No stroke from " + node.toStdString());
    }

    /// No card or host covers another, and every cable but a switch's internal one is in a line or under a switch.
    void checkWhole()
    {
        const MapScene& scene = *m_view->scene();
        const Topology& topology = *workspace().topology();
        QList<QRectF> areas;
        std::size_t cables = 0;
        for (const MapScene::Card& each : scene.cards) {
            areas << each.area << each.folded;
            cables += each.box->hostPorts.size();
            QVERIFY(QRectF(m_view->rect()).contains(each.area));
        }
        for (const MapScene::Host& host : scene.hosts)
            areas << host.area;
        for (qsizetype index = 0; index < areas.size(); ++index) {
            const QRectF inner = areas[index].adjusted(0.01, 0.01, -0.01, -0.01);
            const auto overlaps = [&inner](const QRectF& other) { return other.intersects(inner); };
            QVERIFY(areas[index].isEmpty() || std::none_of(areas.begin(), areas.begin() + index, overlaps));
        }
        for (const MapScene::Stroke& each : scene.strokes)
            cables += each.cables;
        const auto ends = std::ranges::count_if(topology.ports(), [&topology](const Port& port) {
            return port.peer != noPort && !topology.node(port.node).isAggregationNode() &&
                   !topology.nodeOf(port.peer).isAggregationNode();
        });
        QCOMPARE(cables, std::size_t(ends / 2));
    }

    /// How many links are no longer than the step to the next box.
    std::ptrdiff_t shortLinks(double reach)
    {
        const MapLayout& layout = *m_view->scene()->values->layout;
        return std::ranges::count_if(layout.bundles, [&](const MapBundle& bundle) {
            const QPointF way = layout.boxes[bundle.from].centre - layout.boxes[bundle.to].centre;
            return std::hypot(way.x() / layout.leastRoom.width(), way.y() / layout.leastRoom.height()) < reach;
        });
    }

    void route(const QString& from, const QString& to)
    {
        QTest::mouseClick(m_fixture->find<QPushButton>(u"Route"_s), Qt::LeftButton);
        QTest::keyClicks(m_fixture->find<QLineEdit>(u"Route from"_s), from);
        QTest::keyClicks(m_fixture->find<QLineEdit>(u"Route to"_s), to);
        QTest::keyClick(m_fixture->find<QLineEdit>(u"Route to"_s), Qt::Key_Return);
    }

private slots:
    void initTestCase() { writeKnownRecording(m_folder.path() / "known.ibscope"); }
    void cleanup() { m_fixture.reset(); }

    void bundlesShowTheirWorstCableAtTheCursor()
    {
        QVERIFY(openKnown());
        checkWhole();
        QVERIFY(card(u"spine01"_s).area.bottom() < card(u"leaf01"_s).area.top());
        QCOMPARE(stroke(u"leaf01"_s, 3).cables, 2U);
        QCOMPARE(stroke(u"leaf01"_s, 3).worst.shown(), 0.5);
        QCOMPARE(stroke(u"leaf01"_s, 5).worst.shown(), 0.4);
        workspace().setCursor(knownTime(35));
        QVERIFY(waitUntil([this] { return stroke(u"leaf01"_s, 3).worst.shown() == 0.25; }));

        auto* metric = m_fixture->showPage(u"Map"_s)->findChild<QComboBox*>();
        metric->setFocus();
        pick(metric, u"Error rate"_s);
        QVERIFY(settled());
        QCOMPARE(stroke(u"leaf01"_s, 3).worst.shown(), 2.0);
        QCOMPARE(stroke(u"leaf01"_s, 3).worst.port, m_fixture->port(u"leaf01"_s, 4));
        QCOMPARE(stroke(u"leaf01"_s, 5).worst.shown(), 0.0);
        QCOMPARE(stroke(u"leaf02"_s, 3).worst.shown(), std::nullopt);
        m_fixture->screenshot(u"map-errors"_s);
    }

    void clicksAndKeysSelect()
    {
        QVERIFY(openKnown());
        const QPolygonF path = stroke(u"leaf01"_s, 3).path;
        QTest::mouseClick(m_view, Qt::LeftButton, {}, ((path.first() + path.last()) / 2).toPoint());
        QCOMPARE(workspace().selection().ports,
                 std::vector({m_fixture->port(u"leaf01"_s, 3), m_fixture->port(u"leaf01"_s, 4)}));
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
            for (const MapBox& box : layout->boxes) {
                QVERIFY(QRectF(0, 0, 1, 1).contains(box.centre));
                const auto crowds = [&box](const MapBox& other) {
                    const QPointF way = other.centre - box.centre;
                    return std::abs(way.x()) < box.room.width() * 0.8 && std::abs(way.y()) < box.room.height() * 0.8 &&
                           other.tier == box.tier;
                };
                QCOMPARE(std::ranges::count_if(layout->boxes, crowds), 1);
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
        route(u"gpu001"_s, u"storage01"_s);
        const auto* hops = m_fixture->find<SmallTable>(u"Static route"_s);
        QVERIFY(waitUntil([hops] { return hops->rows().size() == 4; }));
        QCOMPARE(cellText(*hops, u"1"_s, u"Leaves by"_s), u"gpu001 mlx5_0 port 1"_s);
        QVERIFY(cellText(*hops, u"2"_s, u"Arrives at"_s).startsWith(u"spine"_s));
        QVERIFY(cellText(*hops, u"4"_s, u"Arrives at"_s).startsWith(u"storage01"_s));
        QVERIFY(cellText(*hops, u"2"_s, u"Load"_s).endsWith(u'%'));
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

QTEST_MAIN(MapTest)
#include "maptest.moc"
