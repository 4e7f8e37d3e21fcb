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

      - alert: IbscopeExporterMissing
        expr: absent(ibscope_source_up) and on () absent(up{job="ibscope"})
        for: 5m
        labels:
          severity: critical
        annotations:
          summary: "Prometheus has no ibscope exporter among its targets."

      # The reason is no label of the alert, which would start again whenever that changed.
      - alert: IbscopeFabricUnreachable
        expr: ibscope_source_up == 0
        for: 5m
        labels:
          severity: critical
        annotations:
          summary: "The exporter at {{ $labels.instance }} cannot see the fabric{{ range printf `ibscope_source_down_info{instance=%q}` $labels.instance | query }}: {{ .Labels.reason }}{{ end }}."

      - alert: IbscopeFabricOftenUnreachable
        expr: resets(ibscope_source_up[30m]) >= 3
        labels:
          severity: warning
        annotations:
          summary: "The exporter at {{ $labels.instance }} keeps losing sight of the fabric."

      # Counters carry the exporter's time, and queries look at the 5 minutes before Prometheus's.
      - alert: IbscopeClockWrong
        expr: |
          (ibscope_sweep_timestamp_seconds - timestamp(ibscope_sweep_timestamp_seconds) > 60
           or timestamp(ibscope_sweep_timestamp_seconds) - ibscope_sweep_timestamp_seconds > 300
              unless ibscope_sweep_period_seconds > 240)
          and ibscope_source_up == 1
        for: 5m
        labels:
          severity: critical
        annotations:
          summary: "The clocks of Prometheus and of the exporter at {{ $labels.instance }} differ, so its counters go unseen."

      - alert: IbscopeViewIncomplete
        expr: ibscope_coverage_limited_member > 0 or ibscope_coverage_partial > 0 or ibscope_coverage_unread_lines > 0
        for: 10m
        labels:
          severity: warning
        annotations:
          summary: "The exporter at {{ $labels.instance }} sees only part of the fabric."

      - alert: IbscopeExpectedFabricNotKept
        expr: ibscope_expected_state_ok == 0
        for: 10m
        labels:
          severity: warning
        annotations:
          summary: "The exporter at {{ $labels.instance }} cannot read or save the expected fabric, so it may overlook missing cables."

      - alert: InfinibandNodeSilent
        expr: ibscope_coverage_links_to_silent_nodes > 0
        for: 10m
        labels:
          severity: warning
        annotations:
          summary: "The exporter at {{ $labels.instance }} sees links whose far end does not answer, and nothing behind them."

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

      # More than one error in 1e14 bits of the link: a hundredth of what the specification allows. Either counter
      # may be absent, and a link of unknown rate counts as 100 Gb/s. A counter that fills stops being exported, so
      # its last step is found from where it stood before.
      - alert: InfinibandCableErrors
        expr: |
          (
            (
              increase(ibscope_port_symbol_error_total[1h]) + increase(ibscope_port_rcv_errors_total[1h])
              or increase(ibscope_port_symbol_error_total[1h])
              or increase(ibscope_port_rcv_errors_total[1h])
            )
            > 1e-14 * 8 * 3600 * (
              last_over_time(ibscope_port_rate_bytes_per_second[1h]) or 0 * ibscope_port_physical_state + 12.5e9
            )
            or min_over_time(ibscope_port_symbol_error_total[1h]) < 65500
              and ignoring (counter) ibscope_port_saturated{counter="SymbolErrorCounter"}
            or min_over_time(ibscope_port_rcv_errors_total[1h]) < 65500
              and ignoring (counter) ibscope_port_saturated{counter="PortRcvErrors"}
          )
          * on (instance, node_guid, port) group_left (node, label, peer, peer_port) ibscope_port_info
        for: 5m
        labels:
          severity: warning
        annotations:
          summary: "The cable from {{ $labels.node }} port {{ $labels.port }}{{ with $labels.label }} ({{ . }}){{ end }} to {{ $labels.peer }} port {{ $labels.peer_port }} is taking errors."

      # A host that reboots takes its link down once or twice.
      - alert: InfinibandLinkFlapping
        expr: |
          (
            increase(ibscope_port_link_downed_total[1h]) > 2.5
            or min_over_time(ibscope_port_link_downed_total[1h]) <= 255 - 3
              and ignoring (counter) ibscope_port_saturated{counter="LinkDownedCounter"}
          )
          * on (instance, node_guid, port) group_left (node, label, peer, peer_port) ibscope_port_info
        labels:
          severity: warning
        annotations:
          summary: "The link at {{ $labels.node }} port {{ $labels.port }}{{ with $labels.label }} ({{ . }}){{ end }} has gone down three times or more in an hour."

      # These three last until the cable is back as it was, or the change is accepted.
      - alert: InfinibandCableMissing
        expr: ibscope_expected_link_missing{node_type="switch", peer_type="switch"}
        for: 5m
        labels:
          severity: warning
        annotations:
          summary: "The cable from {{ $labels.node }} port {{ $labels.port }} to {{ $labels.peer }} port {{ $labels.peer_port }} is missing."

      - alert: InfinibandHostCableMissing
        expr: ibscope_expected_link_missing{peer_type!="switch"}
        for: 15m
        labels:
          severity: info
        annotations:
          summary: "The link from {{ $labels.node }} port {{ $labels.port }} to {{ $labels.peer }} port {{ $labels.peer_port }} is down."

      - alert: InfinibandCableSlower
        expr: ibscope_expected_link_slower
        for: 10m
        labels:
          severity: warning
        annotations:
          summary: "The cable from {{ $labels.node }} port {{ $labels.port }} to {{ $labels.peer }} port {{ $labels.peer_port }} runs slower than it used to."

      # Links to hosts come and go; links between switches should not. This is for an exporter that keeps no
      # expected fabric, such as a shard.
      - alert: InfinibandSwitchLinkLost
        expr: |
          (ibscope_port_physical_state != 5)
          * on (instance, node_guid, port) group_left (node) ibscope_port_info{node_type="switch"}
          and on (instance, node_guid, port) last_over_time(ibscope_port_info{peer_type="switch"}[6h])
          unless on (instance) ibscope_expected_state_ok == 1
        for: 5m
        labels:
          severity: warning
        annotations:
          summary: "The link between switches at {{ $labels.node }} port {{ $labels.port }} is down."

      - alert: InfinibandLinkDegraded
        expr: |
          (ibscope_port_rate_bytes_per_second < ibscope_port_enabled_rate_bytes_per_second)
          * on (instance, node_guid, port) group_left (node, label, peer, peer_port) ibscope_port_info
        for: 10m
        labels:
          severity: warning
        annotations:
          summary: "The link from {{ $labels.node }} port {{ $labels.port }}{{ with $labels.label }} ({{ . }}){{ end }} to {{ $labels.peer }} port {{ $labels.peer_port }} runs below the width or speed that both ends have enabled."

      - alert: InfinibandLinkNotActive
        expr: |
          (ibscope_port_state < 4 and ibscope_port_physical_state == 5)
          * on (instance, node_guid, port) group_left (node, label, peer, peer_port) ibscope_port_info
        for: 10m
        labels:
          severity: warning
        annotations:
          summary: "The link at {{ $labels.node }} port {{ $labels.port }}{{ with $labels.label }} ({{ . }}){{ end }} is up but not Active."

      # A link that goes down discards a few, once.
      - alert: InfinibandDiscards
        expr: |
          (
            rate(ibscope_port_xmit_discards_total[5m]) > 0
            or min_over_time(ibscope_port_xmit_discards_total[1h]) < 65500
              and ignoring (counter) ibscope_port_saturated{counter="PortXmitDiscards"}
          )
          * on (instance, node_guid, port) group_left (node, label, peer, peer_port) ibscope_port_info
        for: 10m
        labels:
          severity: warning
        annotations:
          summary: "{{ $labels.node }} port {{ $labels.port }}{{ with $labels.label }} ({{ . }}){{ end }} keeps discarding packets."

      - alert: InfinibandPortSilent
        expr: |
          (ibscope_port_answered == 0)
          * on (instance, node_guid, port) group_left (node, label, peer, peer_port) ibscope_port_info
        for: 10m
        labels:
          severity: warning
        annotations:
          summary: "{{ $labels.node }} port {{ $labels.port }}{{ with $labels.label }} ({{ . }}){{ end }} is linked but does not answer."

      # Traffic counters of 32 bits fill in seconds, and resetting them is no cure.
      - alert: InfinibandCounterSaturated
        expr: |
          (ibscope_port_saturated{counter!~"Port(Xmit|Rcv)(Data|Pkts)|PortXmitWait"})
          * on (instance, node_guid, port) group_left (node, label, peer, peer_port) ibscope_port_info
        for: 10m
        labels:
          severity: info
        annotations:
          summary: "{{ $labels.counter }} of {{ $labels.node }} port {{ $labels.port }}{{ with $labels.label }} ({{ . }}){{ end }} is full, so new errors go unseen until it is reset."

      - alert: InfinibandCounterUnreliable
        expr: |
          ibscope_port_unreliable
          * on (instance, node_guid, port) group_left (node, label, peer, peer_port) ibscope_port_info
        for: 10m
        labels:
          severity: info
        annotations:
          summary: "{{ $labels.counter }} of {{ $labels.node }} port {{ $labels.port }}{{ with $labels.label }} ({{ . }}){{ end }} gives impossible values, so it is not exported."

      - alert: InfinibandModuleBeyondLimit
        expr: |
          (ibscope_port_module_margin_ratio < 0)
          * on (instance, node_guid, port) group_left (node, label, peer, peer_port) ibscope_port_info
        for: 10m
        labels:
          severity: warning
        annotations:
          summary: "The {{ $labels.level }} of the module in {{ $labels.node }} port {{ $labels.port }}{{ with $labels.label }} ({{ . }}){{ end }} is beyond its limit."

      - alert: InfinibandEffectiveBerHigh
        expr: |
          (avg_over_time(ibscope_port_effective_ber[30m]) > 5e-12)
          * on (instance, node_guid, port) group_left (node, label, peer, peer_port) ibscope_port_info
        labels:
          severity: warning
        annotations:
          summary: "Error correction lets too many errors through on {{ $labels.node }} port {{ $labels.port }}{{ with $labels.label }} ({{ . }}){{ end }}."
