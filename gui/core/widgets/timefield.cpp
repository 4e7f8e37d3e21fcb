// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/core/widgets/timefield.h"

#include "gui/core/text/format.h"
#include "gui/core/widgets/formdialog.h"

#include <algorithm>

namespace ibscope {
namespace {

/// Times are shown to the second, so the first and the last second count as held in full.
bool isHeld(Time time, TimeRange held)
{
    return std::chrono::abs(time - std::clamp(time, held.from, held.to)) < std::chrono::seconds(1);
}

} // namespace

TimeField::TimeField(Time suggested, TimeRange held)
    : QLineEdit(dateTimeText(suggested)), m_suggested(suggested), m_held(held)
{
    setToolTip(plainToolTip(advice()));
    selectAll();
}

QString TimeField::advice()
{
    return tr("Type a time such as 03:00:00 or 2027-01-31 03:00.");
}

std::optional<Time> TimeField::time() const
{
    const QString typed = text().simplified();
    for (const QStringView format : {u"H:mm:ss.z", u"H:mm:ss", u"H:mm"}) {
        const QTime clock = QTime::fromString(typed, format);
        if (!clock.isValid())
            continue;
        const auto on = [&](int days) { return fromDateTime({toDateTime(m_suggested).date().addDays(days), clock}); };
        return std::ranges::min({on(0), on(-1), on(1)}, {}, [this](Time time) {
            return std::pair(!isHeld(time, m_held), std::chrono::abs(time - m_suggested));
        });
    }
    const QDateTime whole = QDateTime::fromString(QString(typed).replace(u' ', u'T'), Qt::ISODateWithMs);
    return whole.isValid() ? std::optional(fromDateTime(whole)) : std::nullopt;
}

std::optional<Time> askForTime(QWidget* parent, const QString& title, const QString& explanation, Time suggested,
                               TimeRange held)
{
    FormDialog dialog(parent, title, explanation);
    auto* field = new TimeField(suggested, held);
    dialog.addRow(TimeField::tr("&Time:"), field);
    dialog.setCheck([field, held] {
        const auto time = field->time();
        if (!time)
            return TimeField::advice();
        return isHeld(*time, held) ? QString() : TimeField::tr("%1 is not in the history.").arg(dateTimeText(*time));
    });
    return dialog.exec() == QDialog::Accepted ? field->time() : std::nullopt;
}

} // namespace ibscope
