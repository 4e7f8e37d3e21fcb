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

void Reader::admit()
{
    for (auto& waiting : m_waiting) {
        while (!waiting.empty()) {
            const TaskPtr task = waiting.front();
            const bool cancelled = task->cancelled && *task->cancelled;
            if (!cancelled && task->options.priority != Priority::Urgent) {
                if (m_running > m_context.limits.generalWindow / readerShare)
                    return;
                if (!m_context.schedule.period && !m_pace.take(m_context.now()))
                    return admitAt(m_pace.nextTurn());
            }
            waiting.pop_front();
            ++m_running;
            if (cancelled)
                end(task, SampleState::NoReply);
            else
                prepare(task);
        }
    }
}

void Reader::prepare(const TaskPtr& task)
{
    const Topology& topology = m_context.topology();
    ReadItem& item = task->item;
    const PortIndex endport = topology.endportOf(item.port);
    if (!attribute(item.attribute).perPort)
        item.port = endport;
    if (!topology.nodeOf(endport).present || !isUnicastLid(topology.port(endport).lid))
        return end(task, SampleState::NoReply);
    m_methods.of(item.attribute).prepare(item, task->options, [this, task](AccessMethod::Prepared prepared) {
        task->item.attribute = prepared.layout;
        task->ended = std::move(prepared.ended);
        prepared.state == SampleState::Valid ? askBlock(task) : end(task, prepared.state);
    });
}

void Reader::askBlock(const TaskPtr& task)
{
    const ReadItem& item = task->item;
    if (task->options.isPlain() && m_tracker.wasRefused(item))
        return end(task, SampleState::Unsupported);
    const auto block = static_cast<std::uint16_t>(task->readings.size());
    MadRequest request = m_methods.of(item.attribute).encode(item, block, task->options);
    request.priority = task->options.priority;
    if (block > 0)
        m_pace.take(m_context.now());
    m_context.engine.submit(std::move(request), [this, task](const MadReply& reply) { accept(task, reply); });
}

void Reader::accept(const TaskPtr& task, const MadReply& reply)
{
    const ReadItem& item = task->item;
    if (reply.outcome == Outcome::Unsupported && task->options.isPlain() && task->readings.empty())
        m_tracker.noteRefusal(item);
    if (reply.outcome == Outcome::Unsupported || reply.outcome == Outcome::Rejected)
        return end(task, SampleState::Unsupported);
    const AccessMethod& method = m_methods.of(item.attribute);
    Reading reading{item.port, item.attribute, static_cast<std::uint16_t>(task->readings.size()), reply.time};
    if (!reply.answered() || !method.decode(reading, reply, task->options))
        return end(task, SampleState::NoReply);
    task->readings.push_back(std::move(reading));
    task->readings.size() < method.blockCount(task->readings.front()) ? askBlock(task) : end(task);
}

void Reader::end(const TaskPtr& task, std::optional<SampleState> failure)
{
    if (failure)
        task->readings.push_back({task->item.port, task->item.attribute,
                                  static_cast<std::uint16_t>(task->readings.size()), m_context.now(), *failure});
    if (task->ended)
        task->ended(task->readings.front().state);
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
        task.readings = {Reading{task.item.port, task.item.attribute, 0, task.readings.front().time}};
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
