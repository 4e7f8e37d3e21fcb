// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "base/numbers.h"
#include "base/result.h"

#include <filesystem>
#include <map>

namespace ibscope {

struct KeySet {
    std::uint64_t forAll = 0;
    std::map<Guid, std::uint64_t> byPortGuid;

    std::uint64_t keyFor(Guid portGuid) const;
};

struct KeyRing {
    KeySet management;
    KeySet congestion;
    KeySet vendor;
};

/// Lines of `GUID KEY`, as in opensm's guid2mkey, and at most one line holding the key for all other ports.
/// Errors never quote the file, since any word in it may be a key.
Result<KeySet> readKeyFile(const std::filesystem::path& path);

} // namespace ibscope
