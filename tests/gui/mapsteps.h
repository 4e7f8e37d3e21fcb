// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "files/export/topologywriter.h"
#include "gui/map/mapview.h"
#include "knownfabric.h"
#include "textrecorder.h"
#include "windowsteps.h"

#include <QLineEdit>
#include <QPushButton>

#include <set>

namespace ibscope::test {

/// Opens the Map page, and reads and drives it.
class MapSteps {
protected:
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
        m_fixture->showPage("Map"_q);
        m_view = m_fixture->find<MapView>("Fabric map"_q);
        m_view->setFocus();
        return m_fixture->waitForTopology() && settled();
    }
    [[nodiscard]] bool openKnown() { return open({"--open", m_folder.path() / "known.ibscope"}) && judged(); }
    [[nodiscard]] bool openBreakdown() { return open({"--open", m_folder.path() / "breakdown.ibscope"}) && judged(); }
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
            if (candidate.box && candidate.box->name == name)
                return candidate;
        }
        throw std::runtime_error("No card " + name.toStdString());
    }

    const MapScene::Stroke& stroke(const QString& node, int number)
    {
        const PortIndex port = m_fixture->port(node, number);
        for (const MapScene::Stroke& candidate : m_view->scene()->strokes) {
            if (candidate.bundle && std::ranges::count(candidate.bundle->ports, port) > 0)
                return candidate;
        }
        throw std::runtime_error("No stroke from " + node.toStdString());
    }

    /// No card or host covers another, and every cable but a switch's internal one is in a line, under a switch or
    /// in a folded group.
    void checkWhole()
    {
        const MapScene& scene = *m_view->scene();
        const Topology& topology = *workspace().topology();
        QList<QRectF> areas;
        std::size_t cables = 0;
        for (const MapScene::Card& each : scene.cards) {
            areas << each.area << each.folded;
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
            cables += each.sum.live;
        const MapLayout& layout = *scene.plan->layout;
        for (const MapScene::Card& each : scene.cards) {
            cables += each.sum->toHosts.live;
            for (const MapBundle& bundle : layout.bundles) {
                const auto isInside = [&](BoxIndex box) { return !each.box && layout.boxes[box].group == each.group; };
                cables += !bundle.dead && isInside(bundle.from) && isInside(bundle.to) ? bundle.ports.size() : 0;
            }
        }
        cables -= std::size_t(std::ranges::count_if(
            topology.ports(), [](const Port& port) { return port.linked() && port.peer == noPort; }));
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
            return QLineF(layout.meshPlaces[bundle.from], layout.meshPlaces[bundle.to]).length() < reach;
        });
    }

    [[nodiscard]] bool choose(QComboBox* box, const QString& title)
    {
        box->setFocus();
        pick(box, title);
        m_view->setFocus();
        return settled();
    }

    [[nodiscard]] bool colourBy(const QString& title)
    {
        return choose(m_fixture->showPage("Map"_q)->findChild<MetricPicker*>(), title);
    }

    [[nodiscard]] bool showView(const QString& title) { return choose(m_fixture->find<QComboBox>("mapView"_q), title); }

    /// Each switch that is wholly in view has its whole name on it, horizontal, legible and unlike any other.
    void checkNames(std::size_t expected)
    {
        TextRecorder recorder(*m_view);
        QPainter painter(&recorder);
        m_view->picture().paint(painter, m_view->size());
        for (const TextRecorder::Text& text : recorder.texts())
            QVERIFY2(text.horizontal && text.area.height() >= 10, qPrintable(text.words));
        std::set<QString> names;
        for (const MapScene::Card& each : m_view->scene()->cards) {
            if (each.box && m_view->scene()->plan->area.contains(each.area)) {
                QCOMPARE(recorder.textIn(each.area.adjusted(0, 2, 0, 0)), QString(each.box->label).remove(u' '));
                QVERIFY(names.insert(each.box->name).second);
            }
        }
        QVERIFY2(names.size() >= expected, qPrintable(QString::number(names.size())));
    }

    [[nodiscard]] bool turnWheel(QPointF position, int steps)
    {
        QWheelEvent turn(position, m_view->mapToGlobal(position), {}, {0, 120 * steps}, {}, {}, Qt::NoScrollPhase,
                         false);
        QApplication::sendEvent(m_view, &turn);
        return settled();
    }

    [[nodiscard]] bool openSample(const char* name)
    {
        return open({"--open", samplePath("topologies") / name}) && judged();
    }

    [[nodiscard]] bool judged()
    {
        return waitUntil([this] { return workspace().verdict() && m_view->isSettled(); });
    }

    [[nodiscard]] bool click(const QRectF& area)
    {
        QTest::mouseClick(m_view, Qt::LeftButton, {}, area.center().toPoint());
        return settled();
    }

    [[nodiscard]] bool press(Qt::Key key)
    {
        QTest::keyClick(m_view, key);
        return settled();
    }

    const MapScene::Card& foldedGroup(const QString& name)
    {
        for (const MapScene::Card& candidate : m_view->scene()->cards) {
            if (!candidate.box && m_view->scene()->plan->layout->groups[candidate.group].name == name)
                return candidate;
        }
        throw std::runtime_error("No folded group " + name.toStdString());
    }

    template <typename Links>
    static unsigned deadIn(const Links& links)
    {
        unsigned dead = 0;
        for (const MapScene::Link& link : links)
            dead += link.sum.dead;
        return dead;
    }

    /// By the name of the switch or folded group: the dead cables on its badge.
    QMap<QString, unsigned> badges()
    {
        QMap<QString, unsigned> found;
        for (const MapScene::Card& each : m_view->scene()->cards) {
            if (each.sum->faults.finding)
                found[each.box ? each.box->name : m_view->scene()->plan->layout->groups[each.group].name] =
                    each.sum->faults.dead;
        }
        return found;
    }

    void route(const QString& from, const QString& to)
    {
        QTest::mouseClick(m_fixture->find<QPushButton>("Route"_q), Qt::LeftButton);
        QTest::keyClicks(m_fixture->find<QLineEdit>("Route from"_q), from);
        QTest::keyClicks(m_fixture->find<QLineEdit>("Route to"_q), to);
        QTest::keyClick(m_fixture->find<QLineEdit>("Route to"_q), Qt::Key_Return);
    }
};

} // namespace ibscope::test
