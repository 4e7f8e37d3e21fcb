// SPDX-License-Identifier: GPL-3.0-or-later
#include "agent/descriptor.h"
#include "base/text.h"
#include "files/prometheus/metrics.h"
#include "support/sshserver.h"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <arpa/inet.h>
#include <sys/socket.h>

#include <list>

namespace ibscope::test {
namespace {

using testing::HasSubstr;

constexpr PortId servedUplink{0x0002c90000000100, 7};

std::string fetch(const std::string& url, const Arguments& options = {})
{
    return run({joined({"curl", "--silent", "--noproxy", "*", url}, options)}).out;
}

class Exporter {
public:
    Exporter(const SocketFabric& fabric, const Arguments& options) : Exporter(fabric.client(command(options))) {}

    static Arguments command(const Arguments& options)
    {
        return joined({programPath("ibscope-cli"), "serve", "--listen", "0"}, options);
    }

    explicit Exporter(const Launch& launch) : process(launch)
    {
        process.waitForOutput("/metrics\n");
        const std::string said = process.err();
        const std::size_t start = said.find("http://") + 7;
        address = said.substr(start, said.find("/metrics") - start);
        process.waitUntil([&] { return scrape().find("ibscope_port_answered") != std::string::npos; }, "sweep");
    }

    std::string scrape() const { return fetch(address + "/metrics"); }

    Process process;
    std::string address;
};

/// Sends `request` to our own exporter on loopback, and then reads only when it is told to.
class SlowReader {
public:
    SlowReader(const Exporter& exporter, std::string_view request)
        : m_socket(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0))
    {
        const int room = 4096;
        setsockopt(m_socket.get(), SOL_SOCKET, SO_RCVBUF, &room, sizeof room);
        sockaddr_in address{};
        address.sin_family = AF_INET;
        address.sin_port =
            htons(static_cast<std::uint16_t>(std::stoi(exporter.address.substr(exporter.address.find(':') + 1))));
        address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
        EXPECT_EQ(connect(m_socket.get(), reinterpret_cast<const sockaddr*>(&address), sizeof address), 0);
        EXPECT_EQ(send(m_socket.get(), request.data(), request.size(), MSG_NOSIGNAL), std::ssize(request));
    }

    /// Until there are at least this many bytes, or the connection ends.
    std::string read(std::size_t enough = std::string::npos) const
    {
        std::string text;
        std::array<char, 4096> piece{};
        for (ssize_t size = 0;
             text.size() < enough && (size = recv(m_socket.get(), piece.data(), piece.size(), 0)) > 0;)
            text.append(piece.data(), static_cast<std::size_t>(size));
        return text;
    }

private:
    Descriptor m_socket;
};

class Prometheus {
public:
    explicit Prometheus(const std::string& targets)
        : m_process({{"prometheus", "--web.listen-address=" + m_address, "--storage.tsdb.path=data",
                      "--config.file=" + configure(targets)},
                     {},
                     m_folder.path()})
    {
        m_process.waitForOutput("Server is ready");
    }

    nlohmann::json query(const std::string& expression) const
    {
        const std::string reply = fetch(m_address + "/api/v1/query", {"--data-urlencode", "query=" + expression});
        const auto answer = nlohmann::json::parse(reply);
        if (!answer.contains("data"))
            throw std::runtime_error(expression + ": " + reply);
        return answer["data"]["result"];
    }

    /// Empty unless there is exactly one.
    std::string value(const std::string& expression) const
    {
        const auto result = query(expression);
        return result.size() == 1 ? result[0]["value"][1].get<std::string>() : "";
    }

private:
    std::string configure(const std::string& targets) const
    {
        return m_folder.write("prometheus.yml",
                              fmt::format(R"(global: {{scrape_interval: 1s, evaluation_interval: 1s}}
rule_files: ['{}']
scrape_configs:
  - job_name: ibscope
    static_configs: [{{targets: [{}]}}]
)",
                                          sourcePath("packaging/prometheus/ibscope.rules.yml").string(), targets));
    }

    ScratchFolder m_folder;
    std::string m_address = fmt::format("127.0.0.1:{}", freeLoopbackPort());
    Process m_process;
};

