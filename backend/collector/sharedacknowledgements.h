// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "attach/servedcollector.h"

#include <mutex>

namespace ibscope {

/// The acknowledgements of all who attach, kept in a file across runs. Any thread may call.
class SharedAcknowledgements {
public:
    explicit SharedAcknowledgements(std::filesystem::path file) : m_file(std::move(file)) {}

    Result<void> load();
    /// Waits for the disk, if anything has changed.
    Result<void> save();

    /// Replaces one of the same finding.
    void add(Acknowledgement acknowledgement, Severity severity);
    /// Whether there was one.
    bool remove(const std::string& finding);
    /// `ends` gets each finding's id, and its severity when it was acknowledged.
    void removeIf(const std::function<bool(const std::string&, Severity)>& ends);

    std::vector<Acknowledgement> list() const;

private:
    struct Entry {
        Acknowledgement said;
        Severity severity = Severity::Info;
    };

    const std::filesystem::path m_file;
    std::mutex m_saving;
    mutable std::mutex m_mutex;
    std::map<std::string, Entry> m_entries;
    bool m_unsaved = false;
};

} // namespace ibscope
