# Example alerts for Prometheus. They expect every m2pets-db of one database in a scrape job named m2pets.
groups:
  - name: m2pets
    rules:
      - alert: PetsHaveNoWriter
        expr: absent(m2pets_role{job="m2pets", role="writer"} == 1)
        for: 30s
        labels: {severity: page}
        annotations:
          summary: Paid pet actions are refused. Read the log of m2pets-db, and do not restart the game processes.
      - alert: PetsDbIsDown
        expr: up{job="m2pets"} == 0 or m2pets_role{role="no_storage"} == 1
        for: 2m
        labels: {severity: ticket}
        annotations:
          summary: "{{ $labels.instance }} can neither write nor take over. Start it, or read its log."
      - alert: PetsKeepLosingMysql
        expr: increase(m2pets_storage_failures_total[10m]) > 3
        labels: {severity: page}
        annotations:
          summary: MySQL comes and goes, or refuses a write. The log of m2pets-db names the cause.
      - alert: PetsStandbyTookOver
        expr: increase(m2pets_takeovers_total[30m]) > 0
        labels: {severity: ticket}
        annotations:
          summary: "{{ $labels.instance }} replaced a silent writer. Find out what stopped that one."
      - alert: PetsSaveLate
        expr: m2pets_flush_lag_seconds > 1
        for: 1m
        labels: {severity: page}
        annotations:
          summary: Saves are over a second late, so paid actions are refused. Look at MySQL's disk and locks.
      - alert: PetsCommitSlowly
        expr: histogram_quantile(0.99, rate(m2pets_commit_seconds_bucket[5m])) > 0.3
        for: 10m
        labels: {severity: ticket}
        annotations:
          summary: Players notice the wait when they pay. Look at MySQL's disk and buffer pool.
      - alert: PetsChannelIsGone
        expr: count by (channel) (m2pets_pets_out offset 30m) unless count by (channel) (m2pets_pets_out)
        for: 2m
        labels: {severity: ticket}
        annotations:
          summary: "{{ $labels.channel }} has no link. If it runs, its log says why."
      - alert: PetsNeedAGm
        expr: increase(m2pets_reports_total{trouble!="inert_item"}[1h]) > 0
        labels: {severity: ticket}
        annotations:
          summary: "{{ $labels.trouble }} was reported. Run m2pets doctor."
