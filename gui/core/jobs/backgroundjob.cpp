// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/core/jobs/backgroundjob.h"

#include <QCoreApplication>
#include <QThreadPool>

#include <algorithm>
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
    std::function<std::function<void()>()> waiting;
    bool running = false;
    bool wanted = false;

    void startWaiting()
    {
        if (running || !waiting)
            return;
        running = wanted = true;
        backgroundPool().start([self = shared_from_this(), task = std::exchange(waiting, nullptr)] {
            auto finish = [self, deliver = task()] { self->finish(deliver); };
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
    m_state->wanted = false;
    m_state->waiting = nullptr;
}

bool BackgroundJob::busy() const
{
    return m_state->wanted || m_state->waiting;
}

void BackgroundJob::enqueue(std::function<std::function<void()>()> task)
{
    m_state->waiting = std::move(task);
    m_state->startWaiting();
}

} // namespace ibscope
