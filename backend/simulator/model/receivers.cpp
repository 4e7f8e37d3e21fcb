// SPDX-License-Identifier: GPL-3.0-or-later
#include "simulator/model/receivers.h"

#include "simulator/model/model.h"

#include <numeric>

namespace ibscope::sim {
namespace {

constexpr double bitsPerCodeword = 5440;
constexpr Duration fadeStep = std::chrono::seconds(5);

/// With the FEC's own bits.
double signalledBitsPerSecond(LinkRate rate)
{
    return payloadBitsPerSecond(rate).value_or(0) * 544 / 512;
}

} // namespace

const Receivers::Record* Receivers::find(PortIndex port) const
{
    const auto found = m_records.find(port);
    return found != m_records.end() ? &found->second : nullptr;
}

Receivers::Record& Receivers::recordOf(PortIndex port)
{
    const auto [entry, isNew] = m_records.try_emplace(port);
    if (isNew)
        entry->second.settledAt = entry->second.clearedAt = m_model.nodeOf(port).bootedAt;
    return entry->second;
}

/// Healthy links differ by five powers of ten, and the lanes of one link by more than one.
double Receivers::rawBer(PortIndex port, std::size_t lane) const
{
    if (const Record* record = find(port); record != nullptr && record->raw[lane])
        return *record->raw[lane];
    const LinkSpeed speed = m_model.ports[port].rate.speed;
    const double worst = speed >= LinkSpeed::Ndr ? -7 : speed == LinkSpeed::Hdr ? -8 : -12;
    return std::pow(10, m_model.trait(Trait::RawBer, port, worst - 5, worst) +
                            m_model.trait(Trait::RawBer, (lane + 1) << 32 | port, -0.7, 0.7));
}

PhyCounts Receivers::rates(PortIndex port) const
{
    PhyCounts rates;
    if (!m_model.topology.port(port).linked())
        return rates;
    const LinkRate rate = m_model.ports[port].rate;
    rates.bits = signalledBitsPerSecond(rate);
    double errors = 0;
    for (std::size_t lane = 0; lane < std::min<std::size_t>(rate.lanes, mostLinkLanes); ++lane)
        errors += rates.rawErrors[lane] = rawBer(port, lane) * rates.bits / rate.lanes;

    // Errors come in bursts, so each further one in a codeword is likelier than chance alone would make it.
    const double perCodeword = errors / rates.bits * bitsPerCodeword;
    const double burst = m_model.trait(Trait::Bursts, port, 0.005, 0.06);
    std::array<double, 2 * histogramBins> weights{1};
    for (std::size_t symbols = 1; symbols < weights.size(); ++symbols)
        weights[symbols] =
            weights[symbols - 1] * (perCodeword / static_cast<double>(symbols) + (symbols > 1 ? burst : 0));
    const double scale = rates.bits / bitsPerCodeword / std::accumulate(weights.begin(), weights.end(), 0.0);
    for (std::size_t bin = 0; bin < histogramBins; ++bin)
        rates.codewords[bin] = weights[bin] * scale;
    rates.effectiveErrors =
        histogramBins * scale * std::accumulate(weights.begin() + histogramBins, weights.end(), 0.0);

    const Record* record = find(port);
    if (record != nullptr && record->effective)
        rates.effectiveErrors = *record->effective * rates.bits;
    // Retransmission mends nearly all that the FEC cannot.
    rates.symbolErrors =
        record != nullptr && record->symbol ? *record->symbol * rates.bits : rates.effectiveErrors * 1e-5;
    return rates;
}

PhyCounts Receivers::counts(PortIndex port) const
{
    const Record* record = find(port);
    const double from = record != nullptr ? record->settledAt : m_model.nodeOf(port).bootedAt;
    const double seconds = m_model.seconds() - from;
    // Raw errors follow the temperature of the room, up to 40% either way.
    const double weighted = seconds + 0.4 * m_model.driftBetween(port, from, m_model.seconds());
    const PhyCounts perSecond = rates(port);
    PhyCounts counts = record != nullptr ? record->settled : PhyCounts{};
    counts.bits += perSecond.bits * seconds;
    for (std::size_t lane = 0; lane < mostLinkLanes; ++lane)
        counts.rawErrors[lane] += perSecond.rawErrors[lane] * weighted;
    for (std::size_t bin = 0; bin < histogramBins; ++bin)
        counts.codewords[bin] += perSecond.codewords[bin] * (bin == 0 ? seconds : weighted);
    counts.effectiveErrors += perSecond.effectiveErrors * seconds;
    counts.symbolErrors += perSecond.symbolErrors * seconds;
    return counts;
}

double Receivers::secondsSinceClear(PortIndex port) const
{
    const Record* record = find(port);
    return m_model.seconds() - (record != nullptr ? record->clearedAt : m_model.nodeOf(port).bootedAt);
}

LastLinkDown Receivers::lastLinkDown(PortIndex port) const
{
    const Record* record = find(port);
    return record != nullptr ? record->lastDown : LastLinkDown{};
}

std::uint32_t Receivers::linkDowns(PortIndex port) const
{
    const Record* record = find(port);
    return record != nullptr ? record->linkDowns : 0;
}

std::optional<SetDiagnosis> Receivers::diagnosis(PortIndex port) const
{
    const Record* record = find(port);
    return record != nullptr ? record->diagnosis : std::nullopt;
}

void Receivers::settle(PortIndex port)
{
    const PhyCounts present = counts(port);
    Record& record = recordOf(port);
    record.settled = present;
    record.settledAt = m_model.seconds();
}

void Receivers::noteLinkDown(PortIndex port)
{
    constexpr std::uint8_t local = 1;
    constexpr std::uint8_t remote = 2;
    const SimulatedPort& near = m_model.ports[port];
    const SimulatedPort& far = m_model.ports[near.cable];
    const SimulatedNode& peer = m_model.nodeOf(near.cable);
    Record& record = recordOf(port);
    ++record.linkDowns;
    if (peer.poweredOff)
        record.lastDown = peer.announcedReboot ? LastLinkDown{remote, DownReason::PeerReset, 0}
                                               : LastLinkDown{local, DownReason::LostBlockLock, 0};
    else if (near.unplugged)
        record.lastDown = {local, near.downReason, DownReason::RemoteFault};
    else
        record.lastDown = {remote, DownReason::RemoteFault, far.downReason};
}

void Receivers::set(PortIndex port, const SetBitErrors& change)
{
    settle(port);
    Record& record = recordOf(port);
    if (change.lane)
        record.raw.at(*change.lane) = change.raw;
    else
        record.raw.fill(change.raw);
    record.effective = change.effective;
    record.symbol = change.symbol;
    if (change.fromTheStart) {
        record.settled = {};
        record.settledAt = record.clearedAt;
    }
    passErrorsOn(port);
}

/// Symbol errors are the only ones that the standard counters see.
void Receivers::passErrorsOn(PortIndex port)
{
    constexpr double negligible = 1e-6;
    const double perSecond = rates(port).symbolErrors;
    Record& record = recordOf(port);
    if (perSecond > negligible || record.passesErrorsOn)
        m_model.setErrorRate(port, Counter::SymbolErrors, perSecond);
    record.passesErrorsOn = perSecond > negligible;
}

void Receivers::fade(PortIndex port, const Fade& change)
{
    const double firstBer = rawBer(port, change.lane);
    const double firstDbm = m_model.modules.receivedDbm(port, change.lane);
    m_model.repeat(fadeStep, fadeStep, [=, this, start = m_model.seconds(), repairs = recordOf(port).repairs] {
        if (recordOf(port).repairs != repairs)
            return false;
        const double share = std::min(1.0, (m_model.seconds() - start) / toSeconds(change.over));
        set(port, {.port = change.port, .raw = firstBer * std::pow(change.raw / firstBer, share), .lane = change.lane});
        if (change.lostDb != 0)
            m_model.modules.setLight(port, {change.port, change.lane, firstDbm - share * change.lostDb});
        return share < 1;
    });
}

void Receivers::heal(PortIndex port)
{
    settle(port);
    Record& record = recordOf(port);
    record.raw = {};
    record.effective = record.symbol = std::nullopt;
    record.diagnosis.reset();
    ++record.repairs;
    passErrorsOn(port);
}

void Receivers::clear(PortIndex port)
{
    Record& record = recordOf(port);
    record.settled = {};
    record.settledAt = record.clearedAt = m_model.seconds();
    record.linkDowns = 0;
}

void Receivers::forget(PortIndex port)
{
    clear(port);
    recordOf(port).lastDown = {};
}

} // namespace ibscope::sim
