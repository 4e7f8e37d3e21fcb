// SPDX-License-Identifier: GPL-3.0-or-later
#include "history/derived/latestreading.h"
#include "polling/poller.h"
#include "simulator/simulatedfabric.h"
#include "support/paths.h"
#include "testregistry.h"
#include "windowfixture.h"

#include <QLabel>
#include <QTabWidget>
#include <QTest>

using namespace ibscope;
using namespace ibscope::test;
using namespace std::chrono_literals;

namespace {

QLabel& showAuditStatus(WindowFixture& fixture)
{
    fixture.showPage(u"Congestion"_qs);
    auto* tabs = fixture.find<QTabWidget>(u"Congestion views"_qs);
    tabs->setCurrentIndex(tabs->count() - 1);
    return *fixture.find<QLabel>(u"auditStatus"_qs);
}

/// Five switches that need a key, and eight adapters that do not. One of those has a parameter of its own.
void recordWithKeyedSwitches(const std::filesystem::path& path)
{
    SimulatedFabric fabric(sim::FatTree{.leaves = 4, .spines = 1});
    const Topology topology = fabric.topology();
    for (const Node& node : topology.nodes()) {
        if (node.isSwitch())
            fabric.apply(sim::Protect{.node = node.guid, .congestionKey = 0x77});
    }
    fabric.apply(sim::SetAlgorithmParameter{fabric.node("node0003"), 0, 1, 4321});
    const auto poller = makePoller(fabric.attach());
    poller->submit(Schedule{.period = 30s, .collections = defaultCollections()});
    const auto recorder = Recorder::create({.path = path}).value();
    for (const Time end = fabric.now() + 6min; fabric.now() < end;) {
        if (const auto update = poller->next(1s).value())
            QVERIFY(recorder->append(*update));
    }
    QVERIFY(recorder->finish());
}

} // namespace

class CollectedTest : public QObject {
    Q_OBJECT

private slots:
    void theDemoHasAPastThatNobodyAskedFor()
    {
        WindowFixture fixture({"--demo", "--interval", "10", "--head-start", "6m"});
        QVERIFY(fixture.waitForFrames());
        const Topology& topology = *fixture.workspace().topology();
        const ReadItem fec{topology.node(fixture.node(u"spine01"_qs)).ports[1],
                           AttributeId::PortExtendedSpeedsCounters};
        QVERIFY(waitUntil([&] { return latestReading(*fixture.workspace().history(), fec, Time::max()).isValid(); }));
        const QLabel& status = showAuditStatus(fixture);
        QVERIFY(waitUntil([&] { return status.text().contains(u"Differing from the usual settings"_qs); }));
    }

    void aModelThatIsLeftAloneIsNotCalledAlike()
    {
        const ScratchFolder folder;
        const auto path = folder.path() / "keyed.ibscope";
        recordWithKeyedSwitches(path);
        WindowFixture fixture({"--open", path.string()});
        QVERIFY(fixture.waitForTopology());
        const QLabel& status = showAuditStatus(fixture);
        QVERIFY(waitUntil([&] { return status.text().contains(u"CC_Key"_qs); }));
        QVERIFY(status.text().contains(u"Devices read: 11 of 13"_qs));
        QVERIFY(!status.text().contains(u"Differing"_qs));
        QVERIFY(status.text().contains(u"other parameters: 1."_qs));
        fixture.screenshot(u"congestion-audit-algorithms"_qs);
    }
};

const bool collectedTestRegistered = ibscope::test::registerTest<CollectedTest>("collected");

#include "collectedtest.moc"
