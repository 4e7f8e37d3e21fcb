// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "polling/samples.h"

namespace ibscope {

/// The error counters of PortCounters, on a device that has them in PortCountersExtended too.
struct NarrowErrors {
    Time time;
    /// None has more than 16 bits. The place of XmitWait is unused.
    std::array<std::uint16_t, counterCount - indexOf(Counter::SymbolErrors)> values{};
    /// Bits as in PortSample::widthsDiffer.
    std::uint16_t supported = 0;
    bool answered = false;

    static constexpr std::size_t placeOf(Counter counter) { return indexOf(counter) - indexOf(Counter::SymbolErrors); }
    std::uint64_t valueOf(Counter counter) const { return values[placeOf(counter)]; }
    Sample operator[](Counter counter) const;
};

/// Which of the two counter attributes a sweep reads from a device, and which counter it takes from which.
class SweepPlan {
public:
    /// The fewest MADs that the masks allow. Plans are shared and live for good.
    static const SweepPlan& of(const PmaCapabilities& capabilities);

    /// For a port that refuses the PortCountersExtended that its endport announces.
    static const SweepPlan& withoutExtended(PmaCapabilities capabilities);

    /// The one or two that between them have every counter.
    std::span<const AttributeId> attributes() const { return m_attributes; }

    /// Whether PortCounters, which is then not among them, has a second copy of the error counters.
    bool hasBothWidths() const { return m_hasBothWidths; }

    /// Null if the device lacks the counter.
    const Field* fieldOf(Counter counter) const { return m_fields[indexOf(counter)]; }
    AttributeId attributeOf(Counter counter) const
    {
        return isTraffic(counter) ? m_attributes.front() : m_attributes.back();
    }

    /// Fills in the counters that come from `id`, as valid, saturated or unsupported.
    void decode(AttributeId id, std::span<const std::uint8_t> mad, Time time, PortSample& sample) const;

    NarrowErrors decodeNarrowErrors(std::span<const std::uint8_t> mad, Time time) const;

    void markUnsupported(AttributeId id, Time time, PortSample& sample) const;

private:
    explicit SweepPlan(const PmaCapabilities& capabilities);

    std::vector<AttributeId> m_attributes;
    std::array<const Field*, counterCount> m_fields{};
    /// Where they lie in the whole MAD, side by side, since a sweep reads millions. An absent one has no bits.
    struct Place {
        std::uint8_t byte = 0;
        std::uint8_t shift = 0;
        std::uint64_t mask = 0;
    };
    std::array<Place, counterCount> m_places{};
    std::vector<std::pair<Counter, const Field*>> m_narrowErrors;
    bool m_hasBothWidths;
};

/// Counters stick at all ones.
inline SampleState stateOfCounter(const Field& field, std::uint64_t value)
{
    return value == allOnes(field.bits) ? SampleState::Saturated : SampleState::Valid;
}

} // namespace ibscope
