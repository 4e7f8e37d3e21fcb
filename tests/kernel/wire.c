// SPDX-License-Identifier: GPL-2.0-or-later
// An InfiniBand adapter with nothing but QP0 and QP1, whose cable is a device file. Everything above it is the real
// ib_core and ib_umad. Each open file is one adapter, and closing the file pulls the adapter out.
#include "wire.h"

#include <linux/kfifo.h>
#include <linux/miscdevice.h>
#include <linux/module.h>
#include <linux/poll.h>
#include <rdma/ib_mad.h>
#include <rdma/ib_smi.h>
#include <rdma/ib_verbs.h>

enum { QUEUE_LENGTH = 1024, COMPLETIONS = 4096 };

struct buffer {
    struct ib_cqe* cqe;
    u8* data;
};

struct pd {
    struct ib_pd ib;
};

struct ah {
    struct ib_ah ib;
    u16 lid;
};

struct cq {
    struct ib_cq ib;
    bool armed;
    DECLARE_KFIFO_PTR(done, struct ib_wc);
};

struct qp {
    struct ib_qp ib;
    DECLARE_KFIFO(posted, struct buffer, QUEUE_LENGTH);
};

struct adapter {
    struct ib_device ib;
    struct wire_port port;
    bool registered;
    bool is_sm;
    struct qp* qps[2];
    wait_queue_head_t readable;
    struct mutex local_turn;
    struct completion local_done;
    u8 local_reply[WIRE_MAD_SIZE];
    DECLARE_KFIFO(outgoing, struct wire_frame, QUEUE_LENGTH);
};

// Guards every queue.
static DEFINE_SPINLOCK(lock);

static struct adapter* adapter_of(struct ib_device* device)
{
    return container_of(device, struct adapter, ib);
}

static void transmit(struct adapter* adapter, const struct wire_frame* frame)
{
    kfifo_in_spinlocked(&adapter->outgoing, frame, 1, &lock);
    wake_up(&adapter->readable);
}

static void finish(struct ib_cq* queue, struct ib_wc wc)
{
    struct cq* cq = container_of(queue, struct cq, ib);

    kfifo_in_spinlocked(&cq->done, &wc, 1, &lock);
    if (xchg(&cq->armed, false))
        queue->comp_handler(queue, queue->cq_context);
}

// A Q_Key with its top bit set stands for the sending queue pair's own, which for QP1 is the right one.
static bool is_deliverable(const struct ib_qp* qp, const struct ib_ud_wr* wr)
{
    return wr->remote_qpn == qp->qp_num && (qp->qp_num == 0 || wr->remote_qkey & IB_QP_SET_QKEY);
}

static int post_send(struct ib_qp* qp, const struct ib_send_wr* wr, const struct ib_send_wr** bad)
{
    struct adapter* adapter = adapter_of(qp->device);

    for (; wr; wr = wr->next) {
        const u16 index = ud_wr(wr)->pkey_index;
        struct wire_frame frame = {.lid = container_of(ud_wr(wr)->ah, struct ah, ib)->lid,
                                   .pkey = index < WIRE_PKEYS ? adapter->port.pkeys[index] : 0,
                                   .qp = qp->qp_num,
                                   .is_sm = adapter->is_sm};
        u32 at = 0;

        for (int i = 0; i < wr->num_sge; i++) {
            const u32 length = min_t(u32, wr->sg_list[i].length, WIRE_MAD_SIZE - at);

            memcpy(frame.mad + at, (void*)wr->sg_list[i].addr, length);
            at += length;
        }
        if (is_deliverable(qp, ud_wr(wr)))
            transmit(adapter, &frame);
        finish(qp->send_cq, (struct ib_wc){.wr_cqe = wr->wr_cqe, .opcode = IB_WC_SEND, .qp = qp});
    }
    return 0;
}

static int post_recv(struct ib_qp* qp, const struct ib_recv_wr* wr, const struct ib_recv_wr** bad)
{
    for (; wr; wr = wr->next) {
        struct buffer buffer = {wr->wr_cqe, (void*)wr->sg_list[0].addr};

        kfifo_in_spinlocked(&container_of(qp, struct qp, ib)->posted, &buffer, 1, &lock);
    }
    return 0;
}

