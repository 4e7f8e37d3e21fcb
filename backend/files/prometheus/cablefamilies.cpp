// SPDX-License-Identifier: GPL-3.0-or-later
#include "files/prometheus/cablefamilies.h"

#include "files/export/hardwaretables.h"

namespace ibscope {
namespace {

void writeModuleInfo(FamilyLines& lines, const std::string& labels, const CableEnd& end, bool /*linkUp*/)
{
    const Module& module = end.module;
    if (module.plugged == true)
        lines.add(fmt::format("{},{},{},{},{},{},{}", labels, metricLabel("vendor", module.vendor),
                              metricLabel("part_number", module.partNumber), metricLabel("serial", module.serial),
                              metricLabel("type", module.type), metricLabel("firmware", module.firmware),
                              metricLabel("length_m", module.metres ? fmt::format("{}", *module.metres) : "")),
                  1);
}

template <Level Which>
void writeLevel(FamilyLines& lines, const std::string& labels, const CableEnd& end, bool /*linkUp*/)
{
    for (std::size_t lane = 0; lane < end.module.placesOf(Which); ++lane)
        lines.add(isOfLane(Which) ? fmt::format("{},lane=\"{}\"", labels, lane + 1) : labels,
                  asDecimal(end.module.value(Which, lane)));
}

void writeMargins(FamilyLines& lines, const std::string& labels, const CableEnd& end, bool linkUp)
{
    for (const Level level : allLevels) {
        if (const auto margin = worstMargin(end.module, linkUp, level))
            lines.addText(fmt::format("{},level=\"{}\"", labels, levelKey(level)),
                          fmt::format("{:.4g}", margin->share));
    }
}

void writeLastLinkDown(FamilyLines& lines, const std::string& labels, const CableEnd& end, bool /*linkUp*/)
{
    if (const Phrase reason = end.lastDown ? describeLinkDown(*end.lastDown) : Phrase(); !reason.empty())
        lines.add(labels + ',' + metricLabel("reason", wordsOf(reason, Wording::English)), 1);
}

void writeDiagnosis(FamilyLines& lines, const std::string& labels, const CableEnd& end, bool /*linkUp*/)
{
    lines.add(labels, end.diagnosisCode);
}

constexpr std::array familiesOfCables{
    CableFamily{"ibscope_port_module_info", "The transceiver or cable end in a port.", writeModuleInfo},
    CableFamily{"ibscope_port_module_celsius", "The module's temperature.", writeLevel<Level::Temperature>},
    CableFamily{"ibscope_port_module_supply_volts", "The module's supply voltage.", writeLevel<Level::Voltage>},
    CableFamily{"ibscope_port_module_rx_power_dbm", "The light that a lane receives.", writeLevel<Level::RxPower>},
    CableFamily{"ibscope_port_module_tx_power_dbm", "The light that a lane sends.", writeLevel<Level::TxPower>},
    CableFamily{"ibscope_port_module_bias_amperes", "The current through a lane's laser.", writeLevel<Level::Bias>},
    CableFamily{"ibscope_port_module_margin_ratio",
                "The distance to the nearer alarm limit, as a share of the span between the two. Negative beyond it.",
                writeMargins},
    CableFamily{"ibscope_port_last_link_down_info", "Why the link last went down.", writeLastLinkDown},
    CableFamily{"ibscope_port_diagnosis_code", "The device's own judgement of the link. 0 is healthy.",
                writeDiagnosis}};

} // namespace

std::span<const CableFamily> cableFamilies()
{
    return familiesOfCables;
}

} // namespace ibscope
