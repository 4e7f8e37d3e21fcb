// SPDX-License-Identifier: GPL-3.0-or-later
#include "tour.h"
#include "testregistry.h"

#include "gui/charts/categorical/barchart.h"
#include "gui/tables/smalltable.h"
#include "gui/window/language.h"
#include "inspection.h"
#include "knownfabric.h"
#include "underibsim.h"
#include "windowsteps.h"

#include <QFileDialog>
#include <QMenu>
#include <QMutex>
#include <QRegularExpression>
#include <QTranslator>

using namespace ibscope;
using namespace ibscope::test;
using namespace std::chrono_literals;

namespace {

/// Installed before a language, it is asked for what that lacks.
class MissCollector : public QTranslator {
public:
    MissCollector() { QCoreApplication::installTranslator(this); }

    bool isEmpty() const override { return false; }

    QString translate(const char* context, const char* english, const char*, int) const override
    {
        const QMutexLocker lock(&m_mutex);
        // Qt's own classes are Qt's to translate, and counters keep their names.
        if (context[0] != 'Q' && !findCounter(english))
            m_missed.insert(toQString(fmt::format("{}: \"{}\" is not translated", context, english)));
        return {};
    }

    QStringList missed() const
    {
        const QMutexLocker lock(&m_mutex);
        return m_missed.values();
    }

private:
    mutable QMutex m_mutex;
    mutable QSet<QString> m_missed;
};

QString screenshotFolder()
{
    return qEnvironmentVariable("IBSCOPE_SCREENSHOTS");
}

/// Empty if the samples are not there.
std::filesystem::path realTopology()
{
    const std::filesystem::path path = samplePath("topologies/ndr-ibdiagnet-2025.topo");
    return std::filesystem::exists(path) ? path : std::filesystem::path();
}

QStringList faultsOf(QWidget& shown)
{
    if (const auto* menu = qobject_cast<const QMenu*>(&shown))
        return menuFaults(*menu);
    const auto* window = qobject_cast<const MainWindow*>(&shown);
    // The file dialog's own keys and names are Qt's.
    if (qobject_cast<const QFileDialog*>(&shown))
        return layoutFaults(shown);
    return layoutFaults(shown) + keyboardFaults(shown, window ? Tour::listedActions(*window) : QList<QAction*>());
}

QString csvOf(const Table& table)
{
    std::string text;
    const auto written = exportTable(table, ExportFormat::Csv, [&text](std::string_view piece) {
        text += piece;
        return Result<void>();
    });
    return toQString(written ? text : written.error().message);
}

} // namespace

class TourTest : public QObject {
    Q_OBJECT

public:
    /// The offscreen platform's own screen is smaller than the window, which would squeeze dialogs and menus.
    static void initMain()
    {
        if (qgetenv("QT_QPA_PLATFORM") == "offscreen")
            qputenv("QT_QPA_PLATFORM",
                    ("offscreen:configfile=" + sourcePath("tests/fixtures/screen.json").string()).c_str());
    }

private slots:
    void initTestCase()
    {
        writeKnownRecording(recording());
        QVERIFY(screenshotFolder().isEmpty() || QDir().mkpath(screenshotFolder()));
        static const QtMessageHandler usual =
            qInstallMessageHandler([](QtMsgType type, const QMessageLogContext& context, const QString& text) {
                if (!text.startsWith("This plugin does not support"_q))
                    usual(type, context, text);
            });
    }

    void nothingIsClippedUnnamedOrOutOfReach_data()
    {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("language");
        QTest::addColumn<bool>("dark");
        QTest::addColumn<QSize>("size");
        const QStringList covering{"demo-de-light-1366"_q, "recording-en-dark-1366"_q, "empty-zh_CN-light-1366"_q};
        for (const QString& source : {"demo"_q, "recording"_q, "empty"_q, "topology"_q, "ibsim"_q}) {
            for (const QString& language : {"en"_q, "de"_q, "zh_CN"_q}) {
                for (const QString& scheme : {"light"_q, "dark"_q}) {
                    for (const QSize size : {QSize(1366, 768), QSize(1920, 1080)}) {
                        const QString name =
                            QStringList{source, language, scheme, QString::number(size.width())}.join(u'-');
                        if (covering.contains(name) || !screenshotFolder().isEmpty())
                            QTest::newRow(qPrintable(name)) << source << language << (scheme == u"dark") << size;
                    }
                }
            }
        }
    }

