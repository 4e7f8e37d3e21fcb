// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "simulator/vendorchanges.h"

#include <map>

namespace ibscope::sim {

class Model;

constexpr std::size_t mostModuleLanes = 8;

/// High alarm, low alarm, high warning and low warning, as a module's memory orders them.
using ModuleLimits = std::array<double, 4>;

/// What is kept for each port. All else about a healthy module is worked out from it when it is read.
struct ModuleSlot {
    /// The ends of a cable that cannot be taken apart share it.
    std::uint32_t serial = 0;
    ModuleKind kind = ModuleKind::None;
    bool pulled = false;
};

/// A module as it is at one moment. Copper measures nothing.
struct ModuleState {
    ModuleKind kind = ModuleKind::None;
    /// OSFP with CMIS, or else QSFP with SFF-8636.
    bool osfp = false;
    std::size_t lanes = 4;
    std::string vendor;
    std::string partNumber;
    std::string serial;
    double metres = 0;
    double celsius = 0;
    double volts = 0;
    /// Minus infinity for a lane in the dark.
    std::array<double, mostModuleLanes> receivedDbm{};
    std::array<double, mostModuleLanes> sentDbm{};
    std::array<double, mostModuleLanes> biasMilliamperes{};

    bool isOptical() const { return kind == ModuleKind::ActiveOptical || kind == ModuleKind::Transceiver; }

    static constexpr ModuleLimits celsiusLimits{80, -5, 75, 1};
    static constexpr ModuleLimits voltLimits{3.63, 2.97, 3.465, 3.135};
    static constexpr ModuleLimits receivedLimits{5.6, -8.4, 4.4, -6.4};
    static constexpr ModuleLimits sentLimits{4.6, -5.6, 3.6, -3.6};
    static constexpr ModuleLimits biasLimits{13, 3, 11, 4};
};

/// The modules in the fabric's cages. Any port of a cage stands for it.
class Modules {
public:
    explicit Modules(Model& model) : m_model(model) {}

    /// Gives every cabled port its module.
    void fitAll();

    ModuleState read(PortIndex port) const;
    ModuleKind kindAt(PortIndex port) const;
    double receivedDbm(PortIndex port, std::uint8_t lane) const;

    void set(PortIndex port, const SetModule& change);
    void setLight(PortIndex port, const SetLight& change);
    void setTemperature(PortIndex port, std::optional<double> celsius);
    /// Both ends get new serials and lose their faults.
    void renew(PortIndex port);

private:
    struct Alterations {
        SetModule identity;
        std::optional<double> celsius;
    };

    ModuleSlot firstSlot(PortIndex port) const;
    ModuleSlot slotOf(PortIndex port) const;
    PortIndex holderOf(PortIndex port) const;
    const SetLight* findLight(PortIndex port, std::uint8_t lane) const;
    double usualDbm(PortIndex port, std::uint8_t lane, bool received) const;

    Model& m_model;
    /// By the first port of the cage.
    std::map<PortIndex, Alterations> m_alterations;
    std::map<std::pair<PortIndex, std::uint8_t>, SetLight> m_lights;
    std::uint32_t m_nextSerial = 90'000'000;
};

} // namespace ibscope::sim