// The kernel hands a directed route of no hops to the driver, and waits. All else goes on to the kernel's clients.
static int process_mad(struct ib_device* device, int flags, u32 port, const struct ib_wc* wc, const struct ib_grh* grh,
                       const struct ib_mad* in, struct ib_mad* out, size_t* size, u16* pkey)
{
    struct adapter* adapter = adapter_of(device);
    struct wire_frame frame = {.lid = be16_to_cpu(IB_LID_PERMISSIVE), .local = 1};
    int result = IB_MAD_RESULT_FAILURE;

    if (in->mad_hdr.mgmt_class != IB_MGMT_CLASS_SUBN_DIRECTED_ROUTE || ib_response_mad(&in->mad_hdr) ||
        (adapter->is_sm && in->mad_hdr.attr_id == IB_SMP_ATTR_SM_INFO))
        return IB_MAD_RESULT_SUCCESS;
    memcpy(frame.mad, in, WIRE_MAD_SIZE);
    mutex_lock(&adapter->local_turn);
    reinit_completion(&adapter->local_done);
    transmit(adapter, &frame);
    if (wait_for_completion_timeout(&adapter->local_done, 2 * HZ)) {
        memcpy(out, adapter->local_reply, WIRE_MAD_SIZE);
        result = IB_MAD_RESULT_SUCCESS | IB_MAD_RESULT_REPLY;
    }
    mutex_unlock(&adapter->local_turn);
    return result;
}

static int query_device(struct ib_device* device, struct ib_device_attr* attr, struct ib_udata* udata)
{
    *attr = (struct ib_device_attr){.sys_image_guid = device->node_guid,
                                    .max_qp_wr = QUEUE_LENGTH,
                                    .max_send_sge = 4,
                                    .max_recv_sge = 4,
                                    .max_cqe = COMPLETIONS,
                                    .max_pkeys = WIRE_PKEYS};
    return 0;
}

static int query_port(struct ib_device* device, u32 number, struct ib_port_attr* attr)
{
    const struct adapter* adapter = adapter_of(device);

    *attr = (struct ib_port_attr){.state = adapter->port.state,
                                  .phys_state = adapter->port.physical_state,
                                  .lid = adapter->port.lid,
                                  .sm_lid = adapter->port.sm_lid,
                                  .port_cap_flags = adapter->is_sm ? IB_PORT_SM : 0,
                                  .gid_tbl_len = 1,
                                  .pkey_tbl_len = WIRE_PKEYS,
                                  .max_mtu = IB_MTU_4096,
                                  .active_mtu = IB_MTU_4096,
                                  .active_width = IB_WIDTH_4X,
                                  .active_speed = IB_SPEED_HDR};
    return 0;
}

static int modify_port(struct ib_device* device, u32 port, int mask, struct ib_port_modify* change)
{
    if ((change->set_port_cap_mask | change->clr_port_cap_mask) & IB_PORT_SM)
        adapter_of(device)->is_sm = change->set_port_cap_mask & IB_PORT_SM;
    return 0;
}

static int get_port_immutable(struct ib_device* device, u32 port, struct ib_port_immutable* immutable)
{
    *immutable = (struct ib_port_immutable){.pkey_tbl_len = WIRE_PKEYS,
                                            .gid_tbl_len = 1,
                                            .core_cap_flags = RDMA_CORE_PORT_IBA_IB,
                                            .max_mad_size = IB_MGMT_MAD_SIZE};
    return 0;
}

static int query_gid(struct ib_device* device, u32 port, int index, union ib_gid* gid)
{
    gid->global.subnet_prefix = cpu_to_be64(0xfe80ULL << 48);
    gid->global.interface_id = adapter_of(device)->port.port_guid;
    return 0;
}

static int query_pkey(struct ib_device* device, u32 port, u16 index, u16* pkey)
{
    if (index >= WIRE_PKEYS)
        return -EINVAL;
    *pkey = adapter_of(device)->port.pkeys[index];
    return 0;
}

static int create_qp(struct ib_qp* created, struct ib_qp_init_attr* attr, struct ib_udata* udata)
{
    struct qp* qp = container_of(created, struct qp, ib);

    if (attr->qp_type > IB_QPT_GSI)
        return -EOPNOTSUPP;
    created->qp_num = attr->qp_type == IB_QPT_GSI;
    INIT_KFIFO(qp->posted);
    adapter_of(created->device)->qps[created->qp_num] = qp;
    return 0;
}

