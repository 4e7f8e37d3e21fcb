# SPDX-License-Identifier: GPL-3.0-or-later
groups:
  - name: ibscope
    rules:
      - alert: IbscopeExporterDown
        expr: up{job="ibscope"} == 0
        for: 5m
        labels:
          severity: critical
        annotations:
          summary: "The exporter at {{ $labels.instance }} cannot be scraped."

      - alert: IbscopeFabricUnreachable
        expr: ibscope_source_up == 0
        for: 5m
        labels:
          severity: critical
        annotations:
          summary: "The exporter at {{ $labels.instance }} has lost its adapter or its agent."

      - alert: IbscopeSweepsStalled
        expr: increase(ibscope_sweeps_total[10m]) == 0 and ibscope_source_up == 1
        for: 5m
        labels:
          severity: critical
        annotations:
          summary: "The exporter at {{ $labels.instance }} has finished no sweep in 10 minutes."

      - alert: InfinibandNoSubnetManager
        expr: ibscope_subnet_manager_up == 0
        for: 5m
        labels:
          severity: warning
        annotations:
          summary: "No subnet manager answers {{ $labels.instance }}."

      # More than one error in 1e14 bits of the link: a hundredth of what the specification allows.
      - alert: InfinibandCableErrors
        expr: |
          (increase(ibscope_port_symbol_error_total[1h])
           + increase(ibscope_port_rcv_errors_total[1h])
           > 1e-14 * 8 * 3600 * ibscope_port_rate_bytes_per_second)
          * on (instance, node_guid, port) group_left (node, peer, peer_port) ibscope_port_info
        for: 5m
        labels:
          severity: warning
        annotations:
          summary: "The cable from {{ $labels.node }} port {{ $labels.port }} to {{ $labels.peer }} port {{ $labels.peer_port }} is taking errors."

      # A host that reboots takes its link down once or twice.
      - alert: InfinibandLinkFlapping
        expr: |
          (increase(ibscope_port_link_downed_total[1h]) > 2.5)
          * on (instance, node_guid, port) group_left (node, peer, peer_port) ibscope_port_info
        labels:
          severity: warning
        annotations:
          summary: "The link at {{ $labels.node }} port {{ $labels.port }} has gone down three times or more in an hour."

      # Links to hosts come and go; links between switches should not.
      - alert: InfinibandSwitchLinkLost
        expr: |
          (ibscope_port_physical_state != 5)
          * on (instance, node_guid, port) group_left (node) ibscope_port_info{node_type="switch"}
          and on (instance, node_guid, port) last_over_time(ibscope_port_info{peer_type="switch"}[6h])
        for: 5m
        labels:
          severity: warning
        annotations:
          summary: "The link between switches at {{ $labels.node }} port {{ $labels.port }} is down."

      - alert: InfinibandLinkDegraded
        expr: |
          (ibscope_port_rate_bytes_per_second < ibscope_port_enabled_rate_bytes_per_second)
          * on (instance, node_guid, port) group_left (node, peer, peer_port) ibscope_port_info
        for: 10m
        labels:
          severity: warning
        annotations:
          summary: "The link from {{ $labels.node }} port {{ $labels.port }} to {{ $labels.peer }} port {{ $labels.peer_port }} runs below the width or speed that both ends have enabled."

      - alert: InfinibandLinkNotActive
        expr: |
          (ibscope_port_state < 4 and ibscope_port_physical_state == 5)
          * on (instance, node_guid, port) group_left (node, peer, peer_port) ibscope_port_info
        for: 10m
        labels:
          severity: warning
        annotations:
          summary: "The link at {{ $labels.node }} port {{ $labels.port }} is up but not Active."

      # A link that goes down discards a few, once.
      - alert: InfinibandDiscards
        expr: |
          (rate(ibscope_port_xmit_discards_total[5m]) > 0)
          * on (instance, node_guid, port) group_left (node, peer, peer_port) ibscope_port_info
        for: 10m
        labels:
          severity: warning
        annotations:
          summary: "{{ $labels.node }} port {{ $labels.port }} keeps discarding packets."

      - alert: InfinibandPortSilent
        expr: |
          (ibscope_port_answered == 0)
          * on (instance, node_guid, port) group_left (node, peer, peer_port) ibscope_port_info
        for: 10m
        labels:
          severity: warning
        annotations:
          summary: "{{ $labels.node }} port {{ $labels.port }} is linked but does not answer."

      # Traffic counters of 32 bits fill in seconds, and resetting them is no cure.
      - alert: InfinibandCounterSaturated
        expr: |
          (ibscope_port_saturated{counter!~"Port(Xmit|Rcv)(Data|Pkts)|PortXmitWait"})
          * on (instance, node_guid, port) group_left (node, peer, peer_port) ibscope_port_info
        for: 10m
        labels:
          severity: info
        annotations:
          summary: "{{ $labels.counter }} of {{ $labels.node }} port {{ $labels.port }} is full, so new errors go unseen until it is reset."
