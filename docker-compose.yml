# Libro Mastro with its entries in KurrentDB, its reports in PostgreSQL, and Grafana. See docs/operations.md.
name: libro-mastro

x-mastro: &mastro
  build: .
  init: true
  depends_on:
    postgres: { condition: service_healthy }
    kurrentdb: { condition: service_healthy }

x-stores: &stores
  MASTRO_DATABASE_URL: postgres://mastro@postgres:5432/mastro
  # Apart from the URL, so that it may hold any character.
  PGPASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
  MASTRO_KURRENTDB_URL: kurrentdb://kurrentdb:2113?tls=false

services:
  app:
    <<: *mastro
    restart: unless-stopped
    environment:
      <<: *stores
      MASTRO_OWNER_TOKEN: ${MASTRO_OWNER_TOKEN:?Set MASTRO_OWNER_TOKEN in .env}
      MASTRO_WEBHOOKS_ALLOW_PRIVATE: ${MASTRO_WEBHOOKS_ALLOW_PRIVATE:-0}
    ports: ['${MASTRO_BIND:-127.0.0.1}:4800:4800']
    volumes: [app:/data]
    networks: [front, ledger, reports]
    healthcheck:
      test: [CMD, node, -e, "fetch('http://127.0.0.1:4800/health').then(({ ok }) => process.exit(ok ? 0 : 1))"]
      interval: 10s
      timeout: 15s
      start_period: 30s

  # Runs once at each start, to make the login with which Grafana reads the table's reports and nothing else.
  report-login:
    <<: *mastro
    command: [mastro, report-login]
    environment:
      <<: *stores
      MASTRO_REPORTS_PASSWORD: ${MASTRO_REPORTS_PASSWORD:?Set MASTRO_REPORTS_PASSWORD in .env}
    networks: [ledger, reports]
    healthcheck: { disable: true }

  kurrentdb:
    image: kurrentplatform/kurrentdb:26.0.3
    restart: unless-stopped
    environment:
      # It asks for no login, so it is on a network that only Libro Mastro joins.
      KURRENTDB_INSECURE: 'true'
      KURRENTDB_CLUSTER_SIZE: '1'
      KURRENTDB_NODE_PORT: '2113'
      KURRENTDB_TELEMETRY_OPTOUT: 'true'
    volumes: [kurrentdb:/var/lib/kurrentdb]
    networks: [ledger]
    healthcheck:
      test: [CMD, curl, --fail, --silent, 'http://127.0.0.1:2113/health/live']
      interval: 5s
      timeout: 5s
      retries: 24

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: mastro
      POSTGRES_DB: mastro
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
    volumes: [postgres:/var/lib/postgresql/data]
    networks: [reports]
    healthcheck:
      # Over TCP, since the server that sets up a new volume listens only on its socket.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=mastro, --dbname=mastro]
      interval: 5s
      timeout: 5s
      retries: 24

  grafana:
    image: grafana/grafana:12.1.0
    restart: unless-stopped
    depends_on:
      report-login: { condition: service_completed_successfully }
    environment:
      GF_SECURITY_ADMIN_PASSWORD: ${GRAFANA_PASSWORD:?Set GRAFANA_PASSWORD in .env}
      GF_ANALYTICS_REPORTING_ENABLED: 'false'
      MASTRO_REPORTS_PASSWORD: ${MASTRO_REPORTS_PASSWORD:?Set MASTRO_REPORTS_PASSWORD in .env}
    ports: ['${MASTRO_BIND:-127.0.0.1}:3000:3000']
    volumes:
      - grafana:/var/lib/grafana
      - ./deploy/grafana/provisioning:/etc/grafana/provisioning:ro
      - ./deploy/grafana/dashboards:/var/lib/grafana/dashboards:ro
    networks: [front, reports]
    healthcheck:
      test: [CMD, wget, -q, -O, /dev/null, 'http://127.0.0.1:3000/api/health']
      interval: 10s
      timeout: 5s
      retries: 12

networks:
  front:
  ledger: { internal: true }
  reports: { internal: true }

volumes:
  app:
  kurrentdb:
  postgres:
  grafana:
