// SPDX-License-Identifier: GPL-3.0-or-later
#include "testregistry.h"
#include "windowfixture.h"

#include "agent/copyagent.h"
#include "agent/remoteshell.h"
#include "gui/connect/connectdialog.h"
#include "gui/connect/promptdialog.h"
#include "gui/core/text/format.h"
#include "support/sshserver.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QPointer>
#include <QProgressDialog>
#include <QPushButton>
#include <QTest>

#include <algorithm>

using namespace ibscope;
using namespace Qt::StringLiterals;

namespace {

constexpr PortId gpu001{0x0002c90000001100, 1};

template <typename Dialog>
Dialog* waitForDialog(test::WindowFixture& fixture, const char* picture)
{
    Dialog* shown = nullptr;
    if (!test::runEventsUntil([&] {
            for (Dialog* dialog : fixture.window().findChildren<Dialog*>())
                shown = dialog->isVisible() ? dialog : shown;
            return shown != nullptr;
        }))
        throw std::runtime_error("The dialog did not show");
    if (const QString folder = qEnvironmentVariable("IBSCOPE_SCREENSHOTS"); !folder.isEmpty())
        shown->grab().save(u"%1/%2.png"_s.arg(folder, toQString(picture)));
    return shown;
}

ConnectDialog* typeHost(test::WindowFixture& fixture, const char* host)
{
    QTest::keySequence(&fixture.window(), QKeySequence(u"Ctrl+Shift+O"_s));
    auto* dialog = waitForDialog<ConnectDialog>(fixture, "connect");
    auto* choice = dialog->findChild<QComboBox*>(u"host"_s);
    QTest::keyClicks(choice, toQString(host));
    QTest::keyClick(choice, Qt::Key_Return);
    return dialog;
}

bool showsSymbolErrors(test::WindowFixture& fixture, std::uint64_t value)
{
    return test::runEventsUntil([&] {
        const FramePtr& frame = fixture.workspace().frame();
        const auto port = frame ? frame->topology()->findPort(gpu001) : std::nullopt;
        return port && frame->sample(*port, Counter::SymbolErrors).value == value;
    });
}

bool showsText(test::WindowFixture& fixture, const QString& text)
{
    return test::runEventsUntil([&] {
        const auto labels = fixture.window().findChildren<QLabel*>();
        return std::ranges::any_of(labels,
                                   [&](QLabel* label) { return label->isVisible() && label->text().contains(text); });
    });
}

} // namespace

class ConnectTest : public QObject {
    Q_OBJECT

private slots:
    void connectsSurvivesADroppedLinkAndRemembersTheHost()
    {
        test::Ibsim sim;
        const test::AgentOnFabric agent(sim);
        const test::SshServer server;
        server.install(agent);
        sim.setCounter(gpu001, "PortCounters.SymbolErrorCounter", 41);
        test::WindowFixture fixture({"--open", test::smallTopologyPath()});
        typeHost(fixture, test::SshServer::host);
        QVERIFY(showsSymbolErrors(fixture, 41));
        const PortIndex port = fixture.selectPort(u"gpu001 mlx5_0"_s, 1);

        agent.block(true);
        server.dropLink();
        QVERIFY(showsText(fixture, u"Trying again"_s));
        fixture.screenshot(u"interrupted"_s);
        sim.setCounter(gpu001, "PortCounters.SymbolErrorCounter", 50);
        agent.block(false);
        QVERIFY(showsSymbolErrors(fixture, 50));
        QVERIFY(fixture.workspace().selection().ports == std::vector{port});
        const auto samples = fixture.workspace().history()->samples({port, Counter::SymbolErrors}, {}).value();
        QCOMPARE(samples.front().value, 41U);
        QCOMPARE(std::ranges::count(samples, SampleState::NoReply, &Sample::state), 1);

        fixture.restart({"--open", test::smallTopologyPath()});
        fixture.action(u"Connect to Host"_s)->trigger();
        QCOMPARE(waitForDialog<ConnectDialog>(fixture, "recent")->findChild<QComboBox*>(u"host"_s)->currentText(),
                 u"cluster"_s);
        QVERIFY(test::runEventsUntil([&] { return !agent.latestIsRunning(); }));
    }

