// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/detectors/detector.h"
#include "catalog/layouts.h"
#include "history/derived/metricfollower.h"

#include <algorithm>

namespace ibscope::detection {
namespace {

/// The thresholds that a person has set on any metric. Each has one finding, for all its ports.
class MetricLimits : public Detector {
public:
    explicit MetricLimits(const Observations& seen) : Detector(seen)
    {
        std::vector<Measurement> wanted;
        for (const MetricLimit& limit : seen.limits()) {
            if (const auto measurement = findMeasurement(limit.key)) {
                wanted.push_back(*measurement);
                m_limits.push_back({limit});
            }
        }
        m_values = MetricFollower(std::move(wanted));
    }

    void swept() override
    {
        if (m_limits.empty())
            return;
        m_values.take(seen().sweep());
        for (std::size_t position = 0; position < m_limits.size(); ++position)
            judge(position);
    }

    void read(const Readings& readings) override
    {
        if (m_limits.empty())
            return;
        m_values.take(readings);
        for (const Reading& reading : readings) {
            if (reading.isCollected())
                m_collectedUntil[mainLayoutOf(reading.attribute)] = reading.time + staleAfter(reading.period);
        }
        // A dump's readings follow its last sweep.
        if (seen().sweep() && seen().sweep()->madsSent == 0) {
            for (std::size_t position = 0; position < m_limits.size(); ++position)
                judge(position);
        }
    }

    void withdrawn(const WithdrawnSamples& withdrawn) override
    {
        m_values.take(withdrawn);
        for (Watched& watched : m_limits)
            watched.breaches.erase(withdrawn.port);
    }

    void forget() override
    {
        m_values.restartTotals();
        for (Watched& watched : m_limits)
            watched.breaches.clear();
    }

    void forgetCable(PortIndex port) override
    {
        for (const PortIndex end : seen().endsOf(port)) {
            m_values.restartTotals(end);
            for (Watched& watched : m_limits)
                watched.breaches.erase(end);
        }
    }

    void addWantedReadings(std::vector<ReadItem>& wanted) override
    {
        wanted.insert(wanted.end(), m_wanted.begin(), m_wanted.end());
        m_wanted.clear();
    }

    void report(Report& report) const override
    {
        const bool settled = seen().watch().longEnough || seen().isFinished();
        for (std::size_t position = 0; position < m_limits.size(); ++position) {
            const Watched& watched = m_limits[position];
            const std::string qualifier = watched.limit.key + (watched.limit.below ? ":below" : ":above");
            if (!watched.breaches.empty()) {
                report.add({.kind = Kind::Threshold,
                            .severity = Severity::Warning,
                            .weight = static_cast<double>(watched.breaches.size()),
                            .qualifier = qualifier},
                           [this, position](FindingData& finding) { describe(finding, position); });
            } else if (settled && !watched.anyValue) {
                report.add({.kind = Kind::Threshold, .qualifier = qualifier}, [&watched](FindingData& finding) {
                    finding.summary =
                        phrase("The threshold on {} was not checked, since no port has a value.", watched.limit.key);
                    finding.nextStep = phrase("Look whether the devices support it.");
                });
            } else if (settled && watched.anyUnread) {
                report.add({.kind = Kind::Threshold, .qualifier = qualifier}, [&watched](FindingData& finding) {
                    finding.summary =
                        phrase("The threshold on {} was not checked on every port, since some have no value.",
                               watched.limit.key);
                    finding.nextStep = phrase("Watch for longer, or look whether the devices answer.");
                });
            }
        }
    }

private:
    struct Breach {
        Time since;
        Time last;
        /// The worst, in the unit of the threshold.
        double number = 0;
        /// When the port last had no value. What was not seen was not within the threshold.
        Time unseen = Time::min();
    };

    struct Watched {
        MetricLimit limit;
        std::map<PortIndex, Breach> breaches;
        bool anyValue = false;
        /// Only for a metric of the readings. The verdict itself says what the sweeps have missed.
        bool anyUnread = false;
        std::uint32_t timesAsked = 0;
        Time nextAsk = Time::min();
    };

    /// What a node has once is judged once.
    bool isSubject(PortIndex port, const Metric& metric) const
    {
        if (!topology().nodeOf(port).present || (!metric.isSwept() && topology().nodeOf(port).isAggregationNode()))
            return false;
        if (metric.ofNode && topology().nodeOf(port).isSwitch())
            return topology().endportOf(port) == port;
        return topology().port(port).linked();
    }

