// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QObject>

#include <functional>
#include <memory>
#include <stop_token>

class QThreadPool;

namespace ibscope {

/// Not Qt's global pool: QPainter hands large fills to that one and waits, so a long job there would stall painting.
QThreadPool& backgroundPool();

/// Runs work on the thread pool and hands its result to the GUI thread. One piece runs at a time, and of those that
/// wait only the newest, so a stream of requests neither piles up nor starves. Nothing is delivered after cancel()
/// or destruction, and neither waits: `work` must own all that it touches.
///
/// Work that takes a std::stop_token is told to stop by cancel(), and by a newer run once it has proved slow. Its
/// result is then dropped. A newer run never stops two pieces in a row.
class BackgroundJob : public QObject {
    Q_OBJECT

public:
    explicit BackgroundJob(QObject* parent = nullptr);
    ~BackgroundJob() override;

    template <typename Work, typename Deliver>
    void run(Work work, Deliver deliver)
    {
        constexpr bool stoppable = std::is_invocable_v<const Work&, std::stop_token>;
        const auto perform = [](const Work& work, [[maybe_unused]] const std::stop_token& stop) {
            if constexpr (stoppable)
                return work(stop);
            else
                return work();
        };
        auto task = [perform, work = std::move(work),
                     deliver = std::move(deliver)](const std::stop_token& stop) -> std::function<void()> {
            return [result = std::make_shared<decltype(perform(work, stop))>(perform(work, stop)), deliver] {
                deliver(std::move(*result));
            };
        };
        enqueue({std::move(task), stoppable});
    }

    void cancel();
    bool busy() const;

private:
    struct Piece {
        /// Gives what delivers the result.
        std::function<std::function<void()>(const std::stop_token&)> task;
        bool stoppable = false;
    };

    void enqueue(Piece piece);

    struct State;
    std::shared_ptr<State> m_state;
};

} // namespace ibscope
