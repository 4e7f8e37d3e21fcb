// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "base/phrase.h"
#include "catalog/metric.h"
#include "polling/samples.h"

namespace ibscope {

/// How one kind of reading went.
struct ReadOutcome {
    /// Absent if none has come. Valid, Unsupported or NoReply; a reading that is overdue counts as NoReply.
    std::optional<SampleState> state;
    Time time;

    bool valid() const { return state == SampleState::Valid; }
};

/// What a module measures, in °C, V, dBm, dBm and A. The last three are measured on each lane.
enum class Level : std::uint8_t { Temperature, Voltage, RxPower, TxPower, Bias };
inline constexpr std::array allLevels{Level::Temperature, Level::Voltage, Level::RxPower, Level::TxPower, Level::Bias};

Unit unitOf(Level level);
/// "rx_power": for files and metrics.
const char* levelKey(Level level);
/// "receive power".
Phrase nameLevel(Level level);
constexpr bool isOfLane(Level level)
{
    return level >= Level::RxPower;
}

/// The module's own.
struct LevelLimits {
    std::optional<float> lowAlarm;
    std::optional<float> lowWarning;
    std::optional<float> highWarning;
    std::optional<float> highAlarm;
};

/// How far one level is from the nearer of its alarm limits.
struct Margin {
    enum class Grade : std::uint8_t { Within, Warning, Alarm };

    Level level = Level::Temperature;
    /// A position in Module::lanes; 0 for what the module has once.
    std::uint8_t lane = 0;
    bool towardsHigh = false;
    Grade grade = Grade::Within;
    double value = 0;
    double limit = 0;
    /// In the level's unit, and negative beyond the limit.
    double distance = 0;
    /// The distance as a share of the span between the two alarm limits, so that levels can be compared: at most 0.5.
    double share = 0;

    bool isWorseThan(const Margin& other) const
    {
        return grade != other.grade ? grade > other.grade : share < other.share;
    }
};

/// "receive power of lane 3 is -9.1 dBm, below its limit of -8 dBm".
Phrase describeMargin(const Margin& margin);

/// Its texts come from the module: they are printable, and must be escaped as any outside text. Empty where unknown.
struct Module {
    struct Lane {
        std::optional<float> rxPower;
        std::optional<float> txPower;
        std::optional<float> bias;
    };

    ReadOutcome read;
    /// Absent where that is not known.
    std::optional<bool> plugged;
    std::string vendor;
    std::string partNumber;
    std::string serial;
    std::string revision;
    /// Such as "OSFP transceiver".
    std::string type;
    std::string firmware;
    /// Absent for a transceiver, which does not know the length of its fibre.
    std::optional<float> metres;
    std::optional<float> temperature;
    std::optional<float> voltage;
    /// Those of this port alone, where ports share a module. People count them from 1.
    std::vector<Lane> lanes;
    std::array<LevelLimits, allLevels.size()> limits;

    /// How many values a level has: one, or one for each lane.
    std::size_t placesOf(Level level) const { return isOfLane(level) ? lanes.size() : 1; }
    std::optional<float> value(Level level, std::size_t lane = 0) const;
    /// Over the lanes.
    std::optional<float> lowest(Level level) const;
    std::optional<float> highest(Level level) const;
    const LevelLimits& limitsOf(Level level) const { return limits[static_cast<std::size_t>(level)]; }
    /// Absent without a value and both alarm limits.
    std::optional<Margin> margin(Level level, std::size_t lane = 0) const;
};

/// The raw BER of one lane.
struct LaneBer {
    std::size_t lane = 0;
    double ber = 0;

    /// No limit is published for the raw BER, and healthy links differ by many powers of ten. So it counts only when
    /// it is far above the link's own past or above like links, and within reach of the 2.4e-4 that RS(544,514) is
    /// made for.
    bool hasRisenFrom(double before) const { return ber >= 1e-6 && ber >= 100 * before; }
    bool isFarAbove(double usual) const { return ber >= 1e-5 && ber >= 100 * usual; }
};

/// What a receiver counted over some time.
struct BitCounts {
    Duration span{0};
    /// As a double, since a year at 800 Gb/s overflows 64 bits.
    double bits = 0;
    /// By BitErrors. Absent where the device does not count them.
    std::array<std::optional<std::uint64_t>, 3> errors;
    /// Raw errors, for each lane of the link.
    std::vector<std::uint64_t> laneErrors;

    std::optional<std::uint64_t> count(BitErrors kind) const { return errors[static_cast<std::size_t>(kind)]; }
    /// Absent while no bit has been counted; 0 if there was no error.
    std::optional<double> ber(BitErrors kind) const;
    std::optional<double> laneBer(std::size_t lane) const;
    /// Never 0, since no errors show only that the rate is below one in the bits that came.
    std::optional<LaneBer> worstLane() const;
};

struct FecBin {
    /// The range of symbol errors in a codeword that it counts.
    std::uint8_t fewest = 0;
    std::uint8_t most = 0;
    std::uint64_t codewords = 0;
};

struct Retransmissions {
    std::uint64_t codewordsSent = 0;
    std::uint64_t sentAgain = 0;
    std::uint64_t events = 0;
};

/// Why the link last went down, by the codes of the device.
struct LinkDownReason {
    enum class Side : std::uint8_t { Unknown, Local, Remote };

    Side side = Side::Unknown;
    /// 0 if it never has.
    std::uint8_t code = 0;
    std::uint8_t localCode = 0;
    std::uint8_t remoteCode = 0;
    Time readAt{};
};

/// "cable unplugged, at the other end". Empty if the link has never been down.
Phrase describeLinkDown(const LinkDownReason& reason);

/// All that is known of one end of a cable.
struct CableEnd {
    PortIndex port = noPort;
    Module module;

    ReadOutcome countersRead;
    /// Over the chosen time, and up to `countersRead.time`. If that holds fewer than two readings they are those of the
    /// last interval, and with only one reading at all those since the device's counters were last cleared.
    BitCounts counts;
    bool countsSinceClear = false;
    /// Between the last two readings; no bits until there are two.
    BitCounts latestCounts;
    /// All that the device's counters hold.
    BitCounts sinceClear;
    /// What nine in ten links of this speed and part number stay below. Given only if this end is far above that.
    std::optional<double> usualRawBer;
    /// These two cover the chosen time as `counts` does.
    std::vector<FecBin> histogram;
    std::optional<Retransmissions> retransmissions;

    std::optional<LinkDownReason> lastDown;
    /// The device's own opinion of the link: 0 is healthy. The text is outside text.
    std::optional<std::uint16_t> diagnosisCode;
    std::string diagnosis;

    /// The data's MTU in bytes, and the number of data VLs in operation.
    std::optional<std::uint16_t> mtu;
    std::optional<std::uint8_t> virtualLanes;

    const BitCounts& newestCounts() const { return latestCounts.bits > 0 ? latestCounts : sinceClear; }
};

/// The least of all the levels, or of one. While the link is down, light and bias are left out, since they are off.
std::optional<Margin> worstMargin(const Module& module, bool linkUp, std::optional<Level> only = {});

/// The limits for the effective or the symbol BER, above which a link deserves a look and is faulty.
struct BerLimits {
    double warning = 0;
    double error = 0;
};

/// The limits are meant for two hours of a link. Fewer errors than this in a minute would exceed them by chance.
constexpr std::uint64_t fewestBitErrorsJudged = 15;

/// Absent for the raw BER, which has none.
std::optional<BerLimits> berLimitsOf(BitErrors kind, std::optional<float> metres, LinkSpeed speed = LinkSpeed::Ndr);

} // namespace ibscope
