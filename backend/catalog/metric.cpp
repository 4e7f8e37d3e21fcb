// SPDX-License-Identifier: GPL-3.0-or-later
#include "catalog/metric.h"

#include "base/ascii.h"
#include "base/text.h"
#include "catalog/amounts.h"
#include "catalog/registers.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace ibscope {
namespace {

constexpr std::size_t figureCount = static_cast<std::size_t>(Figure::ErrorTotal) + 1;

Metric figureMetric(const char* key, const char* heading, const char* meaning, Quantity quantity, Measure measure)
{
    return {.key = key,
            .heading = heading,
            .meaning = meaning,
            .group = translatable("Load, wait and errors"),
            .kind = MetricKind::Derived,
            .unit = fieldOf(quantity).unit,
            .measures = {measure},
            .quantity = quantity,
            .logarithmic = measure != Measure::Share};
}

Metric fieldMetric(std::string key, std::string_view group, Quantity quantity)
{
    const Field& field = fieldOf(quantity);
    Metric metric{.key = std::move(key),
                  .meaning = field.meaning,
                  .group = std::string(group),
                  .kind = field.role == FieldRole::Gauge ? MetricKind::Gauge : MetricKind::Setting,
                  .unit = field.unit,
                  .measures = {Measure::Raw},
                  .quantity = quantity,
                  .isSigned = field.scale.isSigned || field.scale.offset < 0,
                  .logarithmic = field.scale.logarithmic};
    if (field.role == FieldRole::Counter) {
        metric.kind = MetricKind::Counter;
        metric.measures = {Measure::Rate, Measure::Total, Measure::Raw};
        metric.logarithmic = field.unit != Unit::Words;
        if (field.unit == Unit::Words || field.unit == Unit::Ticks)
            metric.measures.push_back(Measure::Share);
    }
    return metric;
}

constexpr std::array bitErrorRateKeys{"raw_ber", "effective_ber", "symbol_ber"};

Metric bitErrorRateMetric(BitErrors kind, const char* heading, const char* meaning, std::string_view errors)
{
    constexpr AttributeId id = AttributeId::BitErrors;
    return {.key = bitErrorRateKeys[static_cast<std::size_t>(kind)],
            .heading = heading,
            .meaning = meaning,
            .group = std::string(attribute(id).name),
            .kind = MetricKind::Gauge,
            .measures = {Measure::Raw, Measure::Total},
            .quantity = FieldRef{.attribute = id,
                                 .field = static_cast<std::uint16_t>(fieldIndex(id, errors)),
                                 .count = static_cast<std::uint8_t>(kind == BitErrors::Raw ? portLaneCount : 1),
                                 .per = static_cast<std::uint16_t>(fieldIndex(id, "ReceivedBits"))},
            .logarithmic = true};
}

bool isWorthListing(const Attribute& owner, const Field& field)
{
    if (field.listed)
        return *field.listed;
    if (field.role == FieldRole::Counter)
        return owner.id != AttributeId::PortCounters && owner.id != AttributeId::PortCountersExtended;
    if (field.role == FieldRole::Gauge)
        return true;
    const bool inTable = field.element && owner.elementName != "SL";
    return (holdsSettings(owner.id) || owner.id == AttributeId::PortSamplesControl) && !inTable &&
           field.notation != Notation::Bytes;
}

class MetricList {
public:
    MetricList()
    {
        addFigures();
        for (const Counter counter : allCounters) {
            const char* group = isError(counter) ? translatable("Error counters") : translatable("Traffic counters");
            if (counter != Counter::XmitWait)
                add(fieldMetric(wideField(counter).name, group, counter));
            if (counter == Counter::MulticastRcvPkts)
                add(fieldMetric(wideField(Counter::XmitWait).name, group, Counter::XmitWait));
        }
        for (const Attribute& owner : allAttributes()) {
            if (owner.id == AttributeId::BitErrors)
                addBitErrorRates();
            addFields(owner);
        }
    }

    std::span<const Metric> all() const { return m_metrics; }
    const Metric* find(std::string_view key) const { return lookUp(m_byKey, asciiLowered(key)); }
    const Metric* find(const Quantity& quantity) const { return lookUp(m_byQuantity, quantity); }

private:
    template <typename Key>
    const Metric* lookUp(const std::map<Key, std::size_t>& positions, const Key& key) const
    {
        const auto found = positions.find(key);
        return found == positions.end() ? nullptr : &m_metrics[found->second];
    }

