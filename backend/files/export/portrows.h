// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "files/export/export.h"

namespace ibscope {

/// One field of one port at one time.
struct FieldCell {
    Sample sample;
    /// In the field's own unit; only where rates are asked for.
    std::optional<double> rate;
    bool widthsDiffer = false;
    /// In thinned time, one of the remarks below.
    const char* thinned = nullptr;
};

/// A step of thinned time has three rows of rates, or one of the values at its end.
inline const std::array<const char*, 3> thinnedRateRemarks{
    translatable("thinned minimum"), translatable("thinned mean"), translatable("thinned maximum")};
inline const char* const thinnedValueRemark = translatable("thinned");

/// Lays out rows that each give some fields of one port.
class PortRows {
public:
    struct Layout {
        ExportFormat format = ExportFormat::Csv;
        std::vector<const Field*> fields;
        bool rates = false;
        bool blocks = false;
    };

    static std::unique_ptr<PortRows> create(Layout layout, TextSink sink);
    virtual ~PortRows() = default;

    /// `cells` has one for each field.
    virtual void add(const TopologyPtr& topology, PortIndex port, std::uint16_t block, Time time,
                     std::span<const FieldCell> cells) = 0;
    virtual Result<void> flush() = 0;
    virtual Result<void> finish() = 0;
};

/// Why a cell is not simply a value, untranslated: its state, and whether it is thinned or the device's two widths
/// disagree. Each is null if there is nothing to say.
using CellRemarks = std::array<const char*, 2>;
CellRemarks remarksOn(const FieldCell& cell, bool rates);

/// "saturated: SymbolErrorCounter; unsupported: QP1Dropped", or the remark alone if it goes for every field.
std::string notesOf(std::span<const CellRemarks> remarks, const std::function<std::string(std::size_t)>& nameOf);

} // namespace ibscope
