apiVersion: 1
providers:
  - name: Libro Mastro
    type: file
    options:
      path: /var/lib/grafana/dashboards
