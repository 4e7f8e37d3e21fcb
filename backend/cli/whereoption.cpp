// SPDX-License-Identifier: GPL-3.0-or-later
#include "cli/whereoption.h"

#include "cli/console.h"

namespace ibscope {
namespace {

bool takesTwoSamples(const Measurement& measurement)
{
    return measurement.measure != Measure::Raw || measurement.metric->isRatio();
}

std::string describeFilterProblem(std::string_view text, const FilterProblem& problem)
{
    const auto before =
        std::ranges::count_if(text.substr(0, problem.from), [](char byte) { return (byte & 0xc0) != 0x80; });
    return localized("At character {}: {}", before + 1, problem.message);
}

} // namespace

Option WhereOption::option()
{
    return {"where", 0, "EXPRESSION", translatable("Only the ports that match, such as 'wait > 10% and tier == leaf'"),
            [this](std::string_view text) -> Result<void> {
                const auto filter = Filter::parse(text);
                if (!filter)
                    return tl::unexpected(Error{describeFilterProblem(text, filter.error())});
                if (given())
                    return failure("Give it once, with \"and\" or \"or\" between the conditions.");
                m_filter = *filter;
                m_follower = MetricFollower({m_filter.measurements().begin(), m_filter.measurements().end()});
                return {};
            }};
}

bool WhereOption::needsTwoSweeps() const
{
    return std::ranges::any_of(m_filter.measurements(),
                               [](const Measurement& each) { return each.metric->isSwept() && takesTwoSamples(each); });
}

Result<std::vector<Collection>> WhereOption::readFabric(SourceClient& client, const SourceSpec& spec)
{
    std::vector<AttributeId> attributes = m_filter.attributes();
    if (!spec.poller.vendorReads)
        std::erase_if(attributes, [](AttributeId id) { return attribute(id).madClass == MadClass::Vendor; });
    const auto taker = [this](const Update& update) { take(update); };
    const auto read = [&] { return client.ask(ReadRequest{.everywhere = attributes}, taker).map([](auto&&) {}); };
    take(client.topology());
    Result<void> done = attributes.empty() ? Result<void>() : read();
    if (!attributes.empty() && std::ranges::any_of(m_filter.measurements(), [](const Measurement& each) {
            return !each.metric->isSwept() && takesTwoSamples(each);
        }))
        done = done.and_then([&] { return client.wait(std::chrono::seconds(1), taker); }).and_then(read);
    return done.map([&] {
        std::vector<Collection> collections;
        collections.reserve(attributes.size());
        for (const AttributeId id : attributes)
            collections.push_back({id, usualCollectionPeriod});
        return collections;
    });
}

void WhereOption::useHistory(const History& history, Time baseline)
{
    m_history = &history;
    m_baseline = baseline;
}

void WhereOption::take(const Update& update)
{
    if (!m_history || !std::holds_alternative<Readings>(update))
        m_follower.take(update);
    if (const auto* sweep = std::get_if<SweepPtr>(&update)) {
        m_sweepFinished = (*sweep)->finished;
        if (m_history && (*sweep)->started < m_baseline)
            m_follower.restartTotals();
    }
    if (const auto* facts = std::get_if<Facts>(&update); facts && m_filter.usesFacts())
        std::ranges::copy(facts->list, std::back_inserter(m_newFacts.list));
}

Result<std::vector<PortIndex>> WhereOption::choose(const TopologyPtr& topology, std::span<const PortIndex> ports,
                                                   std::optional<Time> thinnedAt)
{
    if (thinnedAt && m_history)
        return matchInHistory(*thinnedAt, ports);
    const std::vector<Measurement>& wanted = m_follower.wanted();
    std::vector<MetricColumn> columns(wanted.size());
    for (std::size_t i = 0; m_history && i < wanted.size(); ++i) {
        auto column =
            wanted[i].metric->isSwept() ? MetricColumn() : m_history->column(wanted[i], m_sweepFinished, m_baseline);
        if (!column)
            return failureOf(column);
        columns[i] = std::move(*column);
    }
    const auto value = [&](PortIndex port, const Measurement& measurement) {
        const auto position = static_cast<std::size_t>(std::ranges::find(wanted, measurement) - wanted.begin());
        const std::vector<MetricValue>& read = columns[position].values;
        return port < read.size() ? read[port] : m_follower.valueOf(port, position);
    };
    const auto facts = [this] {
        carryForward(*m_facts, std::exchange(m_newFacts, {}));
        return m_facts;
    };
    return match({topology, value, facts}, ports);
}

Result<std::vector<PortIndex>> WhereOption::chooseOnce(SourceClient& client, const SourceSpec& spec, TimeRange range,
                                                       std::vector<PortIndex> ports)
{
    const TopologyPtr topology = m_history ? m_history->topologyAt(range.to) : client.topology();
    if (ports.empty() && topology)
        ports = portsToFilter(m_filter, *topology);
    if (m_history)
        return matchInHistory(range.to, ports);
    // The command has yet to take a file's updates, so they come from a second opening.
    const auto taken =
        spec.kind == SourceSpec::Kind::File
            ? SourceClient::open(spec).and_then([&](SourceClient&& file) { return takeSweeps(file, false); })
            : readFabric(client, spec).and_then([&](auto&&) { return takeSweeps(client, true); });
    return taken.and_then([&] { return choose(topology, ports); });
}

Result<void> WhereOption::takeSweeps(SourceClient& client, bool live)
{
    const bool any = std::ranges::any_of(m_filter.measurements(), &Metric::isSwept, &Measurement::metric);
    int sweeps = needsTwoSweeps() ? 2 : int(any);
    if (!live || any)
        client.submit(Schedule{});
    while (!live || sweeps > 0) {
        const auto update = client.next();
        if (!update)
            return failureOf(update);
        if (!*update)
            return stopRequested() ? stoppedEarly() : Result<void>();
        if (client.status().phase == SourceStatus::Phase::Interrupted)
            return failure("Giving up, as {} cannot be reached.", client.status().origin);
        take(**update);
        sweeps -= std::holds_alternative<SweepPtr>(**update);
    }
    return {};
}

Result<std::vector<PortIndex>> WhereOption::matchInHistory(Time time, std::span<const PortIndex> ports)
{
    const auto frame = m_history->frameAt(time, m_baseline);
    if (!frame || !*frame)
        return frame.map([](const FramePtr&) { return std::vector<PortIndex>(); });
    std::vector<PortIndex> known(ports.begin(), ports.end());
    std::erase_if(known, [&](PortIndex port) { return port >= (*frame)->topology()->ports().size(); });
    return match(filterInputOf(m_filter, *frame, HistoryPtr(HistoryPtr(), m_history)), known);
}

Result<std::vector<PortIndex>> WhereOption::match(const FilterInput& input, std::span<const PortIndex> ports)
{
    return m_filter.match(input, ports).map([&](FilterMatches&& matches) {
        m_judged += ports.size();
        m_matched += matches.ports.size();
        m_unknown += matches.unknown.size();
        return std::move(matches.ports);
    });
}

Result<void> WhereOption::report() const
{
    if (m_unknown > 0 && m_unknown == m_judged)
        return failure("No port has the values that --where asks about.");
    if (m_unknown > 0)
        printMessage(
            localized("Rows left out, as --where asks about a value that is unknown: {} of {}.", m_unknown, m_judged));
    if (m_matched == 0 && hasJudged())
        printMessage(localized("No port is known to match --where."));
    return {};
}

} // namespace ibscope
