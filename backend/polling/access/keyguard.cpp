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

KeyGuard::KeyGuard(PollingContext& context, CapabilityCache& capabilities, std::string keyName)
    : m_context(context), m_capabilities(capabilities), m_keyName(std::move(keyName))
{
}

KeyGuard::ModelId KeyGuard::modelOf(PortIndex endport) const
{
    const Node& node = m_context.topology().nodeOf(endport);
    return {node.vendorId, node.deviceId, node.type};
}

bool KeyGuard::excludes(const Model& model, PortIndex endport)
{
    return model.proven.leftAlone || model.silent.contains(endport) ||
           (model.untried.leftAlone && !model.answered.contains(endport));
}

bool KeyGuard::leavesAlone(PortIndex endport) const
{
    const auto model = m_models.find(modelOf(endport));
    return model != m_models.end() && m_context.now() < model->second.forgetsAt && excludes(model->second, endport);
}

/// Even if all who are being asked stay silent, they are only a few, and a tenth of those that have just answered.
bool KeyGuard::hasRoomFor(const Model& model, PortIndex endport)
{
    const Group& group = model.answered.contains(endport) ? model.proven : model.untried;
    return !model.asked.contains(endport) &&
           model.asked.size() + group.silentInARow.size() < devicesTriedFirst + model.answersInARow / answersPerSilence;
}

void KeyGuard::ask(PortIndex endport, Turn turn)
{
    Model& model = m_models[modelOf(endport)];
    if (m_context.now() >= model.forgetsAt) {
        model.silent.clear();
        model.untried = model.proven = {};
        model.forgetsAt = Time::max();
    }
    model.waiting.emplace_back(endport, std::move(turn));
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
        const PortIndex endport = next->first;
        const Turn turn = std::move(next->second);
        model.waiting.erase(next);
        if (excludes(model, endport)) {
            turn({});
        } else {
            model.asked.insert(endport);
            turn([this, &model, endport](SampleState state) { takeReport(model, endport, state); });
        }
    }
}

void KeyGuard::takeReport(Model& model, PortIndex endport, SampleState state)
{
    const auto endTurn = [this, &model, endport] {
        model.asked.erase(endport);
        giveTurns(model);
        if (model.asked.empty())
            model.answersInARow = 0;
    };
    if (state != SampleState::NoReply) {
        (model.answered.insert(endport).second ? model.untried : model.proven).silentInARow.clear();
        model.missedOnce.erase(endport);
        // Room that nobody waits for would only let more wrong keys out at once.
        model.answersInARow += model.waiting.empty() ? 0 : 1;
        return endTurn();
    }
    model.answersInARow = 0;
    if (m_capabilities.isSilent(endport) || m_context.topology().isCutOff())
        return endTurn();
    // A device that is restarting or out of reach says nothing about keys. Its performance agent needs none.
    MadRequest request = m_context.requestFor(endport, AttributeId::PortCounters);
    request.priority = Priority::Background;
    m_context.engine.submit(std::move(request), [this, &model, endport, endTurn](const MadReply& reply) {
        if (reply.outcome != Outcome::NoReply && reply.outcome != Outcome::NotSent)
            noteSilence(model, endport);
        endTurn();
    });
}

void KeyGuard::noteSilence(Model& model, PortIndex endport)
{
    const bool wasProven = model.answered.contains(endport);
    if (!wasProven || !model.missedOnce.insert(endport).second) {
        model.answered.erase(endport);
        model.missedOnce.erase(endport);
        model.silent.insert(endport);
    }
    const Time tomorrow = m_context.now() + timeLeftAlone;
    model.forgetsAt = std::min(model.forgetsAt, tomorrow);

    Group& group = wasProven ? model.proven : model.untried;
    group.silentInARow.insert(endport);
    const bool tooMany =
        group.silentInARow.size() >= devicesTriedFirst ||
        (!wasProven && model.silent.size() >= devicesTriedFirst + model.answered.size() / answersPerSilence);
    if (tooMany && !std::exchange(group.leftAlone, true)) {
        model.forgetsAt = tomorrow;
        m_context.outbox.publishEvent(EventKind::ModelLeftAlone, endport, m_keyName);
    }
}

} // namespace ibscope
