// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "base/phrase.h"
#include "catalog/catalog.h"

/// What the values in NVIDIA's registers mean.
namespace ibscope {

/// An InfiniBand port of these devices has at most four lanes.
constexpr unsigned portLaneCount = 4;
/// RS(544,514) corrects up to 15 symbols of a codeword.
constexpr unsigned fecBinCount = 16;
constexpr unsigned fanCount = 16;
constexpr unsigned algorithmSlotCount = 16;
constexpr unsigned algorithmParameterCount = 32;

/// What a lane without any light reads as.
constexpr double darkDbm = -40;

enum class Register : std::uint16_t {
    Pmlp = 0x5002,
    Ppcnt = 0x5008,
    Plib = 0x500a,
    Pddr = 0x5031,
    Pphcr = 0x503e,
    Pllp = 0x504a,
    Ppcc = 0x506e,
    Mfcr = 0x9001,
    Mfsm = 0x9003,
    Fore = 0x9007,
    Mtmp = 0x900a,
    Mcia = 0x9014,
    Msgi = 0x9021,
};

constexpr std::uint32_t nvidiaVendorId = 0x0002c9;

/// The two attributes of class 0x0A that are ever asked for.
constexpr std::uint16_t generalInfoWireId = 0x0017;
constexpr std::uint16_t registerAccessWireId = 0x0051;
/// Where a register starts in the MAD.
constexpr std::uint8_t registerOffset = 36;

/// The values of the field ModuleType.
enum class ModuleType : std::uint8_t { Unknown, ActiveCable, Transceiver, Copper, Unplugged };

/// The values of the field LinkDownSide.
enum class LinkDownSide : std::uint8_t { Unknown, Local, Remote };

/// What the reasons for a link going down come to.
enum class LinkDownCause : std::uint8_t {
    Never,
    Unknown,
    Signal,     ///< Bit errors, or a lost lock
    Protocol,   ///< A watchdog or a threshold of the link layer
    Command,    ///< Someone took this end down
    Unplugged,  ///< The cable was pulled
    Module,     ///< It is unreadable, too hot or draws too much
    Peer,       ///< The other end reported a fault, retrained or overheated
    PeerCommand ///< The other end was reset, disabled or put to sleep
};

/// These take the value of LocalReason, RemoteReason or LinkDownReason.
LinkDownCause linkDownCauseOf(std::uint64_t reason);
Phrase describeLinkDownReason(std::uint64_t reason);

/// For the value of DiagnosisCode. The device's own sentence is the fact `diagnosis`.
Phrase describeDiagnosis(std::uint64_t code);

/// English, for the fact `type`: "OSFP transceiver". Show it as it is. The arguments are the fields ModuleType and
/// ModuleForm.
std::string moduleTypeName(std::uint64_t type, std::uint64_t form);

/// Whether a module of this ModuleForm has its memory laid out by CMIS, and not by SFF-8636.
constexpr bool isCmis(std::uint64_t form)
{
    return (form >= 5 && form <= 8) || form == 10;
}

/// The value of DeviceRawBer and its like as a number: 0 if there were no errors, and absent if the device gives none.
std::optional<double> reportedBer(std::uint64_t value);

/// The values of PortInfo's fields as bytes and as a count of data VLs. 0 for a code that means nothing.
unsigned mtuBytes(std::uint64_t code);
unsigned dataVlCount(std::uint64_t code);

/// The words for a code in a register or an SMP, if it has any.
std::optional<Phrase> describeRegisterValue(const Field& field, std::uint64_t value);

} // namespace ibscope
