// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "alerts/receiver.h"

#include <condition_variable>
#include <list>
#include <thread>

namespace ibscope {

/// Sends a collector's alerts. A file keeps those in force and what each receiver is owed, so that a restart neither
/// repeats nor loses any.
class Alerter {
public:
    /// Beyond this, a receiver that is down loses the oldest.
    static constexpr std::size_t mostOwed = 2000;

    /// `journal` is told when a receiver or the file fails, and when it works again.
    Alerter(std::filesystem::path file, std::vector<Receiver> receivers, JournalWriter journal);
    Alerter(const Alerter&) = delete;
    Alerter& operator=(const Alerter&) = delete;
    /// Gives the receivers that work some seconds to take what they are owed.
    ~Alerter();

    /// As AlertTracker::judge(). One thread calls it, and waits for neither a receiver nor the disk.
    void judge(const Verdict& verdict, const Topology& topology, Time now);
    /// For that thread only, which alone changes what is open.
    bool isOpen(const std::string& id) const { return m_open.contains(id); }

private:
    struct Line {
        Receiver receiver;
        /// Only its own thread takes any away.
        Alerts owed;
        std::jthread thread;
    };

    void restore();
    void save();
    void serve(Line& line, const std::stop_token& stop);
    /// Whether the receiver answered.
    bool deliver(Line& line, bool failedBefore, const std::stop_token& stop);

    const std::filesystem::path m_file;
    const JournalWriter m_journal;
    AlertTracker m_tracker;

    std::mutex m_saving;
    bool m_saveFailed = false;

    std::mutex m_mutex;
    std::condition_variable m_changed;
    std::map<std::string, Alerts::value_type> m_open;
    std::uint64_t m_alertsMade = 0;
    bool m_unsaved = false;
    bool m_closing = false;
    std::size_t m_linesEnded = 0;
    std::list<Line> m_lines;
};

} // namespace ibscope
