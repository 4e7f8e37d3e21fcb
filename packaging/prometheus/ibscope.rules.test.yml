# SPDX-License-Identifier: GPL-3.0-or-later
# promtool test rules ibscope.rules.test.yml
# Each alert has a case that must fire, and beside it one that must not.
rule_files:
  - ibscope.rules.yml
evaluation_interval: 1m

tests:
  - name: exporters
    interval: 1m
    input_series:
      - {series: 'up{job="ibscope", instance="dead"}', values: 0+0x20}
      - {series: 'up{job="ibscope", instance="well"}', values: 1+0x20}
      - {series: 'ibscope_source_up{instance="well"}', values: 0 0 1+0x18}
      - {series: 'ibscope_source_up{instance="cut"}', values: 0+0x20}
      - {series: 'ibscope_source_down_info{instance="cut", reason="no_replies"}', values: 1+0x17 stale}
      - {series: 'ibscope_source_down_info{instance="cut", reason="local_link_down"}', values: _x18 1+0x2}
      - {series: 'ibscope_source_up{instance="stuck"}', values: 1+0x20}
      - {series: 'ibscope_sweeps_total{instance="well"}', values: 0+6x20}
      - {series: 'ibscope_sweeps_total{instance="cut"}', values: 9+0x20}
      - {series: 'ibscope_sweeps_total{instance="stuck"}', values: 9+0x20}
      - {series: 'ibscope_subnet_manager_up{instance="well"}', values: 1+0x20}
      - {series: 'ibscope_subnet_manager_up{instance="stuck"}', values: 0+0x20}
    alert_rule_test:
      - eval_time: 20m
        alertname: IbscopeExporterDown
        exp_alerts:
          - exp_labels: {severity: critical, job: ibscope, instance: dead}
            exp_annotations: {summary: The exporter at dead cannot be scraped.}
      - eval_time: 20m
        alertname: IbscopeFabricUnreachable
        exp_alerts:
          - exp_labels: {severity: critical, instance: cut}
            exp_annotations: {summary: "The exporter at cut cannot see the fabric: local_link_down."}
      - eval_time: 20m
        alertname: IbscopeSweepsStalled
        exp_alerts:
          - exp_labels: {severity: critical, instance: stuck}
            exp_annotations: {summary: The exporter at stuck has finished no sweep in 10 minutes.}
      - eval_time: 20m
        alertname: InfinibandNoSubnetManager
        exp_alerts:
          - exp_labels: {severity: warning, instance: stuck}
            exp_annotations: {summary: No subnet manager answers stuck.}

  - name: port 1 has every fault, and port 2 what only resembles it
    interval: 1m
    input_series:
      - {series: 'ibscope_port_info{port="1", node="leaf", peer="spine", peer_port="7"}', values: 1+0x60}
      - {series: 'ibscope_port_info{port="2", node="leaf", peer="gpu", peer_port="1"}', values: 1+0x60}
      # The limit is 3.6 errors an hour at 100 Gb/s and 14.4 at 400 Gb/s. Both ports take 12.
      - {series: 'ibscope_port_rate_bytes_per_second{port="1"}', values: 12500000000+0x60}
      - {series: 'ibscope_port_rate_bytes_per_second{port="2"}', values: 50000000000+0x60}
      - {series: 'ibscope_port_enabled_rate_bytes_per_second{port="1"}', values: 50000000000+0x60}
      - {series: 'ibscope_port_enabled_rate_bytes_per_second{port="2"}', values: 50000000000+0x60}
      - {series: 'ibscope_port_symbol_error_total{port="1"}', values: 0+0.2x60}
      - {series: 'ibscope_port_symbol_error_total{port="2"}', values: 60000+0.2x60}
      - {series: 'ibscope_port_rcv_errors_total{port="1"}', values: 0+0x60}
      - {series: 'ibscope_port_rcv_errors_total{port="2"}', values: 0+0x60}
      - {series: 'ibscope_port_link_downed_total{port="1"}', values: 0+0x30 1 2 3+0x27}
      - {series: 'ibscope_port_link_downed_total{port="2"}', values: 9+0x30 10 11+0x28}
      - {series: 'ibscope_port_physical_state{port="1"}', values: 5+0x60}
      - {series: 'ibscope_port_physical_state{port="2"}', values: 2+0x60}
      - {series: 'ibscope_port_state{port="1"}', values: 2+0x60}
      - {series: 'ibscope_port_state{port="2"}', values: 1+0x60}
      - {series: 'ibscope_port_xmit_discards_total{port="1"}', values: 0+5x60}
      - {series: 'ibscope_port_xmit_discards_total{port="2"}', values: 0+0x56 40+0x3}
      - {series: 'ibscope_port_answered{port="1"}', values: 0+0x60}
      - {series: 'ibscope_port_answered{port="2"}', values: 1+0x56 0+0x3}
      - {series: 'ibscope_port_saturated{port="1", counter="SymbolErrorCounter"}', values: 1+0x60}
      - {series: 'ibscope_port_saturated{port="2", counter="PortXmitData"}', values: 1+0x60}
    alert_rule_test:
      - eval_time: 1h
        alertname: InfinibandCableErrors
        exp_alerts:
          - exp_labels: &faulty {severity: warning, port: "1", node: leaf, peer: spine, peer_port: "7"}
            exp_annotations: {summary: The cable from leaf port 1 to spine port 7 is taking errors.}
      - eval_time: 1h
        alertname: InfinibandLinkFlapping
        exp_alerts:
          - exp_labels: *faulty
            exp_annotations: {summary: The link at leaf port 1 has gone down three times or more in an hour.}
      - eval_time: 1h
        alertname: InfinibandLinkDegraded
        exp_alerts:
          - exp_labels: *faulty
            exp_annotations:
              summary: The link from leaf port 1 to spine port 7 runs below the width or speed that both ends have enabled.
      - eval_time: 1h
        alertname: InfinibandLinkNotActive
        exp_alerts:
          - exp_labels: *faulty
            exp_annotations: {summary: The link at leaf port 1 is up but not Active.}
      - eval_time: 1h
        alertname: InfinibandDiscards
        exp_alerts:
          - exp_labels: *faulty
            exp_annotations: {summary: leaf port 1 keeps discarding packets.}
      - eval_time: 1h
        alertname: InfinibandPortSilent
        exp_alerts:
          - exp_labels: *faulty
            exp_annotations: {summary: leaf port 1 is linked but does not answer.}
      - eval_time: 1h
        alertname: InfinibandCounterSaturated
        exp_alerts:
          - exp_labels: {severity: info, port: "1", node: leaf, peer: spine, peer_port: "7", counter: SymbolErrorCounter}
            exp_annotations:
              summary: SymbolErrorCounter of leaf port 1 is full, so new errors go unseen until it is reset.

  - name: an uplink and a host's link go down
    interval: 1m
    input_series:
      - {series: 'ibscope_port_info{port="1", node="leaf", node_type="switch", peer_type="switch"}', values: 1+0x9 stale}
      - {series: 'ibscope_port_info{port="2", node="leaf", node_type="switch", peer_type="ca"}', values: 1+0x9 stale}
      - {series: 'ibscope_port_info{port="1", node="leaf", node_type="switch"}', values: _x10 1+0x10}
      - {series: 'ibscope_port_info{port="2", node="leaf", node_type="switch"}', values: _x10 1+0x10}
      - {series: 'ibscope_port_physical_state{port="1"}', values: 5+0x9 2+0x10}
      - {series: 'ibscope_port_physical_state{port="2"}', values: 5+0x9 2+0x10}
    alert_rule_test:
      - eval_time: 20m
        alertname: InfinibandSwitchLinkLost
        exp_alerts:
          - exp_labels: {severity: warning, port: "1", node: leaf}
            exp_annotations: {summary: The link between switches at leaf port 1 is down.}

  - name: no exporter is configured
    interval: 1m
    input_series:
      - {series: 'up{job="other"}', values: 1+0x20}
    alert_rule_test:
      - eval_time: 20m
        alertname: IbscopeExporterMissing
        exp_alerts:
          - exp_labels: {severity: critical}
            exp_annotations:
              summary: Prometheus has no ibscope exporter among its targets.

  - name: exporters that are partly blind
    interval: 1m
    input_series:
      - {series: 'ibscope_source_up{instance="well"}', values: 1+0x8 0 1+0x10}
      - {series: 'ibscope_source_up{instance="shaky"}', values: 1 0 1 1 0 1 1 0 1+0x12}
      - {series: 'ibscope_source_up{instance="ahead"}', values: 1+0x20}
      - {series: 'ibscope_source_up{instance="behind"}', values: 1+0x20}
      - {series: 'ibscope_source_up{instance="hourly"}', values: 1+0x20}
      - {series: 'ibscope_sweep_timestamp_seconds{instance="well"}', values: -10+60x20}
      - {series: 'ibscope_sweep_timestamp_seconds{instance="ahead"}', values: 3600+60x20}
      - {series: 'ibscope_sweep_timestamp_seconds{instance="behind"}', values: -3600+60x20}
      - {series: 'ibscope_sweep_timestamp_seconds{instance="hourly"}', values: 0+0x20}
      - {series: 'ibscope_sweep_period_seconds{instance="hourly"}', values: 3600+0x20}
      - {series: 'ibscope_coverage_limited_member{instance="well"}', values: 0+0x20}
      - {series: 'ibscope_coverage_limited_member{instance="limited"}', values: 1+0x20}
      - {series: 'ibscope_coverage_partial{instance="well"}', values: 0+0x20}
      - {series: 'ibscope_coverage_partial{instance="partial"}', values: 1+0x20}
      - {series: 'ibscope_coverage_unread_lines{instance="well"}', values: 0+0x20}
      - {series: 'ibscope_coverage_unread_lines{instance="file"}', values: 1+0x20}
      - {series: 'ibscope_coverage_links_to_silent_nodes{instance="well"}', values: 0+0x20}
      - {series: 'ibscope_coverage_links_to_silent_nodes{instance="limited"}', values: 1+0x20}
      - {series: 'ibscope_expected_state_ok{instance="well"}', values: 1+0x20}
      - {series: 'ibscope_expected_state_ok{instance="shaky"}', values: 0+0x20}
    alert_rule_test:
      - eval_time: 20m
        alertname: IbscopeExporterMissing
      - eval_time: 20m
        alertname: IbscopeFabricOftenUnreachable
        exp_alerts:
          - exp_labels: {severity: warning, instance: shaky}
            exp_annotations:
              summary: The exporter at shaky keeps losing sight of the fabric.
      - eval_time: 20m
        alertname: IbscopeClockWrong
        exp_alerts:
          - exp_labels: {severity: critical, instance: ahead}
            exp_annotations:
              summary: The clocks of Prometheus and of the exporter at ahead differ, so its counters go unseen.
          - exp_labels: {severity: critical, instance: behind}
            exp_annotations:
              summary: The clocks of Prometheus and of the exporter at behind differ, so its counters go unseen.
      - eval_time: 20m
        alertname: IbscopeViewIncomplete
        exp_alerts:
          - exp_labels: {severity: warning, instance: limited}
            exp_annotations:
              summary: The exporter at limited sees only part of the fabric.
          - exp_labels: {severity: warning, instance: partial}
            exp_annotations:
              summary: The exporter at partial sees only part of the fabric.
          - exp_labels: {severity: warning, instance: file}
            exp_annotations:
              summary: The exporter at file sees only part of the fabric.
      - eval_time: 20m
        alertname: InfinibandNodeSilent
        exp_alerts:
          - exp_labels: {severity: warning, instance: limited}
            exp_annotations:
              summary: The exporter at limited sees links whose far end does not answer, and nothing behind them.
      - eval_time: 20m
        alertname: IbscopeExpectedFabricNotKept
        exp_alerts:
          - exp_labels: {severity: warning, instance: shaky}
            exp_annotations:
              summary: The exporter at shaky cannot read or save the expected fabric, so it may overlook missing cables.

  - name: counters that are full or absent, of which only those of port 6 hide no new errors
    interval: 1m
    input_series:
      - {series: 'ibscope_port_info{port="1", node="leaf", peer="gpu", peer_port="1"}', values: 1+0x60}
      - {series: 'ibscope_port_info{port="2", node="leaf", peer="gpu", peer_port="1"}', values: 1+0x60}
      - {series: 'ibscope_port_info{port="3", node="leaf", peer="gpu", peer_port="1"}', values: 1+0x60}
      - {series: 'ibscope_port_info{port="4", node="leaf", peer="gpu", peer_port="1"}', values: 1+0x60}
      - {series: 'ibscope_port_info{port="5", node="leaf", peer="gpu", peer_port="1"}', values: 1+0x60}
      - {series: 'ibscope_port_info{port="6", node="leaf", peer="gpu", peer_port="1"}', values: 1+0x60}
      - {series: 'ibscope_port_rate_bytes_per_second{port="1"}', values: 50000000000+0x60}
      - {series: 'ibscope_port_rate_bytes_per_second{port="2"}', values: 50000000000+0x60}
      - {series: 'ibscope_port_rate_bytes_per_second{port="4"}', values: 50000000000+0x60}
      - {series: 'ibscope_port_rate_bytes_per_second{port="5"}', values: 50000000000+0x60}
      - {series: 'ibscope_port_rate_bytes_per_second{port="6"}', values: 50000000000+0x60}
      - {series: 'ibscope_port_saturated{port="1", counter="SymbolErrorCounter"}', values: 1+0x60}
      - {series: 'ibscope_port_rcv_errors_total{port="1"}', values: 0+100x60}
      - {series: 'ibscope_port_symbol_error_total{port="2"}', values: 0+100x60}
      - {series: 'ibscope_port_unreliable{port="2", counter="PortRcvErrors"}', values: 1+0x60}
      - {series: 'ibscope_port_symbol_error_total{port="3"}', values: 0+100x60}
      - {series: 'ibscope_port_rcv_errors_total{port="3"}', values: 0+0x60}
      - {series: 'ibscope_port_physical_state{port="3"}', values: 2+0x60}
      - {series: 'ibscope_port_symbol_error_total{port="4"}', values: 0+0x29}
      - {series: 'ibscope_port_saturated{port="4", counter="SymbolErrorCounter"}', values: _x30 1+0x30}
      - {series: 'ibscope_port_rcv_errors_total{port="5"}', values: 0+0x29}
      - {series: 'ibscope_port_saturated{port="5", counter="PortRcvErrors"}', values: _x30 1+0x30}
      - {series: 'ibscope_port_link_downed_total{port="5"}', values: 0+0x29}
      - {series: 'ibscope_port_saturated{port="5", counter="LinkDownedCounter"}', values: _x30 1+0x30}
      - {series: 'ibscope_port_xmit_discards_total{port="5"}', values: 0+0x29}
      - {series: 'ibscope_port_saturated{port="5", counter="PortXmitDiscards"}', values: _x30 1+0x30}
      - {series: 'ibscope_port_saturated{port="6", counter="SymbolErrorCounter"}', values: 1+0x60}
      - {series: 'ibscope_port_rcv_errors_total{port="6"}', values: 7+0x60}
      - {series: 'ibscope_port_saturated{port="6", counter="PortXmitDiscards"}', values: 1+0x60}
      - {series: 'ibscope_port_link_downed_total{port="6"}', values: 254+0x29}
      - {series: 'ibscope_port_saturated{port="6", counter="LinkDownedCounter"}', values: _x30 1+0x30}
    alert_rule_test:
      - eval_time: 1h
        alertname: InfinibandCableErrors
        exp_alerts:
          - exp_labels: {severity: warning, port: "1", node: leaf, peer: gpu, peer_port: "1"}
            exp_annotations:
              summary: The cable from leaf port 1 to gpu port 1 is taking errors.
          - exp_labels: {severity: warning, port: "2", node: leaf, peer: gpu, peer_port: "1"}
            exp_annotations:
              summary: The cable from leaf port 2 to gpu port 1 is taking errors.
          - exp_labels: {severity: warning, port: "3", node: leaf, peer: gpu, peer_port: "1"}
            exp_annotations:
              summary: The cable from leaf port 3 to gpu port 1 is taking errors.
          - exp_labels: {severity: warning, port: "4", node: leaf, peer: gpu, peer_port: "1"}
            exp_annotations:
              summary: The cable from leaf port 4 to gpu port 1 is taking errors.
          - exp_labels: {severity: warning, port: "5", node: leaf, peer: gpu, peer_port: "1"}
            exp_annotations:
              summary: The cable from leaf port 5 to gpu port 1 is taking errors.
      - eval_time: 1h
        alertname: InfinibandLinkFlapping
        exp_alerts:
          - exp_labels: {severity: warning, port: "5", node: leaf, peer: gpu, peer_port: "1"}
            exp_annotations:
              summary: The link at leaf port 5 has gone down three times or more in an hour.
      - eval_time: 1h
        alertname: InfinibandDiscards
        exp_alerts:
          - exp_labels: {severity: warning, port: "5", node: leaf, peer: gpu, peer_port: "1"}
            exp_annotations:
              summary: leaf port 5 keeps discarding packets.
      - eval_time: 1h
        alertname: InfinibandCounterUnreliable
        exp_alerts:
          - exp_labels: {severity: info, port: "2", node: leaf, peer: gpu, peer_port: "1", counter: PortRcvErrors}
            exp_annotations:
              summary: PortRcvErrors of leaf port 2 gives impossible values, so it is not exported.

  - name: expected cables, of which that of port 4 has been accepted
    interval: 1m
    input_series:
      - {series: 'ibscope_expected_state_ok', values: 1+0x480}
      - {series: 'ibscope_expected_link_missing{port="1", node="leaf", node_type="switch", peer="far", peer_port="9", peer_type="switch"}', values: 1+0x480}
      - {series: 'ibscope_expected_link_missing{port="2", node="leaf", node_type="switch", peer="far", peer_port="9", peer_type="ca"}', values: 1+0x480}
      - {series: 'ibscope_expected_link_slower{port="3", node="leaf", node_type="switch", peer="far", peer_port="9", peer_type="switch"}', values: 1+0x480}
      - {series: 'ibscope_expected_link_missing{port="4", node="leaf", node_type="switch", peer="far", peer_port="9", peer_type="switch"}', values: _x10 1+0x5 stale}
      - {series: 'ibscope_port_info{port="4", node="leaf", node_type="switch", peer_type="switch"}', values: 1+0x9 stale}
      - {series: 'ibscope_port_info{port="4", node="leaf", node_type="switch"}', values: _x10 1+0x20}
      - {series: 'ibscope_port_physical_state{port="4"}', values: 5+0x9 2+0x20}
    alert_rule_test:
      - eval_time: 30m
        alertname: InfinibandSwitchLinkLost
      - eval_time: 8h
        alertname: InfinibandCableMissing
        exp_alerts:
          - exp_labels: {severity: warning, port: "1", node: leaf, node_type: switch, peer: far, peer_port: "9", peer_type: switch}
            exp_annotations:
              summary: The cable from leaf port 1 to far port 9 is missing.
      - eval_time: 8h
        alertname: InfinibandHostCableMissing
        exp_alerts:
          - exp_labels: {severity: info, port: "2", node: leaf, node_type: switch, peer: far, peer_port: "9", peer_type: ca}
            exp_annotations:
              summary: The link from leaf port 2 to far port 9 is down.
      - eval_time: 8h
        alertname: InfinibandCableSlower
        exp_alerts:
          - exp_labels: {severity: warning, port: "3", node: leaf, node_type: switch, peer: far, peer_port: "9", peer_type: switch}
            exp_annotations:
              summary: The cable from leaf port 3 to far port 9 runs slower than it used to.

  - name: port 1 has a weak lane and errors after correction, and port 2 is within its limits
    interval: 1m
    input_series:
      - {series: 'ibscope_port_info{port="1", node="leaf", label="1/1/1"}', values: 1+0x30}
      - {series: 'ibscope_port_info{port="2", node="leaf"}', values: 1+0x30}
      - {series: 'ibscope_port_module_margin_ratio{port="1", level="rx_power"}', values: -0.1+0x30}
      - {series: 'ibscope_port_module_margin_ratio{port="2", level="rx_power"}', values: 0.01+0x30}
      - {series: 'ibscope_port_effective_ber{port="1"}', values: 1e-11+0x30}
      - {series: 'ibscope_port_effective_ber{port="2"}', values: 1e-12+0x30}
    alert_rule_test:
      - eval_time: 30m
        alertname: InfinibandModuleBeyondLimit
        exp_alerts:
          - exp_labels: {severity: warning, port: "1", node: leaf, label: 1/1/1, level: rx_power}
            exp_annotations:
              summary: The rx_power of the module in leaf port 1 (1/1/1) is beyond its limit.
      - eval_time: 30m
        alertname: InfinibandEffectiveBerHigh
        exp_alerts:
          - exp_labels: {severity: warning, port: "1", node: leaf, label: 1/1/1}
            exp_annotations:
              summary: Error correction lets too many errors through on leaf port 1 (1/1/1).
