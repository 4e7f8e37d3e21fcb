// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/findingrecord.h"

#include "analysis/detectors/report.h"
#include "analysis/storedseries.h"
#include "history/codec/sensibletimes.h"
#include "schema/reader.h"
#include "schema/writer.h"

#include <cmath>

namespace ibscope::schema {

struct StoredFinding {
    FindingFacts facts;
    Phrase summary;
    std::vector<Phrase> evidence;
    Phrase nextStep;
    double weight = 0;
    std::vector<StoredSeries> chart;
    bool ongoing = false;
    std::vector<Phrase> parts;
};

struct StoredChanges {
    std::uint64_t number = 0;
    std::map<Counter, std::uint64_t> thresholds;
    Time time;
    WatchState watch;
    std::vector<StoredFinding> current;
    std::vector<std::string> cleared;
    bool complete = false;
    std::vector<MetricLimit> limits;
};

constexpr Enumerators enumerators(Of<Severity>)
{
    return {Severity::Info, Severity::Error, Outcome::Unknown};
}

constexpr Enumerators enumerators(Of<Phrase::Form>)
{
    return {Phrase::Form::Text, Phrase::Form::Figure, Outcome::Read};
}

constexpr void describe(Of<Phrase>, auto member)
{
    member(1, &Phrase::form);
    member(2, &Phrase::text);
    member(3, &Phrase::node);
    member(4, &Phrase::number);
    member(5, &Phrase::arguments);
}

constexpr void describe(Of<FindingFacts>, auto member)
{
    member(1, &FindingFacts::id);
    member(2, &FindingFacts::kind);
    member(3, &FindingFacts::severity);
    member(4, &FindingFacts::needsLonger);
    member(5, &FindingFacts::since);
    member(6, &FindingFacts::lastSeen);
    member(7, &FindingFacts::ports);
    member(8, &FindingFacts::absentPorts);
    member(9, &FindingFacts::victims);
    member(20, &FindingFacts::rootJobs);
    member(21, &FindingFacts::victimJobs);
    member(untagged, &FindingFacts::chart);
}

constexpr void describe(Of<StoredFinding>, auto member)
{
    member(1, &StoredFinding::facts);
    member(2, &StoredFinding::summary);
    member(3, &StoredFinding::evidence);
    member(4, &StoredFinding::nextStep);
    member(5, &StoredFinding::weight);
    member(6, &StoredFinding::chart);
    member(7, &StoredFinding::ongoing);
    member(8, &StoredFinding::parts);
}

constexpr void describe(Of<WatchState>, auto member)
{
    member(1, &WatchState::since);
    member(2, &WatchState::longEnough);
    member(3, &WatchState::contactLost);
    member(4, &WatchState::snapshot);
    member(5, &WatchState::samplesLost);
    member(6, &WatchState::recall);
    member(7, &WatchState::memoryProblem);
    member(20, &WatchState::cableEndsRead);
    member(21, &WatchState::cableEndsUnread);
}

constexpr void describe(Of<MetricLimit>, auto member)
{
    member(1, &MetricLimit::key);
    member(2, &MetricLimit::below);
    member(3, &MetricLimit::value);
}

constexpr void describe(Of<StoredChanges>, auto member)
{
    member(1, &StoredChanges::number);
    member(2, &StoredChanges::thresholds);
    member(3, &StoredChanges::time);
    member(4, &StoredChanges::watch);
    member(5, &StoredChanges::current);
    member(6, &StoredChanges::cleared);
    member(7, &StoredChanges::complete);
    member(8, &StoredChanges::limits);
}

} // namespace ibscope::schema

namespace ibscope {
namespace {

schema::StoredFinding storedFormOf(const FindingData& finding)
{
    schema::StoredFinding stored{finding, finding.summary, finding.evidence, finding.nextStep, finding.weight};
    std::ranges::transform(finding.chart, std::back_inserter(stored.chart), schema::StoredSeries::of);
    stored.parts = finding.parts;
    stored.ongoing = finding.lastSeen == detection::ongoing;
    return stored;
}

FindingDataPtr findingOf(schema::StoredFinding stored)
{
    FindingData finding{std::move(stored.facts), std::move(stored.summary), std::move(stored.evidence),
                        std::move(stored.nextStep), std::isnan(stored.weight) ? 0 : stored.weight};
    for (const schema::StoredSeries& series : stored.chart) {
        if (metricOf(series.key().quantity))
            finding.chart.push_back(series.key());
    }
    finding.parts = std::move(stored.parts);
    finding.lastSeen = stored.ongoing ? detection::ongoing : finding.lastSeen;
    return std::make_shared<const FindingData>(std::move(finding));
}

} // namespace

std::string encodeFindingRecord(const FindingRecord& record)
{
    const FindingChanges& changes = record.changes;
    schema::StoredChanges stored{
        record.number,    record.thresholds.growth, changes.time, changes.watch, {}, changes.cleared,
        changes.complete, record.thresholds.limits};
    for (const FindingDataPtr& finding : changes.current)
        stored.current.push_back(storedFormOf(*finding));
    std::string bytes;
    schema::Writer(bytes, store::sensibleTimes).write(stored);
    return bytes;
}

std::optional<FindingRecord> decodeFindingRecord(std::string_view bytes)
{
    // Real records unpack about fivefold.
    std::size_t room = 16 * bytes.size() + 4096;
    const auto admit = [&room](std::size_t wanted) {
        return wanted <= std::exchange(room, room - std::min(room, wanted));
    };
    schema::StoredChanges stored;
    if (schema::Reader({.admit = admit, .times = store::sensibleTimes}).read(bytes, stored) != schema::Outcome::Read)
        return std::nullopt;
    FindingRecord record{stored.number,
                         {std::move(stored.thresholds), std::move(stored.limits)},
                         {stored.time, stored.watch, {}, std::move(stored.cleared), stored.complete}};
    for (schema::StoredFinding& finding : stored.current)
        record.changes.current.push_back(findingOf(std::move(finding)));
    return record;
}

std::shared_ptr<FindingLog> logOfStoredFindings(std::function<std::optional<std::string>(std::size_t)> stored)
{
    return std::make_shared<FindingLog>(FindingLog::defaultCapacity, [stored = std::move(stored)](std::size_t number) {
        const auto bytes = stored(number);
        auto record = bytes ? decodeFindingRecord(*bytes) : std::nullopt;
        return record ? std::optional(std::move(record->changes)) : std::nullopt;
    });
}

} // namespace ibscope
