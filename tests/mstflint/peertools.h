// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "support/ibsim.h"

#include <nlohmann/json.hpp>

/// What mstlink and mstreg print, taken apart.
namespace ibscope::test {

/// A register as mstreg decodes it by its own database.
class PeerRegister {
public:
    PeerRegister(const SocketFabric& served, Lid lid, const std::string& name, const std::string& indexes = {},
                 const std::string& options = {});

    /// Throws for a field that was not printed.
    std::uint64_t operator[](const std::string& field) const;
    /// Of two fields, as in `name_high` and `name_low`.
    std::uint64_t counter(const std::string& name, const char* high = "_high", const char* low = "_low") const;
    /// Of the array `field`, whose elements have this many bytes, up to the first NUL.
    std::string text(const std::string& field, unsigned elementBytes = 4) const;

private:
    std::map<std::string, std::uint64_t> m_fields;
};

/// All that mstlink shows of a port.
struct PeerLink {
    /// `command` is one that ibscope offers for copying.
    PeerLink(const SocketFabric& served, const std::string& command);

    /// By section and name.
    nlohmann::json shown;
    /// The row of `--amber_collect`, by column.
    std::map<std::string, std::string> collected;
};

/// "1.9,1.1 [-8.4..5.6]" has four. A list of texts has those of them all.
std::vector<double> numbersIn(const nlohmann::json& shown);

} // namespace ibscope::test
