// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/tables/smalltable.h"
#include "mad/adapters.h"
#include "mad/wire.h"
#include "testregistry.h"
#include "underibsim.h"
#include "windowsteps.h"

#include <QSignalSpy>

#include <iostream>

using namespace ibscope;
using namespace ibscope::test;

namespace {

constexpr Guid leaf1 = 0x0002c90000000100;
constexpr Guid leaf2 = 0x0002c90000000200;

void tellOuterTest(const char* word)
{
    std::cout << word << std::endl; // NOLINT(performance-avoid-endl)
}

} // namespace

class WindowIbsimTest : public QObject {
    Q_OBJECT

private slots:
    void showsAndExportsTheValuesThatWereSet()
    {
        if (runsUnderIbsim())
            return lookAtTheValues();
        Ibsim simulator;
        simulator.setCounter({leaf1, 7}, "PortCounters.SymbolErrorCounter", 7);
        simulator.setCounter({leaf1, 7}, "PortCounters.PortRcvErrors", 65535);
        simulator.setCounter({leaf1, 7}, "PortCountersExtended.PortMultiCastXmitPkts", 9007199254740993);
        simulator.setCounter({leaf2, 8}, "PortCounters.SymbolErrorCounter", 4242);
        Process inner(thisTestUnder(simulator));
        inner.waitForOutput("SEEN");
        simulator.setCounter({leaf1, 7}, "PortCounters.SymbolErrorCounter", 19);
        expectPass(inner);
        // Nothing was cleared.
        QVERIFY(simulator.run({"perfquery", "1", "7"}).out.find(".65535\n") != std::string::npos);
    }

    void keepsSelectionAndExpansionWhenACableIsPulled()
    {
        if (runsUnderIbsim())
            return watchTheCable();
        Ibsim simulator;
        Process inner(thisTestUnder(simulator));
        inner.waitForOutput("SEEN");
        simulator.unlink({leaf1, 2});
        expectPass(inner);
    }

    void closesTheAdapterWithRepliesUnderWay()
    {
        if (!runsUnderIbsim()) {
            const Ibsim simulator;
            Process inner(thisTestUnder(simulator));
            return expectPass(inner);
        }
        for (std::uint32_t round = 0; round < 20; ++round) {
            auto adapter = openAdapter({}).value();
            for (std::uint32_t id = 1; id <= 8; ++id)
                QVERIFY(adapter->send({.lid = 1}, encodeRequest({.attributeId = 0x12, .portSelect = 1}, id, 0),
                                      std::chrono::seconds(1)));
            adapter.reset();
            QTest::qSleep(5);
        }
    }

    void saysThatNoSubnetManagerRuns()
    {
        if (!runsUnderIbsim()) {
            const Ibsim simulator(smallTopologyPath(), Ibsim::Manager::None);
            Process inner(thisTestUnder(simulator));
            return expectPass(inner);
        }
        WindowFixture fixture(std::vector<std::string>{});
        WAIT_FOR(fixture.text("problemBar"_q).contains("opensm"_q));
        WAIT_FOR(fixture.find<FabricTree>("fabricTree"_q)->fabric().index(0, 0).data() == "Switches (3)"_q);
    }

