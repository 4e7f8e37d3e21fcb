// SPDX-License-Identifier: GPL-3.0-or-later
// These need GoogleTest, so they are not part of the support library.
#include "history/madeupfabric.cpp"
