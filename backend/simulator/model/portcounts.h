// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "catalog/counters.h"

#include <map>
#include <memory>

namespace ibscope::sim {

/// What a port counts besides the swept counters. The discard causes are in the order of DiscardCause.
enum class Detail : std::uint8_t {
    InactiveDiscards = counterCount,
    NeighborMtuDiscards,
    LifetimeDiscards,
    HeadOfQueueDiscards,
    DamagedPackets,
    PassedOnErrors,
    ForwardMarks,
    BackwardMarks,
    CongestedTicks,
};

/// A Counter or a Detail.
struct Quantity {
    std::uint8_t index = 0;

    constexpr Quantity(Counter counter) : index(static_cast<std::uint8_t>(counter)) {}
    constexpr Quantity(Detail detail) : index(static_cast<std::uint8_t>(detail)) {}
};

/// A field's value and the true total at its last reset or preset. The field grows with the total from there.
struct Mark {
    std::uint64_t shown = 0;
    std::uint64_t total = 0;

    std::uint64_t shownAt(std::uint64_t totalNow, unsigned bits) const;
};

enum class Width : std::uint8_t { Narrow, Wide };

/// The true counts of a port, which grow at piecewise constant rates and are worked out when read.
/// Times are seconds since the fabric was built.
class PortCounts {
public:
    void setRate(Quantity quantity, double perSecond, double now);
    double rate(Quantity quantity) const;
    void add(Counter error, std::uint64_t events);
    std::uint64_t total(Quantity quantity, double now) const;

    std::uint64_t shown(Counter counter, Width width, unsigned bits, double now) const;
    void show(Counter counter, Width width, std::uint64_t value, double now);

    /// For the fields of optional groups.
    const Mark* findMark(AttributeId attribute, std::size_t field) const;
    void setMark(AttributeId attribute, std::size_t field, Mark mark);

    /// Traffic from before the simulation began.
    void setPast(std::uint64_t sentWords, std::uint64_t receivedWords);

private:
    struct Meter {
        double count = 0;
        double perSecond = 0;
        double since = 0;
    };

    /// Most ports of a large fabric never see an error or a reset, and do without.
    struct RareCounts {
        std::array<Meter, static_cast<std::size_t>(Detail::CongestedTicks) + 1> meters{};
        std::array<std::array<Mark, counterCount>, 2> marks{};
        std::map<std::pair<AttributeId, std::size_t>, Mark> optionalMarks;
    };

    const Meter* findMeter(Quantity quantity) const;
    std::uint64_t metered(Quantity quantity, double now) const;
    std::uint64_t past(Counter counter) const;
    RareCounts& rareCounts();

    /// Data and packets each way, then XmitWait.
    std::array<Meter, 5> m_traffic{};
    std::array<std::uint64_t, 2> m_pastWords{};
    std::unique_ptr<RareCounts> m_rareCounts;
};

} // namespace ibscope::sim
