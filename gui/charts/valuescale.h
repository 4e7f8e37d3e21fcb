// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "history/series.h"

#include <QString>

namespace ibscope {

/// Round amounts along an axis.
struct ValueTicks {
    double step = 1;
    double divisor = 1;
    QString suffix;
    int decimals = 0;

    QString label(double value) const;
};

/// How values of one kind are shown. Series with equal scales can share an axis.
struct ValueScale {
    enum class Kind : std::uint8_t { Count, Setting, Bytes, BitRate, PacketRate, TickRate, EventRate, Share };

    /// A multiple that suits some magnitude: values divided by `divisor` are in `suffix`.
    struct Multiple {
        double divisor = 1;
        QString suffix;
    };

    Kind kind = Kind::Count;

    Multiple multipleFor(double magnitude) const;
    /// About `count` of them.
    ValueTicks ticksFor(double lowest, double highest, int count) const;
    /// With its unit. `value` is as a Trace has it.
    QString format(double value) const;
    /// Whether an axis starts at zero rather than at the smallest value.
    bool startsAtZero() const { return kind != Kind::Count && kind != Kind::Bytes; }
    bool isWhole() const { return kind == Kind::Count || kind == Kind::Setting; }
    /// The top of an axis on which every value is zero.
    double idleTop() const;

    bool operator==(const ValueScale&) const = default;
};

/// Whether the quantity can be had as a share of the link.
bool hasShare(const Quantity& quantity);

/// The nearest to `wanted` that the quantity has: settings are raw, and only data and wait have a share.
Measure measureFor(const Quantity& quantity, Measure wanted);

ValueScale scaleOf(const Quantity& quantity, Measure measure);

} // namespace ibscope
