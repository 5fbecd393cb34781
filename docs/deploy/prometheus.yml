# For the local stack on its default ports. List every instance of each service.
global:
  scrape_interval: 5s
  evaluation_interval: 5s
rule_files: [alerts.yml]
scrape_configs:
  - job_name: flashsale-ingress
    metrics_path: /actuator/prometheus
    static_configs:
      - targets: ["127.0.0.1:8087"]
  - job_name: flashsale-projector
    metrics_path: /actuator/prometheus
    static_configs:
      - targets: ["127.0.0.1:8081"]
