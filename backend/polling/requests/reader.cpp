// SPDX-License-Identifier: GPL-3.0-or-later
#include "polling/requests/reader.h"

#include "catalog/congestion.h"
#include "polling/counters/decoding.h"

#include <utility>

namespace ibscope {
namespace {

/// Many devices ignore congestion control, and each such read holds a slot for a whole timeout.
constexpr std::size_t readerShare = 3;

bool isExtendedSpeeds(AttributeId id)
{
    return id == AttributeId::PortExtendedSpeedsCounters || id == AttributeId::PortExtendedSpeedsCountersRsFec;
}

bool isCounterGroup(const Attribute& read)
{
    return read.perPort && read.id != AttributeId::PortSamplesControl && read.id != AttributeId::PortSamplesResult;
}

} // namespace

Reader::Reader(PollingContext& context, AgentBook& agents, ResetTracker& resets)
    : m_context(context), m_agents(agents), m_resets(resets)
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
    m_last.erase(m_last.lower_bound({port, AttributeId{}, 0}), m_last.lower_bound({port + 1, AttributeId{}, 0}));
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
    const Node& node = topology.nodeOf(item.port);
    if (item.attribute == AttributeId::SwitchCongestionLog || item.attribute == AttributeId::CaCongestionLog)
        item.attribute = node.isSwitch() ? AttributeId::SwitchCongestionLog : AttributeId::CaCongestionLog;
    const Attribute& read = attribute(item.attribute);
    const PortIndex agent = topology.agentOf(item.port);
    if (!read.perPort)
        item.port = agent;

    // The enhanced port 0 of a switch is an adapter too.
    const bool applies =
        read.appliesTo == AppliesTo::Any ||
        (read.appliesTo == AppliesTo::Switch ? node.isSwitch() : !node.isSwitch() || node.enhancedPort0);
    if (!applies && !task->options.ignoreOptionMask)
        return end(task, SampleState::Unsupported);
    if (!node.present || !isUnicastLid(topology.port(agent).lid))
        return end(task, SampleState::NoReply);
    if (read.madClass == MadClass::Congestion)
        return prepareCongestion(task);

    auto next = [this, task](SampleState state) {
        state == SampleState::NoReply ? end(task, state) : preparePerformance(task);
    };
    const bool gatedByOptions = item.attribute != AttributeId::PmaClassPortInfo &&
                                item.attribute != AttributeId::PortCounters &&
                                item.attribute != AttributeId::PortCountersExtended;
    if (gatedByOptions && !task->options.ignoreOptionMask)
        m_agents.learnAllOfPma(agent, task->options.priority, next);
    else
        m_agents.learn(agent, AgentBook::Fact::Capabilities, task->options.priority, next);
}

/// Only a congestion agent answers its ClassPortInfo. ibsim answers some of the other attributes without having one.
void Reader::prepareCongestion(const TaskPtr& task)
{
    m_agents.learn(
        task->item.port, AgentBook::Fact::CongestionAgent, task->options.priority,
        [this, task](SampleState state) { state == SampleState::Valid ? askBlock(task) : end(task, state); });
}

PmaCapabilities Reader::capabilitiesFor(const Task& task) const
{
    const Topology& topology = m_context.topology();
    PmaCapabilities capabilities = topology.port(topology.agentOf(task.item.port)).pma.value_or(PmaCapabilities{});
    if (task.options.ignoreOptionMask)
        capabilities.optionMask.reset();
    return capabilities;
}

void Reader::preparePerformance(const TaskPtr& task)
{
    const PmaCapabilities capabilities = capabilitiesFor(*task);
    if (isExtendedSpeeds(task->item.attribute))
        task->item.attribute = AttributeId::PortExtendedSpeedsCounters;
    if (!isSupported(attribute(task->item.attribute), capabilities) ||
        (task->options.allPorts && !capabilities.hasAllPortSelect()) ||
        m_context.wouldCrashManager(m_context.topology().agentOf(task->item.port), task->item.attribute))
        return end(task, SampleState::Unsupported);
    if (!isExtendedSpeeds(task->item.attribute) || !capabilities.hasRsFecCounters())
        return askBlock(task);

    // The reply does not say which layout it uses, and a guess would put numbers under the wrong names.
    const auto chooseLayout = [this, task](const Result<void>&) {
        const auto rsFec = m_context.topology().port(task->item.port).rsFec;
        if (!rsFec)
            return end(task, SampleState::NoReply);
        if (*rsFec)
            task->item.attribute = AttributeId::PortExtendedSpeedsCountersRsFec;
        askBlock(task);
    };
    if (m_context.topology().port(task->item.port).rsFec)
        chooseLayout({});
    else
        m_context.explorer.readFecMode(task->item.port, chooseLayout);
}

