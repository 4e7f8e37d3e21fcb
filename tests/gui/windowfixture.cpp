// SPDX-License-Identifier: GPL-3.0-or-later
#include "windowfixture.h"

#include "gui/core/jobs/backgroundjob.h"
#include "gui/core/text/format.h"
#include "gui/window/messagebar.h"

#include <QApplication>
#include <QContextMenuEvent>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QRegularExpression>
#include <QSettings>
#include <QTabBar>
#include <QTabWidget>
#include <QTest>
#include <QThreadPool>
#include <QTimer>

namespace ibscope::test {
namespace {

QAction* actionWithText(const QList<QAction*>& actions, const QString& text)
{
    for (QAction* action : actions) {
        if (action->text().remove(u'&').remove(u'…') == text)
            return action;
    }
    throw std::runtime_error("No action " + text.toStdString());
}

QWidget* clickTab(QTabWidget& tabs, const QString& title)
{
    int found = -1;
    const bool listed = waitUntil([&] {
        for (int tab = 0; tab < tabs.count(); ++tab) {
            if (tabs.isTabVisible(tab) && tabs.isTabEnabled(tab) && tabs.tabText(tab).remove(u'&') == title)
                found = tab;
        }
        return found >= 0 && tabs.isVisible();
    });
    if (!listed)
        throw std::runtime_error("No tab " + title.toStdString());
    QTest::mouseClick(tabs.tabBar(), Qt::LeftButton, {}, tabs.tabBar()->tabRect(found).center());
    QCoreApplication::processEvents();
    return tabs.widget(found);
}

} // namespace

bool runEventsUntil(const std::function<bool()>& condition)
{
    constexpr int limitMilliseconds = 120'000;
    return QTest::qWaitFor(condition, limitMilliseconds);
}

QString cellText(const QAbstractItemView& view, const QString& row, const QString& column)
{
    const QAbstractItemModel& model = *view.model();
    int wanted = 0;
    while (wanted < model.columnCount() && model.headerData(wanted, Qt::Horizontal) != column)
        ++wanted;
    for (int line = 0; line < model.rowCount(); ++line) {
        for (int place = 0; place < model.columnCount(); ++place) {
            if (model.index(line, place).data() == row)
                return model.index(line, wanted).data().toString();
        }
    }
    return {};
}

QList<QMap<QString, QString>> readCsv(const std::filesystem::path& path)
{
    QStringList lines = toQString(readFile(path)).remove(u'\r').split(u'\n', Qt::SkipEmptyParts);
    const QStringList columns = lines.takeFirst().split(u',');
    QList<QMap<QString, QString>> rows;
    for (const QString& line : lines) {
        QMap<QString, QString>& row = rows.emplace_back();
        static const QRegularExpression commaOutsideQuotes(QStringLiteral(R"(,(?=(?:[^"]*"[^"]*")*[^"]*$))"));
        const QStringList cells = line.split(commaOutsideQuotes);
        for (qsizetype column = 0; column < columns.size(); ++column)
            row[columns[column]] = cells.value(column);
    }
    return rows;
}

WindowFixture::WindowFixture(const std::vector<std::string>& arguments, const QLocale& locale)
{
    QCoreApplication::setOrganizationName(QStringLiteral("ibscope"));
    QCoreApplication::setApplicationName(QStringLiteral("ibscope"));
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, pathText(path("config")));
    qputenv("XDG_CONFIG_HOME", path("config").c_str());
    qputenv("XDG_STATE_HOME", path("state").c_str());
    QLocale::setDefault(locale);
    restart(arguments);
}

WindowFixture::~WindowFixture()
{
    m_window.reset();
    backgroundPool().waitForDone();
    QSettings().sync();
}

void WindowFixture::restart(const std::vector<std::string>& arguments)
{
    auto options = parseWindowOptions(arguments);
    if (!options)
        throw std::runtime_error(options.error().message);
    options->program = programPath("ibscope");
    if (m_window)
        m_window->close();
    m_window.reset();
    m_window = std::make_unique<MainWindow>(*options);
    m_window->setWindowState(Qt::WindowNoState);
    m_window->resize(1366, 768);
    m_window->show();
    m_window->activateWindow();
    if (!waitUntil([this] { return m_window->isActiveWindow(); }))
        throw std::runtime_error("The window did not become active");
}

bool WindowFixture::waitForTopology()
{
    return waitUntil([this] {
        return workspace().frame() && workspace().state()->status.phase != SourceStatus::Phase::Discovering;
    });
}

