// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "fabric/facts.h"
#include "polling/registers/registerreplies.h"

#include <map>

namespace ibscope {

/// What seldom changes about a port, and so is not read each time.
struct PortRegisterNotes {
    struct Lanes {
        std::uint8_t count = 0;
        std::uint8_t module = 0;
        std::uint8_t slot = 0;
        /// The module's lane for each of the port's.
        std::array<std::uint8_t, portLaneCount> sending{};
        std::array<std::uint8_t, portLaneCount> receiving{};
    };
    struct Histogram {
        std::uint8_t type = 0;
        std::uint8_t bins = 0;
        std::array<std::uint8_t, fecBinCount> mostErrors{};
    };

    /// The number by which registers know the port; 0 if none does.
    std::uint8_t localPort = 0;
    std::optional<Lanes> lanes;
    std::optional<Histogram> histogram;
    /// A hash of the identity of the module that `warnings` belong to.
    std::size_t module = 0;
    /// Upper and lower for each monitor, in the module's own units; both 0 where it gives none.
    std::array<std::array<std::uint16_t, 2>, 5> warnings{};
    std::uint8_t warningTriesLeft = 0;
    Time bitErrorsAt = Time::max();
    /// A bit for each AttributeId that the port has refused.
    std::uint64_t refused = 0;
    Time refusedUntil = Time::min();
};

/// The same for a node, until it restarts.
struct DeviceRegisterNotes {
    std::optional<bool> hasRegisters;
    std::optional<Time> started;
    std::vector<Register> lacking;
    /// Model, part number and serial.
    std::optional<std::array<std::string, 3>> identity;
    /// Whether it gives light in µW when asked to, and not in whole dBm.
    std::optional<bool> givesMicrowatts;
    unsigned localPortsScanned = 0;
    /// By port number, until they are put into the topology.
    std::vector<std::pair<std::uint8_t, std::string>> newLabels;
    /// By port number.
    std::vector<PortRegisterNotes> ports;

    PortRegisterNotes& port(std::uint8_t number);
};

/// The names of the parameters of each congestion algorithm, by its number, its name and their count.
using ParameterNames = std::map<std::tuple<std::uint32_t, std::string, std::uint32_t>, std::string>;

/// One run of a reading: see RegisterReplies. Notes may be taken only of replies that are not missing.
struct RegisterRead {
    const Node& node;
    std::uint8_t portNumber;
    RegisterReplies& replies;
    DeviceRegisterNotes& device;
    ParameterNames& parameterNames;
    /// It names its port and attribute, and starts as no reply.
    Reading reading;
    Facts facts;

    PortRegisterNotes& port() const { return device.port(portNumber); }

    /// Asks for a register of this port. `first` and `second` are the other bits of its first two words.
    const RegisterReply& ofPort(Register id, std::uint32_t first = 0, std::uint32_t second = 0,
                                std::uint16_t block = 0) const;

    /// Gives the reading the state and time of `reply`, and the fields that have their place in it. True if valid.
    bool take(const RegisterReply& reply);

    /// Turns the reading into no reply. True if `reply` is missing.
    bool failsWithout(const RegisterReply& reply);

    /// The field `offset` after the one of this name. Without a value it is unsupported.
    void set(std::string_view name, std::optional<std::uint64_t> value, std::size_t offset = 0);

    void addFact(const char* name, std::string text);
};

/// Reads any attribute of NVIDIA's class, after what has to be known first.
void readRegisters(RegisterRead& read);

/// Asks for GeneralInfo, and notes whether the device has registers and whether it has restarted.
const RegisterReply& learnOfDevice(RegisterRead& read);

void readGeneralInfo(RegisterRead& read);
void readChipSensor(RegisterRead& read);
void readFans(RegisterRead& read);
void readCongestionAlgorithm(RegisterRead& read);
void readModule(RegisterRead& read);

} // namespace ibscope
