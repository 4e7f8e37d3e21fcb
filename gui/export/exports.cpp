// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/export/exports.h"

#include "fabric/structure/structure.h"
#include "gui/core/jobs/progresstask.h"
#include "gui/core/parts.h"
#include "gui/core/text/format.h"
#include "gui/core/widgets/filedialogs.h"

#include <QClipboard>
#include <QComboBox>
#include <QFormLayout>
#include <QGuiApplication>

namespace ibscope {
namespace {

class ExportOptions : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(ExportOptions)

public:
    ExportOptions() : m_form(new QFormLayout(this)) { m_form->setContentsMargins({}); }

    QComboBox* addChoice(const char* objectName, const QString& label, const QStringList& choices, int current = 0)
    {
        auto* box = new QComboBox;
        box->setObjectName(objectName);
        box->addItems(choices);
        box->setCurrentIndex(current);
        m_form->addRow(label, box);
        return box;
    }

    static QString visibleRange(TimeRange range)
    {
        return tr("The visible range, %1 to %2").arg(timeText(range.from), timeText(range.to));
    }

    static QString wholeHistory() { return tr("Everything held at full resolution"); }

private:
    QFormLayout* m_form;
};

std::optional<std::pair<std::filesystem::path, ExportFormat>>
chooseDataFile(const Workspace& workspace, QWidget* parent, const QString& subject, QWidget* options)
{
    const QList<FileType> types{{ExportOptions::tr("CSV, exact and in UTC"), QStringLiteral("csv")},
                                {ExportOptions::tr("CSV as displayed, for a spreadsheet"), QStringLiteral("csv")},
                                {QStringLiteral("JSON"), QStringLiteral("json")}};
    const std::array formats{ExportFormat::Csv,
                             QLocale().decimalPoint() == u',' ? ExportFormat::DisplayedWithComma
                                                              : ExportFormat::Displayed,
                             ExportFormat::Json};
    const auto choice = chooseFileToSave(parent, ExportOptions::tr("Export"),
                                         suggestedFileName(workspace, parent, subject), types, options);
    if (!choice)
        return std::nullopt;
    return std::pair(choice->path, formats[std::size_t(choice->type)]);
}

/// So that Cancel also stops a writer that reports no progress, or reports it seldom.
TextSink cancellable(TextSink sink, const Progress& progress)
{
    return [sink = std::move(sink), &progress](std::string_view piece) -> Result<void> {
        if (!progress(0))
            return failureOfKind(ErrorKind::Cancelled, "Cancelled.");
        return sink(piece);
    };
}

void writeWithNote(Workspace& workspace, QWidget* parent, const std::filesystem::path& path, const QString& note,
                   std::function<Result<void>(const TextSink&, const Progress&)> write)
{
    runWithProgress(
        parent->window(), ExportOptions::tr("Writing %1…").arg(pathText(path.filename())),
        [path, write = std::move(write)](const Progress& progress) {
            return writeFileAtomically(
                path, [&](const TextSink& sink) { return write(cancellable(sink, progress), progress); });
        },
        [&workspace, path, note] {
            emit workspace.noticeRaised(ExportOptions::tr("Saved %1. %2").arg(pathText(path), note).trimmed());
        });
}

TextSink clipboardSink(std::string& text)
{
    return [&text](std::string_view piece) -> Result<void> {
        constexpr std::size_t mostMebibytes = 64;
        if (text.size() + piece.size() > mostMebibytes << 20)
            return failure("This is more than {} MiB, too much for the clipboard. Export it to a file.", mostMebibytes);
        text += piece;
        return {};
    };
}

} // namespace

QString thinnedHistoryNote(const Workspace& workspace, const History& history, TimeRange range)
{
    const auto& span = workspace.state()->span;
    if (&history != workspace.history().get() || !span ||
        span->fullResolutionFrom <= std::max(range.from, span->range.from))
        return {};
    if (!span->thinned.empty()) {
        return ExportOptions::tr("Before %1 the file has only minimum, mean and maximum.")
            .arg(dateTimeText(span->fullResolutionFrom));
    }
    return ExportOptions::tr("The file starts at %1: older samples are held only as minimum, mean and maximum.")
        .arg(dateTimeText(span->fullResolutionFrom));
}

QString suggestedFileName(const Workspace& workspace, const QWidget* parent, const QString& subject)
{
    while (parent && !qobject_cast<const DetailsPanel*>(parent))
        parent = parent->parentWidget();
    const Selection& selection = workspace.selection();
    QString selected;
    if (parent && selection.node)
        selected = toQString(shortNameOf(*workspace.topology(), *selection.node));
    else if (parent && !selection.empty())
        selected = portText(*workspace.topology(), selection.ports.front());
    // A topology file has no time of its own.
    const bool timed = workspace.frame() && workspace.frame()->sweep();
    const QDateTime shown =
        timed ? toDateTime(workspace.cursor().value_or(workspace.range().to)) : QDateTime::currentDateTime();
    return QStringLiteral("%1 %2 %3").arg(selected, subject, shown.toString(u"yyyyMMdd-HHmmss")).trimmed();
}