std::vector<std::pair<std::string, std::string>> dashboardQueries()
{
    std::string text = readFile(sourcePath("packaging/grafana/ibscope.json"));
    for (const auto& [variable, value] :
         {std::pair<std::string, std::string>{"$fabric", ".*"}, {"$node", ".*"}, {"$__rate_interval", "5m"}}) {
        for (std::size_t at = text.find(variable); at != std::string::npos; at = text.find(variable))
            text.replace(at, variable.size(), value);
    }
    const auto dashboard = nlohmann::json::parse(text);
    std::vector<std::pair<std::string, std::string>> queries;
    for (const auto& panel : dashboard["panels"])
        queries.emplace_back(panel["title"], panel["targets"][0]["expr"]);
    return queries;
}

TEST(Serve, GivesPrometheusEveryPortOnceFromTwoShardsAndFillsTheDashboard)
{
    Ibsim sim;
    sim.setCounter(servedUplink, "PortCounters.SymbolErrorCounter", 4242);
    const Exporter first(sim, {"--shard", "1/2", "--interval", "0.2"});
    const Exporter second(sim, {"--shard", "2/2", "--interval", "0.2"});
    const Finished checked = run({{"promtool", "check", "metrics"}}, first.scrape());
    EXPECT_EQ(checked.status, 0) << checked.err;

    const Prometheus prometheus(fmt::format("'{}', '{}'", first.address, second.address));
    ASSERT_TRUE(waitUntil([&] { return prometheus.value("sum(up)") == "2"; }));
    EXPECT_EQ(prometheus.value(R"(ibscope_port_symbol_error_total{node_guid="0x0002c90000000100",port="7"})"), "4242");
    EXPECT_EQ(prometheus.value("count(ibscope_port_xmit_data_bytes_total)"), "28");
    EXPECT_EQ(prometheus.value("count(count by (node_guid, port) (ibscope_port_xmit_data_bytes_total))"), "28");
    EXPECT_EQ(prometheus.value("sum(ibscope_sweep_ports_asked)"), "28") << "each port is also polled only once";
    EXPECT_EQ(prometheus.value("count(ibscope_sweep_ports_asked > 0)"), "2");
    EXPECT_EQ(prometheus.query(R"(ibscope_port_info{node="leaf1",port="7",peer="spine1",speed="EDR"})").size(), 1U);

    sim.setCounter(servedUplink, "PortCounters.SymbolErrorCounter", 5000);
    sim.setCounter(servedUplink, "PortCounters.PortXmitDiscards", 9);
    sim.setCounter(servedUplink, "PortCounters.LinkDownedCounter", 3);
    ASSERT_THAT(dashboardQueries(), testing::SizeIs(14));
    for (const auto& panel : dashboardQueries()) {
        const bool needsWholeFabric = panel.first == "Missing or slower cables";
        EXPECT_TRUE(waitUntil([&] { return !prometheus.query(panel.second).empty() || needsWholeFabric; }))
            << panel.first;
    }
}

TEST(Dashboard, ShowsErrorsAndTrafficWhereACounterIsFull)
{
    nlohmann::json test = nlohmann::json::parse(R"({"interval": "1m", "input_series": [
        {"series": "ibscope_port_info{node_guid='s', port='1', node='leaf', peer='a', peer_guid='a', peer_port='1', peer_type='ca'}", "values": "1+0x9"},
        {"series": "ibscope_port_info{node_guid='s', port='2', node='leaf', peer='b', peer_guid='b', peer_port='1', peer_type='ca'}", "values": "1+0x9"},
        {"series": "ibscope_port_info{node_guid='a', port='1', node='a', node_type='ca'}", "values": "1+0x9"},
        {"series": "ibscope_port_info{node_guid='b', port='1', node='b', node_type='ca'}", "values": "1+0x9"},
        {"series": "ibscope_port_xmit_data_bytes_total{node_guid='a', port='1'}", "values": "0+60x9"},
        {"series": "ibscope_port_rcv_data_bytes_total{node_guid='s', port='1'}", "values": "0+60x9"},
        {"series": "ibscope_port_rcv_data_bytes_total{node_guid='s', port='2'}", "values": "0+120x9"},
        {"series": "ibscope_port_rcv_errors_total{node_guid='s', port='2'}", "values": "0+300x9"},
        {"series": "up{job='ibscope', instance='dead'}", "values": "0+0x9"},
        {"series": "up{job='ibscope', instance='blind'}", "values": "1+0x9"},
        {"series": "ibscope_source_up{job='ibscope', instance='blind'}", "values": "0+0x9"},
        {"series": "ibscope_expected_links_unmet", "values": "3+0x9"}]})");
    const std::map<std::string, int> expected{{"Traffic sent by hosts", 8 * (1 + 2)},
                                              {"Cable errors", 5},
                                              {"Blind exporters", 2},
                                              {"Missing or slower cables", 3}};
    for (const auto& [title, query] : dashboardQueries()) {
        if (expected.contains(title))
            test["promql_expr_test"].push_back(
                {{"expr", "sum(" + query + ")"},
                 {"eval_time", "9m"},
                 {"exp_samples", nlohmann::json::array({{{"labels", "{}"}, {"value", expected.at(title)}}})}});
    }
    ASSERT_EQ(test["promql_expr_test"].size(), expected.size());
    const ScratchFolder folder;
    const Finished finished =
        run({{"promtool", "test", "rules", folder.write("test.yml", "tests: [" + test.dump() + "]")}});
    EXPECT_EQ(finished.status, 0) << finished.out << finished.err;
}

