// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/core/style/theme.h"
#include "gui/window/mainwindow.h"
#include "support/paths.h"

#include <QAbstractItemView>
#include <QDialog>
#include <QLocale>
#include <QMap>

namespace ibscope::test {

/// False after a limit that even a loaded machine does not reach.
[[nodiscard]] bool runEventsUntil(const std::function<bool()>& condition);

/// In a window's test, waiting must run the event loop. For a lambda this wins over the overload that only sleeps.
template <std::predicate Condition>
[[nodiscard]] bool waitUntil(const Condition& condition)
{
    return runEventsUntil(condition);
}

/// The text of a cell by the header of its column, in the first row that has a cell reading `row`.
QString cellText(const QAbstractItemView& view, const QString& row, const QString& column);

/// A CSV file without quoted commas, as one map from column to cell for each row.
QList<QMap<QString, QString>> readCsv(const std::filesystem::path& path);

/// A real window of 1366 by 768, shown and active, with settings in a scratch folder. What is not found throws.
class WindowFixture {
public:
    /// `arguments` are those of ibscope.
    explicit WindowFixture(const std::vector<std::string>& arguments = {"--demo"},
                           const QLocale& locale = {QLocale::English, QLocale::UnitedStates});
    ~WindowFixture();

    MainWindow& window() { return *m_window; }
    Workspace& workspace() { return m_window->workspace(); }
    /// In the scratch folder.
    std::filesystem::path path(std::string_view name) const { return m_folder.path() / name; }

    /// Closes the window and opens another with the same settings.
    void restart(const std::vector<std::string>& arguments = {"--demo"});

    [[nodiscard]] bool waitForTopology();
    /// For so many more sweeps to be shown. Two give rates.
    [[nodiscard]] bool waitForFrames(int count = 2);

    /// By the node's whole name or its short name.
    NodeIndex node(const QString& name);
    PortIndex port(const QString& nodeName, int number);
    PortIndex selectPort(const QString& nodeName, int number);

    /// Presses Ctrl+K, types and presses Enter.
    void search(const QString& text);
    /// Presses keys where the focus is.
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    /// The text of a label, or of a message bar while it shows.
    QString text(const QString& name);

    /// Clicks the page's tab.
    Page* showPage(const QString& title);
    /// Shows the Details page and clicks the panel's tab.
    QWidget* showPanel(const QString& title);

    /// By object name or accessible name. Of several, one that shows.
    template <typename Widget>
    Widget* find(const QString& name)
    {
        for (const bool mustShow : {true, false}) {
            for (Widget* widget : m_window->findChildren<Widget*>()) {
                if ((widget->objectName() == name || widget->accessibleName() == name) &&
                    (!mustShow || widget->isVisible()))
                    return widget;
            }
        }
        throw std::runtime_error("No widget named " + name.toStdString());
    }

    /// By its text without & and the ellipsis, in any menu of the window.
    QAction* action(const QString& text);
    /// Opens the context menu at a point of the widget (of a view, pass the viewport) and clicks an entry.
    void chooseFromContextMenu(QWidget* widget, QPoint position, const QString& text);

    /// Call before the action that opens a modal dialog: `answer` runs once it shows, and must close it.
    void answerDialog(std::function<void(QDialog&)> answer);
    /// Likewise; types the path and presses Enter, after `setOptions`.
    void answerFileDialog(const std::filesystem::path& file, std::function<void(QDialog&)> setOptions = {});

    /// Saves NAME-light.png and NAME-dark.png in the folder that IBSCOPE_SCREENSHOTS names, if it is set.
    void screenshot(const QString& name);

private:
    ScratchFolder m_folder;
    std::unique_ptr<MainWindow> m_window;
};

} // namespace ibscope::test
