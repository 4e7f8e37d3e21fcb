// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/overview/reportexport.h"

#include "analysis/htmlreport/htmlreport.h"
#include "gui/core/text/format.h"
#include "gui/core/widgets/filedialogs.h"
#include "gui/export/exports.h"
#include "gui/overview/findingrows.h"

#include <QCheckBox>
#include <QCoreApplication>

namespace ibscope {
namespace {

struct ReportExport {
    Q_DECLARE_TR_FUNCTIONS(ReportExport)
};

ReportContent reportOnShow(const Workspace& workspace)
{
    ReportContent content{.source = workspace.state()->status.origin,
                          .simulated = workspace.state()->simulated,
                          .written = wallClockNow(),
                          .verdict = *workspace.verdict(),
                          .topology = workspace.topology(),
                          .history = workspace.history()};
    if (workspace.stretch())
        content.range = *workspace.stretch();
    else if (workspace.state()->span && !content.verdict.watch.snapshot)
        content.range = {std::min(workspace.range().from, workspace.frame()->time()),
                         workspace.cursor().value_or(Time::max())};
    content.verdict.findings.clear();
    for (const FindingRow& row : findingsInScope(workspace, Acknowledgements(workspace))) {
        content.verdict.findings.push_back(*row.finding);
        if (row.acknowledged)
            content.notes[row.finding->id] =
                row.shared ? ReportNote{row.shared->user, row.shared->time, row.shared->note} : ReportNote{};
    }
    if (const ScopePtr& scope = workspace.scope()) {
        content.narrowedTo = scope->text.toStdString();
        content.ports = scope->ports;
        content.verdict.unmatched = scope->unmatched;
    }
    return content;
}

} // namespace

void saveReportAs(Workspace& workspace, QWidget* window)
{
    if (!workspace.verdict() || !workspace.history() || !workspace.frame() || workspace.state()->findingsPending) {
        emit workspace.noticeRaised(
            ReportExport::tr("The findings are still being worked out. Try again in a moment."));
        return;
    }
    ReportContent content = reportOnShow(workspace);
    QCheckBox jobNames(ReportExport::tr("Keep the names and users of Slurm &jobs"));
    jobNames.setObjectName("jobNames");
    const QString name = QStringLiteral("report-") + toDateTime(content.written).toString(u"yyyyMMdd-HHmmss");
    const auto file = chooseFileToSave(window, ReportExport::tr("Save Report"), name,
                                       {{QStringLiteral("HTML"), QStringLiteral("html")}}, &jobNames);
    if (!file)
        return;
    content.withJobNames = jobNames.isChecked();
    writeInBackground(workspace, window, file->path,
                      [content = std::move(content)](const TextSink& sink, const Progress&) {
                          return writeHtmlReport(content, sink);
                      });
}

} // namespace ibscope
