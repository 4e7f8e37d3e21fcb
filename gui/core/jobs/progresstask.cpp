// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/core/jobs/progresstask.h"

#include "gui/core/jobs/backgroundjob.h"
#include "gui/core/style/theme.h"
#include "gui/core/text/format.h"

#include <QApplication>
#include <QLabel>
#include <QMessageBox>
#include <QProgressDialog>
#include <QTimer>

#include <atomic>

namespace ibscope {
namespace {

struct TaskProgress {
    std::atomic<double> share = 0;
    std::atomic<bool> cancelled = false;
};

/// Does not come up over another dialog, where it would take the keys of an answer or a password.
class ProgressDialog : public QProgressDialog {
public:
    explicit ProgressDialog(QWidget* parent) : QProgressDialog(parent)
    {
        m_retry.setInterval(delay);
        m_retry.callOnTimeout(this, &QWidget::show);
        setMinimumDuration(static_cast<int>(delay.count()));
    }

    void setVisible(bool visible) override
    {
        const QWidget* modal = QApplication::activeModalWidget();
        if (visible && modal && modal != this && modal != parentWidget()->window())
            return m_retry.start();
        m_retry.stop();
        QProgressDialog::setVisible(visible);
    }

private:
    static constexpr std::chrono::milliseconds delay{400};
    QTimer m_retry;
};

void followTask(QProgressDialog* dialog, const std::shared_ptr<TaskProgress>& progress)
{
    constexpr int steps = 1000;
    const auto cancel = [progress] { progress->cancelled = true; };
    QObject::connect(dialog, &QProgressDialog::canceled, cancel);
    QObject::connect(dialog, &QObject::destroyed, cancel);

    auto* timer = new QTimer(dialog);
    timer->callOnTimeout(dialog, [dialog, progress] {
        if (progress->share > 0 && !progress->cancelled) {
            dialog->setMaximum(steps);
            dialog->setValue(qRound(progress->share * steps));
        }
    });
    timer->start(100);
}

} // namespace

QProgressDialog* makeProgressDialog(QWidget* parent, const QString& label)
{
    auto* dialog = new ProgressDialog(parent);
    QLabel* text = theme::plainLabel(label);
    text->setWordWrap(true);
    dialog->setLabel(text);
    dialog->setMinimumWidth(dialog->fontMetrics().averageCharWidth() * 60);
    dialog->setRange(0, 0);
    dialog->setAutoReset(false);
    dialog->setValue(0);
    return dialog;
}

void runWithProgress(QWidget* parent, const QString& label, std::function<Result<void>(const Progress&)> work,
                     std::function<void()> succeeded)
{
    const auto progress = std::make_shared<TaskProgress>();
    QProgressDialog* dialog = makeProgressDialog(parent, label);
    followTask(dialog, progress);
    (new BackgroundJob(dialog))
        ->run(
            [work = std::move(work), progress] {
                return work([&progress](double share) {
                    progress->share = std::max<double>(progress->share, share);
                    return !progress->cancelled;
                });
            },
            [parent, dialog, succeeded = std::move(succeeded)](const Result<void>& result) {
                dialog->reset();
                dialog->deleteLater();
                if (result && succeeded)
                    succeeded();
                else if (!result && result.error().kind != ErrorKind::Cancelled)
                    showFailure(parent, toQString(result.error().message));
            });
}

void showFailure(QWidget* parent, const QString& text)
{
    auto* box = new QMessageBox(QMessageBox::Warning, {}, text, QMessageBox::Ok, parent);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

} // namespace ibscope
