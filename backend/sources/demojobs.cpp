// SPDX-License-Identifier: GPL-3.0-or-later
#include "sources/demojobs.h"

#include "agent/slurm/jobtracker.h"

#include <array>
#include <utility>

namespace ibscope {
namespace {

/// Hosts that the demo's traffic keeps busy together, and that run one job after another.
struct DemoPartition {
    const char* hosts;
    const char* name;
    const char* user;
    int seconds;
};

constexpr std::array<DemoPartition, 5> demoPartitions{{{"gpu[001-016]", "pretrain", "mlteam", 2400},
                                                       {"gpu[017-026]", "finetune", "mlteam", 420},
                                                       {"gpu[027-032]", "fold", "biolab", 200},
                                                       {"gpu[033-048]", "climate", "geolab", 900},
                                                       {"cpu[001-012]", "cfd", "aerolab", 300}}};

class DemoJobsSource final : public Source {
public:
    explicit DemoJobsSource(std::unique_ptr<Source> source) : m_source(std::move(source)) {}

    void submit(Command command) override
    {
        if (const auto* schedule = std::get_if<Schedule>(&command))
            m_wanted = m_wanted || schedule->followsJobs;
        m_source->submit(std::move(command));
    }

    Result<std::optional<Update>> next(Duration patience) override
    {
        if (m_due)
            return Update(*std::exchange(m_due, std::nullopt));
        auto update = m_source->next(patience);
        if (const auto* sweep = update && *update && m_wanted ? std::get_if<SweepPtr>(&**update) : nullptr) {
            const Time now = (*sweep)->started;
            m_origin = m_origin.value_or(now);
            m_due = m_tracker.take(demoJobsAt(*m_origin, now), now);
        }
        return update;
    }

private:
    std::unique_ptr<Source> m_source;
    bool m_wanted = false;
    std::optional<Time> m_origin;
    JobTracker m_tracker;
    std::optional<SlurmJobs> m_due;
};

} // namespace

std::vector<SlurmJob> demoJobsAt(Time origin, Time now)
{
    constexpr std::uint64_t firstNumber = 4711;
    std::vector<SlurmJob> jobs;
    for (std::size_t slot = 0; slot < demoPartitions.size(); ++slot) {
        const DemoPartition& partition = demoPartitions[slot];
        const std::chrono::seconds length(partition.seconds);
        const std::int64_t current = (now - origin) / length;
        for (std::int64_t turn = std::max<std::int64_t>(current - 1, 0); turn <= current; ++turn) {
            const std::uint64_t number = firstNumber + static_cast<std::uint64_t>(turn) * demoPartitions.size() + slot;
            const Time start = origin + turn * length;
            jobs.push_back({.id = std::to_string(number),
                            .number = number,
                            .run = static_cast<std::uint64_t>(toSeconds(start.time_since_epoch())),
                            .name = partition.name,
                            .user = partition.user,
                            .hosts = partition.hosts,
                            .start = start,
                            .end = turn < current ? std::optional(start + length) : std::nullopt});
        }
    }
    return jobs;
}

std::unique_ptr<Source> withDemoJobs(std::unique_ptr<Source> source)
{
    return std::make_unique<DemoJobsSource>(std::move(source));
}

} // namespace ibscope
