// SPDX-License-Identifier: GPL-3.0-or-later
#include "simulator/devices/registers.h"

namespace ibscope::sim {
namespace {

enum VendorAttribute : std::uint16_t {
    VendorClassPortInfo = 0x01,
    GeneralInfo = 0x17,
    ConfigSpace = 0x50,
    AccessRegister = 0x51,
};

constexpr std::size_t vendorDataAt = 32;
constexpr std::size_t registerBlockAt = 36;
constexpr std::size_t registerBlockSize = 220;

Status serveRegister(RegisterQuery query)
{
    Exchange& exchange = query.exchange;
    const auto id = static_cast<std::uint16_t>(exchange.modifier());
    if (std::ranges::count(query.behaviour.silentRegisters, id) > 0)
        return Status::Dropped;
    if (!query.product.hasRegisters() || !query.behaviour.announcesRegisters || exchange.isSet())
        return Status::Unsupported;
    if (std::ranges::count(query.behaviour.refusedRegisters, id) > 0)
        return Status::NoSuchRegister;

    std::array<std::uint8_t, 2 * registerBlockSize> bytes{};
    const std::size_t block = readBigEndian<std::uint16_t>(exchange.mad, vendorDataAt);
    if ((block + 1) * registerBlockSize > bytes.size())
        return Status::BadField;
    std::ranges::copy(exchange.data(registerBlockAt), bytes.begin());
    query.words = RegisterWords(bytes);
    std::optional<Status> status = readPortRegister(query, id);
    if (!status)
        status = readNodeRegister(query, id);
    if (status == Status::Done)
        std::ranges::copy(std::span(bytes).subspan(block * registerBlockSize, registerBlockSize),
                          exchange.data(registerBlockAt).begin());
    return status.value_or(Status::NoSuchRegister);
}

/// As much as mstflint needs to tell the device and to find that it takes registers: the hardware id, and a mailbox
/// that answers its one question. A reader that changes nothing has no business here.
Status serveConfigSpace(const RegisterQuery& query)
{
    constexpr std::uint32_t hardwareIdAt = 0xf0014;
    constexpr std::uint32_t mailboxAt = 0x4000;
    constexpr std::uint32_t mailboxControlAt = mailboxAt + 0x3fc;
    const std::uint16_t hardwareId = query.product.hardwareId;
    const std::uint32_t pointerAt = query.product.cages == 0 ? 0 : hardwareId == 0x25b ? 0x200000 : 0x100000;
    const std::uint32_t semaphoreAt = hardwareId == 0x24d   ? 0xa68f8
                                      : hardwareId == 0x257 ? 0xa52f8
                                      : hardwareId == 0x25b ? 0x1550f8
                                                            : 0xe5660;
    const std::uint32_t modifier = query.exchange.modifier();
    const std::uint32_t first = (modifier >> 24) << 16 | (modifier & 0xffff);
    const std::size_t count = std::min<std::size_t>(modifier >> 16 & 0x3f, query.words.bytes().size() / 4);
    query.exchange.harmful = true;
    std::map<std::uint32_t, std::uint32_t>& memory = query.model.alteredNodes[query.node()].configSpace;
    for (std::uint32_t offset = 0; offset < 4 * count; offset += 4) {
        const std::uint32_t address = first + offset;
        if (query.exchange.isSet()) {
            memory[address] = query.words.get(offset);
            if (address == mailboxControlAt && (memory[address] & 1) != 0) {
                memory[address] &= ~1U;
                memory[mailboxAt] = 0x20000000;
            }
        } else {
            query.words.put(offset, address == hardwareIdAt ? hardwareId
                                    : address == pointerAt  ? 1U << 24 | mailboxAt
                                                            : memory[address]);
            if (address == semaphoreAt)
                memory[address] = 1;
        }
    }
    return Status::Done;
}

} // namespace

RegisterWords RegisterWords::page(std::size_t offset) const
{
    clearBytes(m_bytes.subspan(offset));
    return RegisterWords(m_bytes.subspan(offset));
}

std::uint32_t RegisterWords::get(std::size_t offset, unsigned high, unsigned low) const
{
    return static_cast<std::uint32_t>(readBigEndian<std::uint32_t>(m_bytes, offset) >> low & allOnes(high - low + 1));
}

void RegisterWords::put(std::size_t offset, unsigned high, unsigned low, std::uint64_t value) const
{
    const std::uint64_t mask = allOnes(high - low + 1) << low;
    writeBigEndian(m_bytes, offset, static_cast<std::uint32_t>((get(offset) & ~mask) | (value << low & mask)));
}

void RegisterWords::putShort(std::size_t offset, double value) const
{
    writeBigEndian(m_bytes, offset, static_cast<std::uint16_t>(std::lround(std::clamp(value, -32768.0, 65535.0))));
}

void RegisterWords::putCount(std::size_t offset, double count) const
{
    writeBigEndian(m_bytes, offset, static_cast<std::uint64_t>(std::fmod(count, 0x1p64)));
}

void RegisterWords::putText(std::size_t offset, std::size_t size, std::string_view text, char padding) const
{
    for (std::size_t i = 0; i < size; ++i)
        m_bytes[offset + i] = static_cast<std::uint8_t>(i < text.size() ? text[i] : padding);
}

Status serveVendor(Model& model, Exchange& exchange)
{
    constexpr std::size_t capabilitiesAt = 0x80;
    const SimulatedNode& node = model.nodeOf(exchange.endport);
    const SetVendorBehaviour& behaviour = *node.vendorBehaviour;
    const Product* product = productOf(model.topology.nodeOf(exchange.endport));
    if (behaviour.silent)
        return Status::Dropped;
    if (product == nullptr || behaviour.refuses)
        return Status::BadVersion;
    if (node.protection.vendorKey != 0 && exchange.key() != node.protection.vendorKey)
        return Status::WrongKey;

    const RegisterQuery query{model, exchange, *product, behaviour, RegisterWords(exchange.data(vendorDataAt))};
    if (exchange.attributeId() == AccessRegister)
        return serveRegister(query);
    if (exchange.attributeId() == ConfigSpace && product->hasRegisters())
        return serveConfigSpace(query);
    if (exchange.isSet() || (exchange.attributeId() != GeneralInfo && exchange.attributeId() != VendorClassPortInfo))
        return Status::Unsupported;
    query.words.page(0);
    if (exchange.attributeId() == GeneralInfo) {
        writeGeneralInfo(query);
        query.words.put(capabilitiesAt,
                        product->capabilities & ~(behaviour.announcesRegisters ? 0 : Product::registersCapability));
    }
    return Status::Done;
}

} // namespace ibscope::sim