    void putsTheQuestionsOfSshToTheUser()
    {
        test::Ibsim sim;
        const test::AgentOnFabric agent(sim);
        const test::SshServer server;
        server.install(agent);
        sim.setCounter(gpu001, "PortCounters.SymbolErrorCounter", 41);
        test::WindowFixture fixture({"--ssh", test::SshServer::askingHost});

        auto* hostKey = waitForDialog<PromptDialog>(fixture, "hostkey");
        QVERIFY(hostKey->findChild<QLabel*>(u"question"_s)->text().contains(u"SHA256:"_s));
        QTest::mouseClick(hostKey->findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Yes), Qt::LeftButton);
        auto* secret = waitForDialog<PromptDialog>(fixture, "passphrase")->findChild<QLineEdit*>();
        QCOMPARE(secret->echoMode(), QLineEdit::Password);
        QTest::keyClicks(secret, toQString(test::SshServer::passphrase));
        QTest::keyClick(secret, Qt::Key_Return);
        QVERIFY(showsSymbolErrors(fixture, 41));
    }

    void stopsWhenAQuestionIsCancelledAndWithdrawsOneThatIsMoot()
    {
        const test::SshServer server;
        test::WindowFixture fixture({"--ssh", test::SshServer::passwordHost});
        QTest::keyClick(waitForDialog<PromptDialog>(fixture, "password"), Qt::Key_Escape);
        QVERIFY(showsText(fixture, u"was cancelled"_s));

        fixture.restart({"--ssh", test::SshServer::passwordHost});
        const QPointer prompt = waitForDialog<PromptDialog>(fixture, "password");
        fixture.workspace().open({.source = {.kind = SourceSpec::Kind::File, .file = test::smallTopologyPath()}});
        QVERIFY(test::runEventsUntil([&] { return !prompt || !prompt->isVisible(); }));
    }

    void aCancelledOrFailedConnectionLeavesTheOpenSourceAlone()
    {
        const test::SshServer server;
        test::WindowFixture fixture({"--open", test::smallTopologyPath()});
        QVERIFY(fixture.waitForTopology());
        const HistoryPtr history = fixture.workspace().history();
        server.install("ibscope-agent", "cat >/dev/null");
        typeHost(fixture, test::SshServer::host);
        const QPointer progress = waitForDialog<QProgressDialog>(fixture, "connecting");
        progress->findChild<QPushButton*>()->click();
        QVERIFY(test::runEventsUntil([&] { return !progress; }));

        fixture.press(Qt::Key_Shift);
        typeHost(fixture, test::SshServer::passwordHost);
        auto* prompt = waitForDialog<PromptDialog>(fixture, "password");
        QTest::qWait(600);
        QCOMPARE(QApplication::activeModalWidget(), prompt);
        QTest::keyClick(prompt, Qt::Key_Escape);
        QVERIFY(waitForDialog<QMessageBox>(fixture, "refused")->text().contains(u"was cancelled"_s));
        QVERIFY(fixture.workspace().history() == history);
    }

    void offersToCopyTheAgent()
    {
        if (!std::filesystem::exists(test::programPath("ibscope-agent-static")))
            QSKIP("Builds with a sanitizer have no static agent.");
        const test::SshServer server;
        test::WindowFixture fixture({"--ssh", test::SshServer::host, "-C", "nonesuch"});
        auto* offer = waitForDialog<QMessageBox>(fixture, "offer");
        QVERIFY(!std::filesystem::exists(server.home() / agentCopyPath()));
        QTest::mouseClick(offer->defaultButton(), Qt::LeftButton);
        // Only the copy can know that the host has no such adapter.
        QVERIFY(showsText(fixture, u"cluster: There is no nonesuch"_s));
    }

    void copiesTheCommandLineToTheHost()
    {
        if (!std::filesystem::exists(test::programPath("ibscope-cli-static")))
            QSKIP("Builds with a sanitizer have no static programs.");
        const test::SshServer server;
        test::WindowFixture fixture({"--ssh", test::SshServer::host, "--agent-command", "false"});
        auto* copy = fixture.window().findChild<QAction*>(u"copyCommandLineAction"_s);
        QVERIFY(test::runEventsUntil([&] { return copy->isVisible(); }));
        copy->trigger();
        const auto path = server.home() / copyPath(StaticProgram::CommandLine);
        QVERIFY(test::runEventsUntil([&] { return std::filesystem::exists(path); }));
        QCOMPARE(test::run({{path, "--version"}}).out, test::runCli({"--version"}).out);
    }

    void refusesWhatIsNoHostName()
    {
        test::WindowFixture fixture({"--open", test::smallTopologyPath()});
        const ConnectDialog* dialog = typeHost(fixture, "-V");
        QVERIFY(dialog->isVisible());
        QVERIFY(dialog->findChild<QLabel*>(u"problem"_s)->text().contains(u"is not a host name"_s));
        QVERIFY(fixture.workspace().session()->settings().source.kind == SourceSpec::Kind::File);
    }
};

const bool connectTestRegistered = ibscope::test::registerTest<ConnectTest>("connect");

#include "connecttest.moc"
