// SPDX-License-Identifier: GPL-3.0-or-later
#include "agent/prompts.h"

#include <cstdio>

/// ssh runs this with a question, and reads the answer from it. The window does the asking.
int main(int argc, char** argv)
{
    const auto answer = ibscope::askListener(argc > 1 ? argv[1] : "");
    if (!answer)
        std::fprintf(stderr, "ibscope-askpass: %s\n", answer.error().message.c_str());
    return answer && std::puts(answer->c_str()) >= 0 ? 0 : 1;
}
