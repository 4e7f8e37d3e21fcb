// SPDX-License-Identifier: GPL-3.0-or-later
#include "files/filter/suggestions.h"

#include "base/ascii.h"
#include "files/filter/expression.h"
#include "files/filter/units.h"

#include <cmath>

namespace ibscope {
namespace filtering {
namespace {

using Entries = std::vector<FilterCompletions::Entry>;

/// Those that start with what is typed come before those that only contain it.
Entries namesLike(std::string_view typed)
{
    std::string wanted = asciiLowered(typed);
    const std::string prefix = wanted.starts_with("peer.") ? "peer." : "";
    wanted.erase(0, prefix.size());
    Entries starting;
    Entries containing;
    const auto offer = [&](const std::string& name, const char* meaning) {
        const std::size_t place = asciiLowered(name).find(wanted);
        if (place == 0 || (place != std::string::npos && wanted.size() > 2))
            (place == 0 ? starting : containing).push_back({prefix + name, localized(meaning)});
    };
    for (const Variable& variable : ownVariables()) {
        if (prefix.empty() || !variable.ofPeer)
            offer(variable.name, variable.meaning);
    }
    for (const Metric& metric : allMetrics()) {
        if (!metric.listed)
            continue;
        // The other measures would treble the list, so they come once the metric's name is there.
        const bool named = wanted.starts_with(asciiLowered(metric.key));
        offer(metric.key, metric.meaning);
        for (const Measure measure : metric.measures) {
            if (const std::string key = named ? Measurement{&metric, measure}.key() : metric.key; key != metric.key)
                offer(key, metric.meaning);
        }
    }
    std::ranges::move(containing, std::back_inserter(starting));
    return starting;
}

Entries wordsLike(std::string_view typed, std::span<const std::string_view> words)
{
    Entries entries;
    for (const std::string_view word : words) {
        if (asciiLowered(word).starts_with(asciiLowered(typed)))
            entries.push_back({std::string(word)});
    }
    return entries;
}

std::vector<std::string_view> signsFor(const Variable& variable)
{
    if (variable.type == Variable::Type::Flag)
        return {"and", "or", "top"};
    if (variable.text && variable.type != Variable::Type::Version)
        return {"==", "!=", "~", "!~"};
    return {">", "<", ">=", "<=", "==", "!="};
}

/// To three digits, on the side of `number` that `direction` gives.
std::string roundedText(double number, double direction)
{
    if (number == 0)
        return "0";
    const double step = std::pow(10, std::floor(std::log10(std::abs(number))) - 2);
    const double steps = number / step;
    const double nearest = std::round(steps);
    const bool suits = std::abs(steps - nearest) < 5e-8 * std::abs(steps) || (nearest - steps) * direction > 0;
    return fmt::format("{:.9g}", (suits ? nearest : nearest + direction) * step);
}

std::vector<std::string> comparisonsWith(const Variable& variable, const MetricValue& value)
{
    const WrittenUnit unit = writtenUnitOf(variable);
    if (variable.type == Variable::Type::Guid)
        return {"== " + formatGuid(*value.exact), "!= " + formatGuid(*value.exact)};
    if (!variable.choices.empty() || value.exact || variable.type == Variable::Type::Number) {
        const std::string text = !variable.choices.empty() ? std::string(variable.choices[std::size_t(*value.number)])
                                 : value.exact             ? std::to_string(*value.exact)
                                                           : fmt::format("{}{}", *value.number, unit.symbol);
        if (value.lowerBound)
            return {">= " + text};
        return {"== " + text, "!= " + text, ">= " + text, "<= " + text, "> " + text, "< " + text};
    }
    const auto rounded = [&](double direction) {
        return roundedText(*value.number / unit.divisor, direction) + std::string(unit.symbol);
    };
    if (value.lowerBound)
        return {">= " + rounded(-1)};
    if (value.number == 0.0)
        return {"== " + rounded(1), "> " + rounded(1)};
    return {">= " + rounded(-1), "<= " + rounded(1)};
}

} // namespace
} // namespace filtering

FilterCompletions completeFilter(std::string_view text)
{
    using namespace filtering;
    using enum Token::Kind;
    const std::size_t from = text.find_last_of(" \t\r\n<>=!~()\"&|") + 1;
    const std::string_view typed = text.substr(from);
    const std::vector<Token> before = tokenize(text.substr(0, from));
    const auto back = [&](std::size_t steps) { return before.size() > steps ? before.end()[-1 - steps] : Token(); };
    const Token last = back(1);
    if (last.kind == Unclosed)
        return {};
    if (last.kind == End || last.kind == And || last.kind == Or || last.kind == Not || last.kind == Open ||
        (back(2).kind == Rank && asciiLowered(last.text).ends_with(" by")))
        return {from, namesLike(typed)};
    if (last.kind == Operator) {
        const auto variable = findVariable(back(2).text);
        std::vector<std::string_view> values = variable ? variable->choices : std::vector<std::string_view>();
        if (variable && (last.text == "==" || last.text == "!=") && (!values.empty() || !typed.empty()))
            values.emplace_back("unknown");
        return {from, wordsLike(typed, values)};
    }
    if (back(2).kind == Rank)
        return {from, wordsLike(typed, std::array<std::string_view, 1>{"by"})};
    if (const auto variable = back(2).kind == Operator ? std::nullopt : findVariable(last.text))
        return {from, wordsLike(typed, signsFor(*variable))};
    if (isPlainText(before))
        return {};
    return {from, wordsLike(typed, std::array<std::string_view, 4>{"and", "or", "top", "bottom"})};
}

std::vector<std::string> conditionsLike(std::string_view name, const FilterInput& input, PortIndex port)
{
    using namespace filtering;
    const auto variable = findVariable(name);
    if (!variable)
        return {};
    Subject subject(input);
    port = variable->portFor(*input.topology, port);
    std::vector<std::string> conditions{"== unknown", "!= unknown"};
    if (const auto text = port != noPort && variable->text ? variable->text(subject, port) : std::nullopt) {
        const std::string value = quotedIfNeeded(*text);
        conditions = {"== " + value, "!= " + value};
        if (variable->type == Variable::Type::Version && text->find_first_not_of("0123456789.") == text->npos)
            conditions.push_back("< " + value);
    } else if (port != noPort && !variable->text) {
        if (const MetricValue value = variable->valueOf(subject, port); value.number)
            conditions = comparisonsWith(*variable, value);
    }
    for (std::string& condition : conditions)
        condition.insert(0, variable->name + ' ');
    return conditions;
}

std::string filterNameOf(const Measurement& measurement)
{
    for (const filtering::Variable& variable : filtering::ownVariables()) {
        if (variable.parts == std::vector{measurement})
            return variable.name;
    }
    return measurement.key();
}

std::string narrowedFilter(const Filter& filter, std::string_view condition)
{
    using namespace filtering;
    const std::string_view text = filter.text();
    const std::vector<Token> tokens = tokenize(text);
    auto end = std::ranges::find(tokens, Token::Kind::Rank, &Token::kind);
    const std::string ranking = end == tokens.end() ? "" : ' ' + std::string(text.substr(end->from));
    if (end != tokens.end() && end != tokens.begin() && (end - 1)->kind == Token::Kind::And)
        --end;
    std::string before(trimmed(text.substr(0, end == tokens.end() ? text.size() : end->from)));
    if (filter.isPlain() && (tokens.size() > 2 || findVariable(text)))
        before = inQuotes(text);
    else if (std::ranges::count(tokens, Token::Kind::Or, &Token::kind) > 0)
        before = '(' + before + ')';
    return fmt::format("{}{}{}{}", before, before.empty() ? "" : " and ", condition, ranking);
}

} // namespace ibscope
