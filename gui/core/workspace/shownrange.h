// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "base/time.h"

#include <QObject>

#include <optional>

namespace ibscope {

/// The stretch of time that charts show. It slides with the present until something holds it.
class ShownRange : public QObject {
    Q_OBJECT

public:
    static constexpr Duration defaultLength = std::chrono::minutes(5);

    TimeRange range() const { return m_range; }
    /// Absent shows all that the history holds.
    std::optional<Duration> length() const { return m_length; }
    bool held() const { return m_held; }

    /// For a new source, of which nothing is known yet.
    void restart(std::optional<Duration> length);
    /// Takes what the history now holds.
    void follow(TimeRange stored);
    /// Around the cursor, and held, if there is one.
    void setLength(std::optional<Duration> length, std::optional<Time> cursor);
    void hold(TimeRange range);
    /// Moves only if `time` is out of sight.
    void holdAt(Time time);
    void release();

signals:
    void changed();

private:
    void slide();
    void centreOn(Time time, Duration length);
    void show(TimeRange next);

    TimeRange m_range{monotonicNow() - defaultLength, monotonicNow()};
    std::optional<TimeRange> m_stored;
    std::optional<Duration> m_length = defaultLength;
    bool m_held = false;
};

} // namespace ibscope
