// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "files/import/fabricfile.h"
#include "files/import/linewarnings.h"

#include <span>

namespace ibscope {

using Lines = std::span<const std::string_view>;

constexpr std::uint64_t highestPortNumber = 254;

/// The comments by which a topology file of ours keeps what ibnetdiscover's form has no place for.
constexpr std::string_view partOfFabricComment = "This is only a part of the fabric.";
constexpr std::string_view unknownPeerComment = "is up, and its peer is unknown";

/// A fabric while it is being read from a file.
class FabricDraft {
public:
    explicit FabricDraft(std::string_view fileName) : warnings(fileName), remarks(fileName) {}

    /// Finds or adds the node, with at least this many ports. Nothing, and a warning, if it is known as another type.
    std::optional<NodeIndex> addNode(std::size_t line, Guid guid, NodeType type, std::uint64_t portCount);

    /// False, and a warning, if either port already has another peer.
    bool connect(std::size_t line, PortIndex first, PortIndex second);

    /// For the line that names a peer which the file should have listed too.
    void noteUnlistedPeer(std::size_t line, PortIndex peer);

    /// Only a switch's is kept. ibdiagnet labels an adapter by its PCI address, which is printed nowhere.
    void setLabel(PortIndex port, std::string_view label);

    /// Whether the file has outgrown the limit, so that reading on is useless.
    bool overfull() const;

    /// Names the nodes, and takes the ports that nothing was said of for down.
    Result<FabricFile> finish() &&;

    Topology topology;
    LineWarnings warnings;
    /// About lines without which the nodes, links and counters are still complete.
    LineWarnings remarks;
    /// When a dump took its last sample. Absent for any other file.
    std::optional<Time> dumped;
    /// Whether the file has a place for LIDs, as a plan written by hand may not.
    bool givesLids = false;
    /// As in FabricFile.
    bool namesOnly = false;
    std::optional<Sweep> sweep;
    std::optional<Sweep> earlierSweep;
    std::map<AttributeId, Sweep> sweepByWidth;
    Readings readings;
    Facts facts;
};

/// Lanes as in "4x" and a speed's name, apart or run together. What is not recognised stays unknown.
LinkRate parseLinkRate(std::string_view width, std::string_view speed);

/// From one lane's Gb/s, exact or rounded as opensm has them: "25.78125" and "25" are EDR.
LinkSpeed speedOfLane(std::string_view gigabits);

// One reader for each format, and the line by which it is known.
bool isNodeRecordLine(std::string_view line);
void readNodeRecords(Lines lines, FabricDraft& draft);

bool isPortReportLine(std::string_view line);
void readPortReport(Lines lines, FabricDraft& draft);

bool isLinkInfoLine(std::string_view line);
void readLinkInfo(Lines lines, FabricDraft& draft);

bool isSubnetListLine(std::string_view line);
void readSubnetList(Lines lines, FabricDraft& draft);

bool isDiagnosticDumpLine(std::string_view line);
Result<void> readDiagnosticDump(Lines lines, Time written, FabricDraft& draft);

/// Adds to a dump that has been read.
bool isCableRecordLine(std::string_view line);
void readCableRecords(Lines lines, FabricDraft& draft, LineWarnings& warnings);

/// From "2025-03-31 23:43:18 UTC +0000".
std::optional<Time> parseDumpTime(std::string_view text);

} // namespace ibscope