TEST(Serve, RaisesAlertsForABadCableAMissingOneAndItsOwn)
{
    constexpr PortId otherUplink{servedUplink.node, 8};
    Ibsim sim;
    sim.setCounter(servedUplink, "PortCounters.SymbolErrorCounter", 65535);
    const Exporter exporter(sim, {"--interval", "0.2"});
    const Prometheus prometheus("'" + exporter.address + "'");
    const auto raises = [&](const std::string& labels) {
        return waitUntil([&] { return !prometheus.query("ALERTS{" + labels + "}").empty(); });
    };
    ASSERT_TRUE(waitUntil([&] { return prometheus.value("ibscope_source_up") == "1"; }));
    sim.setCounter(servedUplink, "PortCounters.PortRcvErrors", 5000);
    sim.unlink(otherUplink);
    EXPECT_TRUE(raises("alertname='InfinibandCableErrors', node='leaf1', port='7'"));
    EXPECT_TRUE(raises("alertname='InfinibandCableMissing', node='leaf1', port='8'"));
    EXPECT_THAT(prometheus.query("ALERTS{alertname=~'Ibscope.*', alertname!='IbscopeExporterMissing'}"),
                testing::IsEmpty());

    sim.unlink({0x0002c90000001000, 1});
    EXPECT_TRUE(raises("alertname='IbscopeFabricUnreachable'"));
    EXPECT_TRUE(
        waitUntil([&] { return prometheus.value("ibscope_source_down_info{reason='local_link_down'}") == "1"; }));
    EXPECT_EQ(prometheus.value("ibscope_source_up"), "0");
}

TEST(Serve, LetsNoSlowReaderKeepOthersOutPileUpPagesOrDelayAStop)
{
    // A page is several times what the kernel buffers for a connection.
    Exporter exporter(Launch{Exporter::command({"--simulate", "fat-tree:1024", "--interval", "0.2"})});
    const auto sweeps = [&] {
        const std::string head = SlowReader(exporter, "GET /metrics HTTP/1.0\r\n\r\n").read(2000);
        return head.substr(head.find("\nibscope_sweeps_total"), 30);
    };
    std::list<SlowReader> readers;
    for (int i = 0; i < 9; ++i) {
        readers.emplace_back(exporter, "GET /metrics HTTP/1.1\r\nHost: localhost\r\n\r\n");
        ASSERT_THAT(readers.back().read(12), testing::StartsWith("HTTP/1.1 200"));
        if (i < 4) {
            const std::string before = sweeps();
            ASSERT_TRUE(waitUntil([&] { return sweeps() != before; }));
        }
    }
    const std::string lastChunk = "\r\n0\r\n\r\n";
    EXPECT_TRUE(readers.back().read().ends_with(lastChunk));
    EXPECT_FALSE(readers.front().read().ends_with(lastChunk)) << "its page has been given up, and it can tell";

    for (int i = 0; i < 200; ++i)
        readers.emplace_back(exporter, "GET /met");
    EXPECT_NE(exporter.scrape().find(metricName({&metricOf(Counter::XmitWait)})), std::string::npos);
    readers.emplace_back(exporter, "GET /metrics HTTP/1.0\r\n\r\n");
    readers.back().read(1);
    EXPECT_EQ(exporter.process.stop().status, 0);
}

