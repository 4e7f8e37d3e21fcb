// SPDX-License-Identifier: GPL-3.0-or-later
#include "simulator/devices/registers.h"

#include <numeric>

namespace ibscope::sim {
namespace {

enum PortRegister : std::uint16_t {
    Pmlp = 0x5002,
    Ptys = 0x5004,
    Paos = 0x5006,
    Ppcnt = 0x5008,
    Plib = 0x500a,
    Pmaos = 0x5012,
    Sltp = 0x5027,
    Pddr = 0x5031,
    Pphcr = 0x503e,
    Pllp = 0x504a,
    Ppcc = 0x506e,
};

/// Widths in the upper half and speeds in the lower, a bit each.
std::uint32_t rateBitsOf(LinkRate rate, bool andBelow)
{
    if (rate.lanes == 0 || rate.speed == LinkSpeed::Unknown)
        return 0;
    const auto spread = [&](unsigned bit) { return andBelow ? 2 * bit - 1 : bit; };
    return spread(std::min<unsigned>(rate.lanes, 4)) << 16 |
           spread(1U << (static_cast<unsigned>(rate.speed) - static_cast<unsigned>(LinkSpeed::Sdr)));
}

/// The magnitude in the upper byte and the coefficient in the lower.
unsigned berCodeOf(double errors, double bits)
{
    if (errors < 1)
        return 255 << 8 | 15;
    const double ber = std::floor(errors) / bits;
    const double magnitude = -std::floor(std::log10(ber));
    return static_cast<unsigned>(magnitude) << 8 | static_cast<unsigned>(ber * std::pow(10, magnitude) + 1e-9);
}

class PortRegisters {
public:
    PortRegisters(const RegisterQuery& query, PortIndex port)
        : m_query(query),
          m_model(query.model),
          m_words(query.words),
          m_index(port),
          m_port(query.model.topology.port(port)),
          m_place(placeOf(query.model, port).value_or(PortPlace{}))
    {
    }

    Status read(std::uint16_t id) const
    {
        switch (id) {
        case Pddr:
            return readDiagnostics();
        case Ppcnt:
            return readCounters();
        case Ppcc:
            return m_query.product.cages == 0 ? readCongestionAlgorithm(m_query) : Status::NoSuchRegister;
        case Pphcr:
            writeHistogramBins();
            break;
        case Pmlp:
            writeLanes();
            break;
        case Plib:
            m_words.put(0, 9, 0, m_port.number);
            break;
        case Pllp:
            writeLabel();
            break;
        case Paos:
            m_words.put(0, 11, 8, m_port.physicalState == PhysicalState::Disabled ? 2 : 1);
            m_words.put(0, 3, 0, m_port.linked() ? 1 : 2);
            break;
        case Ptys:
            m_words.put(0, 2, 0, 1);
            m_words.put(0x28, rateBitsOf(m_port.rate, false));
            break;
        default:
            // SLTP, of which mstlink needs the generation of the SerDes.
            m_words.put(0, 27, 24, 4);
        }
        return Status::Done;
    }

private:
    bool hasHistogram() const { return m_port.linked() && m_port.rate.speed >= LinkSpeed::Hdr; }

    void writeLanes() const
    {
        m_words.put(0, 7, 0, m_place.lanes);
        for (std::size_t lane = 0; lane < m_place.lanes; ++lane) {
            m_words.put(4 + 4 * lane, m_place.module);
            m_words.put(4 + 4 * lane, 19, 16, m_place.firstLane + lane);
        }
    }

    void writeLabel() const
    {
        const bool twin = m_query.product.portsPerCage == 2;
        m_words.put(0, 9, 0, m_place.cage);
        m_words.put(4, 27, 24, twin ? 1 : 0);
        m_words.put(4, 11, 8, twin ? m_place.portInCage : 0);
        m_words.put(4, 19, 16, m_place.half ? 1 : 0);
        m_words.put(4, 3, 0, m_place.half.value_or(0));
    }

    void writeHistogramBins() const
    {
        m_words.put(0, 31, 28, hasHistogram() ? 1 : 0);
        m_words.put(4, 23, 16, hasHistogram() ? histogramBins : 0);
        for (std::size_t bin = 0; bin < histogramBins && hasHistogram(); ++bin)
            m_words.put(0x10 + 4 * bin, bin << 16 | bin);
    }

