apiVersion: 1
providers:
  - name: Flashsale
    type: file
    options:
      path: /etc/grafana/dashboards