TEST(Serve, SendsNoMadForAScrape)
{
    Ibsim sim;
    sim.stopManager();
    Exporter exporter(sim, {"--interval", "1h"});
    // On ibsim only MADs move counters, so two looks differ by what the looks themselves cost.
    const auto packetsSent = [&] {
        const std::string printed = sim.run({"perfquery", "11", "1"}).out;
        const std::size_t name = printed.find("PortXmitPkts:");
        return std::stoll(printed.substr(printed.find_first_of("0123456789", name)));
    };
    const auto first = packetsSent();
    const auto second = packetsSent();
    const std::string scraped = exporter.scrape();
    EXPECT_THAT(scraped, HasSubstr("\nibscope_sweeps_total 1\n"));
    EXPECT_EQ(exporter.scrape(), scraped);
    EXPECT_GT(second, first);
    EXPECT_EQ(packetsSent() - second, second - first);
    EXPECT_EQ(exporter.process.stop().status, 0);
}

TEST(Serve, CompressesAScrapeForReadersThatAcceptGzip)
{
    const Exporter exporter(
        {Exporter::command({"--simulate", "fat-tree:256", "--interval", "1h", "--no-collections"})});
    const std::string url = exporter.address + "/metrics";
    const std::string plain = exporter.scrape();
    const std::string packed = fetch(url, {"--header", "Accept-Encoding: br, gzip;q=0.5"});
    EXPECT_LT(packed.size(), plain.size() / 10);
    EXPECT_TRUE(run({{"gzip", "--decompress"}}, packed).out == plain);
    EXPECT_TRUE(fetch(url, {"--compressed"}) == plain);
    EXPECT_TRUE(fetch(url, {"--header", "Accept-Encoding: gzip;q=0"}) == plain);
}

TEST(Serve, StaysOnLoopbackAndExplainsBadAddresses)
{
    const Ibsim sim;
    const Exporter exporter(sim, {});
    EXPECT_THAT(exporter.address, testing::StartsWith("127.0.0.1:"));
    EXPECT_THAT(fetch(exporter.address + "/other", {"--include"}), HasSubstr(" 404 "));
    EXPECT_THAT(fetch(exporter.address + "/metrics", {"--include", "--data", "x"}), HasSubstr(" 405 "));
    EXPECT_THAT(fetch(exporter.address + "/metrics", {"--range", "99999999-999999999", "--include"}),
                HasSubstr(" 200 "));

    const auto complaint = [](const Arguments& options) { return runCli(joined({"serve", "--demo"}, options)).err; };
    EXPECT_THAT(complaint({"--listen", exporter.address}), HasSubstr("Address already in use"));
    EXPECT_THAT(complaint({"--listen", "127.0.0.1:65536"}), HasSubstr("from 0 to 65535"));
    for (const char* shard : {"3/2", "1/0", "1", "a/b"})
        EXPECT_THAT(complaint({"--shard", shard}), HasSubstr("is not I/N"));
}

TEST(SystemdUnits, PassVerificationAndNameOptionsThatExist)
{
    for (const std::string command : {"serve", "record"}) {
        std::string unit = readFile(sourcePath("packaging/systemd/ibscope-" + command + ".service"));
        const std::size_t options = unit.find("OPTIONS=") + 8;
        const Finished helped = run({{"sh", "-c",
                                      fmt::format("'{}' {} {} --help", programPath("ibscope-cli"), command,
                                                  unit.substr(options, unit.find('"', options) - options))}});
        EXPECT_EQ(helped.status, 0) << helped.err;

        EXPECT_THAT(unit, testing::ContainsRegex("\nAfter=[^\n]*time-sync.target"));
        EXPECT_THAT(unit, HasSubstr("\nStateDirectory=ibscope\n"));

        if (!std::filesystem::exists("/usr/bin/systemd-analyze"))
            continue;
        const ScratchFolder folder;
        unit.replace(unit.find("ibscope-cli "), 11, programPath("ibscope-cli"));
        const Finished verified = run({{"systemd-analyze", "verify", folder.write("ibscope.service", unit)}});
        EXPECT_EQ(verified.status, 0) << verified.err;
        EXPECT_THAT(verified.err, testing::Not(HasSubstr("ibscope.service")));
    }
}

} // namespace
} // namespace ibscope::test
