// SPDX-License-Identifier: GPL-2.0-or-later
// What passes through the device file, between the driver in wire.c and the program in cable.cpp.
#pragma once

#include <linux/types.h>

#define WIRE_DEVICE "ibscope-wire"

enum { WIRE_PKEYS = 4, WIRE_MAD_SIZE = 256 };

// The first of these that is written plugs the adapter in. Later ones change its port.
struct wire_port {
    __be64 node_guid;
    __be64 port_guid;
    __u16 lid;
    __u16 sm_lid;
    __u16 state;
    __u16 physical_state;
    __u16 pkeys[WIRE_PKEYS];
};

struct wire_frame {
    // Of the other end.
    __u16 lid;
    __u16 pkey;
    __u8 qp;
    // A directed route of no hops, which a real adapter's firmware answers.
    __u8 local;
    // A subnet manager runs on this adapter.
    __u8 is_sm;
    __u8 mad[WIRE_MAD_SIZE];
};
