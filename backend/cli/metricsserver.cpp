// SPDX-License-Identifier: GPL-3.0-or-later
#include "cli/metricsserver.h"

#include "agent/descriptor.h"
#include "analysis/alerttracker.h"
#include "analysis/detectors/report.h"
#include "base/textfile.h"
#include "cli/gzipstream.h"
#include "cli/httplibrary.h"
#include "sources/options.h"

#include <fcntl.h>
#include <netdb.h>
#include <sys/socket.h>

#include <cerrno>
#include <cstring>
#include <deque>
#include <mutex>

namespace ibscope {

namespace {

// Past either limit the oldest are closed, so that slow clients can neither keep others out nor hold many sweeps in
// memory.
constexpr std::size_t mostConnections = 128;
constexpr std::size_t mostPages = 3;

constexpr unsigned idleSeconds = 60;
constexpr std::size_t scrapePieceBytes = 32 << 10;

/// Shared by those who read it. It is emptied to cut them off.
using SharedPage = std::shared_ptr<std::unique_ptr<const MetricsPage>>;

struct Scrape {
    SharedPage page;
    /// Null for a reader that wants plain text.
    std::unique_ptr<GzipStream> gzip;
    MetricsPage::Position position;
    std::string unsent;
    bool ended = false;

    ssize_t read(char* buffer, std::size_t room)
    {
        if (!*page)
            return MHD_CONTENT_READER_END_WITH_ERROR;
        for (std::string text; unsent.size() < room && !ended; text.clear()) {
            ended = !(*page)->write(position, text, room);
            if (!gzip)
                unsent += text;
            else if (!gzip->compress(text, ended, unsent))
                return MHD_CONTENT_READER_END_WITH_ERROR;
        }
        const std::size_t size = unsent.copy(buffer, room);
        unsent.erase(0, size);
        return size > 0 ? static_cast<ssize_t>(size) : MHD_CONTENT_READER_END_OF_STREAM;
    }
};

bool acceptsGzip(std::string_view codings)
{
    return std::ranges::any_of(splitAtCommas(codings), [](std::string_view coding) {
        // "gzip;q=0" refuses it.
        const std::size_t weight = coding.find('=');
        return trimmed(coding.substr(0, coding.find(';'))) == "gzip" &&
               (weight == std::string_view::npos ||
                coding.find_first_of("123456789", weight) != std::string_view::npos);
    });
}

std::string hostInUrl(const std::string& host)
{
    return host.find(':') != std::string::npos ? '[' + host + ']' : host;
}

/// The library would not say why it cannot listen.
Result<Descriptor> listenOn(const ListenAddress& address)
{
    addrinfo hints{};
    hints.ai_socktype = SOCK_STREAM;
    addrinfo* found = nullptr;
    const int lookup = getaddrinfo(address.host.c_str(), std::to_string(address.port).c_str(), &hints, &found);
    const std::unique_ptr<addrinfo, decltype(&freeaddrinfo)> owned(found, freeaddrinfo);
    std::string reason = lookup == 0 ? "" : gai_strerror(lookup);
    for (const addrinfo* each = found; each != nullptr; each = each->ai_next) {
        Descriptor listener(socket(each->ai_family, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0));
        const int on = 1;
        if (listener && setsockopt(listener.get(), SOL_SOCKET, SO_REUSEADDR, &on, sizeof on) == 0 &&
            bind(listener.get(), each->ai_addr, each->ai_addrlen) == 0 && listen(listener.get(), SOMAXCONN) == 0)
            return listener;
        reason = std::strerror(errno);
    }
    return failure("Cannot listen on {}:{}: {}. Choose another address with --listen.", hostInUrl(address.host),
                   address.port, reason);
}

/// Congestion is followed from switch to switch, which a shard cannot do.
bool needsAllCounters(std::string_view kind)
{
    using enum detection::Kind;
    const auto known = detection::findKind(kind);
    return known == SlowReceiver || known == Incast || known == OversubscribedLink || known == UnexplainedStalls ||
           known == PassedErrors;
}

class HttpMetricsServer : public MetricsServer {
public:
    HttpMetricsServer(const HttpLibrary& http, MetricsState state) : m_http(http), m_state(std::move(state)) {}

