// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/boards/boardspage.h"
#include "gui/boards/chartview.h"
#include "gui/charts/plotlegend.h"
#include "gui/core/widgets/portmime.h"
#include "gui/tables/smalltable.h"
#include "windowsteps.h"

#include <QMimeData>
#include <QSignalSpy>

namespace ibscope::test {

using namespace Qt::StringLiterals;

/// Drives the Boards page of a window on the known recording.
class BoardSteps {
protected:
    ScratchFolder m_folder;
    std::unique_ptr<WindowFixture> m_fixture;

    std::vector<std::string> opening() const { return {"--open", m_folder.path() / "known.ibscope"}; }
    Workspace& workspace() { return m_fixture->workspace(); }
    BoardsPage& page() { return *m_fixture->window().findChild<BoardsPage*>(); }
    SmallTable& statistics() { return *m_fixture->find<SmallTable>(u"Statistics"_s); }
    SmallTable& differences() { return *m_fixture->find<SmallTable>(u"Differences"_s); }

    QStringList labels()
    {
        QStringList all;
        for (const CompareEntry& entry : page().model().entries())
            all << shownText(entry.label);
        return all;
    }

    /// Once there are so many, and all are drawn.
    QList<TimeChart*> charts(qsizetype count)
    {
        QList<TimeChart*> found;
        const bool ready = waitUntil([&] {
            found = page().findChildren<TimeChart*>();
            return found.size() == count && std::ranges::all_of(found, &TimeChart::isLoaded);
        });
        for (const TimeChart* chart : std::as_const(found))
            chart->plot().replot();
        return ready ? found : throw std::runtime_error("The charts did not appear");
    }

    [[nodiscard]] bool shows(const SmallTable& table, const QString& row, const QString& column, const QString& text)
    {
        const bool found = waitUntil([&] { return cellText(table, row, column) == text; });
        if (!found)
            qWarning() << row << column << "is" << cellText(table, row, column);
        return found;
    }

    QStringList pickedOut(const QString& name)
    {
        QStringList columns;
        for (const TableRow& row : differences().rows()) {
            for (std::size_t cell = 1; row.key == name && cell < row.cells.size(); ++cell) {
                if (row.cells[cell].bold)
                    columns << labels()[qsizetype(cell) - 1];
            }
        }
        return columns;
    }

    void type(const QString& ports)
    {
        m_fixture->showPage(u"Boards"_s);
        auto* field = m_fixture->find<QLineEdit>(u"Ports or a filter"_s);
        field->clear();
        const QSignalSpy changes(&page().model(), &BoardModel::changed);
        const QSignalSpy notices(&workspace(), &Workspace::noticeRaised);
        QTest::keyClicks(field, ports);
        QTest::keyClick(field, Qt::Key_Return);
        QVERIFY(waitUntil([&] { return !changes.empty() || !notices.empty(); }));
    }

    /// Through the picker's search.
    void choose(const QString& key)
    {
        QTest::keyClicks(m_fixture->find<QComboBox>(u"Compared metric"_s), key.left(1));
        auto* search = m_fixture->find<QLineEdit>(u"metricSearch"_s);
        QTest::keyClicks(search, key.mid(1));
        QTest::keyClick(search, Qt::Key_Return);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        QCOMPARE(toQString(page().model().chart().measurement.metric->key), key);
    }

    static void click(QMenu& menu, const QString& start)
    {
        QAction* wanted = nullptr;
        QVERIFY(waitUntil([&] {
            for (QAction* action : menu.actions())
                wanted = action->text().remove(u'&').startsWith(start) ? action : wanted;
            return wanted != nullptr;
        }));
        QTest::mouseClick(&menu, Qt::LeftButton, {}, menu.actionGeometry(wanted).center());
    }

    void chooseFor(const Selection& selection, const QString& entry)
    {
        QMenu menu(&m_fixture->window());
        workspace().fillMenu(menu, selection);
        menu.popup({});
        click(menu, entry);
    }

    void chooseUnder(const QString& button, const QString& entry)
    {
        QMenu* menu = m_fixture->find<QPushButton>(button)->menu();
        menu->popup({});
        click(*menu, entry);
    }

    QComboBox* combo(const QString& name) { return m_fixture->find<QComboBox>(name); }

    /// The first plot of a chart of the board, once it shows what the board now says.
    TimeChart& plotOf(int chart)
    {
        TimeChart* plot = nullptr;
        const bool ready = waitUntil([&] {
            QTest::qWait(1);
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
            const ChartView* view = page().findChildren<ChartView*>().value(chart);
            plot = view ? view->plots().value(0) : nullptr;
            const std::vector<ChartSeries> wanted = view ? view->query().series : std::vector<ChartSeries>();
            const auto identity = [](const ChartSeries& each) {
                return std::tie(each.key, each.label, each.smoothing);
            };
            return plot && plot->isLoaded() && !plot->plot().size().isEmpty() &&
                   !page().model().chartModel(std::size_t(chart)).isWaiting() &&
                   (view->plots().size() > 1 || std::ranges::equal(plot->series(), wanted, {}, identity, identity));
        });
        if (!ready)
            throw std::runtime_error("The chart did not appear");
        plot->plot().replot();
        return *plot;
    }

    QStringList legend(int chart)
    {
        const TimePlot& plot = plotOf(chart).plot();
        QStringList entries;
        for (std::size_t line = 0; line < plot.data().lines.size(); ++line)
            entries << plot.data().lines[line].label + u": "_s + plot.key().valueText(line);
        return entries;
    }

    void addChart(const QString& metric)
    {
        const std::size_t before = page().model().board().charts.size();
        answerMetricDialog(*m_fixture, metric);
        QTest::mouseClick(m_fixture->find<QPushButton>(u"Add Chart"_s), Qt::LeftButton);
        WAIT_FOR(page().model().board().charts.size() == before + 1 && !QApplication::activeModalWidget());
    }

    void drop(QWidget& target, const std::vector<PortIndex>& ports, QPoint place = {50, 50})
    {
        const std::unique_ptr<QMimeData> data(mimeDataFor(ports));
        QDragEnterEvent enter(place, Qt::CopyAction, data.get(), Qt::LeftButton, {});
        QDropEvent dropped(place, Qt::CopyAction, data.get(), Qt::LeftButton, {});
        QApplication::sendEvent(&target, &enter);
        QApplication::sendEvent(&target, &dropped);
    }

    static QString suggestedName(const QDialog& dialog)
    {
        return dialog.findChild<QLineEdit*>(u"fileNameEdit"_s)->text();
    }
};

} // namespace ibscope::test
