// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/window/preferences.h"

#include "gui/core/text/format.h"
#include "gui/core/widgets/formdialog.h"
#include "gui/window/thresholdlist.h"
#include "gui/window/windowoptions.h"

#include <QLineEdit>
#include <QSettings>
#include <QSpinBox>

namespace ibscope {

Preferences Preferences::load()
{
    const QSettings settings;
    const qulonglong budget =
        settings.value("historyMebibytes", qulonglong{Preferences().historyMebibytes}).toULongLong();
    return {.scheme = theme::Scheme(std::min(settings.value("colorScheme").toUInt(), unsigned(theme::Scheme::Dark))),
            .historyMebibytes = std::clamp<std::size_t>(budget, leastHistoryMebibytes, mostHistoryMebibytes),
            .thresholdsFile = settings.value("thresholdsFile").toString(),
            .nameMapFile = settings.value("nameMapFile").toString(),
            .thresholds = settings.value("thresholds").toStringList()};
}

void Preferences::save() const
{
    QSettings settings;
    settings.setValue("colorScheme", int(scheme));
    settings.setValue("historyMebibytes", qulonglong{historyMebibytes});
    settings.setValue("thresholdsFile", thresholdsFile);
    settings.setValue("nameMapFile", nameMapFile);
    settings.setValue("thresholds", thresholds);
}

Result<ErrorThresholds> readPreferredThresholds(const Preferences& preferences)
{
    auto thresholds = preferences.thresholdsFile.isEmpty() ? readSystemErrorThresholds()
                                                           : readErrorThresholds(toPath(preferences.thresholdsFile));
    for (const QString& line : thresholds ? preferences.thresholds : QStringList()) {
        if (const auto added = addThreshold(*thresholds, line.toStdString()); !added)
            return failure("A threshold in Preferences: {}", added.error().message);
    }
    return thresholds;
}

std::optional<Preferences> editPreferences(QWidget* parent, Preferences preferences)
{
    FormDialog dialog(
        parent, FormDialog::tr("Preferences"),
        FormDialog::tr(
            "Thresholds hold at once, but a collector judges by its own. The memory budget holds from the "
            "next source that you open. Once it is used up, older history is kept as minimum, mean and maximum."));
    auto* budget = new QSpinBox;
    budget->setObjectName("historyBudget");
    budget->setRange(leastHistoryMebibytes, mostHistoryMebibytes);
    budget->setSingleStep(256);
    budget->setSuffix(FormDialog::tr(" MiB"));
    budget->setValue(static_cast<int>(preferences.historyMebibytes));
    dialog.addRow(FormDialog::tr("Memory for &history:"), budget);
    const QString usual = FormDialog::tr("The file that the diagnostics read");
    const auto* thresholds =
        dialog.addFileRow("thresholdsFile", FormDialog::tr("&Thresholds file:"), preferences.thresholdsFile, usual);
    auto* own = new ThresholdList(preferences.thresholds);
    dialog.addRow(FormDialog::tr("Also warn when:"), own);
    dialog.setCheck([own] { return own->problem(); });
    const auto* names =
        dialog.addFileRow("nameMapFile", FormDialog::tr("Node &name map:"), preferences.nameMapFile, usual);
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    preferences.historyMebibytes = static_cast<std::size_t>(budget->value());
    preferences.thresholdsFile = thresholds->text().trimmed();
    preferences.nameMapFile = names->text().trimmed();
    preferences.thresholds = own->lines();
    return preferences;
}

} // namespace ibscope
