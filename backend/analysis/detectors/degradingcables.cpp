// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/detectors/detector.h"

#include "catalog/registers.h"

#include <utility>

namespace ibscope::detection {
namespace {

constexpr std::uint64_t fewestNearMisses = 3;

/// Judges what each receiver counts below the link layer, where error correction hides it from the standard counters.
class DegradingCables : public Detector {
public:
    using Detector::Detector;

    void hardwareChanged() override
    {
        m_receivers.resize(topology().ports().size());
        for (const PortIndex port : seen().hardwareChanges().ends) {
            const CableEnd end = seen().hardware().end(port);
            followSerial(end);
            if (end.countersRead.valid() && end.countersRead.time > m_receivers[port].readAt)
                judgeBitErrors(end);
        }
    }

    void read(const Readings& readings) override
    {
        m_receivers.resize(topology().ports().size());
        for (const Reading& reading : readings) {
            if (reading.state != SampleState::Valid || reading.port >= m_receivers.size())
                continue;
            if (reading.attribute == AttributeId::FecHistogram)
                judgeHistogram(seen().hardware().end(reading.port), reading.time);
            else if (reading.attribute == AttributeId::LinkDiagnosis)
                judgeDiagnosis(seen().hardware().end(reading.port), reading.time);
        }
    }

    void withdrawn(const WithdrawnSamples& withdrawn) override
    {
        if (withdrawn.port < m_receivers.size() && m_receivers[withdrawn.port].readAt >= withdrawn.range.from)
            startAnew(withdrawn.port);
    }

    void forget() override
    {
        for (PortIndex port = 0; port < m_receivers.size(); ++port)
            forgetErrors(port);
    }

    void forgetCable(PortIndex port) override
    {
        for (const PortIndex end : seen().endsOf(port)) {
            if (end < m_receivers.size())
                forgetErrors(end);
        }
    }

    void report(Report& report) const override
    {
        for (const auto& [port, trouble] : m_troubles) {
            if (!topology().port(port).linked() || !topology().nodeOf(port).present)
                continue;
            Severity severity = Severity::Info;
            for (const auto& [kind, sign] : trouble.signs)
                severity = std::max(severity, sign.severity);
            report.add(
                {Kind::DegradingCable, severity, port, trouble.rawBer, severity == Severity::Info},
                [this, port = port, &trouble = trouble](FindingData& finding) { describe(finding, port, trouble); });
        }
    }

private:
    enum class SignKind : std::uint8_t { Symbol, Effective, NearMisses, Risen, Odd, Diagnosis };

    struct Sign {
        /// Info while it rests on all that the counters hold, which may be long past.
        Severity severity = Severity::Warning;
        Phrase evidence;
        Time seenAt;
        bool present = true;
    };

    struct Trouble {
        Time since;
        double rawBer = 0;
        std::map<SignKind, Sign> signs;
    };

    /// Errors that came lately, and the bits since the first of them.
    struct Episode {
        float errors = 0;
        float bits = 0;
    };

    struct Receiver {
        Time readAt = Time::min();
        Time histogramAt = Time::min();
        std::uint64_t nearMisses = 0;
        std::size_t serial = 0;
        /// Of the worst lane: the latest, and the lowest since the link trained.
        float rawBer = 0;
        float bestRawBer = 1;
        std::array<Episode, 2> episodes;
    };

    /// A link counts errors on its way down and up, and may train to quite another raw BER.
    bool hasTrainedSince(PortIndex port, Time time) const { return seen().track(port).linkChangedAt + 5s >= time; }

    void followSerial(const CableEnd& end)
    {
        if (end.module.serial.empty())
            return;
        const std::size_t serial = std::hash<std::string>()(end.module.serial);
        if (const std::size_t before = std::exchange(m_receivers[end.port].serial, serial);
            before != 0 && before != serial)
            for (const PortIndex each : seen().endsOf(end.port))
                m_troubles.erase(each);
    }

    void startAnew(PortIndex port)
    {
        m_receivers[port] = {};
        m_troubles.erase(port);
    }

