// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/window/source/recentsources.h"

#include "gui/core/text/format.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QSettings>

namespace ibscope {
namespace {

constexpr auto recentSourcesKey = "sources/recent";

struct RecentSources {
    Q_DECLARE_TR_FUNCTIONS(RecentSources)
};

QString absolutePathText(const std::filesystem::path& path)
{
    return path.empty() ? QString() : QFileInfo(pathText(path)).absoluteFilePath();
}

/// Version 0.1 kept files and hosts apart.
QVariantList formerRecentSources(const QSettings& settings)
{
    QVariantList entries;
    for (const QVariant& entry : settings.value("connect/recent").toList()) {
        const QVariantMap host = entry.toMap();
        const auto text = [&host](const char* key) {
            return host[QLatin1String(key)].toString().trimmed().toStdString();
        };
        SourceSpec spec{.kind = SourceSpec::Kind::Agent, .sshHost = text("host"), .agentCommand = text("command")};
        spec.adapter.adapter = text("adapter");
        if (const auto port = parseUnsigned(text("port")); port > 0U)
            spec.adapter.port = static_cast<std::uint8_t>(*port);
        entries.append(QVariant(argumentsOfSource(spec)));
    }
    for (const QString& file : settings.value("files/recent").toStringList())
        entries.append(QVariant(argumentsOfSource({.kind = SourceSpec::Kind::File, .file = toPath(file)})));
    return entries;
}

QVariantList storedRecentSources()
{
    const QSettings settings;
    return settings.contains(recentSourcesKey) ? settings.value(recentSourcesKey).toList()
                                               : formerRecentSources(settings);
}

QVariantList recentSourcesWithout(const QStringList& arguments)
{
    QVariantList entries = storedRecentSources();
    entries.removeIf([&](const QVariant& entry) { return entry.toStringList() == arguments; });
    return entries;
}

} // namespace

QStringList argumentsOfSource(const SourceSpec& spec)
{
    QStringList arguments;
    const auto add = [&](const char* option, const QString& value) {
        if (!value.isEmpty())
            arguments << QStringLiteral("--%1=%2").arg(QLatin1String(option), value);
    };
    const auto addNumber = [&](const char* option, const auto& number) {
        add(option, number ? QString::number(unsigned{*number}) : QString());
    };
    add("open", absolutePathText(spec.file));
    add("simulate", isScenario(spec.simulate) ? toQString(spec.simulate) : absolutePathText(spec.simulate));
    add("ssh", toQString(spec.sshHost));
    add("agent-command", toQString(spec.agentCommand));
    add("attach", spec.kind == SourceSpec::Kind::Agent ? pathText(spec.collector) : absolutePathText(spec.collector));
    add("Ca", toQString(spec.adapter.adapter));
    addNumber("Port", spec.adapter.port);
    addNumber("pkey-index", spec.adapter.pKeyIndex);
    addNumber("service-level", spec.adapter.serviceLevel);
    add("state", absolutePathText(spec.stateFolder));
    return arguments;
}

std::vector<SourceSpec> recentSources()
{
    std::vector<SourceSpec> sources;
    for (const QVariant& entry : storedRecentSources()) {
        std::vector<std::string> arguments;
        for (const QString& argument : entry.toStringList())
            arguments.push_back(toPath(argument).string());
        SourceSpec spec;
        if (!arguments.empty() && parseArguments(arguments, sourceOptions(spec)) && checkSource(spec))
            sources.push_back(std::move(spec));
    }
    return sources;
}

void rememberSource(const SourceSpec& spec)
{
    constexpr qsizetype most = 20;
    const QStringList arguments = argumentsOfSource(spec);
    if (arguments.isEmpty() || spec.simulate == "demo" || spec.simulate == "-" || spec.file == "-")
        return;
    QVariantList entries = recentSourcesWithout(arguments);
    entries.prepend(QVariant(arguments));
    QSettings().setValue(recentSourcesKey, entries.mid(0, most));
}

void forgetSource(const SourceSpec& spec)
{
    QSettings().setValue(recentSourcesKey, recentSourcesWithout(argumentsOfSource(spec)));
}

QString sourceTitle(const SourceSpec& spec)
{
    QStringList parts{pathText(spec.file),      toQString(spec.simulate),     toQString(spec.sshHost),
                      pathText(spec.collector), toQString(spec.agentCommand), toQString(spec.adapter.adapter)};
    if (spec.adapter.port)
        parts << RecentSources::tr("port %1").arg(*spec.adapter.port);
    if (!spec.stateFolder.empty())
        parts << RecentSources::tr("state in %1").arg(pathText(spec.stateFolder));
    parts.removeAll(QString());
    return parts.isEmpty() ? toQString(describeSource(spec)) : parts.join(u", ");
}

QString sourceKindText(const SourceSpec& spec)
{
    using Kind = SourceSpec::Kind;
    return !spec.collector.empty()         ? RecentSources::tr("Collector")
           : spec.kind == Kind::File       ? RecentSources::tr("File")
           : spec.kind == Kind::Simulation ? RecentSources::tr("Simulation")
           : spec.kind == Kind::Agent      ? RecentSources::tr("Host")
                                           : RecentSources::tr("Adapter");
}

} // namespace ibscope
