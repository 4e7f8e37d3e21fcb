# SPDX-License-Identifier: GPL-3.0-or-later
# A complete configuration for one exporter on this host. List one target for each shard.
global:
  scrape_interval: 30s
  evaluation_interval: 30s

rule_files:
  - ibscope.rules.yml

scrape_configs:
  - job_name: ibscope
    static_configs:
      - targets: ["127.0.0.1:19315"]
        labels:
          fabric: main