    void add(Metric metric)
    {
        m_byKey.try_emplace(asciiLowered(metric.key), m_metrics.size());
        if (!metric.inPortTable && (metric.kind != MetricKind::Derived || metric.quantity == Quantity(ErrorSum{})))
            m_byQuantity.try_emplace(metric.quantity, m_metrics.size());
        m_metrics.push_back(std::move(metric));
    }

    void addFigures()
    {
        add(figureMetric("xmit_share", translatable("Sent"),
                         translatable("Data sent, as a share of the link's payload rate."), Counter::XmitData,
                         Measure::Share));
        add(figureMetric("rcv_share", translatable("Received"),
                         translatable("Data received, as a share of the link's payload rate."), Counter::RcvData,
                         Measure::Share));
        add(figureMetric("wait_share", translatable("Wait"),
                         translatable("The share of the link lost to waiting for credits, estimated from PortXmitWait. "
                                      "A lower bound where the length of the device's tick is not known."),
                         Counter::XmitWait, Measure::Share));
        add(figureMetric("errors_per_s", translatable("Error rate"),
                         translatable("The growth of all error counters in a second."), ErrorSum{}, Measure::Rate));
        add(figureMetric("errors_since_baseline", translatable("New errors"),
                         translatable("The growth of all error counters since the baseline."), ErrorSum{},
                         Measure::Total));
    }

    void addBitErrorRates()
    {
        add(bitErrorRateMetric(BitErrors::Raw, translatable("Raw BER"),
                               translatable("The share of received bits that were wrong before error correction. It is "
                                            "normal for it to be far above the effective BER."),
                               "RawErrorsLane0"));
        add(bitErrorRateMetric(BitErrors::Effective, translatable("Effective BER"),
                               translatable("Errors left after error correction, for each received bit."),
                               "EffectiveErrors"));
        add(bitErrorRateMetric(BitErrors::Symbol, translatable("Symbol BER"),
                               translatable("Errors left after correction and retransmission, for each received bit."),
                               "PhySymbolErrors"));
    }

    /// The names of settings, such as Threshold, say little without their attribute. Counters and gauges go by their
    /// own name, unless an earlier one has it.
    void addField(const Attribute& owner, const FieldRef& source, const std::string& name, bool inPortTable = false)
    {
        const Field& field = owner.fields[source.field];
        const std::string qualified = fmt::format("{}.{}", owner.name, name);
        Metric metric =
            fieldMetric(field.role == FieldRole::Value || find(name) ? qualified : name, owner.name, source);
        metric.ofNode = !owner.perPort && !inPortTable;
        metric.inPortTable = inPortTable;
        metric.listed = inPortTable || isWorthListing(owner, field);
        m_byKey.try_emplace(asciiLowered(qualified), m_metrics.size());
        add(std::move(metric));
    }

    void addFields(const Attribute& owner)
    {
        for (std::size_t position = 0; position < owner.fields.size(); ++position) {
            const Field& field = owner.fields[position];
            if (field.role == FieldRole::Selector || field.role == FieldRole::Key)
                continue;
            const FieldRef source{owner.id, static_cast<std::uint16_t>(position)};
            if (field.element == 0 && field.role == FieldRole::Counter) {
                FieldRef row = source;
                row.count = static_cast<std::uint8_t>(std::ranges::count(owner.fields, field.stem, &Field::stem));
                addField(owner, row, field.stem + "_sum");
                m_metrics.back().meaning = translatable("The sum over all lanes or service levels.");
            }
            if (field.element == 0 && owner.elementName == "Port")
                addField(owner, source, field.stem, true);
            addField(owner, source, field.name);
        }
    }