    bool isCollected(const Metric& metric) const
    {
        const auto until = m_collectedUntil.find(mainLayoutOf(std::get<FieldRef>(metric.quantity).attribute));
        return until != m_collectedUntil.end() && seen().now() <= until->second;
    }

    void judge(std::size_t position)
    {
        Watched& watched = m_limits[position];
        const Measurement& measurement = m_values.wanted()[position];
        const Metric& metric = *measurement.metric;
        const Time now = seen().now();
        // A short watch cannot wait for the collections, and they do not read every attribute.
        const bool needsTwo = measurement.measure != Measure::Raw || metric.isRatio();
        const bool early = watched.timesAsked < (needsTwo ? 2U : 1U);
        const bool asking = !metric.isSwept() && now >= watched.nextAsk && (early || !isCollected(metric));
        if (asking)
            watched.nextAsk = now + (++watched.timesAsked == 1 && needsTwo ? 3s : usualCollectionPeriod);
        watched.anyValue = watched.anyUnread = false;
        for (PortIndex port = 0; port < topology().ports().size(); ++port) {
            if (!isSubject(port, metric))
                continue;
            const MetricValue value = m_values.valueOf(port, position);
            if (asking && value.state != SampleState::Unsupported &&
                (early || value.time + usualCollectionPeriod - 10s < now))
                m_wanted.insert(
                    {seriesKeyOf(metric, topology(), port).port, std::get<FieldRef>(metric.quantity).attribute});
            if (!value.number && value.state != SampleState::Unsupported) {
                watched.anyUnread |= !metric.isSwept();
                if (const auto breach = watched.breaches.find(port); breach != watched.breaches.end())
                    breach->second.unseen = now;
            }
            if (!value.number)
                continue;
            watched.anyValue = true;
            const double number = measurement.exported(*value.number);
            if (watched.limit.below ? number < watched.limit.value && !value.lowerBound
                                    : number > watched.limit.value) {
                Breach& breach = watched.breaches.try_emplace(port, Breach{now, now, number}).first->second;
                breach.last = now;
                breach.number = watched.limit.below ? std::min(breach.number, number) : std::max(breach.number, number);
            } else if (metric.kind == MetricKind::Setting) {
                watched.breaches.erase(port);
            }
        }
        // A value that hovers about its threshold makes one finding, not a stream of them.
        std::erase_if(watched.breaches, [&](const auto& entry) {
            return !seen().isWithin(std::max(entry.second.last, entry.second.unseen), freshFor);
        });
    }

    void describe(FindingData& finding, std::size_t position) const
    {
        constexpr std::size_t listed = 4;
        const Watched& watched = m_limits[position];
        const MetricLimit& limit = watched.limit;
        finding.since = Time::max();
        finding.lastSeen = Time::min();
        for (const auto& [port, breach] : watched.breaches) {
            finding.ports.push_back(port);
            finding.since = std::min(finding.since, breach.since);
            finding.lastSeen = std::max(finding.lastSeen, breach.last);
        }
        std::ranges::stable_sort(finding.ports, {}, [&](PortIndex port) {
            return watched.breaches.at(port).number * (limit.below ? 1 : -1);
        });
        finding.summary = phrase(limit.below ? translatable("{} has been below {} at {}.")
                                             : translatable("{} has been above {} at {}."),
                                 limit.key, limit.value, namePorts(topology(), finding.ports));
        finding.nextStep = phrase("This threshold is from your thresholds file.");
        for (const PortIndex port : std::span(finding.ports).first(std::min(listed, finding.ports.size()))) {
            finding.evidence.push_back(
                phrase("{} reached {}.", namePorts(topology(), {port}), watched.breaches.at(port).number));
            finding.chart.push_back(seriesKeyOf(*m_values.wanted()[position].metric, topology(), port));
        }
    }

    std::vector<Watched> m_limits;
    MetricFollower m_values;
    std::set<ReadItem> m_wanted;
    std::map<AttributeId, Time> m_collectedUntil;
};

} // namespace

std::unique_ptr<Detector> detectMetricLimits(const Observations& seen)
{
    return std::make_unique<MetricLimits>(seen);
}

} // namespace ibscope::detection
