// SPDX-License-Identifier: GPL-3.0-or-later
#include "collector/collector.h"

#include "attach/attachment.h"
#include "simulator/simulatedfabric.h"
#include "sources/rememberingsource.h"
#include "support/process.h"

#include <gmock/gmock.h>
#include <sys/socket.h>
#include <sys/syscall.h>

#include <future>

namespace ibscope::test {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;

constexpr gid_t viewersGroup = 61001;
constexpr gid_t operatorsGroup = 61002;

/// A collector in this process, on a simulated fabric in real time.
class CollectorTest : public testing::Test {
protected:
    void TearDown() override { stop(); }

    void start(Schedule schedule = {.period = 200ms})
    {
        stop();
        std::filesystem::permissions(m_scratch.path(), std::filesystem::perms::others_exec,
                                     std::filesystem::perm_options::add);
        if (std::filesystem::create_directory(m_folder, "/") && geteuid() == 0) {
            ASSERT_EQ(chown(m_folder.c_str(), 0, viewersGroup), 0);
        }
        auto source = std::make_unique<RememberingSource>(makePoller(m_fabric.attach(), {}), m_folder);
        OpenedSource opened{.memory = source.get()};
        opened.source = std::move(source);
        CollectorSettings settings{
            .archive = {.folder = m_folder, .period = schedule.period.value_or(10s)},
            .schedule = std::move(schedule),
            .operators = operatorsGroup,
            .journal =
                [this](Severity, std::string_view line) {
                    const std::scoped_lock lock(m_mutex);
                    m_journal.append(line).append("\n");
                },
            .passOn = [this](const Update& update) { m_sweeps += std::holds_alternative<SweepPtr>(update); }};
        m_stop = false;
        m_run = std::async(std::launch::async, runCollector, std::move(settings), std::move(opened),
                           [this] { return m_stop.load(); });
        waitForSweeps(2);
    }

    void stop()
    {
        m_stop = true;
        if (const auto ran = m_run.valid() ? m_run.get() : Result<void>(); !ran)
            ADD_FAILURE() << ran.error().message;
    }

    void waitForSweeps(int count)
    {
        const int wanted = m_sweeps + count;
        ASSERT_TRUE(waitUntil([&] { return m_sweeps >= wanted; }));
    }

    std::string journal()
    {
        const std::scoped_lock lock(m_mutex);
        return m_journal;
    }

    Result<std::shared_ptr<Attachment>> attach() const
    {
        return Attachment::open({m_folder}, [] { return false; });
    }

    /// The system calls, unlike glibc's functions, change only the thread that makes them.
    Result<std::shared_ptr<Attachment>> attachAs(uid_t user, std::vector<gid_t> groups) const
    {
        return std::async(std::launch::async,
                          [&] {
                              syscall(SYS_setgroups, groups.size(), groups.data());
                              syscall(SYS_setresgid, -1, user, -1);
                              syscall(SYS_setresuid, -1, user, -1);
                              return attach();
                          })
            .get();
    }

    /// Unplugs an uplink, and gives the id of the finding.
    std::string breakUplink(const Attachment& client)
    {
        const Topology topology = m_fabric.topology();
        m_fabric.apply(sim::Unplug{m_fabric.route(topology.idOf(topology.localPort), lastHost()).at(1)});
        std::string id;
        EXPECT_TRUE(waitUntil([&] {
            const Findings findings = client.verdictAt(Time::max(), 50).value().first.findings;
            const auto found = std::ranges::find(findings, "link-down", &Finding::kind);
            return found != findings.end() && !(id = found->id).empty();
        }));
        return id;
    }

    PortId lastHost() const
    {
        const Topology topology = m_fabric.topology();
        const auto& nodes = topology.nodes();
        return {std::find_if(nodes.rbegin(), nodes.rend(), std::not_fn(&Node::isSwitch))->guid, 1};
    }

    static std::string askFor(const Attachment& client, decltype(Request::body) body)
    {
        const auto source = client.makeSource(true);
        source->submit(Request{1, std::move(body)});
        for (;;) {
            const auto update = source->next(1s).value();
            if (const auto* response = update ? std::get_if<Response>(&*update) : nullptr)
                return response->error ? response->error->message : "done";
        }
    }

    static ResetRequest oneReset(const Attachment& client)
    {
        return {{{client.history()->topologyAt(Time::max())->localPort, AttributeId::PortCounters, {2}}}};
    }