    std::vector<Metric> m_metrics;
    std::map<std::string, std::size_t> m_byKey;
    std::map<Quantity, std::size_t> m_byQuantity;
};

const MetricList& metricList()
{
    static const MetricList list;
    return list;
}

std::string_view suffixOf(Measure measure, Unit unit)
{
    switch (measure) {
    case Measure::Raw:
    case Measure::Mean:
        break;
    case Measure::Rate:
        return describeUnit(unit).rateSuffix;
    case Measure::Share:
        return "_share_of_link";
    case Measure::Total:
        return "_since_baseline";
    }
    return "";
}

std::string formatShare(double share)
{
    constexpr double smallest = 0.001;
    if (share > 0 && share < smallest)
        return localized("<{:.1f}%", smallest * 100);
    return share == 0 ? localized("{}%", 0) : localized("{:.1f}%", share * 100);
}

std::uint64_t wholeNumber(double number)
{
    return number >= 0x1p64 ? ~std::uint64_t{0} : static_cast<std::uint64_t>(std::round(std::fmax(number, 0)));
}

} // namespace

const Field& fieldOf(const Quantity& quantity)
{
    if (const auto* field = std::get_if<FieldRef>(&quantity))
        return attribute(field->attribute).fields.at(field->field);
    const auto* counter = std::get_if<Counter>(&quantity);
    return wideField(counter ? *counter : Counter::SymbolErrors);
}

std::string Metric::title() const
{
    return heading ? localized(heading) : key;
}

bool Metric::has(Measure measure) const
{
    return std::ranges::find(measures, measure) != measures.end();
}

Measurement Measurement::of(const Metric& metric, std::optional<Measure> wanted)
{
    return {&metric, wanted && metric.has(*wanted) ? *wanted : metric.measures.front()};
}

std::string Measurement::key() const
{
    return metric->kind == MetricKind::Derived ? metric->key
                                               : metric->key + std::string(suffixOf(measure, metric->unit));
}

double Measurement::exported(double number) const
{
    return measure == Measure::Rate ? number * describeUnit(metric->unit).exportFactor : number;
}

std::span<const Metric> allMetrics()
{
    return metricList().all();
}

const Metric* findMetric(std::string_view key)
{
    return metricList().find(key);
}

std::optional<Measurement> findMeasurement(std::string_view key)
{
    const std::string wanted = asciiLowered(key);
    // The metric's key ends where the measure's suffix begins, at one of the underscores.
    for (std::size_t end = key.size(); end != std::string_view::npos && end > 0; end = key.rfind('_', end - 1)) {
        const Metric* metric = findMetric(key.substr(0, end));
        if (!metric)
            continue;
        for (const Measure measure : metric->measures) {
            if (wanted.substr(end) == (metric->kind == MetricKind::Derived ? "" : suffixOf(measure, metric->unit)))
                return Measurement{metric, measure};
        }
    }
    return std::nullopt;
}

const Metric& metricOf(Figure figure)
{
    return allMetrics()[static_cast<std::size_t>(figure)];
}

const Metric& metricOf(BitErrors errors)
{
    return *findMetric(bitErrorRateKeys[static_cast<std::size_t>(errors)]);
}

const Metric& metricOf(Counter counter)
{
    static const auto metrics = [] {
        std::array<const Metric*, counterCount> found{};
        for (const Metric& metric : allMetrics().subspan(figureCount, counterCount))
            found[indexOf(std::get<Counter>(metric.quantity))] = &metric;
        return found;
    }();
    return *metrics[indexOf(counter)];
}

const Metric* metricOf(const Quantity& quantity)
{
    Quantity inFirstBlock = quantity;
    if (auto* field = std::get_if<FieldRef>(&inFirstBlock))
        field->block = 0;
    return metricList().find(inFirstBlock);
}

std::string formatMetric(const Measurement& measurement, double number)
{
    const Metric& metric = *measurement.metric;
    if (measurement.measure == Measure::Share)
        return formatShare(number);
    if (measurement.measure == Measure::Rate)
        return formatRate(number, metric.unit);
    if (metric.isRatio())
        return number == 0 ? "0" : fmt::format("{:.1e}", number);
    if (metric.kind == MetricKind::Gauge)
        return formatGauge(number, metric.unit);
    if (metric.kind == MetricKind::Setting) {
        return wordsOf(describeValue(attribute(std::get<FieldRef>(metric.quantity).attribute), fieldOf(metric.quantity),
                                     wholeNumber(number)));
    }
    const bool exact = measurement.measure == Measure::Raw || metric.unit == Unit::Events;
    return exact ? std::to_string(wholeNumber(number)) : formatAmount(wholeNumber(number), metric.unit);
}

} // namespace ibscope
