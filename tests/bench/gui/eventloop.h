// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QDeadlineTimer>
#include <QEventLoop>
#include <QTimer>

#include <functional>
#include <stdexcept>

namespace ibscope::test {

inline void runFor(std::chrono::milliseconds length)
{
    QEventLoop loop;
    QTimer::singleShot(length, Qt::PreciseTimer, &loop, &QEventLoop::quit);
    loop.exec();
}

/// Unlike the tests' wait, this does not sleep between events.
inline void runUntil(const std::function<bool()>& condition)
{
    const QDeadlineTimer limit(std::chrono::minutes(10));
    while (!condition()) {
        if (limit.hasExpired())
            throw std::runtime_error("The window did not get there");
        runFor(std::chrono::milliseconds(1));
    }
}

} // namespace ibscope::test
