// SPDX-License-Identifier: GPL-3.0-or-later
#include "sources/options.h"

#include "base/numbers.h"

#include <getopt.h>

#include <algorithm>
#include <utility>

namespace ibscope {

namespace {

/// What getopt_long returns for an operand when its letters start with a dash.
constexpr int operandCode = 1;
/// Above every letter; the option's position is added.
constexpr int firstLongCode = 256;

/// The options that no earlier one hides, with their hidden names and letters taken away.
std::vector<Option> visibleOptions(std::span<const Option> options)
{
    std::vector<Option> visible;
    for (Option option : options) {
        if (std::ranges::count(visible, option.name, &Option::name) != 0)
            option.name = {};
        if (std::ranges::count(visible, option.letter, &Option::letter) != 0)
            option.letter = 0;
        if (!option.name.empty() || option.letter != 0)
            visible.push_back(std::move(option));
    }
    return visible;
}

std::string spellingOf(const Option& option)
{
    return option.name.empty() ? fmt::format("-{}", option.letter) : fmt::format("--{}", option.name);
}

class GetoptTables {
public:
    GetoptTables(std::span<const Option> options, std::string_view mode)
        : letters(mode), m_options(visibleOptions(options))
    {
        m_names.reserve(m_options.size());
        for (const Option& each : m_options) {
            const bool takesValue = !each.valueName.empty();
            const int code = firstLongCode + static_cast<int>(m_names.size());
            m_names.emplace_back(each.name);
            if (!each.name.empty())
                longOptions.push_back({m_names.back().c_str(), takesValue ? required_argument : no_argument, {}, code});
            if (each.letter != 0)
                letters += fmt::format("{}{}", each.letter, takesValue ? ":" : "");
        }
        longOptions.push_back({});
    }

    const Option* find(int code) const
    {
        if (code >= firstLongCode)
            return &m_options[static_cast<std::size_t>(code - firstLongCode)];
        const auto found = std::ranges::find(m_options, code, &Option::letter);
        return code == 0 || found == m_options.end() ? nullptr : &*found;
    }

    tl::unexpected<Error> refusal(int code, std::string_view argument) const
    {
        if (const Option* known = find(code))
            return failure("{} takes no value.", spellingOf(*known));
        if (code != 0)
            return failure("Unknown option -{}. See --help.", printable(std::string(1, static_cast<char>(code))));
        const std::string_view given = argument.substr(0, argument.find('='));
        std::vector<std::string> candidates;
        for (const Option& each : m_options) {
            if (!each.name.empty() && spellingOf(each).starts_with(given))
                candidates.push_back(spellingOf(each));
        }
        if (candidates.empty())
            return failure("Unknown option {}. See --help.", printable(given));
        return failure("{} could mean any of {}.", given, fmt::format("{}", fmt::join(candidates, ", ")));
    }

    std::string letters;
    std::vector<option> longOptions;

private:
    std::vector<Option> m_options;
    std::vector<std::string> m_names;
};

Result<std::vector<std::string>> runGetopt(std::span<const std::string> arguments, const GetoptTables& tables)
{
    std::vector<std::string> words{""};
    words.insert(words.end(), arguments.begin(), arguments.end());
    std::vector<char*> argv(words.size() + 1);
    std::ranges::transform(words, argv.begin(), [](std::string& word) { return word.data(); });

    std::vector<std::string> operands;
    optind = 0;
    int code = 0;
    while ((code = getopt_long(static_cast<int>(words.size()), argv.data(), tables.letters.c_str(),
                               tables.longOptions.data(), nullptr)) != -1) {
        if (code == '?')
            return tables.refusal(optopt, argv[static_cast<std::size_t>(optind - 1)]);
        if (code == ':')
            return failure("{} needs a value: {}.", spellingOf(*tables.find(optopt)), tables.find(optopt)->valueName);
        if (code == operandCode) {
            operands.emplace_back(optarg);
            continue;
        }
        const Option& chosen = *tables.find(code);
        if (const auto applied = chosen.apply(chosen.valueName.empty() ? "" : optarg); !applied)
            return failureOfKind(applied.error().kind, "{}: {}", spellingOf(chosen), applied.error().message);
    }
    operands.insert(operands.end(), words.begin() + optind, words.end());
    return operands;
}

} // namespace

Result<std::vector<std::string>> parseArguments(std::span<const std::string> arguments, std::span<const Option> options)
{
    return runGetopt(arguments, GetoptTables(options, "-:"));
}

Result<std::vector<std::string>> parseLeadingOptions(std::span<const std::string> arguments,
                                                     std::span<const Option> options)
{
    return runGetopt(arguments, GetoptTables(options, "+:"));
}

std::string describeOptions(std::span<const Option> options)
{
    constexpr std::size_t helpColumn = 30;
    std::string text;
    for (const Option& option : visibleOptions(options)) {
        std::string usage = option.letter != 0 ? fmt::format("  -{}", option.letter) : "    ";
        if (!option.name.empty())
            usage += fmt::format("{} --{}", option.letter != 0 ? ',' : ' ', option.name);
        if (!option.valueName.empty())
            usage += fmt::format(" {}", option.valueName);
        if (usage.size() >= helpColumn)
            text += std::exchange(usage, "") + '\n';
        text += fmt::format("{:{}} {}\n", usage, helpColumn, localized(option.help));
    }
    return text;
}

std::function<Result<void>(std::string_view)> setsFlag(bool& target)
{
    return [&target](std::string_view) -> Result<void> {
        target = true;
        return {};
    };
}

std::function<Result<void>(std::string_view)> setsSpan(std::optional<Duration>& target)
{
    return [&target](std::string_view text) { return parseDuration(text).map([&](Duration span) { target = span; }); };
}

std::function<Result<void>(std::string_view)> setsText(std::string& target)
{
    return [&target](std::string_view value) -> Result<void> {
        target = value;
        return {};
    };
}

Result<std::uint64_t> parseNumberWithin(std::string_view text, std::uint64_t least, std::uint64_t most)
{
    const auto number = parseUnsigned(text);
    if (!number || *number < least || *number > most)
        return failure("\"{}\" is not a whole number from {} to {}.", printable(text), least, most);
    return *number;
}

} // namespace ibscope
