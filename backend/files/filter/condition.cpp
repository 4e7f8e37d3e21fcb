// SPDX-License-Identifier: GPL-3.0-or-later
#include "files/filter/condition.h"

#include "base/ascii.h"
#include "catalog/amounts.h"
#include "catalog/layouts.h"
#include "files/filter/units.h"
#include "files/search/hostlist.h"
#include "files/search/nodesearch.h"
#include "history/cables/nodehardware.h"

#include <fmt/ranges.h>

#include <cmath>
#include <numeric>

namespace ibscope::filtering {
namespace {

using ConditionType = Variable::Type;

struct Sign {
    std::string_view text;
    Relation relation;
    bool negated = false;
};

constexpr std::array signs{
    Sign{"==", Relation::Equal},         Sign{"=", Relation::Equal},       Sign{"!=", Relation::Equal, true},
    Sign{"<", Relation::Less},           Sign{">=", Relation::Less, true}, Sign{">", Relation::Greater},
    Sign{"<=", Relation::Greater, true}, Sign{"~", Relation::Contains},    Sign{"!~", Relation::Contains, true}};

std::size_t editDistance(std::string_view first, std::string_view second)
{
    std::vector<std::size_t> row(second.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char character : first) {
        std::size_t diagonal = row[0]++;
        for (std::size_t i = 1; i < row.size(); ++i) {
            const std::size_t replaced = diagonal + (asciiLower(character) != asciiLower(second[i - 1]));
            diagonal = std::exchange(row[i], std::min({replaced, row[i] + 1, row[i - 1] + 1}));
        }
    }
    return row.back();
}

/// Empty if none is near.
std::string_view nearestName(std::string_view typed)
{
    std::string_view nearest;
    std::size_t least = std::min<std::size_t>(typed.size() / 2, 7) + 1;
    const auto consider = [&](std::string_view name) {
        if (typed.size() >= name.size() + least || name.size() >= typed.size() + least)
            return;
        if (const std::size_t distance = editDistance(typed, name); distance < least) {
            least = distance;
            nearest = name;
        }
    };
    for (const Variable& variable : ownVariables())
        consider(variable.name);
    for (const Metric& metric : allMetrics())
        consider(metric.key);
    return nearest;
}

const Metric* settingOf(const Variable& variable)
{
    const Metric* metric = variable.parts.empty() ? nullptr : variable.parts.front().metric;
    return metric && metric->kind == MetricKind::Setting ? metric : nullptr;
}

Parsed<void> readChoice(const Token& value, Condition& condition)
{
    const auto& choices = condition.variable.choices;
    const auto found = std::ranges::find(choices, condition.text, asciiLowered);
    if (found == choices.end())
        return problemAt(value, translatable("{} is one of {}."), condition.variable.name,
                         fmt::to_string(fmt::join(choices, ", ")));
    if (condition.variable.number)
        condition.number = static_cast<double>(found - choices.begin());
    return {};
}

Parsed<void> readHostList(const Token& value, Condition& condition, std::size_t& room)
{
    // In quotes, brackets and commas are themselves.
    if (value.kind == Token::Kind::Quoted || condition.text.find('[') == std::string::npos)
        return {};
    for (const std::string_view pattern : splitHostList(condition.text, ", \t\r\n")) {
        auto names = expandHostPattern(pattern, room);
        if (!names)
            return tl::unexpected(FilterProblem{names.error().message, value.from, value.to});
        room -= names->size();
        if (condition.variable.type != ConditionType::Node)
            std::ranges::move(*names, std::inserter(condition.names, condition.names.end()));
    }
    return {};
}

/// The code of an MTU of 4096 bytes is 5, and comparing it with 4096 would quietly give nonsense.
Parsed<void> readSetting(const Metric& metric, const Token& value, Condition& condition)
{
    const bool ordered = condition.relation == Relation::Less || condition.relation == Relation::Greater;
    const auto code = value.kind == Token::Kind::Quoted ? std::nullopt : parseUnsigned(value.text);
    const std::uint64_t greatest = allOnes(fieldOf(metric.quantity).bits);
    if (condition.relation == Relation::Contains || (!code && !ordered))
        return {};
    if (!code || *code > greatest) {
        return problemAt(value,
                         translatable("{} holds a code from 0 to {}. To compare the words that are shown for it, "
                                      "write them in quotes after == or ~."),
                         condition.variable.name, greatest);
    }
    return readAmount(value, condition);
}

Parsed<void> readValue(const Token& sign, const Token& value, Condition& condition, std::size_t& roomForHosts)
{
    const Variable& variable = condition.variable;
    const bool ordered = condition.relation == Relation::Less || condition.relation == Relation::Greater;
    const bool contains = condition.relation == Relation::Contains;
    if (const Metric* setting = settingOf(variable))
        return readSetting(*setting, value, condition);
    if (contains && !variable.text)
        return problemAt(sign, translatable("{} is not a text. Compare it with ==, !=, < or >."), variable.name);
    if (ordered && variable.text && variable.type != ConditionType::Version)
        return problemAt(sign, translatable("{} has no order. Compare it with ==, != or ~."), variable.name);
    if (ordered && variable.type == ConditionType::Version &&
        (value.text.empty() || value.text.find_first_not_of("0123456789.") != std::string::npos))
        return problemAt(value, translatable("{} takes a version, such as 31.2012.1024."), variable.name);
    if (!variable.choices.empty() && !contains)
        return readChoice(value, condition);
    return variable.text ? readHostList(value, condition, roomForHosts) : readAmount(value, condition);
}

Truth truthOf(bool holds)
{
    return holds ? Truth::Yes : Truth::No;
}

Truth compareNumber(const Condition& condition, const MetricValue& value)
{
    if (!value.number)
        return Truth::Unknown;
    // Scaling and single precision leave a number slightly off what is shown for it.
    const double slack = value.exact ? 0 : std::abs(*value.number) * 1e-7;
    const bool exact = value.exact && condition.exact;
    const bool less = exact ? *value.exact < *condition.exact : *value.number + slack < *condition.number;
    const bool greater = exact ? *value.exact > *condition.exact : *value.number - slack > *condition.number;
    // The truth may be anything above a lower bound.
    if (value.lowerBound && (condition.relation == Relation::Less ? less : !greater))
        return Truth::Unknown;
    return truthOf(condition.relation == Relation::Less      ? less
                   : condition.relation == Relation::Greater ? greater
                                                             : !less && !greater);
}

Truth compareText(const Condition& condition, const std::optional<std::string>& text)
{
    if (!text)
        return Truth::Unknown;
    if (condition.relation == Relation::Less || condition.relation == Relation::Greater) {
        return truthOf(condition.relation == Relation::Less ? isOlderFirmware(*text, condition.text)
                                                            : isOlderFirmware(condition.text, *text));
    }
    if (!condition.names.empty()) {
        const std::string name = asciiLowered(*text);
        return truthOf(condition.names.contains(name) || condition.names.contains(name.substr(0, name.find('.'))));
    }
    if (condition.relation == Relation::Equal)
        return truthOf(std::ranges::equal(*text, condition.text, {}, asciiLower));
    return truthOf(condition.text.empty() || !std::ranges::search(*text, condition.text, {}, asciiLower).empty());
}

/// By PortIndex.
Result<std::vector<bool>> portsNamedIn(const Condition& condition, Subject& subject)
{
    const Topology& topology = subject.topology();
    if (condition.relation == Relation::Equal) {
        return selectNodes(topology, condition.text).map([&](NodeSelection&& found) {
            return SearchMatches{.nodes = std::move(found.nodes)}.namedPorts(topology);
        });
    }
    const FactSource facts = [&subject] { return subject.facts(); };
    return searchPorts(topology, condition.text, condition.variable.isFact ? facts : FactSource())
        .map([&](const SearchMatches& found) { return found.namedPorts(topology); });
}

} // namespace

std::string wordsForSetting(const Metric& metric, std::uint64_t code)
{
    const Attribute& owner = attribute(std::get<FieldRef>(metric.quantity).attribute);
    return wordsOf(describeValue(owner, fieldOf(metric.quantity), code), Wording::English);
}

Parsed<Variable> readVariable(const Token& name)
{
    if (auto variable = findVariable(name.text)) {
        const auto* field =
            variable->parts.empty() ? nullptr : std::get_if<FieldRef>(&variable->parts.front().metric->quantity);
        if (field && mainLayoutOf(field->attribute) == AttributeId::SwitchCongestionLog)
            return problemAt(name, translatable("A filter cannot ask about a congestion log, since reading it clears "
                                                "its count of events."));
        return std::move(*variable);
    }
    if (const std::string_view nearest = nearestName(name.text); !nearest.empty())
        return problemAt(name, translatable("There is no \"{}\". Did you mean {}?"), excerpt(name.text), nearest);
    return problemAt(name, translatable("There is no metric or fact \"{}\". To find it in a name, put all in quotes."),
                     excerpt(name.text));
}

Parsed<Condition> readComparison(const Token& name, const Token& sign, const Token& value, std::size_t& roomForHosts)
{
    auto variable = readVariable(name);
    if (!variable)
        return tl::unexpected(variable.error());
    const auto* known = std::ranges::find(signs, sign.text, &Sign::text);
    if (known == signs.end())
        return problemAt(sign, translatable("Compare with ==, !=, <, <=, >, >=, ~ or !~."));
    if (value.kind != Token::Kind::Word && value.kind != Token::Kind::Quoted)
        return problemAt(sign, translatable("A value is missing after {}."), sign.text);
    Condition condition{std::move(*variable), known->relation, known->negated};
    condition.text = asciiLowered(value.text);
    if (condition.relation == Relation::Equal && value.kind == Token::Kind::Word && condition.text == "unknown") {
        condition.relation = Relation::IsUnknown;
        return condition;
    }
    if (condition.variable.type == ConditionType::Node)
        condition.text = value.text;
    return readValue(sign, value, condition, roomForHosts).map([&] { return std::move(condition); });
}

Parsed<Condition> readWords(const Token& words)
{
    auto flag = words.kind == Token::Kind::Word ? findVariable(words.text) : std::nullopt;
    if (flag && flag->type == ConditionType::Flag)
        return Condition{.variable = std::move(*flag), .number = 1};
    Condition search{.variable = *findVariable("node"), .relation = Relation::Contains, .text = words.text};
    // Words that name no node may be a serial.
    search.variable.isFact = true;
    return search;
}

Result<std::vector<Truth>> evaluate(const Condition& condition, Subject& subject, std::span<const PortIndex> ports)
{
    const Variable& variable = condition.variable;
    const auto judgeEach = [&](const auto& judge) {
        std::vector<Truth> truths(ports.size());
        std::ranges::transform(ports, truths.begin(), [&, &topology = subject.topology()](PortIndex port) {
            const Truth truth = judge(variable.portFor(topology, port));
            return condition.negated ? opposite(truth) : truth;
        });
        return truths;
    };
    if (variable.type == ConditionType::Node && condition.relation != Relation::IsUnknown) {
        return portsNamedIn(condition, subject).map([&](const std::vector<bool>& named) {
            return judgeEach([&](PortIndex port) { return port == noPort ? Truth::Unknown : truthOf(named[port]); });
        });
    }
    std::unordered_map<std::uint64_t, Truth> byCode;
    return judgeEach([&](PortIndex port) {
        if (condition.relation == Relation::IsUnknown) {
            return truthOf(port == noPort ||
                           (variable.text ? !variable.text(subject, port) : !variable.valueOf(subject, port).number));
        }
        if (port == noPort)
            return Truth::Unknown;
        if (variable.text)
            return compareText(condition, variable.text(subject, port));
        const MetricValue value = variable.valueOf(subject, port);
        if (condition.number || !value.exact)
            return condition.number ? compareNumber(condition, value) : Truth::Unknown;
        const auto [known, isNew] = byCode.try_emplace(*value.exact);
        if (isNew)
            known->second = compareText(condition, wordsForSetting(*settingOf(variable), *value.exact));
        return known->second;
    });
}

} // namespace ibscope::filtering
