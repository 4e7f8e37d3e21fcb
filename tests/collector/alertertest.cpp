// SPDX-License-Identifier: GPL-3.0-or-later
#include "alerts/alerter.h"

#include "base/textfile.h"
#include "support/sshserver.h"

#include <gmock/gmock.h>

namespace ibscope::test {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::HasSubstr;

constexpr const char* awkwardSummary = "$(touch hacked) `touch hacked` \"quoted\" ';";

class AlerterTest : public testing::Test {
protected:
    AlerterTest() { std::filesystem::permissions(m_folder.path(), std::filesystem::perms::all); }

    void start(Receiver receiver)
    {
        m_alerter.reset();
        m_alerter.emplace(m_folder.path() / "alerts.json", std::vector{std::move(receiver)},
                          [this](Severity, std::string_view line) {
                              const std::scoped_lock lock(m_mutex);
                              m_journal.append(line).append("\n");
                          });
    }

    /// For long enough that all others clear.
    void hold(const std::vector<std::string>& ids, Severity severity = Severity::Warning)
    {
        Verdict verdict{.coverage = {.links = 1}, .watch = {.longEnough = true}};
        for (const std::string& id : ids)
            verdict.findings.push_back(ownFinding(id, severity, m_now, awkwardSummary, "Mend it."));
        for (int sweep = 0; sweep < 2; ++sweep)
            m_alerter->judge(verdict, Topology(), m_now += 1min);
    }

    bool journalSays(std::string_view text)
    {
        return waitUntil([&] {
            const std::scoped_lock lock(m_mutex);
            return m_journal.find(text) != std::string::npos;
        });
    }

    Receiver command(std::string_view condition = "[ ! -e down ]") const
    {
        return commandReceiver(
            fmt::format("cd '{}' && cat >one && {} && cat one >>got", m_folder.path().string(), condition), {});
    }

    std::vector<std::string> received() const
    {
        std::vector<std::string> all;
        const std::string text =
            std::filesystem::exists(m_folder.path() / "got") ? readFile(m_folder.path() / "got") : "";
        for (const std::string_view line : splitLines(text)) {
            const auto alert = JsonValue::parse(line);
            EXPECT_EQ(alert["finding"]["summary"], awkwardSummary);
            all.push_back(alert["state"].get<std::string>() + ' ' + alert["finding"]["id"].get<std::string>());
        }
        return all;
    }

    ScratchFolder m_folder;
    std::mutex m_mutex;
    std::string m_journal;
    Time m_now = monotonicNow() - 1h;
    std::optional<Alerter> m_alerter;
};

TEST_F(AlerterTest, ARestartResendsNothingAndClearsWhatEndedMeanwhile)
{
    start(command());
    hold({"a", "b"});
    start(command());
    hold({"a", "c"});
    m_alerter.reset();
    EXPECT_THAT(received(), ElementsAre("raised a", "raised b", "raised c", "cleared b"));
    EXPECT_FALSE(std::filesystem::exists(m_folder.path() / "hacked"));
}

TEST_F(AlerterTest, ACommandThatWasFailingGetsWhatItMissedInOrderEvenAfterARestart)
{
    const auto down = m_folder.write("down", "");
    start(command());
    hold({"a"});
    hold({"b"});
    ASSERT_TRUE(journalSays("cannot be sent to --alert-command"));
    start(command());
    hold({"b"}, Severity::Error);
    std::filesystem::remove(down);
    m_alerter.reset();
    EXPECT_THAT(received(), ElementsAre("raised a", "raised b", "cleared a", "changed b"));
}

TEST_F(AlerterTest, AnAlertThatACommandRefusesHoldsUpNoOther)
{
    Alerts owed;
    for (const char* id : {"poison", "other"})
        owed.push_back(std::make_shared<Alert>(
            makeAlert({.finding = ownFinding(id, Severity::Error, m_now, awkwardSummary, "")}, Topology(), m_now)));
    const Receiver receiver = command("! grep -q poison one");
    for (int tries = 0; tries < 5; ++tries)
        std::ignore = receiver.deliver(owed, {}, {});
    EXPECT_THAT(received(), ElementsAre("raised other"));
}

TEST_F(AlerterTest, ADamagedFileIsReportedAndAlertsGoOn)
{
    m_folder.write("alerts.json", R"({"open": [{"finding": 3}]})");
    start(command());
    hold({"a"});
    m_alerter.reset();
    EXPECT_THAT(m_journal, HasSubstr("alerts.json is damaged"));
    EXPECT_THAT(received(), ElementsAre("raised a"));
}

class RealAlertmanager {
public:
    explicit RealAlertmanager(const std::string& address)
        : m_url("http://" + address),
          m_process(
              {{"prometheus-alertmanager", "--web.listen-address=" + address,
                "--cluster.listen-address=", "--storage.path=" + m_folder.path().string(),
                "--config.file=" +
                    m_folder.write("config.yml", "route: {receiver: nobody}\nreceivers: [{name: nobody}]\n").string()}})
    {
    }

    /// Each as its id and severity, and "ended" if it says so.
    std::vector<std::string> firing() const
    {
        std::vector<std::string> all;
        const std::string text = run({{"curl", "--silent", "--noproxy", "*", m_url + "/api/v2/alerts"}}).out;
        for (const JsonValue& alert : JsonValue::parse(text.empty() ? "[]" : text)) {
            all.push_back(fmt::format("{} {}{}", alert["labels"].value("id", ""), alert["labels"].value("severity", ""),
                                      alert["annotations"].contains("cleared_at") ? " ended" : ""));
        }
        std::ranges::sort(all);
        return all;
    }

    testing::AssertionResult comesToFire(const std::vector<std::string>& expected) const
    {
        if (waitUntil([&] { return firing() == expected; }))
            return testing::AssertionSuccess();
        return testing::AssertionFailure() << testing::PrintToString(firing());
    }

private:
    ScratchFolder m_folder;
    std::string m_url;
    Process m_process;
};

TEST_F(AlerterTest, AlertmanagerGetsWhatItMissedAndThenFollowsEachChange)
{
    const std::string address = fmt::format("127.0.0.1:{}", freeLoopbackPort());
    const Receiver receiver = alertmanagerReceiver("http://" + address + '/', "mgmt01", {});
    const std::string cable = "link-down:0x0002c90000000100/7";
    start(receiver);
    hold({"brief", cable});
    hold({cable});
    ASSERT_TRUE(journalSays("cannot be sent to http://127.0.0.1"));

    std::optional<RealAlertmanager> manager(address);
    ASSERT_TRUE(manager->comesToFire({"brief warning ended", cable + " warning"}));
    hold({cable}, Severity::Error);
    ASSERT_TRUE(manager->comesToFire({"brief warning ended", cable + " error"}));

    // Both restart, and Alertmanager has forgotten.
    m_alerter.reset();
    manager.emplace(address);
    start(receiver);
    ASSERT_TRUE(manager->comesToFire({cable + " error"}));
    hold({});
    EXPECT_TRUE(manager->comesToFire({}));
}

} // namespace
} // namespace ibscope::test
