// SPDX-License-Identifier: GPL-3.0-or-later
#include "simulator/devices/performanceagent.h"

#include "catalog/sampling.h"
#include "simulator/devices/attributes.h"
#include "simulator/devices/counterfields.h"

namespace ibscope::sim {
namespace {

constexpr std::uint8_t allPortsSelect = 0xff;

// Byte offsets in PortSamplesControl and PortSamplesResult.
namespace control {
constexpr std::size_t tick = 2;
constexpr std::size_t mechanisms = 10;
constexpr std::size_t status = 11;
constexpr std::size_t start = 28;
constexpr std::size_t interval = 32;
constexpr std::size_t tag = 36;
constexpr std::size_t selects = 38;
constexpr std::size_t selectsEnd = selects + 2 * samplerCounterCount;
} // namespace control
namespace result {
constexpr std::size_t status = 3;
constexpr std::size_t counts = 4;
} // namespace result

void writeDistinctSample(std::span<std::uint8_t> data)
{
    data[0] = 0x0b;
    data[control::mechanisms] = 2;
    writeBigEndian<std::uint64_t>(data, 20, 0x0000001200000340);
    writeBigEndian<std::uint32_t>(data, control::start, 1500);
    writeBigEndian<std::uint32_t>(data, control::interval, 250000);
    writeBigEndian<std::uint16_t>(data, control::tag, 0x5a17);
    for (std::size_t i = 0; i < samplerCounterCount; ++i)
        writeBigEndian(data, control::selects + 2 * i,
                       static_cast<std::uint16_t>(i < mandatorySamplerQuantities.size() ? i + 1 : 0x4000 + i));
    writeBigEndian<std::uint64_t>(data, 72, 0x0000000003000000);
}

void setSamplerStatus(Model& model, PortIndex endport, std::uint32_t mechanism, SamplerStatus status)
{
    editAttribute(model, endport, AttributeId::PortSamplesControl, mechanism)[control::status] =
        editAttribute(model, endport, AttributeId::PortSamplesResult, mechanism)[result::status] =
            static_cast<std::uint8_t>(status);
}

using SamplerTotals = std::array<std::uint64_t, samplerCounterCount>;

SamplerTotals sampledTotals(Model& model, PortIndex port, std::uint32_t mechanism, double seconds)
{
    model.traffic.update();
    const AttributeBytes& settings =
        editAttribute(model, model.topology.endportOf(port), AttributeId::PortSamplesControl, mechanism);
    SamplerTotals totals{};
    for (std::size_t i = 0; i < totals.size(); ++i) {
        if (const auto counter = sampledCounter(readBigEndian<std::uint16_t>(settings, control::selects + 2 * i)))
            totals[i] = model.ports[port].counts.total(*counter, seconds);
    }
    return totals;
}

class PerformanceRequest {
public:
    PerformanceRequest(Model& model, Exchange& exchange)
        : m_model(model),
          m_exchange(exchange),
          m_node(model.topology.nodeOf(exchange.endport)),
          m_profile(model.nodeOf(exchange.endport).profile),
          m_data(exchange.data())
    {
    }

    Status serve()
    {
        const Attribute* asked = findOnWire(MadClass::Performance, m_exchange.attributeId());
        if (asked == nullptr || !offers(*asked))
            return Status::Unsupported;
        if (holdsCounters(asked->id))
            return counters(*asked);
        if (asked->id == AttributeId::PortSamplesControl)
            return samplesControl();
        if (m_exchange.isSet())
            return Status::Unsupported;
        if (asked->perPort && holdsGauges(*asked))
            return gauges(asked->id);
        if (asked->id == AttributeId::PortSamplesResult ? !hasMechanism() : m_exchange.modifier() != 0)
            return Status::BadField;
        return reply(asked->id);
    }

private:
    bool offers(const Attribute& asked) const
    {
        switch (asked.id) {
        case AttributeId::PmaClassPortInfo:
        case AttributeId::PortCounters:
            return true;
        case AttributeId::PortCountersExtended:
            return m_profile.pma.hasExtended();
        case AttributeId::PortExtendedSpeedsCounters:
            return m_profile.extendedSpeedCounters;
        default:
            return m_profile.pma.optionMask && isSupported(asked, m_profile.pma);
        }
    }