    /// What the latest reading still showed is a state, and stays.
    void forgetErrors(PortIndex port)
    {
        m_receivers[port].episodes = {};
        if (const auto found = m_troubles.find(port); found != m_troubles.end()) {
            std::erase_if(found->second.signs, [](const auto& entry) { return !entry.second.present; });
            if (found->second.signs.empty())
                m_troubles.erase(found);
        }
    }

    /// A sign ends once readings have been without it for a while.
    void note(PortIndex port, SignKind kind, Time time, std::optional<Sign> sign)
    {
        if (sign) {
            Trouble& trouble = m_troubles.try_emplace(port, Trouble{time}).first->second;
            trouble.rawBer = m_receivers[port].rawBer;
            sign->seenAt = time;
            trouble.signs[kind] = std::move(*sign);
            return;
        }
        const auto trouble = m_troubles.find(port);
        if (trouble == m_troubles.end() || !trouble->second.signs.contains(kind))
            return;
        Sign& known = trouble->second.signs[kind];
        known.present = false;
        if (known.severity == Severity::Info || time - known.seenAt >= freshFor)
            trouble->second.signs.erase(kind);
        if (trouble->second.signs.empty())
            m_troubles.erase(trouble);
    }

    void judgeBitErrors(const CableEnd& end)
    {
        Receiver& receiver = m_receivers[end.port];
        const Time before = std::exchange(receiver.readAt, end.countersRead.time);
        const bool recent = end.latestCounts.bits > 0;
        if (recent && hasTrainedSince(end.port, before)) {
            receiver.bestRawBer = 1;
            return;
        }
        const BitCounts& counts = end.newestCounts();
        if (counts.bits <= 0 || (!recent && before != Time::min()))
            return;
        judgeRawErrors(end, counts, recent);
        note(end.port, SignKind::Effective, receiver.readAt, judgeLimit(end, BitErrors::Effective, recent));
        note(end.port, SignKind::Symbol, receiver.readAt, judgeLimit(end, BitErrors::Symbol, recent));
    }

    void judgeRawErrors(const CableEnd& end, const BitCounts& counts, bool recent)
    {
        const auto worst = counts.worstLane();
        if (!worst)
            return;
        const auto [lane, ber] = *worst;
        Receiver& receiver = m_receivers[end.port];
        receiver.rawBer = static_cast<float>(ber);
        receiver.bestRawBer = std::min(receiver.bestRawBer, receiver.rawBer);

        std::optional<Sign> risen;
        if (worst->hasRisenFrom(receiver.bestRawBer))
            risen = {Severity::Warning, phrase("The raw BER of lane {} has risen from {:.0e} or less to {:.0e}.",
                                               lane + 1, double{receiver.bestRawBer}, ber)};
        note(end.port, SignKind::Risen, receiver.readAt, std::move(risen));
        std::optional<Sign> odd;
        if (end.usualRawBer)
            odd = {recent ? Severity::Warning : Severity::Info,
                   phrase("The raw BER of lane {} is {:.0e}, while nine in ten like cables stay below {:.0e}.",
                          lane + 1, ber, *end.usualRawBer)};
        note(end.port, SignKind::Odd, receiver.readAt, std::move(odd));
    }

    std::optional<Sign> judgeLimit(const CableEnd& end, BitErrors kind, bool recent)
    {
        const BitCounts& counts = end.newestCounts();
        const BerLimits limits = berLimitsOf(kind, end.module.metres, topology().port(end.port).rate.speed).value();
        const auto count = static_cast<double>(counts.count(kind).value_or(0));
        double ber = count >= fewestBitErrorsJudged ? count / counts.bits : 0;
        if (recent) {
            // Errors that come too slowly for one interval to tell add up, for as long as they stay over the limit.
            Episode& episode = m_receivers[end.port].episodes[kind == BitErrors::Symbol ? 1 : 0];
            episode = {episode.errors + static_cast<float>(count), episode.bits + static_cast<float>(counts.bits)};
            const double mean = episode.errors / episode.bits;
            if (count > 0 && episode.errors >= fewestBitErrorsJudged)
                ber = std::max(ber, mean);
            if (mean <= limits.warning || ber > limits.warning)
                episode = {};
        }
        if (ber <= limits.warning)
            return std::nullopt;
        const bool faulty = ber > limits.error;
        return Sign{!recent  ? Severity::Info
                    : faulty ? Severity::Error
                             : Severity::Warning,
                    phrase(kind == BitErrors::Effective
                               ? translatable("The effective BER is {:.1e}, above its limit of {:.0e}.")
                               : translatable("The symbol BER is {:.1e}, above its limit of {:.0e}."),
                           ber, faulty ? limits.error : limits.warning)};
    }

