// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/jobs/jobfeed.h"

#include "analysis/remoteanalysis.h"

#include <algorithm>

namespace ibscope {
namespace {

/// The figures of as many jobs as take about 300 ms, so that the table fills as they come.
std::vector<Result<JobFigures>> measureForAMoment(const LiveState& state, std::span<const SlurmJob> jobs,
                                                  const std::stop_token& stop)
{
    constexpr std::size_t atOnce = 8;
    const QDeadlineTimer deadline(300);
    std::vector<Result<JobFigures>> figures;
    while (figures.size() < jobs.size() && !deadline.hasExpired() && !stop.stop_requested()) {
        const std::size_t first = figures.size();
        figures.resize(std::min(first + atOnce, jobs.size()));
        forEachQuery(state.history.get(), figures.size() - first, [&](std::size_t i) {
            figures[first + i] = measureJob(*state.history, state.findingLog.get(), jobs[first + i], stop);
        });
    }
    return figures;
}

} // namespace

JobFeed::JobFeed(Workspace& workspace, QObject* parent) : QObject(parent), m_workspace(workspace)
{
    connect(&workspace, &Workspace::sourceChanged, this, [this] {
        m_listing.cancel();
        m_measuring.cancel();
        m_jobs.reset();
        m_failure.clear();
        m_measured.clear();
        m_fetchedRange.reset();
        emit changed();
    });
}

void JobFeed::fetchJobs()
{
    if (!m_workspace.history() || !m_workspace.topology())
        return;
    // A job may have started since the newest sweep.
    const TimeRange range{m_workspace.range().from,
                          m_workspace.followsPresent() ? Time::max() : m_workspace.range().to};
    const bool hasOnlySlid = m_fetchedRange && m_fetchedRange->to == range.to &&
                             std::chrono::abs(m_fetchedRange->from - range.from) < std::chrono::seconds(10);
    if (hasOnlySlid && !m_fetchDue.hasExpired())
        return;
    m_fetchedRange = range;
    m_fetchDue.setRemainingTime(std::chrono::seconds(3));
    m_listing.run(
        [history = m_workspace.history(), range](const std::stop_token& stop) {
            return history->jobs({.range = range, .most = mostListed}, stop);
        },
        [this](Result<SlurmJobs> jobs) {
            m_failure = jobs ? std::string() : jobs.error().message;
            m_jobs = std::move(jobs).value_or(SlurmJobs());
            emit changed();
        });
}

const JobFigures* JobFeed::figuresOf(const SlurmJob& job) const
{
    const auto found = m_measured.find(job.key());
    return found != m_measured.end() && found->second.job == job ? &found->second.figures : nullptr;
}

void JobFeed::measure(std::vector<SlurmJob> inView)
{
    constexpr std::size_t mostInABatch = 256;
    const LiveStatePtr& state = m_workspace.state();
    if (!m_jobs || !state->history || m_measuring.busy())
        return;
    if (std::exchange(m_measuredBy, state->findingLog) != state->findingLog || m_measured.size() > 4 * mostListed)
        m_measured.clear();
    const Time present = m_workspace.present();
    std::vector<SlurmJob> wanted = std::move(inView);
    std::erase_if(wanted, [&](const SlurmJob& job) {
        const auto isBehind = [&](Time measured) {
            return measured < job.range().to && present - measured >= std::chrono::seconds(10);
        };
        return figuresOf(job) != nullptr && !isBehind(m_measured.at(job.key()).present);
    });
    if (wanted.empty()) {
        for (const SlurmJob& job : m_jobs->list) {
            if (wanted.size() < mostInABatch && figuresOf(job) == nullptr)
                wanted.push_back(job);
        }
    }
    if (wanted.empty())
        return;
    m_measuring.run([state, wanted](const std::stop_token& stop) { return measureForAMoment(*state, wanted, stop); },
                    [this, wanted, present](const std::vector<Result<JobFigures>>& figures) {
                        for (std::size_t i = 0; i < figures.size(); ++i) {
                            m_measured[wanted[i].key()] = {figures[i].value_or(JobFigures()), wanted[i], present};
                            if (!figures[i])
                                m_failure = figures[i].error().message;
                        }
                        emit changed();
                    });
}

} // namespace ibscope
