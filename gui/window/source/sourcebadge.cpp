// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/window/source/sourcebadge.h"

#include "gui/core/style/theme.h"
#include "gui/core/text/format.h"

#include <QPainter>

namespace ibscope {
namespace {

constexpr int badgePadding = 8;
constexpr int badgeArrowRoom = 20;

} // namespace

SourceBadge::SourceBadge(Workspace& workspace, QWidget* parent) : QToolButton(parent), m_workspace(workspace)
{
    setObjectName("sourceBadge");
    setPopupMode(InstantPopup);
    setFocusPolicy(Qt::TabFocus);
    connect(&workspace, &Workspace::stateChanged, this, &SourceBadge::refresh);
}

void SourceBadge::refresh()
{
    constexpr int widestOrigin = 190;
    const SourceSpec& spec = m_workspace.session()->settings().source;
    const LiveState& state = *m_workspace.state();
    const QString origin =
        toQString(state.status.origin.empty() || spec.kind == SourceSpec::Kind::Simulation ? describeSource(spec)
                                                                                           : state.status.origin);
    m_simulated = state.simulated || spec.kind == SourceSpec::Kind::Simulation;
    const bool attached = state.attached || !spec.collector.empty();
    m_kind = m_simulated && attached                ? tr("SIMULATED collector")
             : m_simulated                          ? tr("SIMULATED")
             : attached                             ? tr("Collector")
             : spec.kind == SourceSpec::Kind::File  ? tr("File")
             : spec.kind == SourceSpec::Kind::Agent ? tr("Agent")
                                                    : tr("Adapter");
    const QString name = tr("%1: %2").arg(m_kind, origin);
    if (name == accessibleName())
        return;
    m_origin = fontMetrics().elidedText(origin, Qt::ElideMiddle, widestOrigin);
    setAccessibleName(name);
    setText(withoutMnemonics(name));
    setToolTip(plainToolTip(
        name + u'\n' +
        (m_simulated ? tr("No real fabric is behind these numbers.") : tr("Click to choose another source."))));
    window()->setWindowTitle(tr("%1 – ibscope").arg(m_simulated ? name : origin));
    updateGeometry();
    update();
}

QFont SourceBadge::kindFont() const
{
    QFont bold = font();
    bold.setBold(true);
    return bold;
}

QSize SourceBadge::sizeHint() const
{
    return {QFontMetrics(kindFont()).horizontalAdvance(m_kind) + fontMetrics().horizontalAdvance(m_origin) +
                2 * badgePadding + badgeArrowRoom,
            fontMetrics().height() + 10};
}

void SourceBadge::paintEvent(QPaintEvent*)
{
    constexpr QRgb caution = 0xf5b942;
    const QColor fill = m_simulated ? QColor(caution) : palette().color(QPalette::Base);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(hasFocus() ? QPen(theme::accentColor(), 2) : QPen(theme::blend(fill, theme::textOn(fill), 0.25)));
    painter.setBrush(fill);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
    painter.setPen(theme::textOn(fill));
    painter.drawText(rect().adjusted(0, 0, -badgeArrowRoom, 0), Qt::AlignRight | Qt::AlignVCenter, m_origin);
    const QPointF tip(width() - badgeArrowRoom / 2.0, height() / 2.0 + 2);
    painter.drawPolyline(QPolygonF{tip + QPointF(-3.5, -3.5), tip, tip + QPointF(3.5, -3.5)});
    painter.setFont(kindFont());
    painter.drawText(rect().adjusted(badgePadding, 0, 0, 0), Qt::AlignVCenter, m_kind);
}

} // namespace ibscope
