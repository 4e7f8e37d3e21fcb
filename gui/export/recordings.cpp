// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/export/recordings.h"

#include "gui/core/jobs/progresstask.h"
#include "gui/core/text/format.h"
#include "gui/export/exports.h"

#include <QCheckBox>
#include <QCoreApplication>
#include <QFormLayout>
#include <QMessageBox>

namespace ibscope {
namespace {

struct Recordings {
    Q_DECLARE_TR_FUNCTIONS(Recordings)
};

/// A quick look at the fabric ends without a question.
constexpr Duration historyWorthAQuestion = std::chrono::minutes(10);

} // namespace

QString fabricFileName(Time time)
{
    return QStringLiteral("fabric-") + toDateTime(time).toString(u"yyyyMMdd-HHmmss");
}

std::optional<RecorderSettings> chooseRecordingFile(QWidget* window, const QString& title, Time time, QWidget* options)
{
    QWidget own;
    auto* form = options != nullptr ? qobject_cast<QFormLayout*>(options->layout()) : new QFormLayout(&own);
    form->setContentsMargins({});
    auto* jobNames = new QCheckBox(Recordings::tr("Keep the names and users of Slurm &jobs"));
    jobNames->setObjectName("jobNames");
    form->addRow(jobNames);
    const auto file =
        chooseFileToSave(window, title, fabricFileName(time),
                         {{Recordings::tr("ibscope recording"), QStringLiteral("ibscope")}}, form->parentWidget());
    if (!file)
        return std::nullopt;
    return RecorderSettings{.path = file->path, .overwrite = file->replaces, .withJobNames = jobNames->isChecked()};
}

void saveAsRecording(Workspace& workspace, QWidget* window, RecorderSettings settings, TimeRange range,
                     std::vector<PortIndex> ports, std::function<void()> saved)
{
    const LiveStatePtr state = workspace.state();
    settings.origin = state->status.origin;
    settings.simulated = state->simulated;
    const bool whole = ports.empty() && state->span && range.from <= state->span->range.from;
    runWithProgress(
        window, Recordings::tr("Writing %1…").arg(pathText(settings.path.filename())),
        [state, settings, opened = workspace.session()->settings().source.file, range,
         kept = std::move(ports)](const Progress& progress) -> Result<void> {
            std::error_code absent;
            if (std::filesystem::equivalent(settings.path, opened, absent) ||
                std::filesystem::equivalent(settings.path, state->recordingTo, absent))
                return failure("{} is in use by this window. Choose another name.", printable(settings.path.string()));
            return saveExcerpt(*state->history, range, kept, settings, progress);
        },
        [&workspace, state, whole, range, path = settings.path,
         note = thinnedHistoryNote(workspace, *state->history, range), saved = std::move(saved)] {
            if (whole && workspace.history() == state->history)
                workspace.noteSaved(std::min(range.to, state->span->range.to));
            emit workspace.noticeRaised(Recordings::tr("Saved %1. %2").arg(pathText(path), note).trimmed());
            if (saved)
                saved();
        });
}

void offerToSaveHistory(Workspace& workspace, QWidget* window, const std::function<void()>& discard)
{
    const Duration unsaved = workspace.unsavedHistory();
    if (unsaved < historyWorthAQuestion)
        return discard();
    QMessageBox question(QMessageBox::Question, Recordings::tr("Save the History?"),
                         Recordings::tr("The last %1 of this fabric's history are in no file, and will be lost. Save "
                                        "the history as a recording?")
                             .arg(durationText(unsaved)),
                         QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, window);
    question.setInformativeText(thinnedHistoryNote(workspace, *workspace.history(), {}));
    question.setDefaultButton(QMessageBox::Save);
    const int answer = question.exec();
    if (answer == QMessageBox::Discard)
        return discard();
    if (answer != QMessageBox::Save)
        return;
    if (const auto file = chooseRecordingFile(window, Recordings::tr("Save as Recording"), workspace.present()))
        saveAsRecording(workspace, window, *file, {}, {}, discard);
}

} // namespace ibscope
