// SPDX-License-Identifier: GPL-3.0-or-later
#include "testregistry.h"

#include <iostream>

int main(int argc, char* argv[])
{
    const auto& tests = ibscope::test::windowTests();
    if (const auto test = tests.find(argc > 1 ? argv[1] : ""); test != tests.end())
        return test->second(argc - 1, argv + 1);
    std::cerr << "Usage: test-gui NAME [QT TEST ARGUMENT]...\nNames:";
    for (const auto& [name, run] : tests)
        std::cerr << ' ' << name;
    std::cerr << '\n';
    return 2;
}
