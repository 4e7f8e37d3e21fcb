// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/overview/findingtext.h"

#include "fabric/portfacts.h"
#include "gui/core/style/theme.h"
#include "gui/core/text/format.h"

#include <QCoreApplication>

namespace ibscope {
namespace {

struct FindingText {
    Q_DECLARE_TR_FUNCTIONS(FindingText)
};

QString escapedText(const std::string& text)
{
    return toQString(text).toHtmlEscaped();
}

QString portLinks(const std::vector<PortIndex>& ports, const Topology& topology)
{
    constexpr qsizetype linked = 40;
    QStringList links;
    for (const PortIndex port : ports) {
        if (links.size() == linked) {
            links << FindingText::tr("and %1 more").arg(countText(ports.size() - linked));
            break;
        }
        if (port >= topology.ports().size())
            continue;
        const std::string name = wordsOf(namePortOrSwitch(topology, port));
        links << QStringLiteral("<a href='port:%1' style='color:%2; text-decoration:none'>%3</a>")
                     .arg(QString::number(port), theme::accentColor().name(),
                          escapedText(name).replace(u' ', QChar::Nbsp));
    }
    return links.join(QStringLiteral(", "));
}

} // namespace

QString findingMarkup(const Finding& finding, const Topology& topology)
{
    QString rows;
    const auto addRow = [&rows](const QString& title, const QString& markup) {
        if (!markup.isEmpty()) {
            rows += QStringLiteral(
                        "<tr><td style='color:%1; white-space:nowrap; padding-right:10px; padding-top:5px'>%2</td>"
                        "<td style='padding-top:5px'>%3</td></tr>")
                        .arg(theme::mutedText().name(), title.toHtmlEscaped(), markup);
        }
    };
    addRow(FindingText::tr("Next step"), escapedText(finding.nextStep));
    for (const std::string& line : finding.evidence)
        addRow(&line == finding.evidence.data() ? FindingText::tr("Evidence") : QString(), escapedText(line));
    addRow(FindingText::tr("Where"), portLinks(finding.ports, topology));
    QStringList absent;
    for (const PortId id : finding.absentPorts)
        absent << toQString(fmt::format("{}/{}", formatGuid(id.node), id.number));
    addRow(FindingText::tr("Absent"), absent.join(QStringLiteral(", ")));
    addRow(FindingText::tr("Victims"), portLinks(finding.victims, topology));
    return QStringLiteral("<b>%1</b><table cellspacing='0' cellpadding='0'>%2</table>")
        .arg(escapedText(finding.summary), rows);
}

QString listMarkup(const QString& title, const QStringList& items)
{
    QString markup = QStringLiteral("<b>%1</b>").arg(title.toHtmlEscaped());
    for (const QString& item : items)
        markup += QStringLiteral("<div style='margin-top:5px'>%1</div>").arg(item.toHtmlEscaped());
    return markup;
}

Table findingsTable(const Findings& findings)
{
    Table table{{"severity", "kind", "summary", "evidence", "next_step", "since", "last_seen", "ticket_line"}, {}};
    const auto timeCell = [](Time time) { return time == Time{} ? Cell() : Cell(formatTime(time)); };
    for (const Finding& finding : findings) {
        table.rows.push_back({severityName(finding.severity), finding.kind, finding.summary,
                              fmt::to_string(fmt::join(finding.evidence, " ")), finding.nextStep,
                              timeCell(finding.since), timeCell(finding.lastSeen), finding.ticketLine});
    }
    return table;
}

} // namespace ibscope
