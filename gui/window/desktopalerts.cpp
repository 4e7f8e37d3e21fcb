// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/window/desktopalerts.h"

#include "gui/core/text/format.h"

#include <QApplication>
#include <QDBusConnection>
#include <QDBusMessage>

namespace ibscope {

DesktopAlerts::DesktopAlerts(QWidget& window, Workspace& workspace)
    : m_window(window), m_workspace(workspace), m_title(window.windowTitle())
{
    window.installEventFilter(this);
    connect(&window, &QWidget::windowTitleChanged, this, [this](const QString& title) {
        if (title != m_markedTitle) {
            m_title = title;
            markTitle();
        }
    });
    connect(&workspace, &Workspace::stateChanged, this, &DesktopAlerts::judge);
    connect(&workspace, &Workspace::sourceChanged, this, [this] {
        m_tracker = {};
        forgetUnseen();
    });
}

bool DesktopAlerts::eventFilter(QObject*, QEvent* event)
{
    if (event->type() == QEvent::WindowActivate)
        forgetUnseen();
    return false;
}

void DesktopAlerts::forgetUnseen()
{
    m_unseen.clear();
    markTitle();
}

/// By the present, wherever the time cursor is.
void DesktopAlerts::judge()
{
    const LiveState& state = *m_workspace.state();
    if (!state.verdict || !state.frame || !state.frame->sweep() || state.findingsPending ||
        m_workspace.session()->settings().source.kind == SourceSpec::Kind::File ||
        std::exchange(m_judged, state.verdict) == state.verdict)
        return;
    const std::vector<AlertChange> changes = m_tracker.judge(*state.verdict, state.frame->time());
    if (!changes.empty() && QApplication::activeWindow() == nullptr)
        notify(changes);
}

void DesktopAlerts::notify(const std::vector<AlertChange>& changes)
{
    constexpr std::size_t mostListed = 3;
    QStringList lines;
    Severity worst = Severity::Info;
    for (const auto& [state, finding] : changes) {
        const QString summary = toQString(finding.summary);
        if (state != AlertState::Cleared) {
            m_unseen.insert(finding.id);
            worst = std::max(worst, finding.severity);
        }
        // The body may hold markup, and node names are outside text.
        lines << (state == AlertState::Cleared ? tr("Cleared: %1").arg(summary) : summary).toHtmlEscaped();
    }
    if (changes.size() > mostListed) {
        lines.resize(mostListed);
        lines << tr("And %n more.", nullptr, static_cast<int>(changes.size() - mostListed));
    }
    markTitle();
    if (worst > Severity::Info)
        QApplication::alert(&m_window);

    const QString service = QStringLiteral("org.freedesktop.Notifications");
    auto call = QDBusMessage::createMethodCall(service, QStringLiteral("/org/freedesktop/Notifications"), service,
                                               QStringLiteral("Notify"));
    // The urgency is low, normal or critical.
    const QVariantMap hints{{QStringLiteral("urgency"), QVariant::fromValue(static_cast<uchar>(worst))},
                            {QStringLiteral("desktop-entry"), QGuiApplication::desktopFileName()}};
    const QString name = QStringLiteral("ibscope");
    call << name << 0U << name << m_title << lines.join(u'\n') << QStringList() << hints << -1;
    QDBusConnection::sessionBus().send(call);
}

void DesktopAlerts::markTitle()
{
    m_markedTitle = m_unseen.empty() ? m_title : QStringLiteral("(%1) %2").arg(m_unseen.size()).arg(m_title);
    m_window.setWindowTitle(m_markedTitle);
}

} // namespace ibscope
