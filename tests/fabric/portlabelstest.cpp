// SPDX-License-Identifier: GPL-3.0-or-later
#include "fabric/nodenames.h"

#include <gtest/gtest.h>

namespace ibscope {
namespace {

constexpr std::uint16_t quantumId = 54000;
constexpr std::uint16_t quantum2Id = 54002;

Topology loneSwitch(std::uint16_t deviceId, std::uint8_t ports)
{
    Topology topology;
    Node& node = topology.node(topology.addNode(0x10, NodeType::Switch, ports));
    node.deviceId = deviceId;
    node.name = "leaf";
    return topology;
}

TEST(PortLabels, FollowTheRuleOfFixedSwitches)
{
    EXPECT_EQ(labelOf(loneSwitch(quantumId, 41), 3), "1/3");
    EXPECT_EQ(labelOf(loneSwitch(quantumId, 40), 40), "1/40");
    EXPECT_EQ(labelOf(loneSwitch(quantumId, 81), 6), "1/3/2");
    EXPECT_EQ(labelOf(loneSwitch(quantum2Id, 65), 34), "1/17/2");
    EXPECT_EQ(labelOf(loneSwitch(quantum2Id, 129), 68), "1/17/2/2");
    EXPECT_EQ(describePort(loneSwitch(quantum2Id, 65), 27), "leaf port 27 (1/14/1)");
}

TEST(PortLabels, AnOddPortOfASplitReadySwitchIsAHalfOnlyIfItIsSplit)
{
    Topology topology = loneSwitch(quantum2Id, 129);
    topology.port(67).enabledRate.lanes = 4;
    EXPECT_EQ(labelOf(topology, 67), "1/17/2");
    topology.port(67).enabledRate.lanes = 2;
    EXPECT_EQ(labelOf(topology, 67), "1/17/2/1");
    topology.port(66).physicalState = PhysicalState::LinkUp;
    EXPECT_EQ(labelOf(topology, 65), "1/17/1/1");
}

TEST(PortLabels, AreLeftOutWhereNoRuleIsCertain)
{
    EXPECT_EQ(labelOf(loneSwitch(quantum2Id, 65), 0), "");
    EXPECT_EQ(labelOf(loneSwitch(quantum2Id, 65), 65), "");
    EXPECT_EQ(labelOf(loneSwitch(quantum2Id, 36), 1), "");
    EXPECT_EQ(labelOf(loneSwitch(54004, 145), 1), "");
    EXPECT_EQ(describePort(loneSwitch(0, 1), 1), "leaf port 1");

    Topology director = loneSwitch(quantumId, 41);
    director.node(0).description = "MF0;core:MCS8500/L11/U1";
    EXPECT_EQ(labelOf(director, 3), "");
    director.node(0).description = "renamed";
    director.node(0).systemImageGuid = 0x99;
    EXPECT_EQ(labelOf(director, 3), "");
}

TEST(PortLabels, WhatTheSwitchSaysComesBeforeTheRule)
{
    Topology topology = loneSwitch(quantumId, 41);
    topology.port(3).label = "1/9";
    topology.port(4).label = "4";
    EXPECT_EQ(wordsOf(namePort(topology, 3)), "leaf port 3 (1/9)");
    EXPECT_EQ(wordsOf(namePort(topology, 4)), "leaf port 4");
}

} // namespace
} // namespace ibscope