    void picksAnAdapterAndRefusesOneThatIsNotThere()
    {
        if (!runsUnderIbsim()) {
            const Ibsim simulator;
            Process inner(thisTestUnder(simulator));
            return expectPass(inner);
        }
        WindowFixture fixture({"-C", "mlx5_9"});
        WAIT_FOR(fixture.text("problemBar"_q).contains("mlx5_9"_q));
        QVERIFY(!fixture.workspace().state()->simulated);
        fixture.screenshot("no-such-adapter"_q);
        fixture.answerDialog([](QDialog& dialog) {
            auto* adapters = dialog.findChild<SmallTable*>();
            WAIT_FOR(adapters->currentRow());
            QTest::keyClick(adapters, Qt::Key_Return);
        });
        fixture.press(Qt::Key_A, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(fixture.waitForFrames(1));
        QCOMPARE(fixture.text("problemBar"_q), QString());
    }

private:
    static void lookAtTheValues()
    {
        WindowFixture fixture({"--interval", "0.2"});
        QVERIFY(fixture.waitForFrames(3));
        QVERIFY(!fixture.workspace().state()->simulated);
        QVERIFY(fixture.text("statusActivity"_q).startsWith("28 of 28 ports answered"_q));
        const PortIndex port = fixture.port("leaf1"_q, 7);
        fixture.search("leaf1 port 7"_q);
        fixture.showPanel("Counters"_q);
        const auto cell = [&](const QString& counter, const QString& column) {
            return cellText(*fixture.find<SmallTable>("countersTable"_q), counter, column);
        };
        WAIT_FOR(cell("SymbolErrorCounter"_q, "Value"_q) == "7"_q);
        QCOMPARE(cell("PortMulticastXmitPkts"_q, "Value"_q), "9,007,199,254,740,993"_q);
        QCOMPARE(cell("PortMulticastXmitPkts"_q, "Amount"_q), "9.007 P"_q);
        QCOMPARE(cell("PortRcvErrors"_q, "Value"_q), "≥ 65,535"_q);
        QCOMPARE(cell("PortRcvErrors"_q, "State"_q), "saturated"_q);
        QCOMPARE(cell("PortRcvErrors"_q, "Rate"_q), missingText());
        tellOuterTest("SEEN");
        WAIT_FOR(cell("SymbolErrorCounter"_q, "Value"_q) == "19"_q);
        QCOMPARE(cell("SymbolErrorCounter"_q, "Since baseline"_q), "12"_q);

        fixture.showPanel("Charts"_q);
        chartOverlayAndExport(fixture, "leaf1:7"_q, port, fixture.port("leaf2"_q, 8), "SymbolErrorCounter"_q,
                              fixture.path("errors.csv"));
        const auto rows = readCsv(fixture.path("errors.csv"));
        QCOMPARE(rows.first()["leaf1 port 7 SymbolErrorCounter"_q], "7"_q);
        QCOMPARE(rows.last()["leaf1 port 7 SymbolErrorCounter"_q], "19"_q);
        QCOMPARE(rows.last()["leaf2 port 8 SymbolErrorCounter"_q], "4242"_q);

        fixture.answerFileDialog(fixture.path("all.csv"));
        fixture.press(Qt::Key_E, Qt::ControlModifier | Qt::ShiftModifier);
        WAIT_FOR(std::filesystem::exists(fixture.path("all.csv")));
        const auto all = readCsv(fixture.path("all.csv"));
        QCOMPARE(all.size(), 28);
        const auto row = std::ranges::find_if(
            all, [](const auto& one) { return one["node"_q] == "leaf1"_q && one["port"_q] == "7"_q; });
        QCOMPARE((*row)["PortMulticastXmitPkts"_q], "9007199254740993"_q);

        std::vector<Quantity> asked;
        Workspace& workspace = fixture.workspace();
        disconnect(&workspace, &Workspace::resetRequested, nullptr, nullptr);
        connect(&workspace, &Workspace::resetRequested,
                [&](const auto&, const auto& quantities) { asked = quantities; });
        fixture.showPanel("Counters"_q);
        QTest::mouseClick(fixture.find<QWidget>("resetSaturated"_q), Qt::LeftButton);
        QVERIFY(asked == std::vector<Quantity>{Counter::RcvErrors});
    }

    static void watchTheCable()
    {
        WindowFixture fixture({"--interval", "0.2"});
        QVERIFY(fixture.waitForFrames());
        auto* tree = fixture.find<FabricTree>("fabricTree"_q);
        const FabricTreeModel& model = tree->fabric();
        const PortIndex pulled = fixture.port("leaf1"_q, 2);
        const PortIndex kept = fixture.port("leaf1"_q, 7);
        const auto linkOf = [&](PortIndex port) {
            return model.indexOfPort(port).siblingAtColumn(FabricTreeModel::LinkColumn).data().toString();
        };
        WAIT_FOR(linkOf(pulled) == "4xHDR"_q);
        clickOn(*tree, model.indexOfPort(kept));
        const Time before = fixture.workspace().frame()->time();
        tellOuterTest("SEEN");

        WAIT_FOR(linkOf(pulled) == "Down"_q);
        QVERIFY(tree->isExpanded(model.indexOfNode(fixture.node("leaf1"_q))));
        QVERIFY(tree->selectionModel()->isSelected(model.indexOfPort(kept)));
        fixture.workspace().setCursor(before);
        WAIT_FOR(linkOf(pulled) == "4xHDR"_q);
    }
};

const bool windowIbsimTestRegistered = ibscope::test::registerTest<WindowIbsimTest>("windowibsim");

#include "windowibsimtest.moc"
