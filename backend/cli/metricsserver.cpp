// SPDX-License-Identifier: GPL-3.0-or-later
#include "cli/metricsserver.h"

#include <httplib.h>

#include <atomic>
#include <cstring>
#include <mutex>
#include <thread>

namespace ibscope {

namespace {

class HttpMetricsServer : public MetricsServer {
public:
    ~HttpMetricsServer() override
    {
        // A stop that comes before the listening has begun is lost.
        while (m_listener.joinable() && !m_ended && !m_server.is_running())
            std::this_thread::sleep_for(std::chrono::milliseconds(1));
        m_server.stop();
    }

    Result<void> listen(const ListenAddress& address)
    {
        // The library's default is SO_REUSEPORT, with which two exporters would take turns on one port.
        m_server.set_socket_options([](socket_t socket) {
            const int on = 1;
            setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &on, sizeof on);
            fcntl(socket, F_SETFD, FD_CLOEXEC);
        });
        m_server.set_keep_alive_max_count(1);
        // Ahead of the routing, no request's body is ever read.
        m_server.set_pre_routing_handler([this](const httplib::Request& request, httplib::Response& response) {
            answer(request, response);
            return httplib::Server::HandlerResponse::Handled;
        });

        errno = 0;
        int port = address.port;
        if (port == 0)
            port = m_server.bind_to_any_port(address.host);
        else if (!m_server.bind_to_port(address.host, port))
            port = -1;
        const bool needsBrackets = address.host.find(':') != std::string::npos;
        const std::string host = needsBrackets ? '[' + address.host + ']' : address.host;
        if (port < 0)
            return failure("Cannot listen on {}:{}: {}. Choose another address with --listen.", host, address.port,
                           errno != 0 ? std::strerror(errno) : localized("no such host"));
        m_url = fmt::format("http://{}:{}/metrics", host, port);
        m_listener = std::jthread([this] {
            m_server.listen_after_bind();
            m_ended = true;
        });
        return {};
    }

    std::string url() const override { return m_url; }

    void publish(const MetricsState& state) override
    {
        auto fresh = std::make_shared<Page>(state);
        const std::lock_guard lock(m_mutex);
        m_page.swap(fresh);
    }

private:
    /// Written at the first scrape that needs it, and shared by those that follow.
    struct Page {
        explicit Page(MetricsState of) : state(std::move(of)) {}

        MetricsState state;
        std::once_flag written;
        std::string text;
    };

    void answer(const httplib::Request& request, httplib::Response& response)
    {
        const bool reads = request.method == "GET" || request.method == "HEAD";
        if (!reads || request.path != "/metrics") {
            response.status = !reads ? 405 : request.path == "/" ? 200 : 404;
            return response.set_content("ibscope serves its metrics at /metrics\n", "text/plain");
        }
        std::unique_lock lock(m_mutex);
        const std::shared_ptr<Page> page = m_page;
        lock.unlock();
        std::call_once(page->written, [&] { page->text = formatMetrics(page->state); });
        // A provider is neither copied nor compressed, which for a large fabric would outlast a scrape's timeout.
        response.set_content_provider(
            page->text.size(), metricsContentType,
            [page](std::size_t offset, std::size_t length, httplib::DataSink& sink) {
                const std::string_view part =
                    std::string_view(page->text).substr(std::min(offset, page->text.size()), length);
                return !part.empty() && sink.write(part.data(), part.size());
            });
    }

    std::mutex m_mutex;
    std::shared_ptr<Page> m_page = std::make_shared<Page>(MetricsState{});
    std::string m_url;
    httplib::Server m_server;
    std::atomic<bool> m_ended = false;
    std::jthread m_listener;
};

} // namespace

Result<std::unique_ptr<MetricsServer>> MetricsServer::start(const ListenAddress& address)
{
    auto server = std::make_unique<HttpMetricsServer>();
    if (const auto listening = server->listen(address); !listening)
        return failureOf(listening);
    return server;
}

} // namespace ibscope
