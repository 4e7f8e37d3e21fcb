// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QObject>

#include <functional>
#include <memory>

class QThreadPool;

namespace ibscope {

/// Not Qt's global pool: QPainter hands large fills to that one and waits, so a long job there would stall painting.
QThreadPool& backgroundPool();

/// Runs work on the thread pool and hands its result to the GUI thread. One piece runs at a time, and of those that
/// wait only the newest, so a stream of requests neither piles up nor starves. Nothing is delivered after cancel()
/// or destruction, and neither waits: `work` must own all that it touches.
class BackgroundJob : public QObject {
    Q_OBJECT

public:
    explicit BackgroundJob(QObject* parent = nullptr);
    ~BackgroundJob() override;

    template <typename Work, typename Deliver>
    void run(Work work, Deliver deliver)
    {
        enqueue([work = std::move(work), deliver = std::move(deliver)]() -> std::function<void()> {
            return [result = std::make_shared<decltype(work())>(work()), deliver] { deliver(std::move(*result)); };
        });
    }

    void cancel();
    bool busy() const;

private:
    void enqueue(std::function<std::function<void()>()> task);

    struct State;
    std::shared_ptr<State> m_state;
};

} // namespace ibscope
