# The login is the one that `mastro report-login` makes: it reads the table's reports and nothing else.
apiVersion: 1
datasources:
  - name: Libro Mastro
    uid: libro-mastro
    type: postgres
    url: postgres:5432
    user: mastro_reports
    isDefault: true
    jsonData:
      database: mastro
      sslmode: disable
      postgresVersion: 1500
    secureJsonData:
      password: $MASTRO_REPORTS_PASSWORD
