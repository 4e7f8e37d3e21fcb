// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "analysis/findings.h"
#include "files/import/fabricfile.h"
#include "support/paths.h"

#include <gmock/gmock.h>

namespace ibscope::test {

/// From one look at the links, as for a file.
inline Findings cablingFindings(Topology topology, std::string_view kind, Severity least = Severity::Warning)
{
    applyNames(topology, {});
    Analyzer analyzer;
    analyzer.observe(std::make_shared<const Topology>(std::move(topology)));
    analyzer.observe(SourceStatus{.phase = SourceStatus::Phase::Finished, .origin = {}, .problem = {}});
    Findings findings = analyzer.findings(100'000);
    std::erase_if(findings, [&](const Finding& finding) { return finding.kind != kind || finding.severity < least; });
    return findings;
}

inline void removeCable(Topology& topology, PortIndex port)
{
    for (const PortIndex end : {port, topology.port(port).peer}) {
        topology.port(end).physicalState = PhysicalState::Polling;
        topology.port(end).state = PortState::Down;
    }
    topology.disconnect(port);
}

class RealCabling : public testing::Test {
protected:
    void SetUp() override
    {
        if (!std::filesystem::exists(samplePath("topologies")))
            GTEST_SKIP() << "no public samples";
    }

    static Topology sample(const char* name)
    {
        return *readFabricFile(samplePath("topologies") / name).value().topology;
    }
};

} // namespace ibscope::test
