// SPDX-License-Identifier: GPL-3.0-or-later
#include "catalog/congestion.h"
#include "catalog/layouts.h"
#include "polling/access/blockaccess.h"
#include "polling/access/keyguard.h"
#include "polling/counters/decoding.h"

namespace ibscope {
namespace {

/// Reading it clears its count of events.
bool isCongestionLog(AttributeId id)
{
    return mainLayoutOf(id) == AttributeId::SwitchCongestionLog;
}

class CongestionAccess final : public BlockAccess {
public:
    CongestionAccess(PollingContext& context, CapabilityCache& capabilities)
        : BlockAccess(context), m_capabilities(capabilities), m_guard(context, capabilities, "CC_Key")
    {
    }

    void prepare(ReadItem item, const ReadOptions& options, PrepareDone done) override
    {
        const Node& node = m_context.topology().nodeOf(item.port);
        if (isCongestionLog(item.attribute))
            item.attribute = node.isSwitch() ? AttributeId::SwitchCongestionLog : AttributeId::CaCongestionLog;
        // The enhanced port 0 of a switch is an adapter too.
        const AppliesTo kind = attribute(item.attribute).appliesTo;
        const bool applies = kind == AppliesTo::Any ||
                             (kind == AppliesTo::Switch ? node.isSwitch() : !node.isSwitch() || node.enhancedPort0);
        if (!applies && !options.ignoreOptionMask)
            return done({SampleState::Unsupported, item.attribute});
        if (!options.ofMany)
            return findCongestionAgent(item, options.priority, {}, std::move(done));
        m_guard.ask(item.port,
                    [this, item, priority = options.priority, done = std::move(done)](KeyGuard::Report report) {
                        if (report)
                            findCongestionAgent(item, priority, std::move(report), done);
                        else
                            done({SampleState::NoReply, item.attribute});
                    });
    }

    MadRequest encode(ReadItem item, std::uint16_t block, const ReadOptions& /*options*/) const override
    {
        MadRequest request = m_context.requestFor(item.port, item.attribute);
        request.modifier = block;
        return request;
    }

    std::size_t blockCount(const Reading& first) const override
    {
        // Both limits are indices, counted from 0.
        if (first.attribute == AttributeId::SwitchPortCongestionSetting)
            return m_context.topology().nodeOf(first.port).portCount() / portSettingsPerBlock + 1;
        if (first.attribute == AttributeId::CongestionControlTable)
            return valueOf(first, "CCTI_Limit") / tableEntriesPerBlock + 1;
        return 1;
    }

    std::size_t collectionCost(ReadItem item) const override
    {
        if (isCongestionLog(item.attribute) || m_guard.leavesAlone(item.port))
            return 0;
        return m_capabilities.knows(item.port, CapabilityCache::Fact::CongestionAgent) ? 1 : 2;
    }

private:
    /// Only a congestion agent answers its ClassPortInfo. ibsim answers some other attributes without having one.
    void findCongestionAgent(ReadItem item, Priority priority, KeyGuard::Report report, PrepareDone done)
    {
        m_capabilities.learn(item.port, CapabilityCache::Fact::CongestionAgent, priority,
                             [item, report = std::move(report), done = std::move(done)](SampleState state) {
                                 done({state, item.attribute, report});
                             });
    }

    CapabilityCache& m_capabilities;
    KeyGuard m_guard;
};

} // namespace

std::unique_ptr<AccessMethod> makeCongestionAccess(PollingContext& context, CapabilityCache& capabilities)
{
    return std::make_unique<CongestionAccess>(context, capabilities);
}

} // namespace ibscope
