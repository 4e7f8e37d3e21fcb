// SPDX-License-Identifier: GPL-3.0-or-later
#include "files/filter/filter.h"

#include "catalog/layouts.h"
#include "files/filter/expression.h"
#include "history/metricframe.h"

#include <set>

namespace ibscope {
namespace filtering {
namespace {

class Evaluator {
public:
    Evaluator(const Expression& expression, Subject& subject, const std::stop_token& stop)
        : m_expression(expression), m_subject(subject), m_stop(stop)
    {
    }

    Result<std::vector<Truth>> truthsOf(const Term& term, std::span<const PortIndex> ports)
    {
        if (m_stop.stop_requested())
            return failureOfKind(ErrorKind::Cancelled, "Cancelled.");
        if (term.kind == Term::Kind::Condition)
            return evaluate(m_expression.conditions[term.condition], m_subject, ports);
        if (term.kind != Term::Kind::Not)
            return truthsOfList(term, ports);
        return truthsOf(term.parts.front(), ports).map([](std::vector<Truth>&& truths) {
            std::ranges::transform(truths, truths.begin(), opposite);
            return std::move(truths);
        });
    }

private:
    /// Each part is asked only about the ports that those before it have left open.
    Result<std::vector<Truth>> truthsOfList(const Term& term, std::span<const PortIndex> ports)
    {
        const Truth decisive = term.kind == Term::Kind::All ? Truth::No : Truth::Yes;
        std::vector<Truth> truths(ports.size(), opposite(decisive));
        std::vector<PortIndex> open;
        for (const Term& part : term.parts) {
            open.clear();
            for (std::size_t i = 0; i < ports.size(); ++i) {
                if (truths[i] != decisive)
                    open.push_back(ports[i]);
            }
            const auto found = truthsOf(part, open);
            if (!found)
                return found;
            auto next = found->begin();
            for (Truth& truth : truths) {
                if (truth != decisive)
                    truth = decisive == Truth::No ? std::min(truth, *next++) : std::max(truth, *next++);
            }
        }
        return truths;
    }

