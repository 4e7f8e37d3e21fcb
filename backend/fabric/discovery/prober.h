// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "base/time.h"
#include "fabric/discovery/subnetattributes.h"

#include <functional>

namespace ibscope::discovery {

/// Orders questions by when they were asked; 0 is never. An answer cannot be older than its question.
using Stamp = std::uint64_t;

enum class Answer : std::uint8_t {
    Given,
    Silent,   ///< Also a reply that makes no sense
    Refused,  ///< The node replied with an error
    NoRecord, ///< The subnet administrator knows of no such thing
    Unasked,  ///< The question did not get as far as the node: no fault of the node's
};

struct Asked {
    Answer answer = Answer::Unasked;
    Stamp stamp = 0;
    Time time;

    bool given() const { return answer == Answer::Given; }
};

template <typename Value>
struct Observed : Asked {
    Value value{};
};

template <typename Value>
using Observer = std::function<void(const Observed<Value>&)>;

/// Whether an answer may come from a table that was fetched earlier.
enum class Freshness : bool { Any, Live };

/// The questions that discovery asks, however they travel. An observer may be called before the call returns.
class Prober {
public:
    virtual ~Prober() = default;

    virtual void identifyLocal(Observer<NodeInfo> observer) = 0;

    /// Who answers where this port's node is thought to be.
    virtual void identify(PortIndex port, Observer<NodeInfo> observer) = 0;

    virtual void identifyLid(Lid lid, Observer<NodeInfo> observer) = 0;

    /// Who is at the other end of the cable.
    virtual void lookThrough(PortIndex exit, Freshness freshness, Observer<NodeInfo> observer) = 0;

    virtual void readPort(PortIndex port, Freshness freshness, Observer<PortInfo> observer) = 0;
    virtual void readDescription(PortIndex endport, Observer<std::string> observer) = 0;
    virtual void readSwitch(PortIndex endport, Observer<SwitchInfo> observer) = 0;
    virtual void readForwarding(PortIndex endport, std::uint16_t block, Observer<ForwardingBlock> observer) = 0;
};

using ProberPtr = std::shared_ptr<Prober>;

} // namespace ibscope::discovery
