// SPDX-License-Identifier: GPL-3.0-or-later
#include "history/archive/thinning.h"

#include "history/archive/steps.h"
#include "history/recording/database.h"
#include "history/store/joining.h"

#include <numeric>
#include <set>

namespace ibscope::store {
namespace {

template <typename Range>
double bytesIn(const Range& segments)
{
    return std::accumulate(segments.begin(), segments.end(), 0.0,
                           [](double sum, const Segment& each) { return sum + static_cast<double>(each.bytes); });
}

/// The segments that are to go, all of one kind.
struct ThinningChoice {
    std::vector<Segment> segments;
    /// For buckets, the step of those that replace them.
    Duration step{0};
    /// For runs, the ports to spare of each.
    std::vector<std::set<PortIndex>> spared;
    bool needsBucket = false;
};

/// Runs under the store's lock. Each choose function gives false if there is nothing of its kind to give up.
class ThinningChooser {
public:
    ThinningChooser(const Contents& contents, ThinningLimits limits)
        : m_contents(contents),
          m_limits(limits),
          m_thinned(contents.buckets.begin(),
                    std::ranges::lower_bound(contents.buckets,
                                             contents.runs.empty() ? Time::min() : contents.runs[0].from, {},
                                             &Segment::to))
    {
    }

    ThinningChoice choose()
    {
        const double spared = bytesIn(m_contents.spared);
        const double readings = bytesIn(m_contents.readings);
        const double room = bytesIn(m_contents.runs) + bytesIn(m_contents.buckets) + spared + readings;
        std::ignore = chooseToBundle() || (spared > room * shareOfSpared && chooseSpared()) ||
                      (readings > room * shareOfReadings && chooseReadings(room * shareOfReadings)) ||
                      (bytesIn(m_thinned) > room * shareOfPeaks && chooseToCoarsen(room * shareOfPeaks)) ||
                      chooseRuns() || chooseReadings(0) || chooseSpared() || chooseToCoarsen(0);
        return std::move(m_choice);
    }

private:
    using Buckets = std::ranges::subrange<Segments::const_iterator>;

    bool isWritten(const Segment& segment) const
    {
        return segment.entry > firstThinnedEntry || (segment.entry != 0 && segment.entry <= m_limits.lastWritten);
    }

    /// The file's last entry stays, since the numbers and the pending rows go on from it.
    bool mayGo(const Segment& segment) const { return isWritten(segment) && segment.entry != m_limits.lastWritten; }

    /// Chooses the buckets around `one` that go into one bundle of `step`.
    bool chooseBundle(Segments::const_iterator one, Duration step, bool onlyIfComplete)
    {
        const Duration length = stepAbove(step);
        const auto belongs = [&](const Segment& bucket) {
            return bucket.step <= step && startOfStep(bucket.from, length) == startOfStep(one->from, length);
        };
        auto first = one;
        while (first != m_thinned.begin() && belongs(*std::prev(first)))
            --first;
        const auto end = std::find_if_not(one, m_thinned.end(), belongs);
        if ((onlyIfComplete && (end == m_contents.buckets.end() || belongs(*end))) ||
            !std::all_of(first, end, [this](const Segment& bucket) { return mayGo(bucket); }))
            return false;
        m_choice = {{first, end}, step};
        return true;
    }

    /// Bundling loses nothing, so it is tried first.
    bool chooseToBundle()
    {
        const auto plain = std::ranges::find_if(m_thinned, [](const Segment& bucket) { return !bucket.bundle; });
        return plain != m_thinned.end() && chooseBundle(plain, std::max(plain->step, stepAbove({})), true);
    }

    bool chooseToCoarsen(double share)
    {
        std::map<Duration, double> bytes;
        for (const Segment& bucket : m_thinned)
            bytes[bucket.step] += static_cast<double>(bucket.bytes);
        const auto coarsen = [this](Duration step) {
            const auto oldest = std::ranges::find(m_thinned, step, &Segment::step);
            return oldest != m_thinned.end() && step < coarsestStep && chooseBundle(oldest, stepAbove(step), false);
        };
        // With long periods the finest step is above the favoured one.
        const Duration favoured = bytes.empty() ? favouredStep : std::max(favouredStep, bytes.begin()->first);
        const auto coarsenIfOver = [&](const auto& each) {
            return each.first != favoured && each.second > share * shareOfOtherSteps && coarsen(each.first);
        };
        return std::ranges::any_of(bytes, coarsenIfOver) || coarsen(favoured) ||
               std::ranges::any_of(bytes, [&](const auto& each) { return coarsen(each.first); });
    }

