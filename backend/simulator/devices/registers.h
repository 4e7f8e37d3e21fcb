// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "simulator/devices/exchange.h"
#include "simulator/model/model.h"

/// NVIDIA's access registers. They are laid out here apart from the catalog, so that each checks the other.
namespace ibscope::sim {

/// A register's bytes, by the offset of a 32-bit word and the bits in it.
class RegisterWords {
public:
    explicit RegisterWords(std::span<std::uint8_t> bytes) : m_bytes(bytes) {}

    std::span<std::uint8_t> bytes() const { return m_bytes; }
    /// The part that starts at `offset`, emptied.
    RegisterWords page(std::size_t offset) const;

    std::uint32_t get(std::size_t offset, unsigned high = 31, unsigned low = 0) const;
    void put(std::size_t offset, unsigned high, unsigned low, std::uint64_t value) const;
    void put(std::size_t offset, std::uint64_t value) const { put(offset, 31, 0, value); }
    /// Rounded, and in two's complement if it is negative.
    void putShort(std::size_t offset, double value) const;
    void putCount(std::size_t offset, double count) const;
    void putText(std::size_t offset, std::size_t size, std::string_view text, char padding = 0) const;

private:
    std::span<std::uint8_t> m_bytes;
};

/// One query, whose words are turned into the answer.
struct RegisterQuery {
    Model& model;
    Exchange& exchange;
    const Product& product;
    const SetVendorBehaviour& behaviour;
    RegisterWords words;

    NodeIndex node() const { return model.topology.port(exchange.endport).node; }
};

Status serveVendor(Model& model, Exchange& exchange);

/// Each gives nothing for a register that is not of its kind.
std::optional<Status> readPortRegister(const RegisterQuery& query, std::uint16_t id);
std::optional<Status> readNodeRegister(const RegisterQuery& query, std::uint16_t id);

/// The first 0x80 bytes of MGIR, which GeneralInfo has too.
void writeGeneralInfo(const RegisterQuery& query);
/// Page 3 of PDDR.
void writeModulePage(const ModuleState& module, bool microwatts, RegisterWords page);
Status readModuleMemory(const RegisterQuery& query);
Status readCongestionAlgorithm(const RegisterQuery& query);

} // namespace ibscope::sim
