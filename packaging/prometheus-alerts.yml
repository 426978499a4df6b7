# Prometheus's alert rules for Loftkeeper realms that are scraped as the job "loftkeeper".

groups:
  - name: loftkeeper
    rules:
      - alert: LoftkeeperDown
        expr: up{job="loftkeeper"} == 0
        for: 2m
        labels:
          severity: critical
        annotations:
          summary: "{{ $labels.instance }} does not answer. Read its log."

      # A new realm has no backup yet, so these two wait for its first.
      - alert: LoftkeeperBackupOverdue
        expr: >-
          time() - loftd_last_backup_timestamp_seconds > 2 * loftd_backup_interval_seconds + 900
          and loftd_backup_interval_seconds > 0
        for: 15m
        labels:
          severity: critical
        annotations:
          summary: "{{ $labels.instance }} has no recent backup. Run loftd doctor."

      - alert: LoftkeeperCopyOverdue
        expr: >-
          time() - loftd_backup_command_last_success_timestamp_seconds
            > 2 * loftd_backup_interval_seconds + 900
          and loftd_backup_interval_seconds > 0
          and loftd_backup_command_configured == 1
        for: 90m
        labels:
          severity: critical
        annotations:
          summary: "The backup command of {{ $labels.instance }} has not succeeded lately. Run loftd doctor."

      - alert: LoftkeeperDiskLow
        expr: loftd_disk_free_bytes / loftd_disk_bytes < 0.1
        for: 10m
        labels:
          severity: warning
        annotations:
          summary: "The disk of {{ $labels.instance }} is nearly full, and a full one stops the realm."

      - alert: LoftkeeperLoftSetAside
        expr: loftd_lofts_set_aside > 0
        labels:
          severity: warning
        annotations:
          summary: "{{ $labels.instance }} cannot load a player's loft. Run loftd check."

      - alert: LoftkeeperCheckpointsBlocked
        expr: loftd_wal_bytes > 256 * 1024 * 1024
        for: 15m
        labels:
          severity: warning
        annotations:
          summary: "A long query or an open transaction is blocking the checkpoints of {{ $labels.instance }}."

      - alert: LoftkeeperSlow
        expr: histogram_quantile(0.99, rate(loftd_loop_lag_seconds_bucket[10m])) > 0.1
        for: 15m
        labels:
          severity: warning
        annotations:
          summary: "Players of {{ $labels.instance }} often wait over 100 ms. If commits take as long, the disk is slow."