    const Expression& m_expression;
    Subject& m_subject;
    const std::stop_token& m_stop;
};

/// Equal ones keep their order, so that a list does not flicker on an idle fabric.
void keepRanked(const Ranking& ranking, Subject& subject, FilterMatches& matches)
{
    std::vector<std::pair<double, std::size_t>> keyed;
    for (std::size_t i = 0; i < matches.ports.size(); ++i) {
        const PortIndex port = ranking.variable.portFor(subject.topology(), matches.ports[i]);
        if (const auto number = port == noPort ? std::nullopt : ranking.variable.valueOf(subject, port).number)
            keyed.emplace_back(ranking.greatest ? -*number : *number, i);
        else
            matches.unknown.push_back(matches.ports[i]);
    }
    std::vector<PortIndex> ranked(std::min(ranking.count, keyed.size()));
    std::ranges::partial_sort(keyed, keyed.begin() + std::ssize(ranked));
    for (std::size_t place = 0; place < ranked.size(); ++place)
        ranked[place] = matches.ports[keyed[place].second];
    matches.ports = std::move(ranked);
}

bool anyVariable(const Expression* expression, bool Variable::* property)
{
    return expression && ((expression->ranking && expression->ranking->variable.*property) ||
                          std::ranges::any_of(expression->conditions, [property](const Condition& condition) {
                              return condition.variable.*property;
                          }));
}

} // namespace
} // namespace filtering

tl::expected<Filter, FilterProblem> Filter::parse(std::string_view text)
{
    if (trimmed(text).empty())
        return {};
    return filtering::parseExpression(text).map([](filtering::Expression&& expression) {
        Filter filter;
        filter.m_expression = std::make_shared<const filtering::Expression>(std::move(expression));
        return filter;
    });
}

const std::string& Filter::text() const
{
    static const std::string none;
    return m_expression ? m_expression->text : none;
}

bool Filter::isPlain() const
{
    return m_expression && m_expression->plain;
}

bool Filter::ranks() const
{
    return m_expression && m_expression->ranking;
}

std::span<const Measurement> Filter::measurements() const
{
    return m_expression ? m_expression->measurements : std::span<const Measurement>();
}

bool Filter::usesFacts() const
{
    return filtering::anyVariable(m_expression.get(), &filtering::Variable::isFact);
}

std::vector<AttributeId> Filter::attributes() const
{
    if (!m_expression)
        return {};
    std::set<AttributeId> ids;
    for (const Measurement& each : measurements()) {
        if (const auto* field = std::get_if<FieldRef>(&each.metric->quantity))
            ids.insert(mainLayoutOf(field->attribute));
    }
    for (const filtering::Condition& condition : m_expression->conditions) {
        if (condition.variable.factOf)
            ids.insert(*condition.variable.factOf);
    }
    if (m_expression->ranking && m_expression->ranking->variable.factOf)
        ids.insert(*m_expression->ranking->variable.factOf);
    return {ids.begin(), ids.end()};
}

bool Filter::usesLinkState() const
{
    return filtering::anyVariable(m_expression.get(), &filtering::Variable::isLinkState);
}

Result<FilterMatches> Filter::match(const FilterInput& input, std::span<const PortIndex> among,
                                    const std::stop_token& stop) const
{
    using namespace filtering;
    if (!m_expression)
        return FilterMatches{{among.begin(), among.end()}};
    Subject subject(input);
    const auto truths = Evaluator(*m_expression, subject, stop).truthsOf(m_expression->root, among);
    if (!truths)
        return failureOf(truths);
    FilterMatches matches;
    for (std::size_t i = 0; i < among.size(); ++i) {
        if ((*truths)[i] != Truth::No)
            ((*truths)[i] == Truth::Yes ? matches.ports : matches.unknown).push_back(among[i]);
    }
    if (m_expression->ranking)
        keepRanked(*m_expression->ranking, subject, matches);
    if (const auto error = subject.failure())
        return tl::unexpected(*error);
    return matches;
}

FactSource factsOf(const HistoryPtr& history, Time time, const std::stop_token& stop)
{
    if (!history)
        return {};
    return [history, time, stop] {
        return history->factsAt(time, {}, stop).map([](Facts&& facts) {
            return std::make_shared<const Facts>(std::move(facts));
        });
    };
}

FilterInput filterInputOf(const Filter& filter, FramePtr frame, const HistoryPtr& history, const std::stop_token& stop)
{
    std::vector<Measurement> lacking;
    std::ranges::copy_if(filter.measurements(), std::back_inserter(lacking),
                         [&](const Measurement& each) { return !each.metric->isSwept() && !frame->column(each); });
    FilterInput input{.topology = frame->topology()};
    if (history && filter.usesFacts()) {
        input.facts = [history, frame, stop] { return factsOf(history, lastReadingTimeOf(*history, *frame), stop)(); };
    }
    if (history && !lacking.empty())
        frame = withColumns(frame, columnsFor(*history, *frame, lacking, stop));
    input.value = [frame](PortIndex port, const Measurement& measurement) { return frame->value(port, measurement); };
    return input;
}

std::vector<PortIndex> portsToFilter(const Filter& filter, const Topology& topology)
{
    const bool all = filter.usesLinkState();
    std::vector<PortIndex> ports;
    for (PortIndex index = 0; index < topology.ports().size(); ++index) {
        if (const Port& port = topology.port(index); all ? port.number != 0 : port.linked())
            ports.push_back(index);
    }
    return ports;
}

Result<FilterMatches> matchPorts(const Filter& filter, const FramePtr& frame, const HistoryPtr& history,
                                 const std::stop_token& stop)
{
    return filter.match(filterInputOf(filter, frame, history, stop), portsToFilter(filter, *frame->topology()), stop);
}

} // namespace ibscope