    Status readDiagnostics() const
    {
        constexpr unsigned latchedFlagsPage = 9;
        const unsigned selected = m_words.get(4, 7, 0);
        const RegisterWords page = m_words.page(8);
        m_query.exchange.harmful = selected == latchedFlagsPage;
        if (selected == 0) {
            writeOperation(page);
        } else if (selected == 1) {
            const SetDiagnosis diagnosis = m_model.receivers.diagnosis(m_index).value_or(ownDiagnosis());
            page.put(0x04, 15, 0, diagnosis.code);
            page.putText(0x0c, 235, diagnosis.message);
        } else if (selected == 3) {
            writeModulePage(m_model.modules.read(m_index), m_words.get(4, 30, 29) == 1 && !m_query.behaviour.wholeDbm,
                            page);
        } else if (selected == 6) {
            const LastLinkDown down = m_model.receivers.lastLinkDown(m_index);
            page.put(0x00, 3, 0, down.side);
            page.put(0x04, 7, 0, down.localReason);
            page.put(0x08, 7, 0, down.remoteReason);
            page.put(0x0c, 7, 0,
                     down.localReason == DownReason::RemoteFault ? 100U + down.remoteReason : down.localReason);
        } else if (selected > latchedFlagsPage) {
            return Status::BadField;
        }
        return Status::Done;
    }

    void writeOperation(RegisterWords page) const
    {
        const LinkSpeed speed = m_port.rate.speed;
        page.put(0x00, 23, 20, 1);
        page.put(0x04, 31, 24, m_port.linked() ? 3 : m_port.physicalState == PhysicalState::Disabled ? 0 : 2);
        for (const std::size_t offset : {0x08U, 0x0cU, 0x10U})
            page.put(offset, rateBitsOf(m_port.enabledRate, true));
        page.put(0x14, rateBitsOf(m_port.rate, false));
        page.put(0x1c, 31, 16, speed >= LinkSpeed::Hdr ? 12 : speed == LinkSpeed::Edr ? 2 : 0);
    }

    SetDiagnosis ownDiagnosis() const
    {
        if (m_port.linked())
            return {{}, 0, "No issue was observed"};
        if (m_port.physicalState == PhysicalState::Disabled)
            return {{}, 1, "Port is closed by command"};
        if (m_model.modules.kindAt(m_index) == ModuleKind::None)
            return {{}, 1024, "Cable is unplugged"};
        return {{}, 57, "Signal not detected"};
    }

    Status readCounters() const
    {
        const unsigned group = m_words.get(0, 5, 0);
        const bool clears = m_query.exchange.harmful = m_words.get(4, 31, 31) != 0;
        const RegisterWords page = m_words.page(8);
        const PhyCounts counts = m_model.receivers.counts(m_index);
        if (group == 0x16) {
            writeStatistics(counts, page);
        } else if (group == 0x12) {
            writeCorrections(counts, page);
        } else if (group == 0x22) {
            writeRetransmissions(counts, page);
        } else if (group == 0x23) {
            for (std::size_t bin = 0; bin < histogramBins && hasHistogram(); ++bin)
                page.putCount(8 * bin, counts.codewords[bin]);
        } else if (group == 0x20) {
            page.put(0, 7, 0, m_model.receivers.linkDowns(m_index));
        } else {
            return Status::BadField;
        }
        if (clears)
            m_model.receivers.clear(m_index);
        return Status::Done;
    }

    static double correctedBitsOf(const PhyCounts& counts)
    {
        return std::accumulate(counts.rawErrors.begin(), counts.rawErrors.end(), 0.0,
                               [](double sum, double errors) { return sum + std::floor(errors); });
    }

    static double uncorrectableOf(const PhyCounts& counts)
    {
        return std::floor(counts.effectiveErrors / histogramBins);
    }

    void writeStatistics(const PhyCounts& counts, RegisterWords page) const
    {
        page.putCount(0x00, 1000 * m_model.receivers.secondsSinceClear(m_index));
        page.putCount(0x08, counts.bits);
        page.putCount(0x10, counts.symbolErrors);
        page.putCount(0x18, correctedBitsOf(counts));
        for (std::size_t lane = 0; lane < mostLinkLanes; ++lane) {
            page.putCount(0x20 + 8 * lane, counts.rawErrors[lane]);
            page.putShort(0x6c + 2 * lane,
                          berCodeOf(counts.rawErrors[lane], counts.bits / m_model.ports[m_index].rate.lanes));
        }
        page.put(0x60, berCodeOf(correctedBitsOf(counts), counts.bits));
        page.put(0x64, berCodeOf(counts.effectiveErrors, counts.bits));
        page.put(0x68, berCodeOf(counts.symbolErrors, counts.bits));
        page.putCount(0x7c, counts.effectiveErrors);
    }

