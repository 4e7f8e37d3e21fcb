// SPDX-License-Identifier: GPL-3.0-or-later
#include "polling/access/blockaccess.h"
#include "polling/access/keyguard.h"

namespace ibscope {
namespace {

/// PortInfo and SMInfo, by LID.
class SubnetAccess final : public BlockAccess {
public:
    SubnetAccess(PollingContext& context, CapabilityCache& capabilities)
        : BlockAccess(context), m_guard(context, capabilities, "M_Key")
    {
    }

    std::size_t collectionCost(ReadItem item) const override
    {
        if (m_context.explorer.usesAdministrator())
            return 0;
        if (item.attribute == AttributeId::SmInfo)
            return hostsManager(item.port) || m_managers.contains(item.port) ? 1 : 0;
        return m_guard.leavesAlone(m_context.topology().endportOf(item.port)) ? 0 : 1;
    }

private:
    bool hostsManager(PortIndex endport) const
    {
        constexpr std::uint32_t isSubnetManager = 1U << 1;
        return (m_context.topology().port(endport).capabilityMask & isSubnetManager) != 0;
    }

    void prepare(ReadItem item, const ReadOptions& options, PrepareDone done) override
    {
        // The administrator is used where SMPs cannot be sent, or would lack the key.
        if (m_context.explorer.usesAdministrator())
            return done({SampleState::Unsupported, item.attribute});
        // A program answers SMInfo, so its silence says nothing about keys.
        if (item.attribute == AttributeId::SmInfo) {
            if (hostsManager(item.port))
                m_managers.insert(item.port);
            else
                m_managers.erase(item.port);
            return done({hostsManager(item.port) ? SampleState::Valid : SampleState::Unsupported, item.attribute});
        }
        if (!options.ofMany)
            return done({SampleState::Valid, item.attribute});
        m_guard.ask(m_context.topology().endportOf(item.port), [item, done = std::move(done)](KeyGuard::Report report) {
            const SampleState state = report ? SampleState::Valid : SampleState::NoReply;
            done({state, item.attribute, std::move(report)});
        });
    }

    MadRequest encode(ReadItem item, std::uint16_t /*block*/, const ReadOptions& /*options*/) const override
    {
        MadRequest request = m_context.requestFor(item.port, item.attribute);
        if (item.attribute == AttributeId::PortInfo)
            request.modifier = m_context.topology().port(item.port).number;
        return request;
    }

    KeyGuard m_guard;
    /// One that has stopped is read once more, so that its last state does not stay.
    std::set<PortIndex> m_managers;
};

} // namespace

std::unique_ptr<AccessMethod> makeSubnetAccess(PollingContext& context, CapabilityCache& capabilities)
{
    return std::make_unique<SubnetAccess>(context, capabilities);
}

} // namespace ibscope