    SimulatedFabric m_fabric{sim::FatTree{}, {.fast = false}};
    ScratchFolder m_scratch;
    const std::filesystem::path m_folder = m_scratch.path() / "archive";
    std::atomic<int> m_sweeps = 0;
    std::atomic<bool> m_stop = false;
    std::mutex m_mutex;
    std::string m_journal;
    std::future<Result<void>> m_run;
};

TEST_F(CollectorTest, RightsComeFromThePeersGroupsAndWhatOperatorsDoIsLogged)
{
    if (geteuid() != 0)
        GTEST_SKIP() << "only root can be several users";
    start({.period = 200ms, .allowWrites = true});
    EXPECT_EQ(attachAs(61100, {}).error().kind, ErrorKind::NoPermission);
    const auto viewer = attachAs(61101, {viewersGroup}).value();
    const auto operating = attachAs(61102, {viewersGroup, operatorsGroup}).value();
    const std::string id = breakUplink(*viewer);

    EXPECT_THAT(viewer->accept({id}, "").error().message, HasSubstr("61101 is not one"));
    EXPECT_FALSE(viewer->setCableBaseline(1));
    EXPECT_THAT(askFor(*viewer, oneReset(*viewer)), HasSubstr("61101 is not one"));
    EXPECT_THAT(m_fabric.receivedSets(), testing::IsEmpty());

    EXPECT_EQ(askFor(*operating, oneReset(*operating)), "done");
    EXPECT_EQ(m_fabric.receivedSets().size(), 1);
    EXPECT_EQ(operating->accept({id}, "recabled").value().size(), 1);
    waitForSweeps(2);
    EXPECT_THAT(journal(), HasSubstr("(uid 61102) asks to clear counters of "));
    EXPECT_THAT(journal(), HasSubstr("(uid 61102) accepts " + id));
    EXPECT_THAT(viewer->history()->events({}).value(),
                testing::Contains(testing::Field(&Event::detail, "61102: recabled")));
}

TEST_F(CollectorTest, NobodyWritesWithoutAllowWritesOrIsShownAKey)
{
    start();
    const auto writer = attach().value();
    EXPECT_THAT(askFor(*writer, oneReset(*writer)), HasSubstr("--allow-writes"));
    EXPECT_THAT(m_fabric.receivedSets(), testing::IsEmpty());
    EXPECT_THAT(askFor(*attach().value(), ReadRequest{.revealKeys = true}), HasSubstr("does not reveal keys"));
}

TEST_F(CollectorTest, MarkersAndAcknowledgementsAreSharedAndOutlastARestart)
{
    start();
    std::string id;
    {
        const auto first = attach().value();
        id = breakUplink(*first);
        ASSERT_TRUE(first->addMarker(Time::max(), "job started"));
        ASSERT_TRUE(first->acknowledge(id, "ticket 17"));
        EXPECT_FALSE(first->acknowledge("link-down:nowhere", ""));
        EXPECT_FALSE(first->addMarker(Time::max(), std::string(1001, 'x')));
    }
    start();
    std::vector<Acknowledgement> shared;
    const auto second = attach().value();
    second->follow([&](const CollectorPresent& present) {
        const std::scoped_lock lock(m_mutex);
        shared = present.acknowledgements;
    });
    ASSERT_TRUE(waitUntil([&] {
        const std::scoped_lock lock(m_mutex);
        return !shared.empty();
    }));
    EXPECT_THAT(second->history()->events({}).value(),
                testing::Contains(testing::Field(&Event::detail, testing::StartsWith("job started ("))));
    second->close();
    EXPECT_EQ(shared.front().finding, id);
    EXPECT_EQ(shared.front().note, "ticket 17");
    stop();
    const std::string said = journal();
    ASSERT_THAT(said, HasSubstr("raised " + id));
    EXPECT_EQ(said.find("raised " + id), said.rfind("raised "));
}

TEST_F(CollectorTest, TenWindowsAndSomeClientsThatHangCostTheFabricWhatOneDoes)
{
    start({.period = 1s});
    std::vector<std::pair<std::shared_ptr<Attachment>, std::unique_ptr<Source>>> windows;
    const auto countersReadInASweepWith = [&](std::size_t count) {
        while (windows.size() < count) {
            const auto client = attach().value();
            windows.emplace_back(client, client->makeSource(true)).second->submit(Schedule{.period = 100ms});
        }
        waitForSweeps(2);
        const auto sweeps = m_sweeps.load();
        m_fabric.resetStatistics();
        waitForSweeps(10);
        return static_cast<double>(m_fabric.madsSentTo(lastHost().node)) / (m_sweeps - sweeps);
    };
    const double one = countersReadInASweepWith(1);
    const Descriptor silent = connectToCollector(m_folder).value();
    const Descriptor babbling = connectToCollector(m_folder).value();
    ASSERT_GT(send(babbling.get(), "\xff\xff\xff\xff not a frame", 16, MSG_NOSIGNAL), 0);
    EXPECT_LT(countersReadInASweepWith(10), 1.5 * one);
    const auto period = [&](const History& history) {
        const Time last = *history.sweepBefore(Time::max());
        return (last - history.sweepAway(last, -10)) / 10;
    };
    EXPECT_GE(period(*windows.front().first->history()), 90ms);
    EXPECT_LT(period(*windows.front().first->history()), 900ms);
}

} // namespace
} // namespace ibscope::test