    PortIndex selectedPort() const
    {
        const std::uint8_t number = m_data[1];
        if (!m_node.isSwitch()) {
            const bool own = number == m_model.topology.port(m_exchange.endport).number ||
                             (number == 0 && m_profile.acceptsPortZero);
            return own ? m_exchange.endport : noPort;
        }
        return number < m_node.ports.size() && (number != 0 || m_node.enhancedPort0) ? m_node.ports[number] : noPort;
    }

    Status reply(AttributeId id)
    {
        clearBytes(m_data);
        readAttribute(m_model, m_exchange.endport, id, m_exchange.modifier(), m_data);
        return Status::Done;
    }

    Status gauges(AttributeId id)
    {
        const PortIndex port = selectedPort();
        if (port == noPort)
            return Status::BadField;
        const std::uint8_t portSelect = m_data[1];
        clearBytes(m_data);
        readAttribute(m_model, port, id, 0, m_data);
        m_data[1] = portSelect;
        return Status::Done;
    }

    const Attribute& layoutOn(PortIndex port, const Attribute& group) const
    {
        const std::uint8_t mode = m_model.ports[port].fecMode;
        const bool reedSolomon = group.id == AttributeId::PortExtendedSpeedsCounters &&
                                 m_profile.pma.hasRsFecCounters() && (mode == 2 || mode == 4);
        return attribute(reedSolomon ? AttributeId::PortExtendedSpeedsCountersRsFec : group.id);
    }

    Status counters(const Attribute& asked)
    {
        const bool all = m_data[1] == allPortsSelect && m_profile.pma.hasAllPortSelect();
        const PortIndex one = all ? m_exchange.endport : selectedPort();
        if (one == noPort || m_exchange.modifier() != 0)
            return Status::BadField;
        const auto ports = all && m_node.isSwitch() ? std::span(m_node.ports).subspan(1) : std::span(&one, 1);
        const Attribute& group = layoutOn(ports.front(), asked);
        const std::uint64_t mask = m_exchange.isSet() ? readResetMask(group, m_data) : 0;
        const bool extendedSpeeds = asked.id == AttributeId::PortExtendedSpeedsCounters;
        const std::uint8_t secondSelect = m_data[18];
        clearBytes(m_data.subspan(extendedSpeeds ? 16 : asked.id == AttributeId::PortCountersExtended ? 8 : 4));
        if (asked.id == AttributeId::PortCounters)
            m_data[18] = secondSelect;
        for (const PortIndex port : ports) {
            m_model.traffic.touch(port);
            if (mask != 0)
                resetCounters(m_model, port, layoutOn(port, asked), mask);
            addCounters(m_model, port, group, m_data);
        }
        return Status::Done;
    }

    bool hasMechanism() const
    {
        return m_exchange.modifier() == 0 ||
               m_exchange.modifier() <=
                   getField(m_model, m_exchange.endport, AttributeId::PortSamplesControl, "SampleMechanisms");
    }

    Status samplesControl()
    {
        const PortIndex port = selectedPort();
        if (port == noPort || !hasMechanism())
            return Status::BadField;
        if (m_exchange.isSet())
            takeHardwareSample(port);
        const std::uint8_t portSelect = m_data[1];
        reply(AttributeId::PortSamplesControl);
        if (m_data[1] == 0 || m_data[control::status] == 0)
            m_data[1] = portSelect;
        return Status::Done;
    }

    /// A Set during a sample succeeds and does nothing.
    void takeHardwareSample(PortIndex port)
    {
        const std::span settings =
            editAttribute(m_model, m_exchange.endport, AttributeId::PortSamplesControl, m_exchange.modifier());
        if (settings[control::status] != 0)
            return;
        std::ranges::copy(m_data.first(2), settings.begin());
        std::ranges::copy(m_data.subspan(control::start, control::selectsEnd - control::start),
                          settings.begin() + control::start);
        const double tick =
            (settings[control::tick] + 1) * 8 / *payloadBitsPerSecond({1, m_model.ports[port].rate.speed});
        startHardwareSample(m_model, port, m_exchange.modifier(),
                            tick * readBigEndian<std::uint32_t>(settings, control::start),
                            tick * readBigEndian<std::uint32_t>(settings, control::interval));
    }