    /// Codewords that took over three quarters of what the FEC can correct.
    void judgeHistogram(const CableEnd& end, Time time)
    {
        if (end.histogram.empty())
            return;
        const unsigned most = end.histogram.back().most;
        const unsigned fewest = most * 3 / 4 + 1;
        std::uint64_t total = 0;
        for (const FecBin& bin : end.histogram)
            total += bin.fewest >= fewest ? bin.codewords : 0;
        Receiver& receiver = m_receivers[end.port];
        const Time before = std::exchange(receiver.histogramAt, time);
        // The first reading has all since the last clear, and the sums then start again.
        const std::uint64_t known = std::exchange(receiver.nearMisses, before == Time::min() ? 0 : total);
        if (before == Time::min() || hasTrainedSince(end.port, before))
            return;
        std::optional<Sign> sign;
        if (total >= known && total - known >= fewestNearMisses)
            sign = {Severity::Warning,
                    phrase("Codewords that needed {} or more corrections, of the {} that are possible: {} in {}.",
                           fewest, most, total - known, nameSpan(time - before))};
        note(end.port, SignKind::NearMisses, time, std::move(sign));
    }

    /// The other complaints are about bringing a link up, and may linger once it is.
    void judgeDiagnosis(const CableEnd& end, Time time)
    {
        constexpr std::array<std::uint16_t, 6> poorSignal{15, 17, 42, 48, 49, 52};
        const std::uint16_t code = end.diagnosisCode.value_or(0);
        std::optional<Sign> sign;
        if (topology().port(end.port).linked() && std::ranges::count(poorSignal, code) > 0)
            sign = {Severity::Warning,
                    phrase("{} gives this diagnosis: {}.", namePort(topology(), end.port), describeDiagnosis(code))};
        note(end.port, SignKind::Diagnosis, time, std::move(sign));
    }

    void describe(FindingData& finding, PortIndex port, const Trouble& trouble) const
    {
        const bool corrected =
            !trouble.signs.contains(SignKind::Effective) && !trouble.signs.contains(SignKind::Symbol);
        finding.summary =
            phrase(corrected ? translatable("The cable {} is degrading, though error correction still hides it.")
                             : translatable("The cable {} has more errors than can be corrected."),
                   describeCable(seen(), port));
        finding.lastSeen = Time::min();
        for (const auto& [kind, sign] : trouble.signs) {
            finding.evidence.push_back(sign.evidence);
            finding.lastSeen = std::max(finding.lastSeen, sign.present ? seen().now() : sign.seenAt);
        }
        finding.evidence.push_back(phrase("The errors are counted at {}.", namePort(topology(), port)));
        finding.nextStep = phrase("Clean and reseat both ends. If that does not help, replace the cable.");
        finding.ports = seen().endsOf(port);
        finding.chart = {seriesKeyOf(metricOf(corrected ? BitErrors::Raw : BitErrors::Effective), topology(), port)};
        finding.since = trouble.since;
    }

    std::vector<Receiver> m_receivers;
    std::map<PortIndex, Trouble> m_troubles;
};

} // namespace

std::unique_ptr<Detector> detectDegradingCables(const Observations& seen)
{
    return std::make_unique<DegradingCables>(seen);
}

} // namespace ibscope::detection
