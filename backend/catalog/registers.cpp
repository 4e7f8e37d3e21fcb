// SPDX-License-Identifier: GPL-3.0-or-later
#include "catalog/registers.h"

#include "base/text.h"
#include "catalog/congestion.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace ibscope {
namespace {

struct LinkDownReason {
    unsigned code;
    LinkDownCause cause;
    const char* words;
};

constexpr std::array linkDownReasons{
    LinkDownReason{0, LinkDownCause::Never, translatable("never down")},
    LinkDownReason{1, LinkDownCause::Unknown, translatable("unknown")},
    LinkDownReason{2, LinkDownCause::Signal, translatable("high bit error rate")},
    LinkDownReason{3, LinkDownCause::Signal, translatable("lost block lock")},
    LinkDownReason{4, LinkDownCause::Signal, translatable("lost lane alignment")},
    LinkDownReason{5, LinkDownCause::Signal, translatable("lost FEC synchronization")},
    LinkDownReason{6, LinkDownCause::Signal, translatable("lost PLL lock")},
    LinkDownReason{10, LinkDownCause::Signal, translatable("retransmission timeout")},
    LinkDownReason{11, LinkDownCause::Protocol, translatable("heartbeat errors")},
    LinkDownReason{12, LinkDownCause::Protocol, translatable("credit watchdog")},
    LinkDownReason{13, LinkDownCause::Signal, translatable("link integrity threshold")},
    LinkDownReason{14, LinkDownCause::Protocol, translatable("buffer overrun")},
    LinkDownReason{15, LinkDownCause::Command, translatable("out-of-band command")},
    LinkDownReason{16, LinkDownCause::Command, translatable("out-of-band command, at a high bit error rate")},
    LinkDownReason{17, LinkDownCause::Command, translatable("in-band command")},
    LinkDownReason{18, LinkDownCause::Command, translatable("in-band command, at a high bit error rate")},
    LinkDownReason{20, LinkDownCause::Peer, translatable("remote fault")},
    LinkDownReason{21, LinkDownCause::Peer, translatable("peer retrained")},
    LinkDownReason{22, LinkDownCause::Command, translatable("management command")},
    LinkDownReason{23, LinkDownCause::Unplugged, translatable("cable unplugged")},
    LinkDownReason{24, LinkDownCause::Module, translatable("module unreadable")},
    LinkDownReason{25, LinkDownCause::Module, translatable("module overheated")},
    LinkDownReason{26, LinkDownCause::Module, translatable("current fault")},
    LinkDownReason{27, LinkDownCause::Module, translatable("over the power budget")},
    LinkDownReason{28, LinkDownCause::Signal, translatable("fast recovery for raw bit errors")},
    LinkDownReason{29, LinkDownCause::Signal, translatable("fast recovery for effective bit errors")},
    LinkDownReason{30, LinkDownCause::Signal, translatable("fast recovery for symbol errors")},
    LinkDownReason{31, LinkDownCause::Protocol, translatable("fast recovery for the credit watchdog")},
    LinkDownReason{32, LinkDownCause::PeerCommand, translatable("peer went to sleep")},
    LinkDownReason{33, LinkDownCause::PeerCommand, translatable("peer was disabled")},
    LinkDownReason{34, LinkDownCause::PeerCommand, translatable("peer was locked")},
    LinkDownReason{35, LinkDownCause::Peer, translatable("peer overheated")},
    LinkDownReason{36, LinkDownCause::PeerCommand, translatable("peer was forced down")},
    LinkDownReason{37, LinkDownCause::PeerCommand, translatable("peer was reset")}};

/// The overall reason has this added when it is the other end's.
constexpr std::uint64_t remoteReasonOffset = 100;

const LinkDownReason* findLinkDownReason(std::uint64_t reason)
{
    const auto found = std::ranges::find(
        linkDownReasons, reason >= remoteReasonOffset ? reason - remoteReasonOffset : reason, &LinkDownReason::code);
    return found == linkDownReasons.end() ? nullptr : &*found;
}

constexpr std::array moduleTypeWords{translatable("unknown"), translatable("active cable"), translatable("transceiver"),
                                     translatable("copper cable"), translatable("unplugged")};
constexpr std::array moduleForms{"QSFP28",  "QSFP+", "SFP",  "QSA", "backplane", "SFP-DD",
                                 "QSFP-DD", "QSFP",  "OSFP", "",    "DSFP",      "split QSFP"};
constexpr std::array moduleStateWords{translatable("unknown"),       translatable("low power"),
                                      translatable("powering up"),   translatable("ready"),
                                      translatable("powering down"), translatable("fault")};
constexpr std::array linkDownSideWords{translatable("unknown"), translatable("this end"),
                                       translatable("the other end")};
constexpr std::array managerStateWords{translatable("not active"), translatable("discovering"), translatable("standby"),
                                       translatable("master")};
constexpr std::array fecTypeNames{"", "RS(544,514)", "LL-RS", "RS(528,514)"};

/// Nothing for a code past the end or without a name, which then shows as a number.
std::optional<Phrase> nameOfCode(std::span<const char* const> names, std::uint64_t code, bool translate = true)
{
    if (code >= names.size() || *names[code] == 0)
        return std::nullopt;
    return translate ? phrase(names[code]) : Phrase(names[code]);
}

} // namespace

