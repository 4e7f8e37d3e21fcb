// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/window/language.h"
#include "gui/overview/findingspanel.h"
#include "gui/ports/portsview.h"
#include "gui/tables/smalltable.h"
#include "knownfabric.h"
#include "testregistry.h"
#include "windowsteps.h"

#include <QListView>
#include <QTabWidget>

using namespace ibscope;
using namespace ibscope::test;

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

    void countsTakeTheSingularOrThePlural()
    {
        const auto errors = [](int count) { return VerdictHeadline::tr("%n error(s)", nullptr, count); };
        QCOMPARE(errors(1), "1 error"_q);
        QCOMPARE(errors(2), "2 errors"_q);
        QObject installed;
        installLanguage("de"_q, installed);
        QCOMPARE(errors(2), "2 Fehler"_q);
    }

    void figuresOnShowUseTheLocalesSeparators()
    {
        QLocale::setDefault(QLocale(QLocale::German));
        QCOMPARE(countText(3488), "3.488"_q);
        QCOMPARE(amountText(3488, Unit::Packets), "3,488 k"_q);
        QCOMPARE(rateText(12.5e9 / 32, Unit::Words), "12,50 Gb/s"_q);
    }

    void aTableShowsItsPhrasesTranslatedAndExportsThemInEnglish()
    {
        QObject installed;
        installLanguage("de"_q, installed);
        WindowFixture fixture({recording().string()}, QLocale(QLocale::German));
        SmallTable table(fixture.workspace(), "table"_q);
        const Phrase notes(
            std::vector{statePhrase(SampleState::NoReply), countPhrase(1234), ratePhrase(1.5, Unit::Events)});
        table.setContent({{{phrase("Marker")}}, {TableRow{.cells = {{.text = notes}}}}});
        QCOMPARE(table.model()->index(0, 0).data().toString(), "keine Antwort, 1.234, 1,5/s"_q);
        QCOMPARE(table.toTable().columns[0], "Marker");
        QVERIFY(table.toTable().rows[0][0] == Cell("no reply, 1,234, 1.5/s"));
    }

    void exportsHaveTheSameBytesInEveryLanguage()
    {
        const QStringList english = exportsIn("en"_q);
        QVERIFY(english[0].contains("leaf02 port 3 PortXmitData"_q));
        QVERIFY(english[1].contains("SymbolErrorCounter"_q) && english[1].contains("saturated"_q));
        QVERIFY(english[2].contains("Active"_q) && english[2].contains("0.1"_q));
        QVERIFY(english[3].contains("is taking errors."_q) || english[3].contains("took errors"_q));
        QVERIFY(english[4].contains("Sent by hosts PortXmitData_bytes_per_s"_q));
        QVERIFY(english[5].startsWith("Counter,Value,Amount,Rate,Since baseline,State"_q));
        QCOMPARE(exportsIn("de"_q), english);
        QCOMPARE(exportsIn("zh_CN"_q), english);
    }

private:
    std::filesystem::path recording() const { return m_folder.path() / "known.ibscope"; }

    /// Of a chart, all counters, the Ports table, the findings, the throughput and the Counters tab, at a time when a
    /// port is silent.
    QStringList exportsIn(const QString& language)
    {
        QObject installed;
        installLanguage(language, installed);
        WindowFixture fixture({recording().string()}, QLocale(language));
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

        fixture.press(Qt::Key_F5);
        fixture.press(Qt::Key_1, Qt::ControlModifier);
        auto* findings = fixture.window().findChild<FindingsPanel*>()->findChild<QListView*>();
        auto* throughput = fixture.find<TimeChart>("throughputChart"_q);
        if (!waitUntil([&] { return findings->model()->rowCount() > 0 && throughput->pointCount() > 0; }))
            return files;
        save([&] { findings->actions().constLast()->trigger(); });
        save([&] { throughput->exportData(); });

        fixture.press(Qt::Key_3, Qt::ControlModifier);
        auto* counters = fixture.find<SmallTable>("countersTable"_q);
        fixture.find<QTabWidget>("panels"_q)->setCurrentWidget(counters->parentWidget());
        if (waitUntil([&] { return !counters->rows().empty(); }))
            save([&] { counters->actions().constLast()->trigger(); });
        return files;
    }

    ScratchFolder m_folder;
};

const bool languageTestRegistered = ibscope::test::registerTest<LanguageTest>("language");

#include "languagetest.moc"
