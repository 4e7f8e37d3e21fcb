// SPDX-License-Identifier: GPL-3.0-or-later
#include "polling/sweeps/sweepplan.h"

namespace ibscope {
namespace {

/// The bits of the capability mask that bear on a sweep: extended counters in two forms, XmitWait and QP1Dropped.
constexpr std::array<std::uint16_t, 4> planBits{0x0200, 0x0400, 0x1000, 0x8000};
constexpr std::size_t extendedErrorsBit = 1U << planBits.size();

} // namespace

Sample NarrowErrors::operator[](Counter counter) const
{
    if ((supported & widthBitOf(counter)) == 0)
        return {time, 0, answered ? SampleState::Unsupported : SampleState::NoReply};
    return {time, valueOf(counter), stateOfCounter(*narrowField(counter), valueOf(counter))};
}

SweepPlan::SweepPlan(const PmaCapabilities& capabilities) : m_hasBothWidths(capabilities.hasExtendedErrors())
{
    if (capabilities.hasExtended())
        m_attributes.push_back(AttributeId::PortCountersExtended);
    if (!capabilities.hasExtendedErrors())
        m_attributes.push_back(AttributeId::PortCounters);
    for (const Counter counter : allCounters) {
        const Field* field =
            attributeOf(counter) == AttributeId::PortCounters ? narrowField(counter) : &wideField(counter);
        m_fields[indexOf(counter)] = field && isSupported(*field, capabilities) ? field : nullptr;
        if (fieldOf(counter)) {
            // The eight bytes that end with the field's last, which a MAD's header always leaves room for.
            const std::size_t end = attribute(attributeOf(counter)).dataOffset * 8U + field->bitOffset + field->bits;
            m_places[indexOf(counter)] = {static_cast<std::uint8_t>((end + 7) / 8 - sizeof(std::uint64_t)),
                                          static_cast<std::uint8_t>((8 - end % 8) % 8), allOnes(field->bits)};
        }
        if (m_hasBothWidths && isError(counter) && fieldOf(counter) && isSupported(*narrowField(counter), capabilities))
            m_narrowErrors.emplace_back(counter, narrowField(counter));
    }
}

const SweepPlan& SweepPlan::of(const PmaCapabilities& capabilities)
{
    static const std::vector<SweepPlan> plans = [] {
        std::vector<SweepPlan> all;
        for (std::size_t key = 0; key < 2 * extendedErrorsBit; ++key) {
            PmaCapabilities some{.mask2 = (key & extendedErrorsBit) != 0 ? 0x2U : 0U};
            for (std::size_t bit = 0; bit < planBits.size(); ++bit)
                some.mask |= (key >> bit & 1) != 0 ? planBits[bit] : 0;
            all.push_back(SweepPlan(some));
        }
        return all;
    }();
    std::size_t key = capabilities.hasExtendedErrors() ? extendedErrorsBit : 0;
    for (std::size_t bit = 0; bit < planBits.size(); ++bit)
        key |= (capabilities.mask & planBits[bit]) != 0 ? 1U << bit : 0;
    return plans[key];
}

const SweepPlan& SweepPlan::withoutExtended(PmaCapabilities capabilities)
{
    capabilities.mask &= ~(planBits[0] | planBits[1]);
    return of(capabilities);
}

NarrowErrors SweepPlan::decodeNarrowErrors(std::span<const std::uint8_t> mad, Time time) const
{
    NarrowErrors errors{.time = time, .answered = true};
    const auto data = mad.subspan(attribute(AttributeId::PortCounters).dataOffset);
    for (const auto& [counter, field] : m_narrowErrors) {
        errors.values[NarrowErrors::placeOf(counter)] = static_cast<std::uint16_t>(readField(*field, data));
        errors.supported |= widthBitOf(counter);
    }
    return errors;
}

void SweepPlan::markUnsupported(AttributeId id, Time time, PortSample& sample) const
{
    for (const Counter counter : allCounters) {
        if (attributeOf(counter) == id) {
            sample.values[indexOf(counter)] = 0;
            sample.states[indexOf(counter)] = SampleState::Unsupported;
        }
    }
    if (id == m_attributes.front())
        sample.trafficTime = time;
    if (id == m_attributes.back())
        sample.errorTime = time;
}

void SweepPlan::decode(AttributeId id, std::span<const std::uint8_t> mad, Time time, PortSample& sample) const
{
    const bool traffic = id == m_attributes.front();
    const bool errors = id == m_attributes.back();
    constexpr std::size_t firstError = indexOf(Counter::SymbolErrors);
    for (std::size_t index = traffic ? 0 : firstError; index < (errors ? counterCount : firstError); ++index) {
        const Place place = m_places[index];
        const std::uint64_t value = readBigEndian<std::uint64_t>(mad, place.byte) >> place.shift & place.mask;
        sample.values[index] = value;
        sample.states[index] = value != place.mask ? SampleState::Valid
                               : place.mask != 0   ? SampleState::Saturated
                                                   : SampleState::Unsupported;
    }
    if (traffic)
        sample.trafficTime = time;
    if (errors)
        sample.errorTime = time;
}

} // namespace ibscope
