// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "base/text.h"

#include <tl/expected.hpp>

namespace ibscope {

/// The failures that some caller handles in a way of its own.
enum class ErrorKind {
    Other,
    NoAdapter,
    NoPermission,
    AdapterLost,
    NoAgent,
    FileExists,
    Cancelled,
    LidMoved,
    Damaged,
    NoCollector
};

struct Error {
    /// Names the cause and, where there is one, the cure.
    std::string message;
    ErrorKind kind = ErrorKind::Other;
};

template <typename Value>
using Result = tl::expected<Value, Error>;

template <typename... Arguments>
tl::unexpected<Error> failureOfKind(ErrorKind kind, const char* english, const Arguments&... arguments)
{
    return tl::unexpected<Error>(Error{localized(english, arguments...), kind});
}

template <typename... Arguments>
tl::unexpected<Error> failure(const char* english, const Arguments&... arguments)
{
    return failureOfKind(ErrorKind::Other, english, arguments...);
}

/// Passes a failed result on as a result of another type.
template <typename Value>
tl::unexpected<Error> failureOf(const Result<Value>& failed)
{
    return tl::unexpected<Error>(failed.error());
}

} // namespace ibscope
