// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/detectors/detector.h"

#include "catalog/amounts.h"
#include "catalog/registers.h"

#include <cmath>

namespace ibscope::detection {
namespace {

/// The most that the optical standards allow between two lanes of one link.
constexpr float widestLaneGapDb = 4;

/// A finding ends only this far inside a limit, so that a level at the limit does not make it flicker. By Level.
constexpr std::array<float, allLevels.size()> levelHysteresis{2, 0.02F, 0.5F, 0.5F, 0.0002F};

struct LevelSign {
    Severity severity = Severity::Warning;
    Phrase evidence;
    Level level = Level::Temperature;
    std::size_t lane = 0;
    double weight = 0;
};

std::optional<LevelSign> judgeLevel(Module module, Level level, bool held)
{
    if (held) {
        auto& [lowAlarm, lowWarning, highWarning, highAlarm] = module.limits[static_cast<std::size_t>(level)];
        const float inset = levelHysteresis[static_cast<std::size_t>(level)];
        if (lowAlarm && highAlarm) {
            lowWarning = lowWarning.value_or(*lowAlarm) + inset;
            highWarning = highWarning.value_or(*highAlarm) - inset;
        }
    }
    const auto margin = worstMargin(module, true, level);
    if (!margin || margin->grade == Margin::Grade::Within)
        return std::nullopt;
    const bool alarm = margin->grade == Margin::Grade::Alarm;
    return LevelSign{alarm ? Severity::Error : Severity::Warning,
                     phrase("By the module's own measure, {}.", describeMargin(*margin)), level, margin->lane,
                     std::exp2(-20 * std::max(margin->share, -2.0))};
}

std::optional<LevelSign> judgeLaneGap(const Module& module, bool held)
{
    std::vector<std::pair<float, std::size_t>> powers;
    for (std::size_t lane = 0; lane < module.lanes.size(); ++lane) {
        if (const auto power = module.lanes[lane].rxPower)
            powers.emplace_back(*power, lane);
    }
    if (powers.size() < 2)
        return std::nullopt;
    std::ranges::sort(powers);
    const auto [weakest, lane] = powers.front();
    const float usual = powers[powers.size() / 2].first;
    if (usual - weakest <= widestLaneGapDb - (held ? levelHysteresis[static_cast<std::size_t>(Level::RxPower)] : 0))
        return std::nullopt;
    const auto dbm = [](float value) { return figurePhrase(formatGauge(std::round(value * 10) / 10, Unit::Dbm)); };
    return LevelSign{Severity::Warning,
                     phrase("Lane {} receives {}, and the other lanes about {}.", lane + 1, dbm(weakest), dbm(usual)),
                     Level::RxPower, lane, 1e-6 * (usual - weakest)};
}

/// Judges each module's temperature, supply and light by its own limits.
class ModuleLevels : public Detector {
public:
    using Detector::Detector;

    void hardwareChanged() override
    {
        for (const PortIndex port : seen().hardwareChanges().ends) {
            // A module that has stopped answering is not known to have recovered.
            if (Module module = seen().hardware().end(port).module; module.read.valid())
                judge(port, std::move(module));
        }
    }

    void withdrawn(const WithdrawnSamples& withdrawn) override
    {
        std::erase_if(m_troubles, [&](const auto& entry) {
            return entry.first.second == withdrawn.port && entry.second.since >= withdrawn.range.from;
        });
    }

    void report(Report& report) const override
    {
        // The ports of a twin or split cage all give the temperature and the supply of its one module.
        std::set<std::tuple<Kind, NodeIndex, std::string_view>> reported;
        for (const auto& [key, trouble] : m_troubles) {
            const auto [kind, port] = key;
            if (!topology().nodeOf(port).present || (kind == Kind::WeakLane && !topology().port(port).linked()))
                continue;
            if (kind != Kind::WeakLane && !trouble.serial.empty() &&
                !reported.emplace(kind, topology().port(port).node, trouble.serial).second)
                continue;
            const LevelSign& worst = trouble.signs.front();
            report.add({kind, worst.severity, port, worst.weight},
                       [this, key = key, &trouble = trouble](FindingData& finding) {
                           describe(finding, key.first, key.second, trouble);
                       });
        }
    }

private:
    struct Trouble {
        Time since;
        std::string serial;
        /// The worst first.
        std::vector<LevelSign> signs;
    };

