// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/core/parts.h"