void exportSeriesAs(Workspace& workspace, QWidget* parent, const QString& name, std::optional<Measure> measure,
                    TimeRange range, SeriesFileWriter write)
{
    const HistoryPtr history = workspace.history();
    ExportOptions options;
    QStringList measures{ExportOptions::tr("Raw counter values"), ExportOptions::tr("Rates per second")};
    if (measure == Measure::Share)
        measures.append(ExportOptions::tr("Share of the link"));
    const auto* span = options.addChoice("exportRange", ExportOptions::tr("&Range:"),
                                         {ExportOptions::visibleRange(range), ExportOptions::wholeHistory()});
    const auto* values =
        measure ? options.addChoice("exportValues", ExportOptions::tr("&Values:"), measures, int(*measure)) : nullptr;
    const auto* layout =
        options.addChoice("exportLayout", ExportOptions::tr("&Layout:"),
                          {ExportOptions::tr("A row per sample"), ExportOptions::tr("A column per series")},
                          int(SeriesExport::Layout::ColumnPerSeries));
    const auto file = chooseDataFile(workspace, parent, name, &options);
    if (!file)
        return;
    const SeriesExport what{.range = span->currentIndex() == 0 ? range : TimeRange(),
                            .measure = values ? Measure(values->currentIndex()) : Measure::Raw,
                            .layout = SeriesExport::Layout(layout->currentIndex()),
                            .format = file->second};
    writeWithNote(workspace, parent, file->first, thinnedHistoryNote(workspace, *history, what.range),
                  std::bind_front(std::move(write), what));
}

void exportCountersAs(Workspace& workspace, QWidget* parent, std::vector<PortIndex> ports)
{
    const HistoryPtr history = workspace.history();
    if (!history || !workspace.frame() || !workspace.frame()->sweep()) {
        emit workspace.noticeRaised(ExportOptions::tr("There are no counters to export yet."));
        return;
    }
    const Time started = workspace.frame()->sweep()->started;
    const std::array ranges{TimeRange{started, started}, workspace.range(), TimeRange()};
    ExportOptions options;
    const auto* span = options.addChoice("exportRange", ExportOptions::tr("&Range:"),
                                         {ExportOptions::tr("The sweep of %1").arg(timeText(started)),
                                          ExportOptions::visibleRange(ranges[1]), ExportOptions::wholeHistory()});
    const auto* values =
        options.addChoice("exportValues", ExportOptions::tr("&Values:"),
                          {ExportOptions::tr("Raw counter values"), ExportOptions::tr("Rates per second")});
    const auto file = chooseDataFile(workspace, parent, QStringLiteral("counters"), &options);
    if (!file)
        return;
    const CounterExport what{.ports = std::move(ports),
                             .range = ranges[span->currentIndex()],
                             .rates = values->currentIndex() == 1,
                             .format = file->second};
    writeWithNote(workspace, parent, file->first, thinnedHistoryNote(workspace, *history, what.range),
                  [history, what](const TextSink& sink, const Progress& progress) {
                      return exportCounters(*history, what, sink, progress);
                  });
}

void exportTableAs(Workspace& workspace, QWidget* parent, const QString& name, std::function<Table()> build)
{
    if (const auto file = chooseDataFile(workspace, parent, name, nullptr)) {
        writeInBackground(workspace, parent, file->first,
                          [build = std::move(build), format = file->second](const TextSink& sink, const Progress&) {
                              return exportTable(build(), format, sink);
                          });
    }
}

void exportTableAs(Workspace& workspace, QWidget* parent, const QString& name, LazyTable table)
{
    if (const auto file = chooseDataFile(workspace, parent, name, nullptr)) {
        writeInBackground(
            workspace, parent, file->first,
            [table = std::move(table), format = file->second](const TextSink& sink, const Progress& progress) {
                return exportTable(table, format, sink, progress);
            });
    }
}

void writeInBackground(Workspace& workspace, QWidget* parent, const std::filesystem::path& path,
                       std::function<Result<void>(const TextSink&, const Progress&)> write)
{
    writeWithNote(workspace, parent, path, {}, std::move(write));
}

void copyTable(const Table& table)
{
    std::string text;
    if (exportTable(table, ExportFormat::Csv, clipboardSink(text)))
        QGuiApplication::clipboard()->setText(toQString(text));
}

void copyInBackground(QWidget* parent, std::function<Result<void>(const TextSink&, const Progress&)> write)
{
    const auto text = std::make_shared<std::string>();
    runWithProgress(
        parent->window(), ExportOptions::tr("Copying…"),
        [text, write = std::move(write)](const Progress& progress) {
            return write(cancellable(clipboardSink(*text), progress), progress);
        },
        [text] { QGuiApplication::clipboard()->setText(toQString(*text)); });
}

} // namespace ibscope
