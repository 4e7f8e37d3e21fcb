// SPDX-License-Identifier: GPL-3.0-or-later
#include "cli/diagnostics/destination.h"

#include "base/textfile.h"
#include "cli/console.h"
#include "fabric/structure/structure.h"
#include "files/search/portlist.h"

#include <arpa/inet.h>

#include <algorithm>

namespace ibscope {
namespace {

constexpr const char* systemDiagnosticsConfiguration = "/etc/infiniband-diags/ibdiag.conf";

Result<Lid> parseDiagnosticsLid(std::string_view text)
{
    const auto lid = parseDiagnosticsNumber(text);
    if (!lid || !isUnicastLid(*lid))
        return failure("\"{}\" is not a LID from 1 to 49151; for a GUID, add -G", printable(text));
    return static_cast<Lid>(*lid);
}

Result<Duration> parseDiagnosticsTimeout(std::string_view text)
{
    const auto milliseconds = parseDiagnosticsNumber(text);
    if (!milliseconds || *milliseconds == 0 || *milliseconds > 3'600'000)
        return failure("\"{}\" is not a timeout from 1 to 3600000 milliseconds", printable(text));
    return std::chrono::milliseconds(*milliseconds);
}

Result<void> acceptedAndIgnored(std::string_view /*value*/)
{
    return {};
}

/// A line of ibdiag.conf fills in only what the command line left open.
bool applyConfigurationLine(std::string_view name, std::string_view value, SourceSpec& spec)
{
    const auto number = parseDiagnosticsNumber(value);
    if (name == "CA" && spec.adapter.adapter.empty())
        spec.adapter.adapter = value;
    if (name == "Port" && number && *number != 0 && !spec.adapter.port)
        spec.adapter.port = static_cast<std::uint8_t>(*number);
    if (name == "timeout" && number && *number != 0)
        spec.poller.limits.timeout = std::chrono::milliseconds(std::min<std::uint64_t>(*number, 3'600'000));
    if (name == "m_key" && number && spec.poller.keys.management.forAll == 0)
        spec.poller.keys.management.forAll = *number;
    return name == "Port" ? number && *number < 255 : number || (name != "timeout" && name != "m_key");
}

} // namespace

const std::string& Destination::name() const
{
    return shortNameOf(*client.topology(), client.topology()->port(endport).node);
}

Result<PortIndex> Destination::port(unsigned number) const
{
    if (number > node().portCount())
        return failure("{} ({}) has no port {}: its last is {}", label, name(), number, node().portCount());
    if (!node().isSwitch() && number != 0 && number != numberOf(endport))
        return failure("{} is port {} of {}; port {} has a LID of its own", label, numberOf(endport), name(), number);
    return node().isSwitch() ? node().ports[number] : endport;
}

Result<Readings> Destination::read(ReadRequest request)
{
    auto response = client.ask(std::move(request));
    if (!response)
        return failureOf(response);
    if (response->readings.empty())
        return failure("{} ({}) was not read", label, name());
    for (const Reading& reading : response->readings) {
        if (reading.state != SampleState::Valid)
            return tl::unexpected(explain(reading));
    }
    std::ranges::sort(response->readings, {}, &Reading::block);
    return std::move(response->readings);
}

Error Destination::explain(const Reading& reading) const
{
    const Attribute& asked = attribute(reading.attribute);
    const std::string who = asked.perPort ? localized("{} ({}) port {}", label, name(), numberOf(reading.port))
                                          : fmt::format("{} ({})", label, name());
    if (reading.state == SampleState::Unsupported)
        return {localized("{} does not support {}", who, asked.name)};
    if (asked.madClass == MadClass::Congestion)
        return {
            localized("no reply to {} from {}: it has no congestion control agent, or the CC_Key is wrong or missing",
                      asked.name, who)};
    return {localized("no reply to {} from {}", asked.name, who)};
}

std::function<Result<void>(std::string_view)> DestinationOptions::setsKey(KeySet& keys)
{
    return [&keys](std::string_view text) -> Result<void> {
        const auto key = parseDiagnosticsNumber(text);
        if (!key)
            return failure("the key is not a number of at most 64 bits");
        printMessage(localized("other users of this host can see a key on the command line; a key file is safer"));
        keys.forAll = *key;
        return {};
    };
}

std::vector<Option> DestinationOptions::options(SourceSpec& spec)
{
    const auto addressKind = [this](bool byGuid) {
        return [this, byGuid](std::string_view) -> Result<void> {
            m_byGuid = byGuid;
            return {};
        };
    };
    const auto setGid = [this](std::string_view text) -> Result<void> {
        std::array<std::uint8_t, 16> bytes{};
        if (inet_pton(AF_INET6, std::string(text).c_str(), bytes.data()) != 1)
            return failure("\"{}\" is not a GID such as fe80::2:c903:0:1491", printable(text));
        m_gid = Gid{readBigEndian<std::uint64_t>(bytes, 0), readBigEndian<std::uint64_t>(bytes, 8)};
        std::array<char, INET6_ADDRSTRLEN> canonical{};
        m_gidText = inet_ntop(AF_INET6, bytes.data(), canonical.data(), canonical.size());
        return {};
    };
    const char* ignored = translatable("accepted, and has no effect");
    std::vector<Option> all{
        {"Lid", 'L', "", translatable("the address is a LID (the default)"), addressKind(false)},
        {"Guid", 'G', "", translatable("the address is a port GUID"), addressKind(true)},
        {"dgid", 0, "GID", translatable("send with a global route header to this GID"), setGid},
        {"sm_port", 's', "LID", translatable("ask the subnet administrator at this LID"),
         [this](std::string_view text) {
             return parseDiagnosticsLid(text).map([this](Lid lid) { m_managerLid = lid; });
         }},
        {"timeout", 't', "MS", translatable("wait this many milliseconds for each reply"),
         [this](std::string_view text) {
             return parseDiagnosticsTimeout(text).map([this](Duration timeout) { m_timeout = timeout; });
         }},
        {"m_key", 'y', "KEY", translatable("the M_Key; a key file is safer"), setsKey(spec.poller.keys.management)},
        {"config", 'z', "FILE", translatable("take CA, Port, timeout and m_key from this file instead of ibdiag.conf"),
         setsText(m_configuration)},
        {"errors", 'e', "", ignored, acceptedAndIgnored},
        {"verbose", 'v', "", ignored, acceptedAndIgnored},
        {"debug", 'd', "", ignored, acceptedAndIgnored},
    };
    for (Option& option : sourceOptions(spec)) {
        if (option.letter == 'C' || option.letter == 'P') {
            option.name = option.letter == 'C' ? "Ca" : "Port";
            all.push_back(std::move(option));
        }
    }
    return all;
}

Result<Target> DestinationOptions::parseTarget(const std::optional<std::string>& address) const
{
    Target target;
    target.gid = m_gid;
    target.managerLid = m_managerLid;
    if (address && m_byGuid) {
        const auto guid = parseDiagnosticsNumber(*address);
        if (!guid || *guid == 0)
            return failure("\"{}\" is not a port GUID such as 0x0002c90300001491", printable(*address));
        target.kind = Target::Kind::PortGuid;
        target.value = *guid;
    } else if (address) {
        const auto lid = parseDiagnosticsLid(*address);
        if (!lid)
            return failureOf(lid);
        target.kind = Target::Kind::Lid;
        target.value = *lid;
    } else if (m_gid) {
        target.kind = Target::Kind::PortGuid;
        target.value = m_gid->guid;
    }
    return target;
}

Result<void> DestinationOptions::applyConfiguration(SourceSpec& spec) const
{
    // The system's file describes this host's adapters, and like the diagnostics we do without it if it is private.
    const bool implied = m_configuration.empty();
    if (implied && (spec.kind != SourceSpec::Kind::Adapter || !spec.collector.empty()))
        return {};
    const std::string path = implied ? systemDiagnosticsConfiguration : m_configuration;
    const auto text = readTextFile(path, 1 << 20);
    if (!text)
        return implied ? Result<void>() : failureOf(text);

    for (const auto& [lineNumber, line] : settingLines(*text)) {
        const std::size_t equals = line.find('=');
        if (equals == std::string_view::npos ||
            !applyConfigurationLine(trimmed(line.substr(0, equals)), trimmed(line.substr(equals + 1)), spec))
            return failure("{}, line {}: expected a setting such as Port=1", printable(path), lineNumber);
    }
    return {};
}

Result<Destination> DestinationOptions::open(SourceSpec spec, const std::optional<std::string>& address,
                                             bool allowWrites) const
{
    const auto target = parseTarget(address);
    if (!target)
        return failureOf(target);
    if (const auto configured = applyConfiguration(spec); !configured)
        return failureOf(configured);
    spec.poller.limits.timeout = m_timeout.value_or(spec.poller.limits.timeout);

    auto client = SourceClient::open(spec);
    if (!client)
        return failureOf(client);
    Schedule schedule;
    schedule.activity = Schedule::Activity::Requests;
    schedule.allowWrites = allowWrites;
    client->submit(schedule);
    const auto resolved = client->ask(ResolveRequest{*target});
    if (!resolved)
        return failureOf(resolved);
    if (resolved->ports.empty() || !client->topology())
        return failure("the port was not found");

    const PortIndex endport = client->topology()->endportOf(resolved->ports.front());
    const std::uint64_t lid = target->kind == Target::Kind::Lid ? target->value : client->topology()->port(endport).lid;
    return Destination{std::move(*client), endport, fmt::format("Lid {}{}{}", lid, m_gid ? " Gid " : "", m_gidText)};
}

} // namespace ibscope
