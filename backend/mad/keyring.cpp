// SPDX-License-Identifier: GPL-3.0-or-later
#include "mad/keyring.h"

#include "base/textfile.h"

namespace ibscope {

std::uint64_t KeySet::keyFor(Guid portGuid) const
{
    const auto found = byPortGuid.find(portGuid);
    return found == byPortGuid.end() ? forAll : found->second;
}

Result<KeySet> readKeyFile(const std::filesystem::path& path)
{
    constexpr std::size_t maxBytes = 16 << 20;
    const auto text = readTextFile(path, maxBytes);
    if (!text)
        return failureOf(text);

    const std::string name = printable(path.string());
    KeySet keys;
    std::optional<std::uint64_t> forAll;
    for (const auto& [lineNumber, line] : settingLines(*text)) {
        const std::size_t blank = line.find_last_of(" \t");
        const bool hasGuid = blank != std::string_view::npos;
        const auto key = parseUnsigned(line.substr(hasGuid ? blank + 1 : 0));
        const auto guid = hasGuid ? parseUnsigned(trimmed(line.substr(0, blank)), 16) : Guid{0};
        if (!key || !guid)
            return failure("{}, line {}: expected a key, or a port GUID and a key. Write hexadecimal keys with 0x.",
                           name, lineNumber);
        const std::uint64_t first =
            hasGuid ? keys.byPortGuid.try_emplace(*guid, *key).first->second : forAll.emplace(forAll.value_or(*key));
        if (first != *key)
            return failure("{}, line {}: an earlier line gives another key for the same ports.", name, lineNumber);
    }
    if (!forAll && keys.byPortGuid.empty())
        return failure("{} holds no key.", name);
    keys.forAll = forAll.value_or(0);
    return keys;
}

} // namespace ibscope
