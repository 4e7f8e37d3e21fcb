// SPDX-License-Identifier: GPL-3.0-or-later
#include "parity.h"
#include "simulator/socket/socketserver.h"

#include <gmock/gmock.h>

#include <atomic>
#include <thread>

namespace ibscope::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

/// A fabric with an M_Key and a CC_Key on every node, served from this process.
class ProtectedFabric : public SocketFabric, public testing::Test {
protected:
    void SetUp() override
    {
        m_fabric.apply(sim::Protect{.managementKey = 0x5ec2e7a, .congestionKey = 0x5ec2e7b});
        m_server = std::jthread([this](const std::stop_token& stop) {
            EXPECT_TRUE(serveOnSocket(m_fabric, {.name = socketName(),
                                                 .timeout = std::chrono::milliseconds(10),
                                                 .ready = [this] { m_ready = true; },
                                                 .shouldStop = [&] { return stop.stop_requested(); }}));
        });
        ASSERT_TRUE(waitUntil([this] { return m_ready.load(); }));
        if (onTestKernel())
            plugInAdapter();
    }

    SimulatedFabric m_fabric{sim::FatTree{.switches = sim::Device::CompleteSwitch}, {.fast = false}};
    std::atomic<bool> m_ready = false;
    std::jthread m_server;
};

TEST_F(ProtectedFabric, KeyFilesOpenItLocallyAndThroughAnAgentAndAreNeverPrinted)
{
    const Topology topology = m_fabric.topology();
    const Port& leaf = topology.port(topology.findPort(m_fabric.port("leaf01", 0)).value());
    const Arguments keyInfo{"ccquery", "CK", std::to_string(leaf.lid)};
    const Arguments directed{"topology", "--discovery=directed"};
    EXPECT_THAT(runCli(directed).err, HasSubstr("M_Key"));
    EXPECT_THAT(runCli(keyInfo).err, HasSubstr("CC_Key"));

    const Arguments keys{"--m-key-file", folder().write("m", "0x5ec2e7a\n"), "--cc-key-file",
                         folder().write("cc", formatGuid(leaf.guid) + " 0x5ec2e7b\n")};
    for (const Arguments& source : {keys, joined(keys, {"--agent-command", programPath("ibscope-agent")})}) {
        m_fabric.resetStatistics();
        EXPECT_THAT(runCli(joined(directed, source)).out, HasSubstr("Switches: 4, adapters: 4"));
        const Finished hidden = runCli(joined(keyInfo, source));
        EXPECT_EQ(hidden.status, 0);
        EXPECT_THAT(hidden.out + hidden.err, Not(HasSubstr("5ec2e7")));
        EXPECT_THAT(runCli(joined(joined(keyInfo, source), {"--show-keys"})).out, HasSubstr("5ec2e7b"));
        EXPECT_EQ(m_fabric.statistics().keyViolations, 0U);

        const Finished exported =
            runCli(joined(words("counters --group CongestionKeyInfo --nodes leaf01 --format csv"), source));
        EXPECT_THAT(exported.out, AllOf(HasSubstr(",leaf01,,,,0,1,"), Not(HasSubstr("5ec2e7")),
                                        Not(HasSubstr(std::to_string(0x5ec2e7b)))));
    }
}

} // namespace
} // namespace ibscope::test
