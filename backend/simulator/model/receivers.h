// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "simulator/vendorchanges.h"

#include <map>

namespace ibscope::sim {

class Model;

constexpr std::size_t mostLinkLanes = 4;
/// RS(544,514) corrects up to 15 symbols of a codeword.
constexpr std::size_t histogramBins = 16;

/// What a receiver has counted below the link layer, or counts in a second.
struct PhyCounts {
    double bits = 0;
    std::array<double, mostLinkLanes> rawErrors{};
    /// Codewords by the number of symbols that were corrected in them.
    std::array<double, histogramBins> codewords{};
    double effectiveErrors = 0;
    double symbolErrors = 0;
};

/// Page 6 of PDDR.
struct LastLinkDown {
    std::uint8_t side = 0;
    std::uint8_t localReason = 0;
    std::uint8_t remoteReason = 0;
};

/// The bit errors of every port. One that nothing has happened to takes no memory: its counts follow from the time.
class Receivers {
public:
    explicit Receivers(Model& model) : m_model(model) {}

    PhyCounts counts(PortIndex port) const;
    double secondsSinceClear(PortIndex port) const;
    double rawBer(PortIndex port, std::size_t lane) const;
    LastLinkDown lastLinkDown(PortIndex port) const;
    std::uint32_t linkDowns(PortIndex port) const;
    /// Absent where the device judges for itself.
    std::optional<SetDiagnosis> diagnosis(PortIndex port) const;

    /// To be called before the link's state or rate changes.
    void settle(PortIndex port);
    void noteLinkDown(PortIndex port);
    void set(PortIndex port, const SetBitErrors& change);
    void setDiagnosis(PortIndex port, const SetDiagnosis& change) { recordOf(port).diagnosis = change; }
    void fade(PortIndex port, const Fade& change);
    void heal(PortIndex port);
    void clear(PortIndex port);
    /// As after a loss of power.
    void forget(PortIndex port);

private:
    struct Record {
        PhyCounts settled;
        double settledAt = 0;
        double clearedAt = 0;
        std::array<std::optional<double>, mostLinkLanes> raw;
        std::optional<double> effective;
        std::optional<double> symbol;
        std::optional<SetDiagnosis> diagnosis;
        LastLinkDown lastDown;
        std::uint32_t linkDowns = 0;
        /// Changes when the faults are mended, which ends a fade.
        unsigned repairs = 0;
        bool passesErrorsOn = false;
    };

    const Record* find(PortIndex port) const;
    Record& recordOf(PortIndex port);
    PhyCounts rates(PortIndex port) const;
    void passErrorsOn(PortIndex port);

    Model& m_model;
    std::map<PortIndex, Record> m_records;
};

} // namespace ibscope::sim
