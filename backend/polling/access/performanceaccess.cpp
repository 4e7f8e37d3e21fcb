// SPDX-License-Identifier: GPL-3.0-or-later
#include "catalog/layouts.h"
#include "polling/access/blockaccess.h"
#include "polling/counters/decoding.h"

namespace ibscope {
namespace {

bool dependsOnOptionMask(AttributeId id)
{
    return id != AttributeId::PmaClassPortInfo && id != AttributeId::PortCounters &&
           id != AttributeId::PortCountersExtended;
}

bool dependsOnFecMode(AttributeId id, const PmaCapabilities& capabilities)
{
    return id == AttributeId::PortExtendedSpeedsCounters && capabilities.hasRsFecCounters();
}

/// A device without an OptionMask may have any group, which is worth a question only if someone wants to know.
bool isAnnounced(AttributeId id, const PmaCapabilities& capabilities)
{
    return isSupported(attribute(id), capabilities) &&
           (!dependsOnOptionMask(id) || capabilities.optionMask || dependsOnFecMode(id, capabilities));
}

bool repliesNameTheirPort(const Attribute& read)
{
    return read.perPort && read.id != AttributeId::PortSamplesControl && read.id != AttributeId::PortSamplesResult;
}

class PerformanceAccess final : public BlockAccess {
public:
    PerformanceAccess(PollingContext& context, CapabilityCache& capabilities)
        : BlockAccess(context), m_capabilities(capabilities)
    {
    }

    void prepare(ReadItem item, const ReadOptions& options, PrepareDone done) override
    {
        item.attribute = mainLayoutOf(item.attribute);
        const auto next = [=, this, done = std::move(done)](SampleState state) {
            state == SampleState::NoReply ? done({state, item.attribute}) : chooseLayout(item, options, done);
        };
        const PortIndex endport = m_context.topology().endportOf(item.port);
        if (dependsOnOptionMask(item.attribute) && !options.ignoreOptionMask)
            m_capabilities.learnAllOfPma(endport, options.priority, next);
        else
            m_capabilities.learn(endport, CapabilityCache::Fact::Capabilities, options.priority, next);
    }

    MadRequest encode(ReadItem item, std::uint16_t /*block*/, const ReadOptions& options) const override
    {
        MadRequest request = m_context.requestFor(item.port, item.attribute);
        if (options.allPorts && attribute(item.attribute).perPort)
            request.portSelect = allPortsSelect;
        return request;
    }

    bool decode(Reading& reading, const MadReply& reply, const ReadOptions& options) const override
    {
        const std::uint8_t asked = options.allPorts ? allPortsSelect : m_context.topology().port(reading.port).number;
        if (repliesNameTheirPort(attribute(reading.attribute)) && !echoesPort(reply, asked))
            return false;
        decodeReading(reading, reply.bytes, capabilitiesOf(reading.port, options), options.revealKeys);
        return true;
    }

    std::size_t collectionCost(ReadItem item) const override
    {
        const Topology& topology = m_context.topology();
        const PmaCapabilities capabilities = capabilitiesOf(item.port, {});
        const AttributeId id = mainLayoutOf(item.attribute);
        const bool knowsOptions = m_capabilities.knows(topology.endportOf(item.port), CapabilityCache::Fact::Options);
        if (knowsOptions && !isAnnounced(id, capabilities))
            return 0;
        const bool asksFecMode = dependsOnFecMode(id, capabilities) && !topology.port(item.port).rsFec;
        return 1 + (knowsOptions ? 0U : 1U) + (asksFecMode ? 1U : 0U);
    }

private:
    PmaCapabilities capabilitiesOf(PortIndex port, const ReadOptions& options) const
    {
        const Topology& topology = m_context.topology();
        PmaCapabilities capabilities = topology.port(topology.endportOf(port)).pma.value_or(PmaCapabilities{});
        if (options.ignoreOptionMask)
            capabilities.optionMask.reset();
        return capabilities;
    }

    void chooseLayout(ReadItem item, const ReadOptions& options, const PrepareDone& done)
    {
        const PmaCapabilities capabilities = capabilitiesOf(item.port, options);
        const bool applies = options.isCollected() ? isAnnounced(item.attribute, capabilities)
                                                   : isSupported(attribute(item.attribute), capabilities);
        if (!applies || (options.allPorts && !capabilities.hasAllPortSelect()) ||
            m_context.wouldCrashManager(m_context.topology().endportOf(item.port), item.attribute))
            return done({SampleState::Unsupported, item.attribute});
        if (!dependsOnFecMode(item.attribute, capabilities))
            return done({SampleState::Valid, item.attribute});

        // The reply does not say which layout it uses, and a guess would put numbers under the wrong names.
        const auto byFecMode = [this, item, done](const Result<void>&) {
            const auto rsFec = m_context.topology().port(item.port).rsFec;
            done({rsFec ? SampleState::Valid : SampleState::NoReply,
                  rsFec == true ? AttributeId::PortExtendedSpeedsCountersRsFec : item.attribute});
        };
        if (m_context.topology().port(item.port).rsFec)
            byFecMode({});
        else
            m_context.explorer.readFecMode(item.port, byFecMode,
                                           options.isCollected() ? Priority::Background : Priority::Urgent);
    }

    CapabilityCache& m_capabilities;
};

} // namespace

std::unique_ptr<AccessMethod> makePerformanceAccess(PollingContext& context, CapabilityCache& capabilities)
{
    return std::make_unique<PerformanceAccess>(context, capabilities);
}

} // namespace ibscope
