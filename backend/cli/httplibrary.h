// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "base/result.h"

#include <microhttpd.h>

namespace ibscope {

#define IBSCOPE_HTTP_FUNCTIONS(EACH)                                                                                   \
    EACH(MHD_add_response_header)                                                                                      \
    EACH(MHD_create_response_from_buffer)                                                                              \
    EACH(MHD_create_response_from_callback)                                                                            \
    EACH(MHD_destroy_response)                                                                                         \
    EACH(MHD_get_connection_info)                                                                                      \
    EACH(MHD_get_daemon_info)                                                                                          \
    EACH(MHD_lookup_connection_value)                                                                                  \
    EACH(MHD_queue_response)                                                                                           \
    EACH(MHD_start_daemon)                                                                                             \
    EACH(MHD_stop_daemon)

/// libmicrohttpd, which is loaded only for a server. With GnuTLS it brings ten libraries along, and loading those takes
/// longer than all the work of a command such as perfquery.
struct HttpLibrary {
#define IBSCOPE_HTTP_MEMBER(name) decltype(&::name) name = nullptr; // NOLINT(bugprone-macro-parentheses)
    IBSCOPE_HTTP_FUNCTIONS(IBSCOPE_HTTP_MEMBER)
#undef IBSCOPE_HTTP_MEMBER
};

/// ibscope-cli-static has a definition of its own, in static.cpp.in.
Result<HttpLibrary> loadHttpLibrary();

} // namespace ibscope
