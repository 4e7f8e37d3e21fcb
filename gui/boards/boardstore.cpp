// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/boards/boardstore.h"

#include "files/boards/boardfile.h"
#include "gui/core/text/format.h"
#include "gui/core/workspace/fabrickey.h"

#include <QCoreApplication>
#include <QSettings>
#include <QUrl>

namespace ibscope {
namespace {

struct BuiltInBoards {
    Q_DECLARE_TR_FUNCTIONS(BuiltInBoards)
};

std::vector<Board> builtInBoards()
{
    const auto chart = [](std::string_view key, std::string_view filter, Arrangement shown = Arrangement::Overlay) {
        return BoardChart{findMeasurement(key).value(), {}, Filter::parse(filter).value(), shown};
    };
    // Wait is in ticks, which every device has. Its share needs the length of a tick.
    return {{BuiltInBoards::tr("Stalls").toStdString(),
             {chart("PortXmitWait_ticks_per_s", "uplink and wait > 0% top 10 by wait"),
              chart("xmit_share", "uplink and wait > 0% top 10 by wait"),
              chart("PortXmitWait_ticks_per_s", "downlink and wait > 0% top 10 by wait"),
              chart("xmit_share", "downlink and wait > 0% top 10 by wait")}},
            {BuiltInBoards::tr("Load").toStdString(),
             {chart("PortXmitData_bytes_per_s", "tier == host", Arrangement::Sum),
              chart("xmit_share", "tier == host top 10 by sent"), chart("xmit_share", "uplink", Arrangement::Mean),
              chart("xmit_share", "uplink top 10 by sent")}},
            {BuiltInBoards::tr("Link health").toStdString(),
             {chart("errors_per_s", "errors > 0 top 10 by errors"), chart("raw_ber", "top 10 by raw_ber"),
              chart("effective_ber", "effective_ber > 0 top 10 by effective_ber"),
              chart("ModuleTemperature", "top 10 by temperature")}}};
}

std::optional<Board> builtInBoard(const std::string& name)
{
    const std::vector<Board> all = builtInBoards();
    const auto found = std::ranges::find(all, name, &Board::name);
    return found == all.end() ? std::nullopt : std::optional(*found);
}

/// As version 0.1 stored a named comparison.
BoardChart chartOfComparison(const QVariantMap& stored)
{
    BoardChart chart;
    for (const QVariant& entry : stored[QStringLiteral("ports")].toList()) {
        const QVariantList fields = entry.toList();
        const auto guid = parseUnsigned(fields.value(0).toString().toStdString());
        if (guid && chart.ports.size() < mostListedPorts) {
            chart.ports.push_back({{*guid, static_cast<std::uint8_t>(fields.value(1).toUInt())},
                                   fields.value(2).toString().toStdString(),
                                   Duration(fields.value(3).toLongLong())});
        }
    }
    const Metric* metric = findMetric(stored[QStringLiteral("counter")].toString().toStdString());
    const auto measure =
        static_cast<Measure>(std::min(stored[QStringLiteral("measure")].toUInt(), uint(Measure::Total)));
    chart.measurement = Measurement::of(metric ? *metric : *chart.measurement.metric, measure);
    chart.arrangement = stored[QStringLiteral("overlay")].toBool() ? Arrangement::Overlay : Arrangement::SmallCharts;
    chart.sharedScale = stored[QStringLiteral("sharedScale")].toBool();
    if (const QVariantList range = stored[QStringLiteral("range")].toList(); range.size() == 2)
        chart.after = TimeRange{Time(Duration(range[0].toLongLong())), Time(Duration(range[1].toLongLong()))};
    return chart;
}

} // namespace

BoardStore::BoardStore(const Topology& topology) : m_group(settingsKeyOf(topology))
{
    if (hasFabric())
        takeOverComparisons(topology);
}

/// The old comparisons stay in the settings, since some may belong to other fabrics.
void BoardStore::takeOverComparisons(const Topology& topology) const
{
    QSettings settings;
    const QString takenKey = m_group + QStringLiteral("/takenComparisons");
    QStringList taken = settings.value(takenKey).toStringList();
    const QVariantMap comparisons = settings.value("compare/saved").toMap();
    for (const auto& [name, stored] : comparisons.asKeyValueRange()) {
        const BoardChart chart = chartOfComparison(stored.toMap());
        const auto isHere = [&](const BoardPort& port) { return topology.findPort(port.id).has_value(); };
        if (taken.contains(name) || std::ranges::none_of(chart.ports, isHere))
            continue;
        const QString boardName = unusedName(name);
        save({boardName.toStdString(), {chart}});
        if (name == settings.value("compare/last").toString())
            setLastShown(boardName);
        settings.setValue(takenKey, taken << name);
    }
}

QString BoardStore::keyOf(const QString& name) const
{
    // A name may hold a slash, which would start a group.
    return m_group + (name.isEmpty() ? QStringLiteral("/unnamedBoard")
                                     : QStringLiteral("/boards/") + QString::fromLatin1(QUrl::toPercentEncoding(name)));
}

QStringList BoardStore::names() const
{
    QStringList names;
    for (const Board& board : builtInBoards())
        names.append(toQString(board.name));
    QSettings settings;
    settings.beginGroup(m_group + QStringLiteral("/boards"));
    for (const QString& key : hasFabric() ? settings.childKeys() : QStringList())
        names.append(QUrl::fromPercentEncoding(key.toLatin1()));
    names.removeDuplicates();
    names.sort(Qt::CaseInsensitive);
    return names;
}

QString BoardStore::unusedName(const QString& wanted) const
{
    // Room for the number, at three bytes a character.
    constexpr qsizetype longest = longestBoardName / 3 - 6;
    const QString stem = toQString(trimmed(printable(wanted.left(longest).toStdString())));
    const QStringList used = names();
    QString name = stem;
    for (int number = 2; used.contains(name); ++number)
        name = QStringLiteral("%1 (%2)").arg(stem, QString::number(number));
    return name;
}

bool BoardStore::isSaved(const QString& name) const
{
    return hasFabric() && QSettings().contains(keyOf(name));
}

Result<Board> BoardStore::load(const QString& name) const
{
    if (!isSaved(name))
        return builtInBoard(name.toStdString()).value_or(Board{name.toStdString()});
    return parseBoard(QSettings().value(keyOf(name)).toString().toStdString()).map(&BoardFile::board);
}

void BoardStore::save(const Board& board) const
{
    if (board == builtInBoard(board.name))
        remove(toQString(board.name));
    else if (hasFabric())
        QSettings().setValue(keyOf(toQString(board.name)), toQString(formatBoard({board})));
}

void BoardStore::remove(const QString& name) const
{
    if (hasFabric())
        QSettings().remove(keyOf(name));
}

QString BoardStore::lastShown() const
{
    const QString name = QSettings().value(m_group + QStringLiteral("/lastBoard")).toString();
    return names().contains(name) ? name : QString();
}

void BoardStore::setLastShown(const QString& name) const
{
    if (hasFabric())
        QSettings().setValue(m_group + QStringLiteral("/lastBoard"), name);
}

} // namespace ibscope
