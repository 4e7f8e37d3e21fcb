// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/window/time/stretchdialog.h"

#include "gui/core/text/format.h"
#include "gui/core/widgets/controls.h"
#include "gui/core/widgets/formdialog.h"
#include "gui/core/widgets/timefield.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QCoreApplication>
#include <QLabel>

namespace ibscope {
namespace {

struct StretchDialog {
    Q_DECLARE_TR_FUNCTIONS(StretchDialog)
};

/// Beside the field stands how it is understood, since the date and the zone may be left out.
TimeField* addTimeRow(FormDialog& dialog, const char* name, const QString& label, Time suggested, TimeRange held)
{
    auto* field = new TimeField(suggested, held);
    field->setObjectName(name);
    field->setAccessibleName(commandName(label));
    QLabel* understood = theme::mutedLabel();
    understood->setObjectName(field->objectName() + QStringLiteral("Understood"));
    const auto explain = [field, understood] {
        const auto time = field->time();
        understood->setText(time ? dateTimeText(*time) + u' ' + zoneText(*time) : missingText());
    };
    QObject::connect(field, &QLineEdit::textChanged, understood, explain);
    explain();
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->addWidget(field, 1);
    layout->addWidget(understood, 1);
    row->setFocusProxy(field);
    dialog.addRow(label, row);
    return field;
}

} // namespace

void askForStretch(Workspace& workspace, QWidget* window)
{
    const TimeRange held = workspace.state()->span.value_or(HistorySpan{workspace.range()}).range;
    const TimeRange suggested = workspace.stretch().value_or(workspace.range());
    FormDialog dialog(window, StretchDialog::tr("From and To"),
                      StretchDialog::tr("The history runs from %1. For another zone, add it as in 2027-01-31 03:00Z or "
                                        "2027-01-31 03:00+01:00.")
                          .arg(stretchText(held)));
    const TimeField* from =
        addTimeRow(dialog, "stretchFrom", StretchDialog::tr("&From:"), std::max(suggested.from, held.from), held);
    const TimeField* to = addTimeRow(dialog, "stretchTo", StretchDialog::tr("&To:"), suggested.to, held);
    auto* covers = new QCheckBox(StretchDialog::tr("Findings and top lists &cover all of it"));
    covers->setObjectName("stretchCovers");
    covers->setChecked(true);
    dialog.addRow({}, covers);
    dialog.setCheck([=] {
        if (!from->time() || !to->time())
            return TimeField::advice();
        if (*from->time() >= *to->time())
            return StretchDialog::tr("From must be earlier than To.");
        return *from->time() > held.to || *to->time() < held.from ? StretchDialog::tr("None of that is in the history.")
                                                                  : QString();
    });
    if (dialog.exec() != QDialog::Accepted)
        return;
    const TimeRange range{*from->time(), *to->time()};
    if (covers->isChecked())
        return workspace.setStretch(range);
    workspace.setCursor(range.to);
    workspace.setRange(range);
}

} // namespace ibscope
