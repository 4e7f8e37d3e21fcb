// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/tables/smalltable.h"
#include "support/process.h"
#include "testregistry.h"
#include "windowsteps.h"

#include <QCheckBox>
#include <QLabel>
#include <QLineEdit>

using namespace ibscope;
using namespace ibscope::test;
using namespace std::chrono_literals;

class JobsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        qputenv("TZ", "CET-1");
        const Finished recorded =
            runCli({"record", m_path, "--demo", "--fast", "--interval", "2", "--sweeps", "230", "--job-names"});
        QCOMPARE(recorded.status, 0);
        m_start = Recording::open(m_path).value()->span().value().range.from;
    }

    void choosingAJobSetsItsHostsAndTime()
    {
        WindowFixture fixture({"--open", m_path});
        QVERIFY(fixture.waitForTopology());
        fixture.showPage("Jobs"_q);
        auto* table = fixture.find<SmallTable>("jobTable"_q);
        // Five to begin with, and then two of 200 s, one of 300 s and one of 420 s have a successor.
        WAIT_FOR(table->rows().size() == 9 && !fixture.text("jobStatus"_q).contains(u"measured"));
        QCOMPARE(cellText(*table, "4713"_q, "Name"_q), "fold"_q);
        QCOMPARE(cellText(*table, "4711"_q, "End"_q), "running"_q);
        QVERIFY(cellText(*table, "4713"_q, "Mean rate"_q).endsWith(u"/s"));
        fixture.screenshot("jobs"_q);

        QTest::keyClicks(fixture.find<QLineEdit>("jobFilter"_q), "gpu029 biolab"_q);
        WAIT_FOR(table->rows().size() == 3);
        const QString findings = cellText(*table, "4718"_q, "Findings"_q);
        clickOn(*table, table->model()->index(1, 0));
        fixture.press(Qt::Key_Return);
        WAIT_FOR(fixture.text("coverage"_q).contains(u"Job 4718") && fixture.workspace().means());
        QCOMPARE(fixture.workspace().scope()->text, "gpu[027-032]"_q);
        QVERIFY(fixture.workspace().range() == (TimeRange{m_start + 200s, m_start + 400s}));
        WAIT_FOR(fixture.text("verdict"_q) == findings + " warnings"_q);
        fixture.screenshot("job-chosen"_q);

        fixture.search("job 4715"_q);
        WAIT_FOR(fixture.workspace().shownJob() == "4715"_q);
        QVERIFY(fixture.workspace().stretch() == (TimeRange{m_start, m_start + 300s}));
        QString notice;
        connect(&fixture.workspace(), &Workspace::noticeRaised, this, [&](const QString& text) { notice = text; });
        fixture.search("job 12"_q);
        WAIT_FOR(notice.contains(u"no job 12"));
    }

    void aTypedStretchHasTheFindingsAndTopListsOfCheck()
    {
        WindowFixture fixture({"--open", m_path});
        QVERIFY(fixture.waitForTopology());
        const Time from = std::chrono::floor<std::chrono::seconds>(m_start) + 60s;
        const Time to = from + 2min;
        QString understood;
        fixture.answerDialog([&](QDialog& dialog) {
            dialog.findChild<QLineEdit*>("stretchFrom"_q)->setText(toQString(formatTime(from)));
            dialog.findChild<QLineEdit*>("stretchTo"_q)->setText(timeText(to));
            understood = dialog.findChild<QLabel*>("stretchFromUnderstood"_q)->text();
            dialog.accept();
        });
        WAIT_FOR(fixture.action("From and To"_q)->isEnabled());
        fixture.action("From and To"_q)->trigger();
        WAIT_FOR(fixture.workspace().means() && fixture.find<QLabel>("meansNote"_q)->isVisible());
        QCOMPARE(understood, toQString(formatTime(from + 1h)).left(19).replace(u'T', u' ') + " CET (UTC+01:00)"_q);
        QVERIFY(fixture.workspace().stretch() == (TimeRange{from, to}));
        WAIT_FOR(fixture.text("coverage"_q).contains(u"CET (UTC+01:00)"));
        fixture.screenshot("stretch"_q);

        const QString printed =
            toQString(runCli({"check", "--open", m_path, "--from", formatTime(from), "--to", formatTime(to)}).out);
        const auto& findings = *fixture.workspace().findings();
        const auto isWarning = [](const Finding& finding) { return finding.severity == Severity::Warning; };
        QCOMPARE(std::ranges::count_if(findings, isWarning), printed.count(u"[warning]"));
        pick(fixture.find<QComboBox>("secondTopList"_q), "Ports with most errors"_q);
        QVERIFY(fixture.find<SmallTable>("Ports with most errors"_q)->isVisible());
        const TableRow& worst = fixture.find<SmallTable>("Ports with most errors"_q)->rows().at(0);
        QVERIFY(printed.contains(QString::number(std::get<std::uint64_t>(*worst.cells[1].value)) + "  "_q +
                                 QString::fromStdString(std::get<std::string>(*worst.cells[0].value))));

        fixture.workspace().setCursor(to);
        WAIT_FOR(!fixture.workspace().verdict()->stretch && !fixture.find<QLabel>("meansNote"_q)->isVisible());
    }

    void aSavedRecordingHasNamesOnlyIfAsked()
    {
        WindowFixture fixture({"--open", m_path});
        QVERIFY(fixture.waitForTopology());
        for (const bool asked : {false, true}) {
            const std::filesystem::path saved = fixture.path(asked ? "named.ibscope" : "plain.ibscope");
            fixture.answerFileDialog(saved, [asked](QDialog& dialog) {
                if (asked)
                    dialog.findChild<QCheckBox*>("jobNames"_q)->click();
            });
            WAIT_FOR(fixture.action("Save as Recording"_q)->isEnabled());
            fixture.action("Save as Recording"_q)->trigger();
            WAIT_FOR(std::filesystem::exists(saved) && !QApplication::activeModalWidget());
            const SlurmJob job = Recording::open(saved).value()->jobs({.id = "4713"}).value().list.at(0);
            QCOMPARE(toQString(job.name + job.user), asked ? "foldbiolab"_q : QString());
        }
    }

private:
    ScratchFolder m_folder;
    std::string m_path = m_folder.path() / "demo.ibscope";
    Time m_start;
};

const bool jobsTestRegistered = ibscope::test::registerTest<JobsTest>("jobs");

#include "jobstest.moc"
