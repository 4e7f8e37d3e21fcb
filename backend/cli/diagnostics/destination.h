// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "cli/sourceclient.h"

namespace ibscope {

/// The one endport that a diagnostic talks to, found without a survey.
struct Destination {
    SourceClient client;
    PortIndex endport = noPort;
    /// As the diagnostics' headings have it: "Lid 3".
    std::string label;

    const Node& node() const { return client.topology()->nodeOf(endport); }
    const std::string& name() const;
    std::uint8_t numberOf(PortIndex port) const { return client.topology()->port(port).number; }

    /// Fails for a port that this endport does not answer for.
    Result<PortIndex> port(unsigned number) const;

    /// Every block of one attribute, or why there is none.
    Result<Readings> read(ReadRequest request);

    /// Why a reading has no values.
    Error explain(const Reading& reading) const;
};

/// The options that all of infiniband-diags share.
class DestinationOptions {
public:
    std::vector<Option> options(SourceSpec& spec);

    /// With no `address` it is the local port.
    Result<Destination> open(SourceSpec spec, const std::optional<std::string>& address, bool allowWrites) const;

    /// For Option::apply: a key typed on the command line.
    static std::function<Result<void>(std::string_view)> setsKey(KeySet& keys);

private:
    Result<Target> parseTarget(const std::optional<std::string>& address) const;
    Result<void> applyConfiguration(SourceSpec& spec) const;

    bool m_byGuid = false;
    Lid m_managerLid = 0;
    std::optional<Gid> m_gid;
    std::string m_gidText;
    std::string m_configuration;
    std::optional<Duration> m_timeout;
};

} // namespace ibscope
