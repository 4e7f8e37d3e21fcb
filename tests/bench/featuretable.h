// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "support/paths.h"

#include <fmt/format.h>

#include <algorithm>
#include <fstream>
#include <map>
#include <optional>
#include <stdexcept>
#include <vector>

namespace ibscope::test {

/// A fabric that features are timed on.
struct Subject {
    /// Its column of the table, which the real topologies share.
    std::string column;
    /// For --simulate.
    std::string scenario;
    /// A real one, where there is one of the same fabric.
    std::filesystem::path dump = {};
};

struct Cost {
    double seconds = 0;
    double mebibytes = 0;
    std::optional<double> stallMilliseconds = {};
};

/// `process` is its number, or "self".
inline double peakMebibytesOf(const std::string& process)
{
    std::ifstream status("/proc/" + process + "/status");
    double kibibytes = 0;
    for (std::string word; status >> word;) {
        if (word == "VmHWM:")
            status >> kibibytes;
    }
    return kibibytes / 1024;
}

/// Collects what features cost on fabrics, and prints that as Markdown. Of several costs in a cell, the highest stay.
class FeatureTable {
public:
    /// Takes `--size real|small|medium|large` and `--only TEXT`, for the features with that text in their name.
    FeatureTable(int argc, char** argv)
    {
        for (int i = 1; i < argc; i += 2) {
            const std::string_view option = argv[i];
            if (i + 1 == argc || (option != "--size" && option != "--only"))
                throw std::invalid_argument("The options are --size real|small|medium|large and --only TEXT.");
            (option == "--size" ? m_size : m_only) = argv[i + 1];
        }
    }

    /// The smallest first, so that what a process keeps of one does not show in the memory of the next.
    std::vector<Subject> subjects() const
    {
        std::vector<Subject> all;
        const auto wanted = [this](std::string_view size) { return m_size.empty() || m_size == size; };
        if (wanted("small"))
            all.push_back({"1,024 ports", "fat-tree:256"});
        const auto dump = samplePath("ibdiagnet/ndr-ibdiagnet2.db_csv");
        for (const char* name : {"qdr-ddr-psmn-x5-2020.topo", "fdr10-qdr-sx6036-2014.topo", "ndr-ibdiagnet-2025.topo",
                                 "qdr-avakas-2016.ports", "ndr-dgx-2025.topo"}) {
            const auto file = samplePath(fmt::format("topologies/{}", name));
            if (wanted("real") && std::filesystem::exists(file))
                all.push_back(
                    {"Real topologies", file, std::string_view(name).starts_with("ndr-ibdiagnet") ? dump : ""});
        }
        if (wanted("medium"))
            all.push_back({"8,192 ports", "fat-tree:2048"});
        if (wanted("large"))
            all.push_back({"98,304 ports", "fat-tree:16384"});
        if (all.empty())
            throw std::invalid_argument("There is no such size, or IBSCOPE_SAMPLES lacks the real topologies.");
        return all;
    }

    bool wants(std::string_view feature) const { return feature.find(m_only) != std::string_view::npos; }

    template <typename Features>
    bool wantsAny(const Features& features) const
    {
        return std::ranges::any_of(features, [this](const auto& feature) { return wants(feature.name); });
    }

    void add(const std::string& feature, const Subject& subject, const Cost& cost)
    {
        if (!wants(feature))
            return;
        for (const auto& [list, name] : {std::pair(&m_features, feature), {&m_columns, subject.column}}) {
            if (std::ranges::count(*list, name) == 0)
                list->push_back(name);
        }
        Cost& highest = m_costs[{feature, subject.column}];
        highest = {std::max(highest.seconds, cost.seconds), std::max(highest.mebibytes, cost.mebibytes),
                   std::max(highest.stallMilliseconds, cost.stallMilliseconds)};
    }

    void print() const
    {
        if (m_costs.empty())
            return;
        const bool stalls = m_costs.begin()->second.stallMilliseconds.has_value();
        fmt::print("| Work | {} |{}\n|", fmt::join(m_columns, " | "), stalls ? " Longest stall |" : "");
        for (std::size_t column = 0; column < m_columns.size() + (stalls ? 2 : 1); ++column)
            fmt::print("---|");
        for (const std::string& feature : m_features) {
            fmt::print("\n| {} |", feature);
            double stall = 0;
            for (const std::string& column : m_columns) {
                const Cost& cost = m_costs.at({feature, column});
                fmt::print(" {:.2f} s, {:.0f} MiB |", cost.seconds, cost.mebibytes);
                stall = std::max(stall, cost.stallMilliseconds.value_or(0));
            }
            if (stalls)
                fmt::print(" {:.0f} ms |", stall);
        }
        fmt::print("\n");
    }

private:
    std::string m_size;
    std::string m_only;
    std::vector<std::string> m_features;
    std::vector<std::string> m_columns;
    std::map<std::pair<std::string, std::string>, Cost> m_costs;
};

} // namespace ibscope::test
