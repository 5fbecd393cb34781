global:
  scrape_interval: 5s
  evaluation_interval: 5s
rule_files: [alerts.yml]
scrape_configs:
  - job_name: flashsale-ingress
    metrics_path: /actuator/prometheus
    static_configs:
      - targets: ["ingress-1:8087", "ingress-2:8087"]
  - job_name: flashsale-projector
    metrics_path: /actuator/prometheus
    static_configs:
      - targets: ["projector:8081"]