    Result<void> serve(const ListenAddress& address)
    {
        const auto listener = listenOn(address);
        if (!listener)
            return failureOf(listener);
        // The library closes the descriptor that it is given.
        m_daemon.reset(m_http.MHD_start_daemon(
            MHD_USE_EPOLL_INTERNAL_THREAD | MHD_USE_ITC, 0, nullptr, nullptr, onRequest, this, MHD_OPTION_LISTEN_SOCKET,
            fcntl(listener->get(), F_DUPFD_CLOEXEC, 0), MHD_OPTION_CONNECTION_TIMEOUT, idleSeconds,
            MHD_OPTION_NOTIFY_CONNECTION, onConnection, this, MHD_OPTION_END));
        if (!m_daemon)
            return failure("Cannot start the server: {}.", std::strerror(errno));
        m_url = fmt::format("http://{}:{}/metrics", hostInUrl(address.host),
                            m_http.MHD_get_daemon_info(m_daemon.get(), MHD_DAEMON_INFO_BIND_PORT)->port);
        return {};
    }

    std::string url() const override { return m_url; }

    void observe(const Update& update) override
    {
        const std::scoped_lock lock(m_mutex);
        m_state.observe(update);
        m_changed = true;
    }

    void observeFindings(const FindingChanges& changes) override
    {
        for (const std::string& id : changes.cleared)
            m_findings.erase(id);
        for (const FindingDataPtr& finding : changes.current) {
            if (m_state.shard.count == 1 || !needsAllCounters(finding->kind))
                m_findings[finding->id] = {finding->id, finding->kind, severityName(finding->severity),
                                           subjectOfFinding(finding->id)};
        }
        auto exposed = std::make_shared<ExposedFindings>();
        exposed->settled = changes.watch.longEnough || !m_state.live;
        for (const auto& [id, finding] : m_findings)
            exposed->list.push_back(finding);
        const std::scoped_lock lock(m_mutex);
        m_state.findings = std::move(exposed);
        m_changed = true;
    }

private:
    static void onConnection(void* server, MHD_Connection* connection, void**, MHD_ConnectionNotificationCode code)
    {
        std::deque<MHD_Connection*>& open = static_cast<HttpMetricsServer*>(server)->m_connections;
        const HttpLibrary& http = static_cast<HttpMetricsServer*>(server)->m_http;
        if (code != MHD_CONNECTION_NOTIFY_STARTED) {
            std::erase(open, connection);
            return;
        }
        open.push_back(connection);
        for (; open.size() > mostConnections; open.pop_front())
            shutdown(http.MHD_get_connection_info(open.front(), MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd,
                     SHUT_RDWR);
    }

    /// It answers at the first call, so no request's body is read, and the connection ends with the answer.
    static MHD_Result onRequest(void* server, MHD_Connection* connection, const char* url, const char* verb,
                                const char*, const char*, std::size_t*, void**)
    {
        static std::string hint = "ibscope serves its metrics at /metrics\n";
        const std::string_view method = verb;
        const std::string_view path = url;
        const bool reads = method == "GET" || method == "HEAD";
        const bool scrapes = reads && path == "/metrics";
        auto& self = *static_cast<HttpMetricsServer*>(server);
        const HttpLibrary& http = self.m_http;
        const char* codings =
            http.MHD_lookup_connection_value(connection, MHD_HEADER_KIND, MHD_HTTP_HEADER_ACCEPT_ENCODING);
        MHD_Response* response =
            scrapes ? self.beginScrape(codings != nullptr && acceptsGzip(codings))
                    : http.MHD_create_response_from_buffer(hint.size(), hint.data(), MHD_RESPMEM_PERSISTENT);
        if (response == nullptr)
            return MHD_NO;
        http.MHD_add_response_header(response, "Content-Type", scrapes ? metricsContentType : "text/plain");
        const unsigned status = !reads ? 405 : scrapes || path == "/" ? 200 : 404;
        const MHD_Result queued = http.MHD_queue_response(connection, status, response);
        http.MHD_destroy_response(response);
        return queued;
    }

    MHD_Response* beginScrape(bool compressed)
    {
        MHD_Response* response = m_http.MHD_create_response_from_callback(
            MHD_SIZE_UNKNOWN, scrapePieceBytes,
            [](void* scrape, std::uint64_t, char* buffer, std::size_t room) {
                return static_cast<Scrape*>(scrape)->read(buffer, room);
            },
            new Scrape{currentPage(), compressed ? std::make_unique<GzipStream>() : nullptr},
            [](void* scrape) { delete static_cast<Scrape*>(scrape); });
        if (response != nullptr && compressed)
            m_http.MHD_add_response_header(response, MHD_HTTP_HEADER_CONTENT_ENCODING, "gzip");
        return response;
    }

    SharedPage currentPage()
    {
        const Time now = monotonicNow();
        std::unique_lock lock(m_mutex);
        MetricsState state = m_state;
        const bool changed = std::exchange(m_changed, false);
        lock.unlock();
        const bool stale = state.isStale(now);
        const bool wasStale = std::exchange(m_wasStale, stale);
        if (SharedPage newest = m_pages.empty() ? nullptr : m_pages.back().lock();
            newest && !changed && stale == wasStale)
            return newest;
        std::erase_if(m_pages, [](const auto& page) { return page.expired(); });
        for (; m_pages.size() >= mostPages; m_pages.pop_front())
            m_pages.front().lock()->reset();
        auto page = std::make_shared<SharedPage::element_type>(MetricsPage::create(std::move(state), now));
        m_pages.push_back(page);
        return page;
    }

    const HttpLibrary m_http;
    std::mutex m_mutex;
    MetricsState m_state;
    bool m_changed = false;
    std::string m_url;
    std::map<std::string, ExposedFinding> m_findings;

    // For the library's thread alone. The oldest come first.
    std::deque<SharedPage::weak_type> m_pages;
    std::deque<MHD_Connection*> m_connections;
    bool m_wasStale = false;

    /// Last, so that its thread ends first.
    std::unique_ptr<MHD_Daemon, decltype(&MHD_stop_daemon)> m_daemon{nullptr, m_http.MHD_stop_daemon};
};

} // namespace

Result<ListenAddress> parseListenAddress(std::string_view text)
{
    std::string_view host = text;
    std::optional<std::string_view> port;
    const std::size_t colon = text.rfind(':');
    if (parseUnsigned(text)) {
        port = std::exchange(host, {});
    } else if (colon != std::string_view::npos && (colon == text.find(':') || text[colon - 1] == ']')) {
        host = text.substr(0, colon);
        port = text.substr(colon + 1);
    }
    if (host.starts_with('[') && host.ends_with(']'))
        host = host.substr(1, host.size() - 2);

    ListenAddress address;
    if (!host.empty())
        address.host = host;
    if (!port)
        return address;
    return setsNumber<std::uint16_t>(address.port, 0, 0xffff)(*port).map([&] { return address; });
}

Result<std::unique_ptr<MetricsServer>> MetricsServer::start(const ListenAddress& address, MetricsState state)
{
    const auto http = loadHttpLibrary();
    if (!http)
        return failureOf(http);
    auto server = std::make_unique<HttpMetricsServer>(*http, std::move(state));
    if (const auto serving = server->serve(address); !serving)
        return failureOf(serving);
    return server;
}

} // namespace ibscope
