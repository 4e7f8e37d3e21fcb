// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/charts/timechart.h"
#include "gui/core/text/format.h"
#include "gui/core/widgets/metricpicker.h"
#include "gui/window/fabrictree.h"
#include "windowfixture.h"

#include <QApplication>
#include <QComboBox>
#include <QTest>

/// Fails the test with the condition's text if it never comes to hold.
#define WAIT_FOR(...) QVERIFY2(::ibscope::test::runEventsUntil([&] { return bool(__VA_ARGS__); }), #__VA_ARGS__)

namespace ibscope::test {

inline QString operator""_q(const char* text, std::size_t size)
{
    return toQString({text, size});
}

/// A simulated fat tree of 16 hosts with half a minute of history.
inline std::vector<std::string> smallSimulation()
{
    return {"--simulate", "fat-tree:16", "--head-start", "30s"};
}

/// Waits until a simulation has caught up with the clock.
[[nodiscard]] inline bool waitForPresent(WindowFixture& fixture)
{
    const Time asked = monotonicNow();
    return waitUntil([&] { return fixture.workspace().frame() && fixture.workspace().frame()->time() > asked; });
}

inline QPoint pointOn(QAbstractItemView& view, const QModelIndex& index)
{
    view.scrollTo(index);
    return {view.visualRect(index).left() + 24, view.visualRect(index).center().y()};
}

inline void clickOn(QAbstractItemView& view, const QModelIndex& index, Qt::KeyboardModifiers modifiers = {})
{
    QTest::mouseClick(view.viewport(), Qt::LeftButton, modifiers, pointOn(view, index));
}

/// Picks an entry with the arrow keys.
inline void pick(QComboBox* box, const QString& start)
{
    const int wanted = box->findText(start, Qt::MatchStartsWith);
    if (wanted < 0)
        throw std::runtime_error("No choice " + start.toStdString());
    for (int presses = 0; box->currentIndex() != wanted && presses < box->count(); ++presses)
        QTest::keyClick(box, box->currentIndex() < wanted ? Qt::Key_Down : Qt::Key_Up);
}

/// For the dialog that searches metrics: types `text` in place of what is there, and presses Enter.
inline void answerMetricDialog(WindowFixture& fixture, const QString& text)
{
    fixture.answerDialog([text](QDialog& dialog) {
        QTest::keyClick(dialog.focusWidget(), Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(dialog.focusWidget(), text);
        QTest::keyClick(dialog.focusWidget(), Qt::Key_Return);
    });
}

/// Chooses a metric by typing its key on a picker.
inline void pickMetric(WindowFixture& fixture, MetricPicker* picker, const QString& key)
{
    answerMetricDialog(fixture, key);
    QTest::keyClicks(picker, key.left(1));
    WAIT_FOR(picker->chosen().metric == findMetric(key.toStdString()) && !QApplication::activeModalWidget());
}

/// For a dialog with one text field.
inline void typeAndAccept(WindowFixture& fixture, const QString& text)
{
    fixture.answerDialog([text](QDialog& dialog) {
        QTest::keyClicks(dialog.focusWidget(), text);
        QTest::keyClick(dialog.focusWidget(), Qt::Key_Return);
    });
}

/// Finds a port, waits for its chart, overlays another from the tree's menu and exports both as raw values.
inline void chartOverlayAndExport(WindowFixture& fixture, const QString& search, PortIndex first, PortIndex second,
                                  const QString& subject, const std::filesystem::path& file)
{
    auto* chart = fixture.find<TimeChart>("trafficChart"_q);
    auto* tree = fixture.find<FabricTree>("fabricTree"_q);
    const auto charts = [chart](PortIndex port) {
        return chart->isLoaded() && chart->pointCount() > 0 &&
               std::ranges::any_of(chart->series(),
                                   [port](const ChartSeries& series) { return series.key.port == port; });
    };
    fixture.search(search);
    WAIT_FOR(chart->isVisible() && charts(first));
    fixture.press(Qt::Key_Escape);
    WAIT_FOR(tree->fabric().indexOfPort(second).isValid());
    const QPoint place = pointOn(*tree, tree->fabric().indexOfPort(second));
    QTest::mousePress(tree->viewport(), Qt::RightButton, {}, place);
    fixture.chooseFromContextMenu(tree->viewport(), place, "Overlay on the Charts"_q);
    QTest::mouseRelease(tree->viewport(), Qt::RightButton, {}, place);
    WAIT_FOR(charts(first) && charts(second));
    QVERIFY(fixture.workspace().selection() == Selection::ofPort(first));

    pick(fixture.find<QComboBox>("chartSubject"_q), subject);
    QCoreApplication::processEvents();
    WAIT_FOR(charts(first) && charts(second));
    fixture.answerFileDialog(file,
                             [](QDialog& dialog) { pick(dialog.findChild<QComboBox*>("exportValues"_q), "Raw"_q); });
    QTest::mouseClick(fixture.find<QWidget>("exportChart"_q), Qt::LeftButton);
    WAIT_FOR(std::filesystem::exists(file));
}

} // namespace ibscope::test