static int modify_qp(struct ib_qp* qp, struct ib_qp_attr* attr, int mask, struct ib_udata* udata)
{
    return 0;
}

static int destroy_qp(struct ib_qp* qp, struct ib_udata* udata)
{
    adapter_of(qp->device)->qps[qp->qp_num] = NULL;
    return 0;
}

static int create_cq(struct ib_cq* cq, const struct ib_cq_init_attr* attr, struct ib_udata* udata)
{
    return kfifo_alloc(&container_of(cq, struct cq, ib)->done, COMPLETIONS, GFP_KERNEL);
}

static int destroy_cq(struct ib_cq* cq, struct ib_udata* udata)
{
    kfifo_free(&container_of(cq, struct cq, ib)->done);
    return 0;
}

static int poll_cq(struct ib_cq* cq, int count, struct ib_wc* wc)
{
    return kfifo_out_spinlocked(&container_of(cq, struct cq, ib)->done, wc, count, &lock);
}

static int req_notify_cq(struct ib_cq* queue, enum ib_cq_notify_flags flags)
{
    struct cq* cq = container_of(queue, struct cq, ib);

    smp_store_mb(cq->armed, true);
    return flags & IB_CQ_REPORT_MISSED_EVENTS && !kfifo_is_empty(&cq->done);
}

static int create_ah(struct ib_ah* ah, struct rdma_ah_init_attr* attr, struct ib_udata* udata)
{
    container_of(ah, struct ah, ib)->lid = rdma_ah_get_dlid(attr->ah_attr);
    return 0;
}

// The kernel takes a reply only from the LID that was asked.
static int query_ah(struct ib_ah* ah, struct rdma_ah_attr* attr)
{
    *attr = (struct rdma_ah_attr){.type = ah->type, .port_num = 1};
    rdma_ah_set_dlid(attr, container_of(ah, struct ah, ib)->lid);
    return 0;
}

static int destroy_ah(struct ib_ah* ah, u32 flags)
{
    return 0;
}

// The kernel insists on protection domains and memory regions, though nothing here uses them.
static int accept_pd(struct ib_pd* pd, struct ib_udata* udata)
{
    return 0;
}

static struct ib_mr* get_dma_mr(struct ib_pd* pd, int access)
{
    return kzalloc(sizeof(struct ib_mr), GFP_KERNEL) ?: ERR_PTR(-ENOMEM);
}

static struct ib_mr* reg_user_mr(struct ib_pd* pd, u64 start, u64 length, u64 iova, int access, struct ib_udata* udata)
{
    return ERR_PTR(-EOPNOTSUPP);
}

static int dereg_mr(struct ib_mr* mr, struct ib_udata* udata)
{
    kfree(mr);
    return 0;
}

static const struct ib_device_ops operations = {
    .owner = THIS_MODULE,
    .query_device = query_device,
    .query_port = query_port,
    .modify_port = modify_port,
    .get_port_immutable = get_port_immutable,
    .query_gid = query_gid,
    .query_pkey = query_pkey,
    .create_qp = create_qp,
    .modify_qp = modify_qp,
    .destroy_qp = destroy_qp,
    .create_cq = create_cq,
    .destroy_cq = destroy_cq,
    .poll_cq = poll_cq,
    .req_notify_cq = req_notify_cq,
    .create_ah = create_ah,
    .create_user_ah = create_ah,
    .query_ah = query_ah,
    .destroy_ah = destroy_ah,
    .post_send = post_send,
    .post_recv = post_recv,
    .process_mad = process_mad,
    .alloc_pd = accept_pd,
    .dealloc_pd = accept_pd,
    .get_dma_mr = get_dma_mr,
    .reg_user_mr = reg_user_mr,
    .dereg_mr = dereg_mr,
    INIT_RDMA_OBJ_SIZE(ib_pd, pd, ib),
    INIT_RDMA_OBJ_SIZE(ib_ah, ah, ib),
    INIT_RDMA_OBJ_SIZE(ib_cq, cq, ib),
    INIT_RDMA_OBJ_SIZE(ib_qp, qp, ib),
};

