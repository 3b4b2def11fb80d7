# Laid over docker-compose.yml, it keeps the entries in PostgreSQL and runs no KurrentDB. See docs/operations.md.
x-without-kurrentdb: &without-kurrentdb
  depends_on: !override
    postgres: { condition: service_healthy }
  environment:
    MASTRO_KURRENTDB_URL: ''

services:
  app: *without-kurrentdb
  report-login: *without-kurrentdb
  kurrentdb: !reset null