    Model& m_model;
    Exchange& m_exchange;
    const Node& m_node;
    const DeviceProfile& m_profile;
    std::span<std::uint8_t> m_data;
};

Status redirect(const Model& model, Exchange& exchange, std::uint32_t queuePair)
{
    const auto data = exchange.data();
    clearBytes(data);
    writePerformanceDefault(model, exchange.endport, AttributeId::PmaClassPortInfo, data);
    data[25] = static_cast<std::uint8_t>(model.requiredPath.serviceLevel.value_or(0) << 4);
    writeBigEndian(data, 28, model.topology.port(exchange.endport).lid);
    writeBigEndian(data, 30, model.requiredPath.pKey.value_or(0xffff));
    writeBigEndian(data, 32, queuePair);
    writeBigEndian(data, 36, generalServicesQKey);
    return Status::Redirect;
}

} // namespace

Status servePerformance(Model& model, Exchange& exchange)
{
    const std::uint32_t queuePair = model.nodeOf(exchange.endport).behaviour.redirectQueuePair;
    if (queuePair != 0 && queuePair != exchange.queuePair)
        return redirect(model, exchange, queuePair);
    return PerformanceRequest(model, exchange).serve();
}

void writePerformanceDefault(const Model& model, PortIndex endport, AttributeId id, std::span<std::uint8_t> data)
{
    const SimulatedNode& node = model.nodeOf(endport);
    const PmaCapabilities& capabilities = node.profile.pma;
    if (id == AttributeId::PmaClassPortInfo) {
        data[0] = data[1] = 1;
        writeBigEndian(data, 2, capabilities.mask);
        writeBigEndian(data, 4, capabilities.mask2 << 5 | capabilities.responseTimeValue);
    } else if (id == AttributeId::PortSamplesControl) {
        data[control::tick] = capabilities.tick.value_or(0);
        data[3] = 4; // 32-bit counters
        // Three bits a counter, ten in the first word and five in the next; 1 stands for the mandatory quantities.
        const std::uint64_t absent =
            allOnes(3 * static_cast<unsigned>(samplerCounterCount - node.profile.samplerCounters));
        const std::uint64_t masks = 0111111111111111 & ~absent;
        writeBigEndian(data, 4, static_cast<std::uint32_t>(masks >> 15));
        writeBigEndian(data, 8, static_cast<std::uint16_t>(masks & allOnes(15)));
        writeBigEndian(data, 12, capabilities.optionMask.value_or(0));
        if (node.distinctValues)
            writeDistinctSample(data);
    } else if (node.distinctValues) {
        writeBigEndian<std::uint16_t>(data, 0, 0x5a17);
        for (std::uint32_t i = 0; i < samplerCounterCount; ++i)
            writeBigEndian(data, result::counts + 4 * i, 70001 + 311 * i + endport);
    }
}

void startHardwareSample(Model& model, PortIndex port, std::uint32_t mechanism, double delay, double length)
{
    const PortIndex endport = model.topology.endportOf(port);
    AttributeBytes& outcome = editAttribute(model, endport, AttributeId::PortSamplesResult, mechanism);
    outcome = {};
    std::copy_n(editAttribute(model, endport, AttributeId::PortSamplesControl, mechanism).begin() + control::tag, 2,
                outcome.begin());
    setSamplerStatus(model, endport, mechanism, SamplerStatus::Waiting);

    const double from = model.seconds() + delay;
    // A frozen clock would never reach the end, so there the present rates give the result at once.
    const auto whenDue = [&model](double seconds, std::function<void()> step) {
        if (model.frozen)
            step();
        else
            model.after(fromSeconds(seconds), std::move(step));
    };
    whenDue(delay, [=, &model, &outcome] {
        setSamplerStatus(model, endport, mechanism, SamplerStatus::Running);
        whenDue(length, [=, &model, &outcome, before = sampledTotals(model, port, mechanism, from)] {
            const SamplerTotals after = sampledTotals(model, port, mechanism, from + length);
            for (std::size_t i = 0; i < after.size(); ++i) {
                const std::uint64_t count = std::min(after[i] - std::min(after[i], before[i]), allOnes(32));
                writeBigEndian(outcome, result::counts + 4 * i, static_cast<std::uint32_t>(count));
            }
            setSamplerStatus(model, endport, mechanism, SamplerStatus::Done);
        });
    });
}

} // namespace ibscope::sim