static int set_port(struct adapter* adapter, const struct wire_port* port)
{
    // Any event makes the kernel read the whole port again.
    const struct ib_event event = {.device = &adapter->ib, .element.port_num = 1, .event = IB_EVENT_PKEY_CHANGE};
    int error;

    adapter->port = *port;
    if (adapter->registered) {
        ib_dispatch_event(&event);
        return 0;
    }
    adapter->ib.node_guid = port->node_guid;
    error = ib_register_device(&adapter->ib, "wire_%d", NULL);
    adapter->registered = !error;
    return error;
}

static void deliver(struct adapter* adapter, const struct wire_frame* frame)
{
    struct qp* qp = adapter->qps[frame->qp & 1];
    struct buffer buffer;

    if (frame->local) {
        memcpy(adapter->local_reply, frame->mad, WIRE_MAD_SIZE);
        complete(&adapter->local_done);
    } else if (qp && kfifo_out_spinlocked(&qp->posted, &buffer, 1, &lock)) {
        memcpy(buffer.data + sizeof(struct ib_grh), frame->mad, WIRE_MAD_SIZE);
        finish(qp->ib.recv_cq, (struct ib_wc){.wr_cqe = buffer.cqe,
                                              .opcode = IB_WC_RECV,
                                              .qp = &qp->ib,
                                              .byte_len = sizeof(struct ib_grh) + WIRE_MAD_SIZE,
                                              .src_qp = frame->qp,
                                              .slid = frame->lid,
                                              .port_num = 1});
    }
}

static int wire_open(struct inode* inode, struct file* file)
{
    struct adapter* adapter = ib_alloc_device(adapter, ib);

    if (!adapter)
        return -ENOMEM;
    adapter->ib.node_type = RDMA_NODE_IB_CA;
    adapter->ib.phys_port_cnt = 1;
    adapter->ib.num_comp_vectors = 1;
    ib_set_device_ops(&adapter->ib, &operations);
    init_waitqueue_head(&adapter->readable);
    mutex_init(&adapter->local_turn);
    init_completion(&adapter->local_done);
    INIT_KFIFO(adapter->outgoing);
    file->private_data = adapter;
    return 0;
}

// The size tells a port from a frame.
static ssize_t wire_write(struct file* file, const char __user* from, size_t size, loff_t* at)
{
    union {
        struct wire_port port;
        struct wire_frame frame;
    } message;

    if (size != sizeof(message.port) && size != sizeof(message.frame))
        return -EINVAL;
    if (copy_from_user(&message, from, size))
        return -EFAULT;
    if (size == sizeof(message.port))
        return set_port(file->private_data, &message.port) ?: (ssize_t)size;
    deliver(file->private_data, &message.frame);
    return size;
}

static ssize_t wire_read(struct file* file, char __user* to, size_t size, loff_t* at)
{
    struct adapter* adapter = file->private_data;
    struct wire_frame frame;

    if (size != sizeof(frame))
        return -EINVAL;
    if (!kfifo_out_spinlocked(&adapter->outgoing, &frame, 1, &lock))
        return -EAGAIN;
    return copy_to_user(to, &frame, size) ? -EFAULT : (ssize_t)size;
}

static __poll_t wire_poll(struct file* file, poll_table* table)
{
    struct adapter* adapter = file->private_data;

    poll_wait(file, &adapter->readable, table);
    return kfifo_is_empty(&adapter->outgoing) ? 0 : EPOLLIN;
}

static int wire_release(struct inode* inode, struct file* file)
{
    struct adapter* adapter = file->private_data;

    if (adapter->registered)
        ib_unregister_device(&adapter->ib);
    ib_dealloc_device(&adapter->ib);
    return 0;
}

static const struct file_operations files = {
    .owner = THIS_MODULE,
    .open = wire_open,
    .read = wire_read,
    .write = wire_write,
    .poll = wire_poll,
    .release = wire_release,
};

static struct miscdevice wire_device = {.minor = MISC_DYNAMIC_MINOR, .name = WIRE_DEVICE, .fops = &files};

module_misc_device(wire_device);
MODULE_DESCRIPTION("An InfiniBand adapter for ibscope's tests");
MODULE_LICENSE("GPL");