    void judge(PortIndex port, Module module)
    {
        const auto held = [&](Kind kind) { return m_troubles.contains({kind, port}); };
        for (const auto& [kind, level] :
             {std::pair(Kind::HotModule, Level::Temperature), std::pair(Kind::ModuleVoltage, Level::Voltage)})
            store(kind, port, module, {judgeLevel(module, level, held(kind))});

        // Lanes that the link does not use may be dark. With all of them dark it was down when they were read.
        const Port& described = topology().port(port);
        module.lanes.resize(std::min<std::size_t>(module.lanes.size(), described.rate.lanes));
        if (!described.linked() || module.highest(Level::RxPower).value_or(0) <= darkDbm + 10) {
            m_troubles.erase({Kind::WeakLane, port});
            return;
        }
        const bool weak = held(Kind::WeakLane);
        store(Kind::WeakLane, port, module,
              {judgeLevel(module, Level::TxPower, weak), judgeLevel(module, Level::Bias, weak),
               judgeLevel(module, Level::RxPower, weak), judgeLaneGap(module, weak)});
    }

    void store(Kind kind, PortIndex port, const Module& module, std::initializer_list<std::optional<LevelSign>> found)
    {
        std::vector<LevelSign> signs;
        for (const std::optional<LevelSign>& sign : found) {
            if (sign)
                signs.push_back(*sign);
        }
        if (signs.empty()) {
            m_troubles.erase({kind, port});
            return;
        }
        std::ranges::stable_sort(signs, std::greater(), &LevelSign::severity);
        Trouble& trouble = m_troubles.try_emplace({kind, port}, Trouble{module.read.time}).first->second;
        trouble.serial = module.serial;
        trouble.signs = std::move(signs);
    }

    void describe(FindingData& finding, Kind kind, PortIndex port, const Trouble& trouble) const
    {
        constexpr std::array fields{"ModuleTemperature", "ModuleVoltage", "RxPowerLane", "TxPowerLane", "BiasLane"};
        const LevelSign& worst = trouble.signs.front();
        for (const LevelSign& sign : trouble.signs)
            finding.evidence.push_back(sign.evidence);
        const std::string field =
            fields[static_cast<std::size_t>(worst.level)] + (isOfLane(worst.level) ? std::to_string(worst.lane) : "");
        finding.chart = {
            {port, FieldRef{AttributeId::Module, static_cast<std::uint16_t>(fieldIndex(AttributeId::Module, field))}}};
        finding.since = trouble.since;
        finding.ports = kind == Kind::WeakLane ? seen().endsOf(port) : std::vector{port};
        if (kind == Kind::HotModule) {
            finding.summary =
                phrase("The temperature of the module in {} is out of range.", namePort(topology(), port));
            finding.nextStep = phrase("Check the airflow at the module. If its neighbours are cooler, replace it.");
        } else if (kind == Kind::ModuleVoltage) {
            finding.summary = phrase("The supply of the module in {} is out of range.", namePort(topology(), port));
            finding.nextStep =
                phrase("Reseat the module. If its neighbours have the same voltage, the fault is the device's.");
        } else if (worst.level == Level::RxPower) {
            finding.summary = phrase("The light that {} receives on lane {} is out of range.",
                                     namePort(topology(), port), worst.lane + 1);
            finding.nextStep = phrase("Clean and reseat both ends. If that does not help, replace the cable.");
        } else {
            finding.summary =
                phrase("The laser of lane {} in {} is out of range.", worst.lane + 1, namePort(topology(), port));
            finding.nextStep = phrase("Replace the module at that end.");
        }
    }

    std::map<std::pair<Kind, PortIndex>, Trouble> m_troubles;
};

} // namespace

std::unique_ptr<Detector> detectModuleLevels(const Observations& seen)
{
    return std::make_unique<ModuleLevels>(seen);
}

} // namespace ibscope::detection
