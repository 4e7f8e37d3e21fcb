// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "mad/wire.h"
#include "simulator/simulatedfabric.h"

#include <gtest/gtest.h>

namespace ibscope::test {

using namespace std::chrono_literals;

struct ProbeReply {
    std::vector<std::uint8_t> bytes;
    Duration took{0};
    bool timedOut = false;

    int status() const { return timedOut ? -1 : statusOf(bytes).bits; }

    /// At an offset into the attribute.
    template <typename Unsigned = std::uint8_t>
    std::uint64_t at(std::size_t offset) const
    {
        return readBigEndian<Unsigned>(bytes, 64 + offset);
    }
};

/// Two leaves with four hosts each under two spines, and one raw MAD at a time. The offsets in these tests are the
/// specification's and not the catalog's, which the simulator shares with the product.
class ProbeTest : public testing::Test {
protected:
    MadBytes encode(const MadRequest& request, std::uint64_t key = 0)
    {
        return encodeRequest(request, ++m_lastId, key);
    }

    ProbeReply ask(const MadRequest& request, std::uint64_t key = 0)
    {
        return exchange(request.address, encode(request, key));
    }

    ProbeReply exchange(const Address& address, const MadBytes& mad)
    {
        const Time start = transport->now();
        EXPECT_TRUE(transport->send(address, mad, 500ms));
        const Packet packet = transport->receive(Time::max()).value().value();
        return {{packet.bytes.begin(), packet.bytes.end()}, packet.time - start, packet.timedOut};
    }

    static MadRequest smp(std::vector<std::uint8_t> route, std::uint16_t attributeId, std::uint32_t modifier = 0)
    {
        return {.madClass = MadClass::SubnetDirected,
                .attributeId = attributeId,
                .modifier = modifier,
                .address = {.lid = permissiveLid, .queuePair = 0},
                .route = std::move(route)};
    }

    MadRequest pma(PortId port, std::uint16_t attributeId) const
    {
        return {.attributeId = attributeId, .address = {.lid = fabric.lidOf(port)}, .portSelect = port.number};
    }

    MadRequest cc(PortId port, std::uint16_t attributeId, std::uint32_t modifier = 0) const
    {
        return {.madClass = MadClass::Congestion,
                .attributeId = attributeId,
                .modifier = modifier,
                .address = {.lid = fabric.lidOf(port)}};
    }

    static MadRequest asSet(MadRequest request, std::vector<std::uint8_t> data)
    {
        request.method = MadMethod::Set;
        request.data = std::move(data);
        return request;
    }

    PortId host(unsigned number) const { return fabric.port(fmt::format("node{:04}", number)); }
    void equip(PortId port, sim::Device device) { fabric.apply(sim::SetProfile{port.node, sim::profileOf(device)}); }

    SimulatedFabric fabric{sim::FatTree{.leaves = 2, .spines = 2, .hostsPerLeaf = 4}};
    std::unique_ptr<Transport> transport = fabric.attach();
    const PortId leafPort = fabric.port("leaf01", 2);

private:
    std::uint32_t m_lastId = 0;
};

} // namespace ibscope::test
