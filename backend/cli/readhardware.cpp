// SPDX-License-Identifier: GPL-3.0-or-later
#include "cli/readhardware.h"

#include "cli/console.h"

#include <algorithm>
#include <set>

namespace ibscope {
namespace {

ReadRequest requestFor(const Topology& topology, std::span<const PortIndex> ports,
                       const std::vector<AttributeId>& attributes)
{
    if (ports.empty())
        return {.everywhere = attributes};
    std::set<ReadItem> items;
    for (const PortIndex port : ports) {
        for (const PortIndex end : {port, topology.port(port).peer}) {
            if (end == noPort || topology.port(end).number == 0)
                continue;
            for (const AttributeId id : attributes) {
                if (topology.port(end).linked() || (attribute(id).evenIfDown && topology.nodeOf(end).isSwitch()))
                    items.insert({attribute(id).perPort ? end : topology.endportOf(end), id});
            }
        }
    }
    return {.items = {items.begin(), items.end()}};
}

Result<void> askFabric(SourceClient& client, const SourceSpec& spec, ChosenHardware& chosen,
                       HardwareQuestions questions)
{
    if (!spec.poller.vendorReads)
        std::erase_if(questions.attributes, [](AttributeId id) { return attribute(id).madClass == MadClass::Vendor; });
    const auto take = [&](const Update& update) { chosen.hardware.take(update); };
    const auto read = [&](const std::vector<AttributeId>& attributes) {
        const auto ports = questions.chosenOnly ? std::span(chosen.ports) : std::span<PortIndex>();
        return client.ask(requestFor(*client.topology(), ports, attributes), take).map([](const Response&) {});
    };
    take(client.topology());
    std::vector<AttributeId> counted = questions.attributes;
    std::erase_if(counted, [](AttributeId id) { return counterFields(attribute(id)).empty(); });
    if (auto first = read(questions.attributes); !first || counted.empty() || questions.counting == Duration::zero())
        return first;
    client.setActivity(localized("Counting bit errors"));
    return client.wait(questions.counting, take).and_then([&] { return read(counted); });
}

Result<void> readWholeFile(SourceClient& client, Hardware& hardware)
{
    client.submit(Schedule{});
    for (;;) {
        const auto update = client.next();
        if (!update)
            return failureOf(update);
        if (!*update)
            return stopRequested() ? stoppedEarly() : Result<void>();
        hardware.take(**update);
    }
}

std::size_t charactersIn(std::string_view utf8)
{
    return static_cast<std::size_t>(std::ranges::count_if(utf8, [](char byte) { return (byte & 0xc0) != 0x80; }));
}

} // namespace

Result<ChosenHardware> readHardware(const SourceSpec& spec, StretchOptions& stretch, const HardwareQuestions& questions)
{
    auto client = SourceClient::open(spec);
    if (const auto resolved = client.and_then([&](SourceClient& open) { return stretch.resolve(spec, open); });
        !resolved)
        return failureOf(resolved);
    const History* history = client->history();
    auto ports = history ? stretch.choosePorts(*history)
                         : client->survey().and_then([&](const TopologyPtr& all) { return stretch.choosePorts(*all); });
    if (!ports)
        return failureOf(ports);
    ChosenHardware chosen{.ports = std::move(*ports)};
    Result<void> read;
    if (history) {
        read = hardwareOver(*history, stretch.range(), questions.chosenOnly ? chosen.ports : std::vector<PortIndex>())
                   .map([&](Hardware&& found) { chosen.hardware = std::move(found); });
        client->noteDamage();
    } else if (spec.kind == SourceSpec::Kind::File) {
        read = readWholeFile(*client, chosen.hardware);
    } else {
        read = askFabric(*client, spec, chosen, questions);
    }
    if (read && !chosen.hardware.topology())
        return failure("{} holds no fabric.", describeSource(spec));
    return read.map([&] { return std::move(chosen); });
}

Result<void> printColumns(const std::vector<std::vector<std::string>>& rows)
{
    std::vector<std::size_t> widths(rows.front().size());
    for (const auto& row : std::span(rows).subspan(1)) {
        for (std::size_t column = 0; column < widths.size(); ++column) {
            if (!row[column].empty())
                widths[column] =
                    std::max({widths[column], charactersIn(row[column]), charactersIn(rows.front()[column])});
        }
    }
    std::string text;
    for (const auto& row : rows) {
        std::string line;
        for (std::size_t column = 0; column < widths.size(); ++column) {
            if (widths[column] > 0)
                line += printable(row[column]) + std::string(widths[column] + 2 - charactersIn(row[column]), ' ');
        }
        text += line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
    }
    return printResult(text);
}

} // namespace ibscope
