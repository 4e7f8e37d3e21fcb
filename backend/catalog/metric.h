// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "catalog/quantity.h"

namespace ibscope {

enum class MetricKind : std::uint8_t { Counter, Gauge, Setting, Derived };

/// Anything that has a value over time, on a port or a node. Each exists once, so its address identifies it.
struct Metric {
    /// English and stable: for options, files, exports and saved settings.
    std::string key;
    /// English; see title(). Null where the key serves, as the names of counters do.
    const char* heading = nullptr;
    /// English; show it through localized().
    const char* meaning = "";
    /// An attribute's name or, for a swept metric, English to show through localized().
    /// Metrics of one group follow each other in allMetrics().
    std::string group;
    MetricKind kind = MetricKind::Counter;
    Unit unit = Unit::None;
    /// Those that it has. The first is the one to show unless another is asked for.
    std::vector<Measure> measures;
    Quantity quantity;
    bool isSigned = false;
    /// Its values span many powers of ten, so axes and colours go by their logarithm.
    bool logarithmic = false;
    /// A node has it once, and each of its ports shows that value.
    bool ofNode = false;
    /// A switch keeps it in a table with an entry for each port, and `quantity` is the entry of port 0.
    bool inPortTable = false;
    /// Worth offering in a menu. Log entries, parts of masks and second copies of the swept counters are not.
    bool listed = true;

    std::string title() const;
    bool has(Measure measure) const;
    /// Sweeps carry it, so every frame has it. Any other comes from readings.
    bool isSwept() const { return !std::holds_alternative<FieldRef>(quantity); }
    /// A gauge that is worked out from the growth of two counters, so it takes two readings.
    bool isRatio() const { return !isSwept() && std::get<FieldRef>(quantity).per; }
};

/// A metric in one of its measures: a column of a table, or what colours a map.
struct Measurement {
    const Metric* metric = nullptr;
    Measure measure = Measure::Raw;

    /// In `wanted` if the metric has that measure, otherwise in its first.
    static Measurement of(const Metric& metric, std::optional<Measure> wanted = {});

    /// The name of its column in exports, such as "PortXmitData_bytes_per_s". It is as stable as the metric's key.
    std::string key() const;
    /// A number in the metric's own unit, in the unit that key() names: rates of words go out as bytes.
    double exported(double number) const;
    bool operator==(const Measurement&) const = default;
};

/// The derived figures, then the swept counters, then the fields of each attribute of the catalog.
std::span<const Metric> allMetrics();

/// By key, or as "Attribute.Field", ignoring case.
const Metric* findMetric(std::string_view key);

/// By Measurement::key(), ignoring case.
std::optional<Measurement> findMeasurement(std::string_view key);

/// In the order in which allMetrics() starts.
enum class Figure : std::uint8_t { XmitLoad, RcvLoad, WaitShare, ErrorRate, ErrorTotal };

/// Before error correction, after it, and after retransmission too.
enum class BitErrors : std::uint8_t { Raw, Effective, Symbol };

const Metric& metricOf(Figure figure);
/// raw_ber, effective_ber or symbol_ber.
const Metric& metricOf(BitErrors errors);
const Metric& metricOf(Counter counter);

/// Whatever its block. Null for a selector or a key, which have no value over time.
const Metric* metricOf(const Quantity& quantity);

/// For people, with its unit. `number` is in the metric's own unit, as frames and traces give it.
std::string formatMetric(const Measurement& measurement, double number);

} // namespace ibscope
