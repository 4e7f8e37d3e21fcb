// SPDX-License-Identifier: GPL-3.0-or-later
#include "mad/fakeumad.h"
#include "windowsteps.h"

using namespace ibscope;
using namespace ibscope::test;

/// The window on a host whose libibumad fails in ways that ibsim cannot.
class AdapterTest : public QObject {
    Q_OBJECT

private slots:
    void withoutPermissionItNamesTheCureAndDoesNotFallBackToTheDemo()
    {
        m_host.ports = {{.adapter = "mlx5_0", .openError = EACCES}};
        WindowFixture fixture(std::vector<std::string>{});
        WAIT_FOR(fixture.text("problemBar"_q).startsWith("No permission to use mlx5_0 port 1"_q));
        QVERIFY(fixture.text("problemBar"_q).contains("sudo -n ibscope-agent"_q));
        QVERIFY(!fixture.workspace().state()->simulated);
        fixture.screenshot("no-permission"_q);

        m_host.ports = {{.adapter = "mlx5_0", .active = false}};
        fixture.action("Try Again"_q)->trigger();
        WAIT_FOR(saysDown(fixture));
    }

    void aPortThatIsDownSaysSoAndAnotherSourceStillOpens()
    {
        m_host.ports = {{.adapter = "mlx5_0", .active = false}};
        WindowFixture fixture(std::vector<std::string>{});
        WAIT_FOR(saysDown(fixture));
        QVERIFY(!fixture.workspace().state()->simulated);
        fixture.screenshot("port-down"_q);

        fixture.action("Simulated Demo"_q)->trigger();
        QVERIFY(fixture.waitForFrames(1));
        QCOMPARE(fixture.text("problemBar"_q), QString());
    }

    void anAdapterThatDisappearsIsTakenUpAgainWhenItIsBack()
    {
        m_host.ports = {{.adapter = "mlx5_0", .active = false}};
        WindowFixture fixture(std::vector<std::string>{});
        WAIT_FOR(saysDown(fixture));
        const Session* session = fixture.workspace().session();

        m_host.driverLoaded = false;
        WAIT_FOR(fixture.text("problemBar"_q).startsWith("The adapter mlx5_0 has gone away"_q));
        QCOMPARE(fixture.workspace().state()->status.phase, SourceStatus::Phase::Interrupted);
        fixture.screenshot("adapter-gone"_q);

        m_host.driverLoaded = true;
        WAIT_FOR(saysDown(fixture));
        QCOMPARE(fixture.workspace().session(), session);
    }

    void twoAdaptersCanBeOpenAtOnce()
    {
        m_host.ports = {{.adapter = "mlx5_0", .active = false, .hasQueuePair0 = false},
                        {.adapter = "mlx5_1", .active = false, .hasQueuePair0 = false}};
        std::vector<std::unique_ptr<Session>> sessions;
        for (const char* name : {"mlx5_0", "mlx5_1"}) {
            SessionSettings settings;
            settings.source.kind = SourceSpec::Kind::Adapter;
            settings.source.adapter.adapter = name;
            sessions.push_back(std::make_unique<Session>(settings));
            WAIT_FOR(std::cmp_equal(m_host.openCount.load(), sessions.size()));
        }
    }

    /// A session's threads outlive its window by a moment.
    void cleanup() { WAIT_FOR(m_host.openCount == 0); }

private:
    static bool saysDown(WindowFixture& fixture)
    {
        return fixture.text("problemBar"_q).startsWith("mlx5_0 port 1 is down. Check its cable"_q);
    }

    FakeHost m_host;
};

QTEST_MAIN(AdapterTest)
#include "adaptertest.moc"
