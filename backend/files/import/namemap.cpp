// SPDX-License-Identifier: GPL-3.0-or-later
#include "files/import/namemap.h"

#include "base/textfile.h"
#include "files/export/export.h"
#include "files/import/linescanner.h"
#include "files/import/linewarnings.h"

#include <algorithm>
#include <array>
#include <map>

namespace ibscope {
namespace {

constexpr std::size_t largestNameMap = std::size_t{64} << 20;

using Quotes = std::pair<std::string_view, std::string_view>;

/// Opening and closing: the diagnostics' own, single ones, and what word processors and wikis make of those.
constexpr std::array<Quotes, 7> nameQuotes{
    {{"\"", "\""}, {"'", "'"}, {"“", "”"}, {"”", "”"}, {"„", "“"}, {"‘", "’"}, {"«", "»"}}};

struct NameMapEntry {
    Guid guid = 0;
    std::string_view name;
    /// From its #, or empty.
    std::string_view comment;
};

bool isCommentOrBlank(std::string_view text)
{
    LineScanner line(trimmed(text));
    return line.rest().empty() || line.take("#");
}

std::optional<NameMapEntry> parseNameMapEntry(std::string_view text)
{
    LineScanner line(trimmed(text));
    const auto guid = parseGuid(line.takeWord());
    const std::string_view rest = line.rest();
    NameMapEntry entry{.guid = guid.value_or(0)};
    const auto opens = [rest](const Quotes& quotes) { return rest.starts_with(quotes.first); };
    if (const auto quotes = std::ranges::find_if(nameQuotes, opens); quotes != nameQuotes.end()) {
        const auto& [opening, closing] = *quotes;
        const std::string_view quoted = rest.substr(opening.size());
        std::size_t close = quoted.find(closing);
        while (close != std::string_view::npos && !isCommentOrBlank(quoted.substr(close + closing.size())))
            close = quoted.find(closing, close + 1);
        if (close == std::string_view::npos)
            return std::nullopt;
        entry.name = quoted.substr(0, close);
        entry.comment = trimmed(quoted.substr(close + closing.size()));
    } else {
        entry.name = trimmed(rest.substr(0, rest.find('#')));
        entry.comment = trimmed(rest.substr(entry.name.size()));
    }
    return guid && !trimmed(entry.name).empty() ? std::optional(entry) : std::nullopt;
}

/// A name pasted from a web page has no-break spaces, which nobody types when searching for it.
std::string withPlainSpaces(std::string name)
{
    constexpr std::string_view noBreak = "\u00a0";
    for (std::size_t at = name.find(noBreak); at != std::string::npos; at = name.find(noBreak, at))
        name.replace(at, noBreak.size(), " ");
    return name;
}

std::string nameMapLine(Guid guid, std::string_view name, std::string_view comment = {})
{
    return fmt::format("{} \"{}\"{}{}\n", formatGuid(guid), printable(name), comment.empty() ? "" : " ", comment);
}

std::string mergeNames(std::string_view existing, const NameMap& names)
{
    std::map<Guid, std::string_view> unwritten(names.begin(), names.end());
    std::string merged;
    for (const std::string_view line : splitLines(existing)) {
        const auto entry = parseNameMapEntry(line);
        const auto wanted = entry ? names.find(entry->guid) : names.end();
        if (wanted != names.end() && wanted->second.empty())
            continue;
        if (wanted != names.end() && unwritten.erase(entry->guid) > 0 && printable(entry->name) != wanted->second)
            merged += nameMapLine(entry->guid, wanted->second, entry->comment);
        else
            merged.append(line).push_back('\n');
    }
    for (const auto& [guid, name] : unwritten) {
        if (!name.empty())
            merged += nameMapLine(guid, name);
    }
    return merged;
}

} // namespace

std::filesystem::path systemNameMapPath()
{
    // rdma-core's place, and that of the diagnostics of older distributions and of NVIDIA's.
    const std::filesystem::path current = "/etc/rdma/ib-node-name-map";
    const std::filesystem::path older = "/etc/opensm/ib-node-name-map";
    std::error_code ignored;
    return !std::filesystem::exists(current, ignored) && std::filesystem::exists(older, ignored) ? older : current;
}

NameMapFile parseNameMap(std::string_view text, std::string_view fileName)
{
    NameMapFile file;
    LineWarnings warnings(fileName);
    std::size_t number = 0;
    for (const std::string_view line : splitLines(text)) {
        ++number;
        if (const auto entry = parseNameMapEntry(line))
            file.names.try_emplace(entry->guid, withPlainSpaces(printable(entry->name)));
        else if (!isCommentOrBlank(line))
            warnings.add(number,
                         translatable("left out, as it is not a GUID and a name like 0x0002c90000000100 \"leaf1\""));
    }
    file.warnings = warnings.messages();
    return file;
}

Result<NameMapFile> readNameMap(const std::filesystem::path& path)
{
    return readTextFile(path, largestNameMap).map([&](const std::string& text) {
        return parseNameMap(text, path.string());
    });
}

Result<void> saveNameMap(const std::filesystem::path& path, const NameMap& names)
{
    std::error_code ignored;
    const auto existing = std::filesystem::exists(path, ignored) ? readTextFile(path, largestNameMap) : std::string();
    if (!existing)
        return failureOf(existing);
    for (const auto& [guid, name] : names) {
        const std::string line = nameMapLine(guid, name);
        if (const auto entry = parseNameMapEntry(line); !name.empty() && (!entry || entry->name != printable(name)))
            return failure("A node name map cannot hold the name \"{}\". Choose another.", printable(name));
    }
    return writeFileAtomically(path, [&](const TextSink& sink) { return sink(mergeNames(*existing, names)); });
}

} // namespace ibscope
