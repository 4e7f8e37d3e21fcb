// SPDX-License-Identifier: GPL-3.0-or-later
#include "polling/requests/reader.h"

#include <utility>

namespace ibscope {
namespace {

/// Many devices ignore congestion control, and each such read holds a slot for a whole timeout.
constexpr std::size_t readerShare = 3;

} // namespace

Reader::Reader(PollingContext& context, const AccessMethods& methods, ResetTracker& resets)
    : m_context(context), m_methods(methods), m_resets(resets), m_tracker(context.outbox)
{
}

void Reader::read(ReadItem item, ReadOptions options, Done done, CancelFlag cancelled)
{
    m_waiting[static_cast<std::size_t>(options.priority)].push_back(
        std::make_shared<Task>(Task{item, options, std::move(done), std::move(cancelled)}));
    admitAt(Time::min());
}

void Reader::forget(PortIndex port)
{
    m_tracker.forget(port);
    m_methods.forget(port);
}

void Reader::noteOwnClear(PortIndex port)
{
    m_resets.noteOwnClear(port, m_context.now());
}

void Reader::admitAt(Time time)
{
    if (std::exchange(m_timerSet, true))
        return;
    m_context.timers.at(time, [this] {
        m_timerSet = false;
        admit();
    });
}

RateLimit& Reader::pace()
{
    return m_context.schedule.activity == Schedule::Activity::Sweep ? m_paceBesideSweeps : m_paceAlone;
}

void Reader::admit()
{
    for (auto& waiting : m_waiting) {
        while (!waiting.empty()) {
            const TaskPtr task = waiting.front();
            const bool cancelled = task->cancelled && *task->cancelled;
            if (!cancelled && task->options.priority != Priority::Urgent) {
                if (m_running > m_context.limits.generalWindow / readerShare)
                    return;
                if (!m_context.schedule.period && !pace().take(m_context.now()))
                    return admitAt(pace().nextTurn());
                if (!m_context.schedule.period && !task->options.budget)
                    task->options.budget = &pace();
            }
            waiting.pop_front();
            ++m_running;
            start(task);
        }
    }
}

void Reader::start(const TaskPtr& task)
{
    const Topology& topology = m_context.topology();
    ReadItem& item = task->item;
    const PortIndex endport = topology.endportOf(item.port);
    if (!attribute(item.attribute).perPort)
        item.port = endport;
    if ((task->cancelled && *task->cancelled) || !topology.nodeOf(endport).present ||
        !isUnicastLid(topology.port(endport).lid))
        return end(task, {{item.port, item.attribute, 0, m_context.now()}}, {});
    m_methods.of(item.attribute).read(item, task->options, [this, task](Readings readings, Facts facts) {
        end(task, std::move(readings), std::move(facts));
    });
}

void Reader::end(const TaskPtr& task, Readings readings, Facts facts)
{
    task->readings = std::move(readings);
    task->facts = std::move(facts);
    if (!task->options.isCollected())
        m_context.explorer.announceBackgroundChanges();
    --m_running;
    admitAt(Time::min());
    using LidCheck = ReadOptions::LidCheck;
    const PortIndex endport = m_context.topology().endportOf(task->item.port);
    if (task->options.lidCheck == LidCheck::RunningSweep)
        m_context.readingGate.hold(endport, [this, task](bool trusted) { deliver(*task, trusted); });
    else
        deliver(*task, task->options.lidCheck == LidCheck::None || m_context.readingGate.trusts(endport));
}

void Reader::deliver(Task& task, bool trusted)
{
    if (!trusted)
        task.readings = {Reading{task.item.port, task.readings.front().attribute, 0, task.readings.front().time}};
    else
        m_tracker.track(task.readings.front(), std::move(task.facts));
    for (Reading& reading : task.readings) {
        reading.period = task.options.period;
        if (task.options.isPlain() && reading.state == SampleState::Valid) {
            m_tracker.track(reading);
            m_resets.observe(reading);
        }
        // Most ports lack most groups, and to say so of each in every round would only fill the history.
        const bool worthless =
            reading.isCollected() && reading.state == SampleState::Unsupported && attribute(reading.attribute).perPort;
        if (task.options.isPlain() && !worthless && !(task.cancelled && *task.cancelled))
            m_context.outbox.publishReading(reading);
    }
    task.done(std::move(task.readings));
}

} // namespace ibscope
