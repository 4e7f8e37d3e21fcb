// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/cabling/plancomparison.h"
#include "files/export/topologywriter.h"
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
        {"host-lists", searchHosts,
         [] {
             return Seeds{"gpu[001-002,7],leaf1", "rack[1-2]n[01-04] admin", "0x0002c90000000100, lid 11", "mlx5_0"};
         }},
    };
}

} // namespace ibscope::fuzz