LinkDownCause linkDownCauseOf(std::uint64_t reason)
{
    const LinkDownReason* known = findLinkDownReason(reason);
    return known ? known->cause : LinkDownCause::Unknown;
}

Phrase describeLinkDownReason(std::uint64_t reason)
{
    const LinkDownReason* known = findLinkDownReason(reason);
    if (!known)
        return phrase("code {}", reason);
    return reason >= remoteReasonOffset ? phrase("{}, at the other end", phrase(known->words)) : phrase(known->words);
}

Phrase describeDiagnosis(std::uint64_t code)
{
    if (code >= 2 && code <= 8)
        return code <= 4 ? phrase("negotiation failed") : phrase("training failed");
    switch (code) {
    case 0:
        return phrase("healthy");
    case 1:
        return phrase("closed by command");
    case 15:
    case 17:
    case 42:
    case 48:
    case 49:
    case 52:
        return phrase("poor signal");
    case 57:
        return phrase("no signal");
    case 1023:
        return phrase("no information");
    case 1024:
        return phrase("cable unplugged");
    case 1027:
        return phrase("module unreadable");
    case 1029:
        return phrase("unsupported cable");
    case 1030:
        return phrase("module overheated");
    case 1032:
        return phrase("over the power budget");
    default:
        return phrase("code {}", code);
    }
}

std::string moduleTypeName(std::uint64_t type, std::uint64_t form)
{
    const bool known = type > 0 && type < moduleTypeWords.size();
    return std::string(trimmed(
        fmt::format("{} {}", form < moduleForms.size() ? moduleForms[form] : "", known ? moduleTypeWords[type] : "")));
}

std::optional<double> reportedBer(std::uint64_t value)
{
    const std::uint64_t magnitude = value >> 8 & 0xff;
    if (magnitude == 0)
        return std::nullopt;
    return magnitude == 0xff ? 0 : static_cast<double>(value & 0xf) / std::pow(10, magnitude);
}

unsigned mtuBytes(std::uint64_t code)
{
    return code >= 1 && code <= 5 ? 128U << code : 0;
}

unsigned dataVlCount(std::uint64_t code)
{
    return code >= 1 && code <= 5 ? std::min(1U << (code - 1), 15U) : 0;
}

std::optional<Phrase> describeRegisterValue(const Field& field, std::uint64_t value)
{
    const std::string& stem = field.stem;
    if (stem == "ModuleType")
        return nameOfCode(moduleTypeWords, value);
    if (stem == "ModuleForm")
        return nameOfCode(moduleForms, value, false);
    if (stem == "ModuleState")
        return nameOfCode(moduleStateWords, value);
    if (stem == "LinkDownSide")
        return nameOfCode(linkDownSideWords, value);
    if (stem == "SMState")
        return nameOfCode(managerStateWords, value);
    if (stem == "FecType")
        return value == 0 ? phrase("none") : nameOfCode(fecTypeNames, value, false);
    if (stem.ends_with("Reason"))
        return describeLinkDownReason(value);
    if (stem == "DiagnosisCode")
        return describeDiagnosis(value);
    if (const auto ber = reportedBer(value); ber && stem.ends_with("Ber"))
        return *ber == 0 ? phrase("none") : figurePhrase(fmt::format("{:.2g}", *ber));
    if (stem == "Wavelength")
        return fmt::format("{} nm", value);
    if (stem.starts_with("FansToo"))
        return value == 0 ? phrase("none") : formatNumberList(bitsSetIn({&value, 1}));
    if (stem == "HasRegisters" || stem == "AlgorithmEnabled")
        return value != 0 ? phrase("yes") : phrase("no");
    if ((stem == "NeighborMTU" || stem == "MtuCap") && mtuBytes(value) > 0)
        return phrase("{} bytes", mtuBytes(value));
    if ((stem == "OperVLs" || stem == "VLCap") && dataVlCount(value) > 0)
        return dataVlCount(value) == 1 ? "VL0" : fmt::format("VL0-{}", dataVlCount(value) - 1);
    return std::nullopt;
}

} // namespace ibscope
