// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/jobs/jobspage.h"

#include "gui/core/jobs/viewrefresher.h"
#include "gui/core/widgets/controls.h"
#include "gui/jobs/jobfeed.h"
#include "gui/jobs/jobrows.h"

#include <QAction>
#include <QBoxLayout>
#include <QCoreApplication>
#include <QHash>
#include <QLabel>
#include <QLineEdit>
#include <QToolButton>

namespace ibscope {
namespace {

class JobsPage : public Page {
    Q_DECLARE_TR_FUNCTIONS(JobsPage)

public:
    JobsPage(Workspace& workspace, Page& results)
        : m_workspace(workspace),
          m_results(results),
          m_feed(workspace),
          m_filter(makeSearchField("jobFilter", tr("Id, name, user or host"), theme::Icon::Filter)),
          m_table(new SmallTable(workspace, tr("Jobs"))),
          m_show(new QAction(theme::icon(theme::Icon::Search), tr("Show Its &Hosts and Time"), m_table)),
          m_status(theme::mutedLabel())
    {
        m_table->setObjectName("jobTable");
        m_table->setColumns(jobColumns());
        m_table->setStretchColumn(jobHostsColumn);
        m_table->setSortingEnabled(true);
        m_table->insertAction(m_table->actions().value(0), m_show);
        m_show->setToolTip(tr("Narrow every page to the job's hosts, with the findings of its time (Enter)"));
        m_show->setEnabled(false);
        m_status->setObjectName("jobStatus");
        m_status->setWordWrap(true);
        m_status->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        auto* button = new QToolButton;
        button->setDefaultAction(m_show);
        button->setAccessibleName(m_show->iconText());
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);

        auto* bar = new QHBoxLayout;
        bar->addWidget(m_filter, 1);
        bar->addWidget(button);
        bar->addStretch(1);
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins(10, 8, 10, 8);
        layout->addLayout(bar);
        layout->addWidget(m_table, 1);
        layout->addWidget(m_status);

        connect(m_table, &SmallTable::currentRowChanged, this,
                [this] { m_show->setEnabled(m_table->currentRow() != nullptr); });
        connect(m_table, &CellView::rowActivated, this, [this](int row) { showJobOf(&m_table->rows()[row]); });
        connect(m_show, &QAction::triggered, this, [this] { showJobOf(m_table->currentRow()); });
        connect(&workspace, &Workspace::jobRequested, this, &JobsPage::search);
        connect(&workspace, &Workspace::sourceChanged, this, [this] { m_search.cancel(); });
        (new ViewRefresher(this, [this] {
            m_feed.fetchJobs();
        }))->on(&workspace, &Workspace::rangeChanged, &Workspace::stateChanged);
        auto* rows = new ViewRefresher(this, [this] { showJobs(); });
        rows->on(&m_feed, &JobFeed::changed);
        rows->on(m_filter, &QLineEdit::textChanged);
    }

    QString title() const override { return tr("Jobs"); }

private:
    void showJobs()
    {
        const QStringList words = m_filter->text().split(u' ', Qt::SkipEmptyParts);
        m_shown.clear();
        std::vector<TableRow> rows;
        std::size_t unmeasured = 0;
        for (const SlurmJob& job : m_feed.jobs() ? std::span(m_feed.jobs()->list) : std::span<const SlurmJob>()) {
            if (!jobMatches(job, words))
                continue;
            const JobFigures* figures = m_feed.figuresOf(job);
            unmeasured += figures == nullptr ? 1 : 0;
            rows.push_back(jobRow(job, figures, m_workspace.present()));
            m_shown.insert(rows.back().key, job);
        }
        m_table->setRows(std::move(rows));
        m_table->setEmptyText(describeLack());
        m_status->setText(describeList(unmeasured));
        m_feed.measure(jobsInView());
    }

    std::vector<SlurmJob> jobsInView() const
    {
        constexpr int rowsOnAScreen = 60;
        std::vector<SlurmJob> jobs;
        const int first = std::max(m_table->rowAt(0), 0);
        for (int row = first; row < std::min(first + rowsOnAScreen, int(m_table->rows().size())); ++row)
            jobs.push_back(m_shown.value(m_table->rows()[row].key));
        return jobs;
    }

    QString describeLack() const
    {
        const std::optional<SlurmJobs>& jobs = m_feed.jobs();
        if (!jobs || !m_feed.failure().empty() || !jobs->problem.empty())
            return tr("No jobs are known.");
        if (jobs->time == Time{})
            return tr("No jobs have been recorded. That takes Slurm's squeue on the host that polls the fabric.");
        return jobs->list.empty() ? tr("Slurm listed no job in this time.") : tr("No job matches the filter.");
    }

    QString describeList(std::size_t unmeasured) const
    {
        const std::optional<SlurmJobs>& jobs = m_feed.jobs();
        if (!m_feed.failure().empty() || !jobs || jobs->time == Time{})
            return toQString(m_feed.failure());
        QStringList sentences;
        if (!jobs->problem.empty())
            sentences << tr("The list may be out of date since %1: %2")
                             .arg(dateTimeText(jobs->time), toQString(jobs->problem));
        sentences << tr("Jobs that ran from %1.").arg(stretchText(m_workspace.range()));
        if (jobs->list.size() == JobFeed::mostListed)
            sentences << tr("Only the last %1 are listed.").arg(countText(JobFeed::mostListed));
        sentences << (unmeasured > 0 ? tr("Still to be measured: %1.").arg(countText(unmeasured))
                                     : tr("For any other, type \"job\" and its id into the search box."));
        return sentences.join(u' ');
    }

    void showJobOf(const TableRow* row)
    {
        if (row != nullptr && m_shown.contains(row->key))
            showJob(m_shown.value(row->key));
    }

    void showJob(const SlurmJob& job)
    {
        m_workspace.showJob(job);
        emit m_results.raiseRequested();
    }

    void search(const QString& id)
    {
        if (!m_workspace.history())
            return;
        m_search.run([history = m_workspace.history(),
                      id = id.toStdString()](const std::stop_token& stop) { return findJob(*history, id, stop); },
                     [this](const Result<SlurmJob>& job) {
                         if (job)
                             showJob(*job);
                         else
                             emit m_workspace.noticeRaised(toQString(job.error().message));
                     });
    }

    Workspace& m_workspace;
    Page& m_results;
    JobFeed m_feed;
    QLineEdit* m_filter;
    SmallTable* m_table;
    QAction* m_show;
    QLabel* m_status;
    /// By the keys of their rows.
    QHash<QString, SlurmJob> m_shown;
    BackgroundJob m_search;
};

} // namespace

Page* createJobsPage(Workspace& workspace, Page& results)
{
    return new JobsPage(workspace, results);
}

} // namespace ibscope
