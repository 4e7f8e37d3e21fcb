// SPDX-License-Identifier: GPL-3.0-or-later
#include "fabric/discovery/subnetattributes.h"

#include <gtest/gtest.h>

namespace ibscope::discovery {
namespace {

/// PortInfo bytes, by offset, of an adapter port that is Active at 4x QDR.
class PortInfoBytes : public testing::Test {
protected:
    PortInfoBytes()
    {
        m_topology.addNode(1, NodeType::Adapter, 1);
        bytes[31] = 0x02;
        bytes[32] = 0x74;
        bytes[33] = 0x52;
        bytes[35] = 0x47;
    }

    std::optional<PortInfo> decode() const { return decodePortInfo(bytes, m_topology, 0); }
    std::string rate() const { return rateName(decode().value().rate); }

    std::array<std::uint8_t, 64> bytes{};

private:
    Topology m_topology;
};

TEST_F(PortInfoBytes, NewerSpeedFieldsCountOnlyWhereAnnounced)
{
    bytes[62] = 0x47;
    bytes[56] = 0x20;
    bytes[60] = 0x08;
    EXPECT_EQ(rate(), "4xQDR");
    bytes[22] = 0x40;
    EXPECT_EQ(rate(), "4xHDR") << "CapabilityMask2 is valid only with bit 15";
    bytes[22] = 0xc0;
    EXPECT_EQ(rate(), "4xXDR");
}

TEST_F(PortInfoBytes, UnknownCodesStayUnknown)
{
    bytes[22] = 0x40;
    bytes[62] = 0x30;
    EXPECT_EQ(rate(), "4x?");
    bytes[62] = 0x20;
    bytes[31] = 0x20;
    EXPECT_EQ(rate(), "?xEDR");
    bytes[31] = 0x10;
    EXPECT_EQ(rate(), "2xEDR");
}

TEST_F(PortInfoBytes, ADownPortHasNoRateAndARecoveringOneIsUp)
{
    bytes[33] = 0x62;
    EXPECT_TRUE(decode()->up());
    bytes[32] = 0x71;
    bytes[33] = 0x22;
    EXPECT_EQ(rate(), "");
}

TEST_F(PortInfoBytes, ImpossibleValuesAreRefused)
{
    bytes[16] = bytes[17] = 0xff;
    EXPECT_EQ(decode()->lid, 0);
    bytes[32] = 0x79;
    EXPECT_FALSE(decode());
    bytes = {};
    EXPECT_FALSE(decode());
    EXPECT_FALSE(decodeNodeInfo(bytes));
}

TEST(DescriptionBytes, NeedNoTerminator)
{
    std::array<std::uint8_t, 70> bytes{};
    bytes.fill('a');
    EXPECT_EQ(decodeDescription(bytes), std::string(64, 'a'));
}

} // namespace
} // namespace ibscope::discovery
