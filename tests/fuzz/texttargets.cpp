// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/cabling/plancomparison.h"
#include "files/boards/boardfile.h"
#include "files/export/topologywriter.h"
#include "files/filter/suggestions.h"
#include "files/import/fabricfile.h"
#include "files/import/namemap.h"
#include "files/search/hostlist.h"
#include "files/search/nodesearch.h"
#include "fuzz/consumer.h"
#include "fuzz/target.h"
#include "support/paths.h"

namespace ibscope::fuzz {
namespace {

std::string fixtureText(std::string_view name)
{
    return test::readFile(test::sourcePath("tests/fixtures") / name);
}

void showFabricText(std::string_view input)
{
    const auto file = parseFabricText(input);
    if (!file)
        return;
    Consumer consumer;
    consumer.take(file->topology);
    if (file->sweep)
        consumer.take(file->sweep);
    consumer.take(file->readings);
    consumer.take(SourceStatus{.phase = SourceStatus::Phase::Finished});
    consumer.finish();
    for (const TopologyFormat format : {TopologyFormat::Text, TopologyFormat::Json, TopologyFormat::Ibnetdiscover})
        writeTopology(*file->topology, format, [](std::string_view) { return Result<void>(); });
}

void judgeByPlanText(std::string_view input)
{
    static const TopologyPtr topology = parseFabricText(fixtureText("small.topo")).value().topology;
    const auto plan = parseCablingPlan({std::string(input), "plan"});
    if (const auto comparison =
            plan.and_then([](const CablingPlan& read) { return compareWithPlan(read, *topology); })) {
        Verdict verdict;
        judgeByPlan(verdict, *plan, *comparison, *topology);
        require(verdict.plan->asPlanned == verdict.plan->cables || !verdict.findings.empty(),
                "a cable that is not as planned has a finding");
    }
}

void readNames(std::string_view input)
{
    for (const auto& [guid, name] : parseNameMap(input).names)
        require(name == printable(name), "a name is printable");
}

void searchHosts(std::string_view input)
{
    static const TopologyPtr topology = parseFabricText(fixtureText("small.topo")).value().topology;
    constexpr std::size_t most = 100;
    if (const auto names = expandHostPattern(input, most))
        require(names->size() <= most, "a host list keeps to its limit");
    selectNodes(*topology, input);
    searchNodes(*topology, input);
}

void filterPorts(std::string_view text)
{
    static const TopologyPtr topology = parseFabricText(fixtureText("small.topo")).value().topology;
    const auto value = [](PortIndex port, const Measurement&) {
        MetricValue made{.lowerBound = port % 5 == 0};
        if (port % 3 != 0)
            made.setCount(port);
        return made;
    };
    require(completeFilter(text).from <= text.size(), "a completion starts within the text");
    const auto filter = Filter::parse(text);
    if (!filter) {
        require(filter.error().from <= filter.error().to && filter.error().to <= text.size(), "a problem has a place");
        return require(filter.error().message == printable(filter.error().message), "a problem is printable");
    }
    const std::vector<PortIndex> ports = portsToFilter(*filter, *topology);
    const auto matches = filter->match({topology, value}, ports);
    const auto opposite = Filter::parse(fmt::format("not ({})", text));
    const auto others = opposite && !filter->isPlain() ? opposite->match({topology, value}, ports) : failure("");
    if (matches && others) {
        require(matches->unknown == others->unknown &&
                    matches->ports.size() + others->ports.size() + others->unknown.size() == ports.size(),
                "every port meets a filter or its opposite, or is unknown to both");
    }
    narrowedFilter(*filter, "port == 1");
}

void readBoard(std::string_view input)
{
    const auto file = parseBoard(input);
    if (!file)
        return require(file.error().message == printable(file.error().message), "a message is printable");
    require(file->board.name == printable(file->board.name), "a name is printable");
    require(parseBoard(formatBoard(*file)) == *file, "a board reads back as it was written");
}

} // namespace

std::vector<FuzzTarget> textTargets()
{
    return {
        {"topology-files", showFabricText,
         [] {
             return Seeds{fixtureText("small.topo"), fixtureText("grouped.topo"), fixtureText("labelled.topo"),
                          fixtureText("small.ports")};
         }},
        {"link-lists", showFabricText,
         [] {
             return Seeds{fixtureText("small.linkinfo"), fixtureText("small-line.linkinfo"), fixtureText("small.lst"),
                          fixtureText("named.net")};
         }},
        {"plans", judgeByPlanText, [] { return Seeds{fixtureText("small-plan.csv"), fixtureText("small.topo")}; }},
        {"db-csv", showFabricText, [] { return Seeds{fixtureText("small.db_csv")}; }},
        {"name-maps", readNames, [] { return Seeds{fixtureText("small.map")}; }},
        {"filters", filterPorts,
         [] {
             return Seeds{"wait > 10% and tier == leaf",
                          "not (speed < NDR || peer.width != 4x) && uplink",
                          "raw_ber >= 1e-6 or rx_power <= -8 dBm or sent = 1.5 Gb/s bottom 3 by PortXmitData",
                          "peer ~ gpu[001-064] and host !~ \"a\\\"b\" and firmware < 31.2 and serial == unknown",
                          "PortInfo.NeighborMTU ~ 4096 top 2 by errors",
                          "leaf1 port 7 (1/4/1)"};
         }},
        {"boards", readBoard, [] { return Seeds{fixtureText("rack.ibboard")}; }},
        {"host-lists", searchHosts,
         [] {
             return Seeds{"gpu[001-002,7],leaf1", "rack[1-2]n[01-04] admin", "0x0002c90000000100, lid 11", "mlx5_0"};
         }},
    };
}

} // namespace ibscope::fuzz
