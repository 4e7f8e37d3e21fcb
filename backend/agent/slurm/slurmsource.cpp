// SPDX-License-Identifier: GPL-3.0-or-later
#include "agent/slurm/slurmsource.h"

#include "agent/slurm/jobtracker.h"
#include "base/boundedqueue.h"
#include "polling/shiftedtimes.h"

#include <condition_variable>
#include <thread>

namespace ibscope {
namespace {

class SlurmSource final : public Source {
public:
    SlurmSource(std::unique_ptr<Source> source, SlurmSettings settings)
        : m_source(std::move(source)), m_settings(settings)
    {
    }
    SlurmSource(const SlurmSource&) = delete;
    SlurmSource& operator=(const SlurmSource&) = delete;
    ~SlurmSource() override { m_updates.close(); }

    void submit(Command command) override
    {
        if (const auto* schedule = std::get_if<Schedule>(&command);
            schedule && schedule->followsJobs && !m_reader.joinable())
            m_reader = std::jthread([this](const std::stop_token& stop) { read(stop); });
        m_source->submit(std::move(command));
    }

    Result<std::optional<Update>> next(Duration patience) override
    {
        if (auto jobs = m_hasTopology ? m_updates.pop(Duration::zero()) : std::nullopt)
            return jobs;
        auto update = m_source->next(patience);
        m_hasTopology = m_hasTopology || (update && *update && std::holds_alternative<TopologyPtr>(**update));
        return update;
    }

private:
    void read(const std::stop_token& stop)
    {
        JobTracker tracker;
        std::mutex mutex;
        std::unique_lock lock(mutex);
        while (!stop.stop_requested()) {
            auto listed = askSqueue(m_settings, stop);
            const Time now = wallClockNow();
            // In whole seconds, as Slurm's times are.
            const Duration lead = std::chrono::round<std::chrono::seconds>(now - monotonicNow());
            auto update = !listed   ? tracker.takeProblem(listed.error().message, now)
                          : *listed ? tracker.take(std::move(**listed), now)
                                    : std::nullopt;
            if (update)
                m_updates.push(shifted(std::move(*update), -lead));
            std::condition_variable_any().wait_for(lock, stop, m_settings.period, [] { return false; });
        }
    }

    std::unique_ptr<Source> m_source;
    const SlurmSettings m_settings;
    bool m_hasTopology = false;
    BoundedQueue<Update> m_updates{16};
    std::jthread m_reader;
};

} // namespace

std::unique_ptr<Source> withSlurmJobs(std::unique_ptr<Source> source, SlurmSettings settings)
{
    return std::make_unique<SlurmSource>(std::move(source), settings);
}

} // namespace ibscope
