// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "base/time.h"

#include <QLineEdit>

namespace ibscope {

/// Takes a local time as people type it, with or without its date, or one pasted from an export.
class TimeField : public QLineEdit {
    Q_OBJECT

public:
    /// A time without a date is on the day that puts it within `held`; of several days or none, the one
    /// nearest to `suggested`.
    TimeField(Time suggested, TimeRange held);

    /// Absent while the text is no time.
    std::optional<Time> time() const;
    /// What to type, for while the text is no time.
    static QString advice();

private:
    Time m_suggested;
    TimeRange m_held;
};

/// Asks in a dialog for a time within `held`. Absent if that is cancelled.
std::optional<Time> askForTime(QWidget* parent, const QString& title, const QString& explanation, Time suggested,
                               TimeRange held);

} // namespace ibscope