    bool chooseSpared()
    {
        if (m_contents.spared.empty())
            return false;
        m_choice.segments = {m_contents.spared.front()};
        return true;
    }

    /// The newest segment stays, since a reader drops its open readings when it sees that.
    bool chooseReadings(double share)
    {
        const Segments& all = m_contents.readings;
        const auto whole = std::ranges::find(all, false, &Segment::thinned);
        const auto pair =
            all.empty() ? std::nullopt : pairToJoin(all, static_cast<std::size_t>(whole - all.begin()), all.back().to);
        const bool mayThin = all.end() - whole > 1 && mayGo(*whole);
        if (pair && (!mayThin || bytesIn(std::ranges::subrange(all.begin(), whole)) > share / 2))
            m_choice.segments = {all[*pair], all[*pair + 1]};
        else if (mayThin)
            m_choice.segments = {*whole};
        return !m_choice.segments.empty();
    }

    /// The newest sealed run stays, since a reader drops its open run when it sees that.
    bool chooseRuns()
    {
        const Segments& runs = m_contents.runs;
        std::size_t bytes = 0;
        for (std::size_t i = 0; i + 2 < runs.size() && bytes < m_limits.bytesAtOnce && mayGo(runs[i]); ++i) {
            const auto bucket = std::ranges::lower_bound(m_contents.buckets, runs[i].to, {}, &Segment::to);
            if (bucket == m_contents.buckets.end() || !isWritten(*bucket)) {
                m_choice.needsBucket = i == 0;
                return true;
            }
            bytes += runs[i].bytes;
            m_choice.segments.push_back(runs[i]);
            m_choice.segments.back().step = runs[i + 1].from - runs[i].to;
            m_choice.spared.push_back(portsToSpare({runs[i].from, runs[i + 1].from}, stepAbove(bucket->step)));
        }
        return !m_choice.segments.empty();
    }

    /// Charts take samples in place of whole buckets, so they are spared for all of the `step` that those will have.
    std::set<PortIndex> portsToSpare(TimeRange sweeps, Duration step) const
    {
        step = std::min(step, favouredStep);
        std::set<PortIndex> ports;
        for (const Sparing& sparing : m_contents.sparings) {
            if (sweeps.to > startOfStep(sparing.time - sparedMargin, step) &&
                sweeps.from < startOfStep(sparing.time + sparedMargin, step) + step)
                ports.insert(sparing.ports.begin(), sparing.ports.end());
        }
        return ports;
    }

    const Contents& m_contents;
    ThinningLimits m_limits;
    /// The buckets whose runs have all gone.
    Buckets m_thinned;
    ThinningChoice m_choice;
};

} // namespace

Thinning nextThinning(const Store& store, ThinningLimits limits)
{
    const auto [choice, now] = store.read([&](const Contents& contents) {
        return std::pair(ThinningChooser(contents, limits).choose(),
                         contents.runs.empty() ? Time::min() : contents.runs.back().to);
    });
    Thinning thinning{.needsBucket = choice.needsBucket};
    for (const Segment& segment : choice.segments) {
        if (thinning.erased.empty() || thinning.erased.back() != segment.entry)
            thinning.erased.push_back(segment.entry);
    }
    if (choice.segments.empty())
        return thinning;
    if (choice.segments.front().kind == SegmentKind::Bucket)
        thinning.added.push_back(bundleBuckets(store, choice.segments, choice.step, now));
    if (choice.segments.front().kind == SegmentKind::Readings)
        thinning.added.push_back(joinReadings(store, choice.segments));
    for (std::size_t i = 0; i < choice.spared.size(); ++i) {
        if (!choice.spared[i].empty())
            thinning.added.push_back(
                sparePorts(choice.segments[i], {choice.spared[i].begin(), choice.spared[i].end()}));
    }
    std::erase_if(thinning.added, [](const Segment& segment) {
        return segment.partCount == 0 || (segment.kind == SegmentKind::Spared && segment.ports.empty());
    });
    return thinning;
}

} // namespace ibscope::store
