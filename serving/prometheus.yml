scrape_configs:
  - job_name: dst
    scrape_interval: 15s
    metrics_path: /monitoring/prometheus/metrics
    static_configs:
      - targets: ["dst:8501"]