    void writeCorrections(const PhyCounts& counts, RegisterWords page) const
    {
        page.putCount(0x00, 1000 * m_model.receivers.secondsSinceClear(m_index));
        page.putCount(0x08, counts.symbolErrors);
        page.putCount(0x78, std::accumulate(counts.codewords.begin() + 1, counts.codewords.end(), 0.0));
        page.putCount(0x80, uncorrectableOf(counts));
        page.putCount(0x88, counts.codewords[0]);
        page.putCount(0x98, correctedBitsOf(counts));
        for (std::size_t lane = 0; lane < mostLinkLanes; ++lane)
            page.putCount(0xa0 + 8 * lane, counts.rawErrors[lane]);
        page.put(0xc0, m_model.receivers.linkDowns(m_index));
        page.put(0xf0, m_model.receivers.linkDowns(m_index));
    }

    /// What this end cannot correct, the other sends again, with the codewords that were on their way behind it.
    void writeRetransmissions(const PhyCounts& counts, RegisterWords page) const
    {
        constexpr double codewordsInFlight = 23;
        const PortIndex peer = m_model.ports[m_index].cable;
        const double resent = peer != noPort ? uncorrectableOf(m_model.receivers.counts(peer)) : 0;
        const double codewords = std::accumulate(counts.codewords.begin(), counts.codewords.end(), 0.0);
        const double rejected = codewordsInFlight * uncorrectableOf(counts);
        page.putCount(0x00, codewords);
        page.putCount(0x08, rejected);
        page.putCount(0x10, uncorrectableOf(counts));
        page.putCount(0x18, codewords + codewordsInFlight * resent);
        page.putCount(0x20, codewordsInFlight * resent);
        page.putCount(0x28, resent);
        page.putCount(0x30, resent / 1000);
        page.putCount(0x38, codewords > 0 ? 1e10 * rejected / codewords : 0);
        page.putCount(0x40, std::min(resent, 7.0));
    }

    const RegisterQuery& m_query;
    Model& m_model;
    const RegisterWords& m_words;
    PortIndex m_index;
    const Port& m_port;
    PortPlace m_place;
};

PortIndex portOfQuery(const RegisterQuery& query, bool hasAccessType)
{
    const unsigned number = query.words.get(0, 13, 12) << 8 | query.words.get(0, 23, 16);
    const unsigned accessType = hasAccessType ? query.words.get(0, 15, 14) : 0;
    if (accessType == 0)
        return findLocalPort(query.model, query.exchange.endport, number);
    const Node& node = query.model.topology.node(query.node());
    const bool exists = accessType == 1 && query.behaviour.takesIbPortNumbers && number != 0 &&
                        number <= node.portCount() && placeOf(query.model, node.ports[number]);
    return exists ? node.ports[number] : noPort;
}

} // namespace

std::optional<Status> readPortRegister(const RegisterQuery& query, std::uint16_t id)
{
    if (id == Pmaos) {
        const PortIndex port = findModule(query.model, query.exchange.endport, query.words.get(0, 23, 16));
        query.words.put(0, 11, 8, 1);
        query.words.put(0, 3, 0, port != noPort && query.model.modules.kindAt(port) != ModuleKind::None ? 1 : 2);
        return Status::Done;
    }
    constexpr std::array byLocalPort{Pmlp, Plib, Pllp};
    constexpr std::array byEitherNumber{Ptys, Paos, Ppcnt, Sltp, Pddr, Pphcr, Ppcc};
    const bool hasAccessType = std::ranges::count(byEitherNumber, id) > 0;
    if ((!hasAccessType && std::ranges::count(byLocalPort, id) == 0) ||
        ((id == Plib || id == Pllp) && query.product.cages == 0))
        return std::nullopt;
    const PortIndex port = portOfQuery(query, hasAccessType);
    return port != noPort ? PortRegisters(query, port).read(id) : Status::BadField;
}

} // namespace ibscope::sim