    void nothingIsClippedUnnamedOrOutOfReach()
    {
        QFETCH(const QString, source);
        QFETCH(const QString, language);
        QFETCH(const bool, dark);
        QFETCH(const QSize, size);
        if ((source == u"topology" || source == u"ibsim") && realTopology().empty())
            QSKIP("IBSCOPE_SAMPLES does not name the samples");
        if (source == u"ibsim" && !runsUnderIbsim()) {
            const Ibsim simulator(realTopology());
            Process inner(thisTestUnder(simulator));
            return expectPass(inner);
        }
        const MissCollector collector;
        QObject installed;
        installLanguage(language, installed);
        WindowFixture fixture(argumentsFor(source), QLocale(language));
        theme::apply(dark ? theme::Scheme::Dark : theme::Scheme::Light);
        fixture.window().resize(size);
        QVERIFY(source == u"demo" || source == u"ibsim" ? waitForPresent(fixture) : fixture.waitForTopology());
        // For the heat map to fill.
        QTest::qWait(screenshotFolder().isEmpty() ? 0 : 3000);

        const QString row = QLatin1String(QTest::currentDataTag()) + u'@' + QString::number(qApp->devicePixelRatio());
        QMap<QString, QString> stopByFault;
        int stops = 0;
        Tour(fixture.window(), screenshotFolder().isEmpty() ? 0ms : 250ms, [&](QWidget& shown, const QString& stop) {
            ++stops;
            for (const QString& fault : faultsOf(shown))
                stopByFault.insert(fault, stopByFault.value(fault, stop));
            if (!screenshotFolder().isEmpty())
                shown.grab().save(screenshotFolder() + u'/' + row + u'-' + stop + ".png"_q, nullptr, 80);
        }).walk();

        QStringList faults = language == u"en" ? QStringList() : collector.missed();
        for (const auto& [fault, stop] : stopByFault.asKeyValueRange())
            faults << stop + ": "_q + fault;
        for (const QString& fault : faults)
            qWarning().noquote() << fault;
        QCOMPARE(faults.size(), 0);
        QVERIFY(stops > 50);
    }

    /// Chinese words and Arabic digits cannot be mistaken for anything that belongs in a file.
    void noTableExportsTheLanguageOrTheLocale()
    {
        QObject installed;
        installLanguage("zh_CN"_q, installed);
        WindowFixture fixture(argumentsFor("demo"_q), {QLocale::Arabic, QLocale::Egypt});
        QVERIFY(waitForPresent(fixture));
        const QRegularExpression foreign("[\\x{600}-\\x{6ff}\\x{3000}-\\x{ffef}].{0,40}"_q);
        QSet<QString> filled;
        QSet<QString> faults;
        const auto check = [&](const QWidget& view, const Table& table) {
            if (!table.rows.empty())
                filled.insert(view.accessibleName());
            if (const auto match = foreign.match(csvOf(table)); match.hasMatch())
                faults.insert(view.accessibleName() + ": "_q + match.captured());
        };
        Tour(fixture.window(), 0ms, [&](const QWidget& shown, const QString&) {
            for (const auto* table : shown.findChildren<SmallTable*>())
                check(*table, table->toTable());
            for (const auto* chart : shown.findChildren<BarChart*>())
                check(*chart, chart->toTable());
        }).walk();
        QVERIFY2(faults.isEmpty(), qPrintable(faults.values().join(u'\n')));
        QVERIFY2(filled.size() >= 10, qPrintable(filled.values().join(u'\n')));
    }

private:
    std::filesystem::path recording() const { return m_folder.path() / "known.ibscope"; }

    std::vector<std::string> argumentsFor(const QString& source) const
    {
        if (source == u"demo")
            return {"--demo", "--head-start", screenshotFolder().isEmpty() ? "20s" : "5m"};
        if (source == u"ibsim")
            return {"--interval", "0.5"};
        if (source == u"empty")
            return {m_folder.write("alone.topo", "Ca\t1 \"H-0002c90000000001\"\t\t# \"node01 HCA-1\"\n").string()};
        return {(source == u"recording" ? recording() : realTopology()).string()};
    }

    ScratchFolder m_folder;
};

const bool tourTestRegistered = ibscope::test::registerTest<TourTest>("tour");

#include "tourtest.moc"
