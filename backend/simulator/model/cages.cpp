// SPDX-License-Identifier: GPL-3.0-or-later
#include "simulator/model/cages.h"

#include "simulator/model/model.h"

namespace ibscope::sim {
namespace {

constexpr std::uint16_t quantum3Id = 54004;

constexpr std::array<Product, 10> products{{
    {0x1003, 0x1f5, "ConnectX-3", "MT_1100120019", {2, 42, 5000}},
    {0x1013, 0x209, "ConnectX-4", "MT_2180110032", {12, 28, 2006}},
    {0x1017, 0x20d, "ConnectX-5", "MT_0000000010", {16, 35, 3006}},
    {0xcf08, 0x24b, "Switch-IB 2", "MT_2630110032", {15, 2008, 3328}},
    {4123, 0x20f, "ConnectX-6", "MT_0000000223", {20, 39, 1002}, 0x001d00e0},
    {4129, 0x218, "ConnectX-7", "MT_0000001120", {28, 40, 1000}, 0x001d00e0, true},
    {4131, 0x21e, "ConnectX-8", "MT_0000001167", {40, 44, 1036}, 0x001d00e0, true},
    {54000, 0x24d, "Quantum", "MT_0000000063", {27, 2012, 1010}, 0x0d1d01f4, false, 40, 1, 12},
    {54002, 0x257, "Quantum-2", "MT_0000000579", {31, 2012, 1024}, 0x0d1d01f6, true, 32, 2, 14},
    {quantum3Id, 0x25b, "Quantum-3", "MT_0000001019", {35, 2014, 2152}, 0x0d1d01f6, true, 72, 2, 10},
}};

/// How a switch numbers its ports. Positions run along the front panel in steps of the narrowest port.
class PanelLayout {
public:
    PanelLayout(const Product& product, const Node& node)
        : m_wholePorts(product.cages * unsigned{product.portsPerCage}),
          m_positionsPerPort(product.deviceId == quantum3Id ? 1 : 2),
          m_splitReady(m_positionsPerPort == 2 && node.portCount() > m_wholePorts + 1)
    {
    }

    bool splitReady() const { return m_splitReady; }
    unsigned positions() const { return m_wholePorts * m_positionsPerPort; }
    unsigned positionOf(unsigned number) const { return (number - 1) * step(); }
    unsigned wholePortAt(unsigned position) const { return position / m_positionsPerPort; }
    unsigned numbersPerWholePort() const { return m_splitReady ? 2 : 1; }

    /// Any shuffle will do that a reader cannot guess.
    unsigned localPortOf(unsigned number) const
    {
        return ((positionOf(number) ^ 4U) + positions() / 2) % positions() + 1;
    }

    /// 0 if there is none.
    unsigned numberOf(unsigned localPort) const
    {
        if (localPort == 0 || localPort > positions())
            return 0;
        const unsigned position = ((localPort - 1 + positions() / 2) % positions()) ^ 4U;
        return position % step() == 0 ? position / step() + 1 : 0;
    }

private:
    unsigned step() const { return m_splitReady ? 1 : m_positionsPerPort; }

    unsigned m_wholePorts;
    unsigned m_positionsPerPort;
    bool m_splitReady;
};

bool leadsToAggregationNode(const Model& model, PortIndex port)
{
    const PortIndex peer = model.ports[port].cable;
    return peer != noPort && model.topology.nodeOf(peer).isAggregationNode();
}

/// `odd` is the first of the two numbers that a whole port has in a split-ready switch.
bool isSplitAt(const Model& model, const Node& node, unsigned odd)
{
    return model.topology.port(node.ports[odd]).enabledRate.lanes == 2 ||
           (odd < node.portCount() && model.ports[node.ports[odd + 1]].cable != noPort);
}

} // namespace

const Product* productOf(const Node& node)
{
    const auto* found = std::ranges::find(products, node.deviceId, &Product::deviceId);
    return found != products.end() && node.vendorId == mellanoxVendorId ? found : nullptr;
}

std::optional<PortPlace> placeOf(const Model& model, PortIndex port)
{
    const Node& node = model.topology.nodeOf(port);
    const unsigned number = model.topology.port(port).number;
    if (number == 0 || node.isAggregationNode() || leadsToAggregationNode(model, port))
        return std::nullopt;
    const Product* product = productOf(node);
    if (product == nullptr || product->cages == 0)
        return PortPlace{};

    const PanelLayout layout(*product, node);
    const unsigned position = layout.positionOf(number);
    const bool second = layout.splitReady() && number % 2 == 0;
    const bool split = layout.splitReady() && isSplitAt(model, node, second ? number - 1 : number);
    if (position >= layout.positions() || (second && !split))
        return std::nullopt;
    const unsigned cageIndex = layout.wholePortAt(position) / product->portsPerCage;
    const unsigned inCage = layout.wholePortAt(position) % product->portsPerCage;
    // No rule is published for Quantum-3, so its cages here follow none that a reader might assume.
    const unsigned cage = product->deviceId == quantum3Id ? (cageIndex ^ 2U) + 1 : cageIndex + 1;
    return PortPlace{.localPort = static_cast<std::uint16_t>(layout.localPortOf(number)),
                     .cage = static_cast<std::uint8_t>(cage),
                     .portInCage = static_cast<std::uint8_t>(inCage + 1),
                     .half = split ? std::optional<std::uint8_t>(second ? 1 : 0) : std::nullopt,
                     .module = static_cast<std::uint8_t>(cageIndex ^ 1U),
                     .firstLane = static_cast<std::uint8_t>(4 * inCage + (second ? 2 : 0)),
                     .lanes = static_cast<std::uint8_t>(split ? 2 : 4)};
}

std::vector<PortIndex> portsInCage(const Model& model, PortIndex port)
{
    const Node& node = model.topology.nodeOf(port);
    const Product* product = productOf(node);
    if (product == nullptr || product->cages == 0 || !placeOf(model, port))
        return {port};
    const unsigned numbers = PanelLayout(*product, node).numbersPerWholePort() * product->portsPerCage;
    const unsigned first = (model.topology.port(port).number - 1U) / numbers * numbers + 1;
    std::vector<PortIndex> ports;
    for (unsigned number = first; number < first + numbers && number <= node.portCount(); ++number) {
        if (placeOf(model, node.ports[number]))
            ports.push_back(node.ports[number]);
    }
    return ports;
}

PortIndex findLocalPort(const Model& model, PortIndex endport, unsigned localPort)
{
    const Node& node = model.topology.nodeOf(endport);
    if (!node.isSwitch())
        return localPort == 1 ? endport : noPort;
    const unsigned number = PanelLayout(*productOf(node), node).numberOf(localPort);
    return number != 0 && number <= node.portCount() && placeOf(model, node.ports[number]) ? node.ports[number]
                                                                                           : noPort;
}

PortIndex findModule(const Model& model, PortIndex endport, unsigned module)
{
    const Node& node = model.topology.nodeOf(endport);
    if (!node.isSwitch())
        return module == 0 ? endport : noPort;
    const Product& product = *productOf(node);
    const unsigned number = (module ^ 1U) * product.portsPerCage * PanelLayout(product, node).numbersPerWholePort() + 1;
    return number <= node.portCount() && placeOf(model, node.ports[number]) ? node.ports[number] : noPort;
}

} // namespace ibscope::sim
