// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/core/workspace/workspace.h"

#include <QHash>
#include <QString>

namespace ibscope {

/// The findings that the user has seen and set aside. They are kept in the settings, for each fabric.
class Acknowledgements {
public:
    Acknowledgements();
    explicit Acknowledgements(const Workspace& workspace) : Acknowledgements() { follow(workspace); }

    /// Takes up those of the fabric on show, if that has become another.
    void follow(const Workspace& workspace);

    /// An acknowledgement holds until the finding gets worse, or begins anew while the fabric is being watched.
    bool covers(const Finding& finding, Time watchedFrom) const;
    void add(const Finding& finding);
    void remove(const Finding& finding);

private:
    struct Entry {
        Severity severity = Severity::Info;
        Time lastSeen;
    };

    void load();
    void save() const;

    /// Where they are kept. Before any fabric is known, it is where version 0.1 kept those of all fabrics.
    QString m_key;
    std::weak_ptr<const Topology> m_keyOf;
    std::weak_ptr<const History> m_history;
    QHash<QString, Entry> m_entries;
};

/// The one that the window's collector has for the finding, if it had been made by the time on show.
std::optional<Acknowledgement> sharedAcknowledgementOf(const Finding& finding, const Workspace& workspace);

/// A paragraph of rich text with its user, time and note; empty if there is none.
QString acknowledgementMarkup(const std::optional<Acknowledgement>& acknowledgement);

} // namespace ibscope
