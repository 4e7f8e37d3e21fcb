// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/core/jobs/backgroundjob.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QThreadPool>
#include <QTimer>

#include <algorithm>
#include <optional>
#include <utility>

namespace ibscope {

QThreadPool& backgroundPool()
{
    static QThreadPool& pool = []() -> QThreadPool& {
        // Wider than the machine, so that a long export or layout cannot keep a quick lookup waiting for a thread.
        constexpr int leastThreads = 8;
        auto* made = new QThreadPool(QCoreApplication::instance());
        made->setMaxThreadCount(std::max(made->maxThreadCount(), leastThreads));
        return *made;
    }();
    return pool;
}

/// Touched by the GUI thread only; the pool merely keeps it alive.
struct BackgroundJob::State : std::enable_shared_from_this<State> {
    std::optional<Piece> waiting;
    bool running = false;
    bool wanted = false;
    std::stop_source stop;
    bool mayBeOvertaken = false;
    bool overtaken = false;
    QDeadlineTimer patience;

    void stopRunning()
    {
        wanted = false;
        stop.request_stop();
    }

    void overtakeIfSlow()
    {
        if (!wanted || !waiting || !mayBeOvertaken || !patience.hasExpired())
            return;
        overtaken = true;
        stopRunning();
    }

    void startWaiting()
    {
        if (running || !waiting)
            return;
        running = wanted = true;
        Piece piece = *std::exchange(waiting, std::nullopt);
        mayBeOvertaken = !std::exchange(overtaken, false) && piece.stoppable;
        // Quicker work is left to finish, so that a drag shows as many results as it can.
        patience.setRemainingTime(std::chrono::milliseconds(250), Qt::PreciseTimer);
        stop = {};
        backgroundPool().start([self = shared_from_this(), task = std::move(piece.task), token = stop.get_token()] {
            auto finish = [self, deliver = task(token)] { self->finish(deliver); };
            if (QCoreApplication* application = QCoreApplication::instance())
                QMetaObject::invokeMethod(application, std::move(finish), Qt::QueuedConnection);
        });
    }

    void finish(const std::function<void()>& deliver)
    {
        running = false;
        if (std::exchange(wanted, false))
            deliver();
        startWaiting();
    }
};

BackgroundJob::BackgroundJob(QObject* parent) : QObject(parent), m_state(std::make_shared<State>()) {}

BackgroundJob::~BackgroundJob()
{
    cancel();
}

void BackgroundJob::cancel()
{
    m_state->stopRunning();
    m_state->waiting.reset();
}

bool BackgroundJob::busy() const
{
    return m_state->wanted || m_state->waiting.has_value();
}

void BackgroundJob::enqueue(Piece piece)
{
    if (m_state->wanted && m_state->mayBeOvertaken && !m_state->waiting) {
        const auto left = std::chrono::ceil<std::chrono::milliseconds>(m_state->patience.remainingTimeAsDuration());
        QTimer::singleShot(left + std::chrono::milliseconds(1), Qt::PreciseTimer, this,
                           [this] { m_state->overtakeIfSlow(); });
    }
    m_state->waiting = std::move(piece);
    m_state->startWaiting();
}

} // namespace ibscope
