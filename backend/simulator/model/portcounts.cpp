// SPDX-License-Identifier: GPL-3.0-or-later
#include "simulator/model/portcounts.h"

#include "base/numbers.h"

#include <algorithm>

namespace ibscope::sim {
namespace {

constexpr std::uint64_t packetsPerMulticast = 65536;
constexpr std::uint64_t pastWordsPerPacket = 437;

constexpr std::optional<std::size_t> trafficMeterOf(Quantity quantity)
{
    if (quantity.index <= indexOf(Counter::RcvPkts))
        return quantity.index;
    return quantity.index == indexOf(Counter::XmitWait) ? std::optional<std::size_t>(4) : std::nullopt;
}

/// The unicast and multicast counters split the packets of their direction.
std::uint64_t partOfPackets(Counter counter, std::uint64_t packets)
{
    const std::uint64_t multicast = packets / packetsPerMulticast;
    return counter >= Counter::MulticastXmitPkts ? multicast
           : counter >= Counter::UnicastXmitPkts ? packets - multicast
                                                 : packets;
}

} // namespace

std::uint64_t Mark::shownAt(std::uint64_t totalNow, unsigned bits) const
{
    const std::uint64_t limit = allOnes(bits);
    const std::uint64_t growth = totalNow - total;
    return shown >= limit || growth >= limit - shown ? limit : shown + growth;
}

void PortCounts::setRate(Quantity quantity, double perSecond, double now)
{
    // Leaving an unchanged meter alone keeps the two ends of a cable equal to the last digit.
    if (rate(quantity) == perSecond)
        return;
    const auto traffic = trafficMeterOf(quantity);
    Meter& meter = traffic ? m_traffic[*traffic] : rareCounts().meters[quantity.index];
    meter = {meter.count + meter.perSecond * (now - meter.since), perSecond, now};
}

double PortCounts::rate(Quantity quantity) const
{
    const Meter* meter = findMeter(quantity);
    return meter != nullptr ? meter->perSecond : 0;
}

void PortCounts::add(Counter error, std::uint64_t events)
{
    rareCounts().meters[indexOf(error)].count += static_cast<double>(events);
}

std::uint64_t PortCounts::total(Quantity quantity, double now) const
{
    switch (quantity.index) {
    case indexOf(Counter::UnicastXmitPkts):
    case indexOf(Counter::MulticastXmitPkts):
        return partOfPackets(allCounters[quantity.index], metered(Counter::XmitPkts, now));
    case indexOf(Counter::UnicastRcvPkts):
    case indexOf(Counter::MulticastRcvPkts):
        return partOfPackets(allCounters[quantity.index], metered(Counter::RcvPkts, now));
    case indexOf(Counter::RcvErrors):
        return metered(quantity, now) + metered(Detail::DamagedPackets, now);
    case indexOf(Counter::RcvRemotePhysicalErrors):
        return metered(quantity, now) + metered(Detail::PassedOnErrors, now);
    case indexOf(Counter::XmitDiscards):
        return metered(quantity, now) + metered(Detail::InactiveDiscards, now) +
               metered(Detail::NeighborMtuDiscards, now) + metered(Detail::LifetimeDiscards, now) +
               metered(Detail::HeadOfQueueDiscards, now);
    default:
        return metered(quantity, now);
    }
}

std::uint64_t PortCounts::shown(Counter counter, Width width, unsigned bits, double now) const
{
    if (m_rareCounts)
        return m_rareCounts->marks[static_cast<std::size_t>(width)][indexOf(counter)].shownAt(total(counter, now),
                                                                                              bits);
    return isError(counter) ? 0 : Mark{past(counter), 0}.shownAt(total(counter, now), bits);
}

void PortCounts::show(Counter counter, Width width, std::uint64_t value, double now)
{
    rareCounts().marks[static_cast<std::size_t>(width)][indexOf(counter)] = {value, total(counter, now)};
}

const Mark* PortCounts::findMark(AttributeId attribute, std::size_t field) const
{
    if (!m_rareCounts)
        return nullptr;
    const auto found = m_rareCounts->optionalMarks.find({attribute, field});
    return found == m_rareCounts->optionalMarks.end() ? nullptr : &found->second;
}

void PortCounts::setMark(AttributeId attribute, std::size_t field, Mark mark)
{
    rareCounts().optionalMarks[{attribute, field}] = mark;
}

void PortCounts::setPast(std::uint64_t sentWords, std::uint64_t receivedWords)
{
    m_pastWords = {sentWords, receivedWords};
}

const PortCounts::Meter* PortCounts::findMeter(Quantity quantity) const
{
    if (const auto traffic = trafficMeterOf(quantity))
        return &m_traffic[*traffic];
    return m_rareCounts ? &m_rareCounts->meters[quantity.index] : nullptr;
}

std::uint64_t PortCounts::metered(Quantity quantity, double now) const
{
    constexpr double largest = 0x1p62;
    const Meter* meter = findMeter(quantity);
    if (meter == nullptr)
        return 0;
    const double count = meter->count + meter->perSecond * (now - meter->since);
    return static_cast<std::uint64_t>(static_cast<std::int64_t>(std::clamp(count, 0.0, largest)));
}

std::uint64_t PortCounts::past(Counter counter) const
{
    if (!isTraffic(counter))
        return 0;
    const std::uint64_t words = m_pastWords[indexOf(counter) % 2];
    return counter <= Counter::RcvData ? words : partOfPackets(counter, words / pastWordsPerPacket);
}

PortCounts::RareCounts& PortCounts::rareCounts()
{
    if (!m_rareCounts) {
        m_rareCounts = std::make_unique<RareCounts>();
        for (auto& marks : m_rareCounts->marks) {
            for (const Counter counter : allCounters)
                marks[indexOf(counter)].shown = past(counter);
        }
    }
    return *m_rareCounts;
}

} // namespace ibscope::sim