void Reader::askBlock(const TaskPtr& task)
{
    const ReadItem& item = task->item;
    const auto last = m_last.find({item.port, item.attribute, 0});
    if (last != m_last.end() && last->second.state == SampleState::Unsupported && task->options.isPlain())
        return end(task, SampleState::Unsupported);
    MadRequest request = m_context.requestFor(item.port, item.attribute);
    request.modifier = static_cast<std::uint32_t>(task->readings.size());
    request.priority = task->options.priority;
    if (task->options.allPorts && request.madClass == MadClass::Performance && attribute(item.attribute).perPort)
        request.portSelect = allPortsSelect;
    if (!task->readings.empty())
        m_pace.take(m_context.now());
    m_context.engine.submit(std::move(request), [this, task](const MadReply& reply) { accept(task, reply); });
}

void Reader::accept(const TaskPtr& task, const MadReply& reply)
{
    const ReadItem& item = task->item;
    Reading reading{item.port, item.attribute, static_cast<std::uint16_t>(task->readings.size()), reply.time};
    if (reply.outcome == Outcome::Unsupported || reply.outcome == Outcome::Rejected) {
        reading.state = SampleState::Unsupported;
        if (reply.outcome == Outcome::Unsupported && task->options.isPlain())
            m_last[{item.port, item.attribute, reading.block}] = reading;
        return end(task, SampleState::Unsupported);
    }
    const std::uint8_t asked = task->options.allPorts ? allPortsSelect : m_context.topology().port(item.port).number;
    if (!reply.answered() || (isCounterGroup(attribute(item.attribute)) && !echoesPort(reply, asked)))
        return end(task, SampleState::NoReply);

    decodeReading(reading, reply.bytes, capabilitiesFor(*task), task->options.revealKeys);
    task->readings.push_back(std::move(reading));
    task->readings.size() < blockCount(*task) ? askBlock(task) : end(task);
}

std::size_t Reader::blockCount(const Task& task) const
{
    // Both limits are indices, counted from 0.
    if (task.item.attribute == AttributeId::SwitchPortCongestionSetting)
        return m_context.topology().nodeOf(task.item.port).portCount() / portSettingsPerBlock + 1;
    if (task.item.attribute == AttributeId::CongestionControlTable)
        return valueOf(task.readings.front(), "CCTI_Limit") / tableEntriesPerBlock + 1;
    return 1;
}

void Reader::track(Reading& reading)
{
    Reading& last = m_last[{reading.port, reading.attribute, reading.block}];
    if (last.state == SampleState::Valid) {
        markResets(reading, last);
        if (std::string change = describeSettingChange(last, reading); !change.empty())
            m_context.outbox.publish(Event{reading.time, EventKind::SettingChanged, reading.port, std::move(change)});
    }
    last = reading;
    m_resets.observe(reading);
}

void Reader::end(const TaskPtr& task, std::optional<SampleState> failure)
{
    if (failure)
        task->readings.push_back({task->item.port, task->item.attribute,
                                  static_cast<std::uint16_t>(task->readings.size()), m_context.now(), *failure});
    --m_running;
    admitAt(Time::min());
    using Vouching = ReadOptions::Vouching;
    const PortIndex agent = m_context.topology().agentOf(task->item.port);
    if (task->options.vouching == Vouching::RunningSweep)
        m_context.readingGate.hold(agent, [this, task](bool trusted) { deliver(*task, trusted); });
    else
        deliver(*task, task->options.vouching == Vouching::None || m_context.readingGate.trusts(agent));
}

void Reader::deliver(Task& task, bool trusted)
{
    if (!trusted)
        task.readings = {Reading{task.item.port, task.item.attribute, 0, task.readings.front().time}};
    for (Reading& reading : task.readings) {
        if (task.options.isPlain() && reading.state == SampleState::Valid)
            track(reading);
        if (task.options.isPlain() && !(task.cancelled && *task.cancelled))
            m_context.outbox.publishReading(reading);
    }
    task.done(std::move(task.readings));
}

} // namespace ibscope