bool WindowFixture::waitForFrames(int count)
{
    const auto shown = [this] {
        const FramePtr& frame = workspace().frame();
        return frame && frame->sweep() && workspace().state()->status.phase != SourceStatus::Phase::Discovering
                   ? frame->sweep()->started
                   : Time::min();
    };
    Time last = shown();
    return waitUntil([&] {
        if (std::exchange(last, shown()) != shown())
            --count;
        return count <= 0;
    });
}

NodeIndex WindowFixture::node(const QString& name)
{
    const TopologyPtr topology = workspace().topology();
    for (NodeIndex index = 0; topology && index < topology->nodes().size(); ++index) {
        if (toQString(topology->node(index).name) == name || nodeText(*topology, index) == name)
            return index;
    }
    throw std::runtime_error("No node " + name.toStdString());
}

PortIndex WindowFixture::port(const QString& nodeName, int number)
{
    const NodeIndex index = node(nodeName);
    return workspace().topology()->node(index).ports.at(number);
}

PortIndex WindowFixture::selectPort(const QString& nodeName, int number)
{
    const PortIndex index = port(nodeName, number);
    workspace().select(Selection::ofPort(index));
    return index;
}

void WindowFixture::search(const QString& text)
{
    press(Qt::Key_K, Qt::ControlModifier);
    QTest::keyClicks(QApplication::focusWidget(), text);
    press(Qt::Key_Return);
}

void WindowFixture::press(Qt::Key key, Qt::KeyboardModifiers modifiers)
{
    m_window->activateWindow();
    if (!waitUntil([this] { return m_window->isActiveWindow(); }))
        throw std::runtime_error("The window did not become active");
    QTest::keyClick(m_window->focusWidget() ? m_window->focusWidget() : m_window.get(), key, modifiers);
}

QString WindowFixture::text(const QString& name)
{
    if (const auto* bar = m_window->findChild<MessageBar*>(name))
        return bar->text();
    return find<QLabel>(name)->text();
}

Page* WindowFixture::showPage(const QString& title)
{
    return qobject_cast<Page*>(clickTab(*find<QTabWidget>(QStringLiteral("pages")), title));
}

QWidget* WindowFixture::showPanel(const QString& title)
{
    showPage(QStringLiteral("Details"));
    return clickTab(*find<QTabWidget>(QStringLiteral("panels")), title);
}

QAction* WindowFixture::action(const QString& text)
{
    return actionWithText(m_window->findChildren<QAction*>(), text);
}

void WindowFixture::chooseFromContextMenu(QWidget* widget, QPoint position, const QString& text)
{
    bool chosen = false;
    bool listed = true;
    QTimer chooser;
    chooser.callOnTimeout([&] {
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        if (!menu)
            return;
        chooser.stop();
        try {
            const QRect entry = menu->actionGeometry(actionWithText(menu->actions(), text));
            QTest::mouseClick(menu, Qt::LeftButton, {}, entry.center());
        } catch (const std::runtime_error&) {
            listed = false;
            menu->close();
        }
        chosen = true;
    });
    chooser.start(10);
    QContextMenuEvent event(QContextMenuEvent::Mouse, position, widget->mapToGlobal(position));
    QApplication::sendEvent(widget, &event);
    if (!waitUntil([&] { return chosen; }) || !listed)
        throw std::runtime_error("No menu entry " + text.toStdString());
    m_window->activateWindow();
}

void WindowFixture::answerDialog(std::function<void(QDialog&)> answer)
{
    auto* timer = new QTimer(m_window.get());
    timer->callOnTimeout([this, timer, answer = std::move(answer)] {
        if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget())) {
            timer->stop();
            answer(*dialog);
            m_window->activateWindow();
        }
    });
    timer->start(10);
}

void WindowFixture::answerFileDialog(const std::filesystem::path& file, std::function<void(QDialog&)> setOptions)
{
    answerDialog([file, setOptions = std::move(setOptions)](QDialog& dialog) {
        if (setOptions)
            setOptions(dialog);
        auto* name = dialog.findChild<QLineEdit*>(QStringLiteral("fileNameEdit"));
        name->setText(pathText(file));
        QTest::keyClick(name, Qt::Key_Return);
    });
}

void WindowFixture::screenshot(const QString& name)
{
    const QString folder = qEnvironmentVariable("IBSCOPE_SCREENSHOTS");
    if (folder.isEmpty())
        return;
    for (const auto scheme : {theme::Scheme::Dark, theme::Scheme::Light}) {
        theme::apply(scheme);
        QTest::qWait(1500);
        const QLatin1String ending(scheme == theme::Scheme::Dark ? "-dark.png" : "-light.png");
        m_window->grab().save(folder + u'/' + name + ending);
    }
}

} // namespace ibscope::test
