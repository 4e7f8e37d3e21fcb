// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/window/language.h"
#include "gui/ports/portsview.h"
#include "knownfabric.h"
#include "windowsteps.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QLabel>
#include <QMenuBar>
#include <QMutex>
#include <QTabWidget>
#include <QTranslator>

using namespace ibscope;
using namespace ibscope::test;

namespace {

/// Installed first, it is asked last: for what no other translator has.
class MissCollector : public QTranslator {
public:
    MissCollector() { QCoreApplication::installTranslator(this); }

    bool isEmpty() const override { return false; }

    QString translate(const char* context, const char* english, const char*, int) const override
    {
        const QMutexLocker lock(&m_mutex);
        // Qt's own classes are Qt's to translate.
        if (context[0] != 'Q')
            m_missed.insert(toQString(fmt::format("{}: {}", context, english)));
        return {};
    }

    QString missed() const
    {
        const QMutexLocker lock(&m_mutex);
        return m_missed.values().join(u'\n');
    }

private:
    mutable QMutex m_mutex;
    mutable QSet<QString> m_missed;
};

/// Texts on show whose Alt key the menu bar has too: neither would then work at the first press.
void collectKeysTakenByMenus(const QWidget& within, QSet<QString>& faults)
{
    QSet<QKeySequence> taken;
    for (const QAction* menu : within.window()->findChild<QMenuBar*>()->actions())
        taken.insert(QKeySequence::mnemonic(menu->text()));
    QStringList texts;
    for (const auto* widget : within.findChildren<QWidget*>()) {
        const auto* label = qobject_cast<const QLabel*>(widget);
        const auto* tabs = qobject_cast<const QTabBar*>(widget);
        if (widget->isVisible() && (qobject_cast<const QAbstractButton*>(widget) || (label && label->buddy())))
            texts << widget->property("text").toString();
        for (int tab = 0; tabs && tabs->isVisible() && tab < tabs->count(); ++tab)
            texts << tabs->tabText(tab);
    }
    for (const QString& text : texts) {
        if (taken.contains(QKeySequence::mnemonic(text)))
            faults.insert(text);
    }
}

/// What takes the focus needs words for a screen reader.
void collectUnnamed(const QWidget& within, QSet<QString>& faults)
{
    for (auto* widget : within.findChildren<QWidget*>()) {
        if (!widget->isVisible() || (widget->focusPolicy() & Qt::TabFocus) == 0 || widget->focusProxy())
            continue;
        if (QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty())
            faults.insert(toQString(fmt::format("unnamed {} in {}", widget->metaObject()->className(),
                                                widget->parent()->metaObject()->className())));
    }
}

void showEveryTab(QWidget& within, QSet<QString>& faults)
{
    collectUnnamed(within, faults);
    collectKeysTakenByMenus(within, faults);
    for (auto* tabs : within.findChildren<QTabWidget*>()) {
        for (int tab = 0; tabs->isVisible() && tab < tabs->count(); ++tab) {
            if (!tabs->isTabVisible(tab))
                continue;
            tabs->setCurrentIndex(tab);
            QTest::qWait(60);
            showEveryTab(*tabs->currentWidget(), faults);
        }
    }
}

} // namespace

class LanguageTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { writeKnownRecording(recording()); }

    void takesTheFirstLanguageThatItHas()
    {
        QCOMPARE(firstKnownLanguage({"de-AT"_q}), "de"_q);
        QCOMPARE(firstKnownLanguage({"fr-FR"_q, "zh-Hans-CN"_q, "de"_q}), "zh_CN"_q);
        QCOMPARE(firstKnownLanguage({"en-GB"_q, "de"_q}), "en"_q);
        QCOMPARE(firstKnownLanguage({"zh-TW"_q}), "en"_q);
        QCOMPARE(firstKnownLanguage({"C"_q, QString()}), "en"_q);
    }

    void theChoiceInTheMenuWinsOverTheDesktop()
    {
        WindowFixture fixture({recording().string()});
        fixture.action("简体中文（机器翻译）"_q)->trigger();
        QCOMPARE(preferredLanguage(), "zh_CN"_q);
        QVERIFY(fixture.text("noticeBar"_q).contains("next start"_q));
        fixture.action("Deutsch (maschinell übersetzt)"_q)->trigger();
        QCOMPARE(preferredLanguage(), "de"_q);
    }

    void everyPageIsTranslatedAndFits_data()
    {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QString>("fileMenu");
        QTest::newRow("English") << "en"_q << "File"_q;
        QTest::newRow("German") << "de"_q << "Datei"_q;
        QTest::newRow("Chinese") << "zh_CN"_q << "文件"_q;
    }

    void everyPageIsTranslatedAndFits()
    {
        QFETCH(const QString, language);
        QFETCH(const QString, fileMenu);
        const MissCollector collector;
        QObject installed;
        installLanguage(language, installed);
        WindowFixture fixture({recording().string()});
        QVERIFY(fixture.waitForTopology());
        QVERIFY(fixture.window().menuBar()->actions().first()->text().contains(fileMenu));
        QSet<QString> faults;
        for (const Selection& selection :
             {Selection::ofNode(fixture.node("leaf01"_q)), Selection::ofPort(fixture.port("leaf01"_q, 4))}) {
            fixture.workspace().select(selection);
            showEveryTab(fixture.window(), faults);
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults.values().join(u'\n')));
        QVERIFY2(language == "en"_q || collector.missed().isEmpty(), qPrintable(collector.missed()));
        QVERIFY(fixture.window().minimumSizeHint().width() <= 1366);
    }

    void figuresOnShowUseTheLocalesSeparators()
    {
        QLocale::setDefault(QLocale(QLocale::German));
        QCOMPARE(countText(3488), "3.488"_q);
        QCOMPARE(amountText(3488, Unit::Packets), "3,406 K"_q);
        QCOMPARE(rateText(12.5e9 / 32, Unit::Words), "12,50 Gb/s"_q);
    }

    void exportsHaveTheSameBytesInEveryLanguage()
    {
        const QStringList english = exportsIn("en"_q);
        QVERIFY(english[0].contains("leaf02 port 3 PortXmitData"_q));
        QVERIFY(english[1].contains("SymbolErrorCounter"_q) && english[1].contains("saturated"_q));
        QVERIFY(english[2].contains("Active"_q) && english[2].contains("0.1"_q));
        QCOMPARE(exportsIn("de"_q), english);
        QCOMPARE(exportsIn("zh_CN"_q), english);
    }

private:
    std::filesystem::path recording() const { return m_folder.path() / "known.ibscope"; }

    /// Of a chart, of all counters and of the Ports table, at a time when a port is silent.
    QStringList exportsIn(const QString& language)
    {
        QObject installed;
        installLanguage(language, installed);
        WindowFixture fixture({recording().string()});
        QLocale::setDefault(QLocale(language));
        QStringList files;
        const auto save = [&](const std::function<void()>& begin) {
            const auto path = fixture.path(fmt::format("{}.csv", files.size()));
            fixture.answerFileDialog(path);
            begin();
            files << (waitUntil([&] { return std::filesystem::exists(path); }) ? toQString(readFile(path)) : QString());
        };
        Workspace& workspace = fixture.workspace();
        auto* chart = fixture.find<TimeChart>("trafficChart"_q);
        auto* table = fixture.window().findChild<PortsView*>();
        if (!fixture.waitForTopology())
            return files;
        workspace.setCursor(knownTime(35));
        emit workspace.detailsRequested(Selection::ofPort(fixture.port("leaf02"_q, 3)), {});
        if (!waitUntil([&] { return chart->pointCount() > 0 && workspace.frame()->time() < knownTime(37); }))
            return files;
        save([&] { chart->exportData(); });
        save([&] { fixture.press(Qt::Key_E, Qt::ControlModifier | Qt::ShiftModifier); });
        fixture.press(Qt::Key_2, Qt::ControlModifier);
        if (waitUntil([&] { return table->model()->rowCount() > 0; }))
            save([&] { table->exportRows(); });
        return files;
    }

    ScratchFolder m_folder;
};

QTEST_MAIN(LanguageTest)
#include "languagetest.moc"
