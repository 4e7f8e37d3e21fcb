// SPDX-License-Identifier: GPL-3.0-or-later
#include "cli/httplibrary.h"

#include <dlfcn.h>

namespace ibscope {

Result<HttpLibrary> loadHttpLibrary()
{
    void* loaded = dlopen("libmicrohttpd.so.12", RTLD_NOW);
    bool whole = loaded != nullptr;
    HttpLibrary library;
    const auto find = [&]<typename Function>(Function& function, const char* name) {
        whole = whole && (function = reinterpret_cast<Function>(dlsym(loaded, name))) != nullptr;
    };
#define IBSCOPE_HTTP_FIND(name) find(library.name, #name);
    IBSCOPE_HTTP_FUNCTIONS(IBSCOPE_HTTP_FIND)
#undef IBSCOPE_HTTP_FIND
    if (!whole)
        return failure("Serving metrics needs the library libmicrohttpd. Install it. {}", dlerror());
    return library;
}

} // namespace ibscope
