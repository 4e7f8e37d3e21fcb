// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/overview/findingrows.h"

#include "analysis/advice.h"
#include "analysis/kindtitles.h"
#include "gui/core/text/format.h"

#include <QCoreApplication>

#include <algorithm>

namespace ibscope {
namespace {

struct FindingRows {
    Q_DECLARE_TR_FUNCTIONS(FindingRows)
};

constexpr std::size_t shownOfAKind = 3;
/// A fold of one finding would save no row.
constexpr std::size_t fewestInAFold = 2;

QString kindTitleOf(const FindingRow& row)
{
    return toQString(wordsOf(titleOfKind(row.finding->kind)));
}

FindingFold foldOf(std::span<const FindingRow> rows, bool ofNotes)
{
    const Finding& first = *rows.front().finding;
    const int count = static_cast<int>(rows.size());
    FindingFold fold;
    QStringList kinds;
    for (const FindingRow& row : rows) {
        fold.summaries << toQString(row.finding->summary);
        kinds << kindTitleOf(row);
    }
    kinds.removeDuplicates();
    fold.id = ofNotes ? "fold" : fmt::format("fold:{}:{}", first.kind, severityName(first.severity));
    fold.title = ofNotes ? FindingRows::tr("%n note(s)", nullptr, count)
                         : FindingRows::tr("%1: %2 more").arg(kinds.front(), countText(rows.size()));
    fold.caption = ofNotes ? kinds.join(QStringLiteral("  ·  ")) : severityText(first.severity);
    return fold;
}

} // namespace

std::vector<FindingRow> findingsInScope(const Workspace& workspace, const Acknowledgements& acknowledgements)
{
    const TopologyPtr topology = workspace.topology();
    const auto& span = workspace.state()->span;
    std::vector<FindingRow> rows;
    for (const Finding& finding : *workspace.findings()) {
        if (!topology || (workspace.scope() && !concerns(finding, *topology, *workspace.scope())))
            continue;
        auto shared = sharedAcknowledgementOf(finding, workspace);
        const bool acknowledged = workspace.state()->attached
                                      ? shared.has_value()
                                      : acknowledgements.covers(finding, span ? span->range.from : Time::max());
        rows.push_back(
            {std::make_shared<const Finding>(withoutCommands(finding, *topology)), acknowledged, std::move(shared)});
    }
    std::ranges::stable_partition(rows, std::logical_not(), &FindingRow::acknowledged);
    return rows;
}

std::vector<FindingRow> filterFindings(std::vector<FindingRow> rows, const QString& filter)
{
    const QStringList words = filter.simplified().split(u' ', Qt::SkipEmptyParts);
    std::erase_if(rows, [&](const FindingRow& row) {
        const Finding& finding = *row.finding;
        const QStringList texts{toQString(fmt::format("{} {}", finding.summary, fmt::join(finding.evidence, " "))),
                                severityText(finding.severity), kindTitleOf(row)};
        return std::ranges::any_of(
            words, [&](const QString& word) { return texts.filter(word, Qt::CaseInsensitive).isEmpty(); });
    });
    return rows;
}

std::vector<FindingRow> foldFindings(const std::vector<FindingRow>& rows, const std::set<std::string>& open,
                                     const std::string& chosenId)
{
    const auto isNote = [](const FindingRow& row) { return row.finding->severity == Severity::Info; };
    const bool hasFaults = !std::ranges::all_of(rows, isNote);
    std::vector<FindingRow> shown;
    for (auto first = rows.begin(); first != rows.end();) {
        const bool ofNotes = hasFaults && isNote(*first);
        const auto end = std::find_if(first, rows.end(), [&](const FindingRow& row) {
            return row.acknowledged != first->acknowledged || row.finding->severity != first->finding->severity ||
                   (!ofNotes && row.finding->kind != first->finding->kind);
        });
        const std::span<const FindingRow> group(first, end);
        const std::size_t leading = ofNotes ? 0 : shownOfAKind;
        const bool folds = !first->acknowledged && group.size() >= leading + fewestInAFold;
        std::ranges::copy(folds ? group.first(leading) : group, std::back_inserter(shown));
        if (folds) {
            FindingFold fold = foldOf(group.subspan(leading), ofNotes);
            const bool isOpen = fold.open = open.contains(fold.id);
            shown.push_back({.finding = group[leading].finding, .fold = std::move(fold)});
            std::ranges::copy_if(group.subspan(leading), std::back_inserter(shown),
                                 [&](const FindingRow& row) { return isOpen || row.finding->id == chosenId; });
        }
        first = end;
    }
    return shown;
}

} // namespace ibscope
