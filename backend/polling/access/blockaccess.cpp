// SPDX-License-Identifier: GPL-3.0-or-later
#include "polling/access/blockaccess.h"

#include "polling/counters/decoding.h"

namespace ibscope {

void BlockAccess::read(ReadItem item, const ReadOptions& options, Done done)
{
    prepare(item, options,
            [this, task = std::make_shared<Task>(Task{item, options, std::move(done)})](Prepared prepared) {
                task->item.attribute = prepared.layout;
                task->ended = std::move(prepared.ended);
                if (prepared.state != SampleState::Valid)
                    end(*task, prepared.state);
                else if (task->options.isPlain() && m_refused.contains(task->item))
                    end(*task, SampleState::Unsupported);
                else
                    askBlock(task);
            });
}

void BlockAccess::forget(PortIndex port)
{
    m_refused.erase(m_refused.lower_bound({port, AttributeId{}}), m_refused.lower_bound({port + 1, AttributeId{}}));
}

bool BlockAccess::decode(Reading& reading, const MadReply& reply, const ReadOptions& options) const
{
    decodeReading(reading, reply.bytes, {}, options.revealKeys);
    return true;
}

void BlockAccess::askBlock(const TaskPtr& task)
{
    const auto block = static_cast<std::uint16_t>(task->readings.size());
    // What was paid in advance went on the first block.
    sendInTurn(m_context, task->options, block > 0 ? task->options.paidMads : 0,
               encode(task->item, block, task->options), [this, task](const MadReply& reply) { accept(task, reply); });
}

void BlockAccess::accept(const TaskPtr& task, const MadReply& reply)
{
    const ReadItem& item = task->item;
    if (reply.outcome == Outcome::Unsupported && task->options.isPlain() && task->readings.empty())
        m_refused.insert(item);
    if (reply.outcome == Outcome::Unsupported || reply.outcome == Outcome::Rejected)
        return end(*task, SampleState::Unsupported);
    Reading reading{item.port, item.attribute, static_cast<std::uint16_t>(task->readings.size()), reply.time};
    if (!reply.answered() || !decode(reading, reply, task->options))
        return end(*task, SampleState::NoReply);
    task->readings.push_back(std::move(reading));
    task->readings.size() < blockCount(task->readings.front()) ? askBlock(task) : end(*task);
}

void BlockAccess::end(Task& task, std::optional<SampleState> failure)
{
    if (failure)
        task.readings.push_back({task.item.port, task.item.attribute, static_cast<std::uint16_t>(task.readings.size()),
                                 m_context.now(), *failure});
    if (task.ended)
        task.ended(task.readings.front().state);
    task.done(std::move(task.readings), {});
}

} // namespace ibscope
