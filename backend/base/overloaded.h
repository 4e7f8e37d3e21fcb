// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

namespace ibscope {

/// One visitor out of several lambdas, for std::visit.
template <typename... Handlers>
struct Overloaded : Handlers... {
    using Handlers::operator()...;
};

template <typename... Handlers>
Overloaded(Handlers...) -> Overloaded<Handlers...>;

} // namespace ibscope
