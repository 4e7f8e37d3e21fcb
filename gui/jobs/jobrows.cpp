// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/jobs/jobrows.h"

#include "catalog/amounts.h"
#include "files/search/hostlist.h"
#include "gui/core/text/metrictext.h"

#include <QCoreApplication>

#include <algorithm>

namespace ibscope {
namespace {

struct JobRows {
    Q_DECLARE_TR_FUNCTIONS(JobRows)
};

TableCell jobTimeCell(Time time, Time present)
{
    return {.text = verbatim(timeTextSeenFrom(time, present)),
            .value = Cell(formatTime(time)),
            .toolTip = plainToolTip(dateTimeText(time) + u' ' + zoneText(time))};
}

TableCell jobEndCell(const SlurmJob& job, Time present)
{
    if (!job.end)
        return {.text = phrase("running"), .value = Cell()};
    TableCell cell = jobTimeCell(*job.end, present);
    if (job.endUnseen) {
        cell.text = verbatim(QStringLiteral("≤ ") + timeTextSeenFrom(*job.end, present));
        cell.toolTip = plainToolTip(JobRows::tr("Its end was not seen. By this time Slurm no longer listed it."));
    }
    return cell;
}

TableCell jobFindingsCell(const JobFigures& figures)
{
    if (!figures.errors || !figures.warnings)
        return exactCell(missingText(), std::nullopt);
    const std::uint64_t count = *figures.errors + *figures.warnings;
    TableCell cell = exactCell(countText(count), count);
    if (count > 0)
        cell.icon = theme::severityIcon(*figures.errors > 0 ? Severity::Error : Severity::Warning);
    cell.toolTip = plainToolTip(
        JobRows::tr("Errors: %1, warnings: %2.").arg(countText(*figures.errors), countText(*figures.warnings)));
    return cell;
}

bool runsOnHost(const SlurmJob& job, const QString& host)
{
    const std::string wanted = host.toStdString();
    return std::ranges::any_of(splitHostList(job.hosts, ","), [&](std::string_view pattern) {
        // Expanding every list would make typing slow.
        const std::size_t bracket = pattern.find('[');
        return bracket != std::string_view::npos && wanted.starts_with(pattern.substr(0, bracket)) &&
               std::ranges::count(expandHostPattern(pattern).value_or(std::vector<std::string>()), wanted) > 0;
    });
}

} // namespace

std::vector<TableColumn> jobColumns()
{
    const auto tip = [](const QString& text) { return plainToolTip(text); };
    return {{phrase("Job")},
            {phrase("Name")},
            {phrase("User")},
            {phrase("Hosts")},
            {phrase("Start")},
            {phrase("End")},
            {phrase("Sent"),
             tip(JobRows::tr("What the job's hosts sent while it ran. Jobs that share a host share its counters.")),
             true, "B"},
            {phrase("Mean rate"), tip(JobRows::tr("The same for each second.")), true, "B/s"},
            {phrase("Wait"),
             tip(JobRows::tr("The estimated share of the link that the hosts' worst port lost to PortXmitWait, as a "
                             "mean over the job's time.")),
             true},
            {phrase("Findings"),
             tip(JobRows::tr("The errors and warnings on its hosts and the links between them while it ran."))}};
}

QString jobRowKey(const SlurmJob& job)
{
    return QStringLiteral("%1@%2").arg(job.number).arg(job.run);
}

TableRow jobRow(const SlurmJob& job, const JobFigures* figures, Time present)
{
    TableRow row{
        {{job.id}, {job.name}, {job.user}, {job.hosts}, jobTimeCell(job.start, present), jobEndCell(job, present)},
        {},
        jobRowKey(job)};
    if (figures == nullptr)
        return row;
    const auto bytes = [](std::optional<double> words) { return words ? std::optional(*words * bytesPerWord) : words; };
    row.cells.push_back(
        numberCell(totalText(figures->sent, Unit::Words),
                   bytes(figures->sent ? std::optional(static_cast<double>(figures->sent->value)) : std::nullopt)));
    row.cells.push_back(numberCell(
        atLeastText(rateText(figures->sentPerSecond, Unit::Words), figures->sentPerSecond && figures->rateIsLowerBound),
        bytes(figures->sentPerSecond)));
    row.cells.push_back(shareCell(figures->wait, theme::Scale::Wait));
    if (figures->wait)
        row.cells.back().text = verbatim(boundedShareText(*figures->wait, figures->waitIsLowerBound));
    row.cells.push_back(jobFindingsCell(*figures));
    return row;
}

bool jobMatches(const SlurmJob& job, const QStringList& words)
{
    return std::ranges::all_of(words, [&](const QString& word) {
        const auto holds = [&](const std::string* text) {
            return toQString(*text).contains(word, Qt::CaseInsensitive);
        };
        return std::ranges::any_of(std::array{&job.id, &job.name, &job.user, &job.hosts}, holds) ||
               runsOnHost(job, word);
    });
}

} // namespace ibscope
