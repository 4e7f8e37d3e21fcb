// SPDX-License-Identifier: GPL-3.0-or-later
#include "polling/access/keyguard.h"

#include <algorithm>
#include <utility>

namespace ibscope {
namespace {

constexpr std::size_t devicesTriedFirst = 3;
/// Beyond the first few, one device may be silent for every so many that answer.
constexpr std::size_t answersPerSilence = 10;
constexpr Duration timeLeftAlone = std::chrono::days(1);

} // namespace

KeyGuard::KeyGuard(PollingContext& context, AgentBook& agents, std::string keyName)
    : m_context(context), m_agents(agents), m_keyName(std::move(keyName))
{
}

KeyGuard::ModelId KeyGuard::modelOf(PortIndex agent) const
{
    const Node& node = m_context.topology().nodeOf(agent);
    return {node.vendorId, node.deviceId, node.type};
}

bool KeyGuard::excludes(const Model& model, PortIndex agent)
{
    return model.proven.leftAlone || model.silent.contains(agent) ||
           (model.untried.leftAlone && !model.answered.contains(agent));
}

bool KeyGuard::leavesAlone(PortIndex agent) const
{
    const auto model = m_models.find(modelOf(agent));
    return model != m_models.end() && m_context.now() < model->second.forgetsAt && excludes(model->second, agent);
}

/// Even if all who are being asked stay silent, no more than a few in a row have been.
bool KeyGuard::hasRoomFor(const Model& model, PortIndex agent)
{
    const Group& group = model.answered.contains(agent) ? model.proven : model.untried;
    return !model.asked.contains(agent) && model.asked.size() + group.silentInARow.size() < devicesTriedFirst;
}

void KeyGuard::ask(PortIndex agent, Turn turn)
{
    Model& model = m_models[modelOf(agent)];
    if (m_context.now() >= model.forgetsAt) {
        model.silent.clear();
        model.untried = model.proven = {};
        model.forgetsAt = Time::max();
    }
    model.waiting.emplace_back(agent, std::move(turn));
    giveTurns(model);
}

void KeyGuard::giveTurns(Model& model)
{
    const auto isDecided = [&](const auto& entry) {
        return excludes(model, entry.first) || hasRoomFor(model, entry.first);
    };
    // A turn may end at once and come back here, so the search starts anew each time.
    for (auto next = std::ranges::find_if(model.waiting, isDecided); next != model.waiting.end();
         next = std::ranges::find_if(model.waiting, isDecided)) {
        const PortIndex agent = next->first;
        const Turn turn = std::move(next->second);
        model.waiting.erase(next);
        if (excludes(model, agent)) {
            turn({});
        } else {
            model.asked.insert(agent);
            turn([this, &model, agent](SampleState state) { takeReport(model, agent, state); });
        }
    }
}

void KeyGuard::takeReport(Model& model, PortIndex agent, SampleState state)
{
    const auto endTurn = [this, &model, agent] {
        model.asked.erase(agent);
        giveTurns(model);
    };
    if (state != SampleState::NoReply) {
        (model.answered.insert(agent).second ? model.untried : model.proven).silentInARow.clear();
        model.missedOnce.erase(agent);
        return endTurn();
    }
    if (m_agents.isSilent(agent) || m_context.topology().isCutOff())
        return endTurn();
    // A device that is restarting or out of reach says nothing about keys. Its performance agent needs none.
    MadRequest request = m_context.requestFor(agent, AttributeId::PortCounters);
    request.priority = Priority::Background;
    m_context.engine.submit(std::move(request), [this, &model, agent, endTurn](const MadReply& reply) {
        if (reply.outcome != Outcome::NoReply && reply.outcome != Outcome::NotSent)
            noteSilence(model, agent);
        endTurn();
    });
}

void KeyGuard::noteSilence(Model& model, PortIndex agent)
{
    const bool wasProven = model.answered.contains(agent);
    if (!wasProven || !model.missedOnce.insert(agent).second) {
        model.answered.erase(agent);
        model.missedOnce.erase(agent);
        model.silent.insert(agent);
    }
    const Time tomorrow = m_context.now() + timeLeftAlone;
    model.forgetsAt = std::min(model.forgetsAt, tomorrow);

    Group& group = wasProven ? model.proven : model.untried;
    group.silentInARow.insert(agent);
    const bool tooMany =
        group.silentInARow.size() >= devicesTriedFirst ||
        (!wasProven && model.silent.size() >= devicesTriedFirst + model.answered.size() / answersPerSilence);
    if (tooMany && !std::exchange(group.leftAlone, true)) {
        model.forgetsAt = tomorrow;
        m_context.outbox.publishEvent(EventKind::ModelLeftAlone, agent, m_keyName);
    }
}

} // namespace ibscope
