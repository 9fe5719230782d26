# Two servers and PostgreSQL behind nginx. Put PIPSUM_PUBLIC_URL and POSTGRES_PASSWORD in deploy/.env, and
# fullchain.pem and privkey.pem in the folder that PIPSUM_CERTIFICATES names.
name: pipsum

x-settings: &settings
  DATABASE_URL: postgres://pipsum:${POSTGRES_PASSWORD:?Set a long password of letters and digits}@postgres/pipsum
  PIPSUM_PUBLIC_URL: ${PIPSUM_PUBLIC_URL:?Set the https address that schools will use}
  PIPSUM_TRUST_PROXY: "true"

x-server: &server
  build: { context: .., dockerfile: deploy/Dockerfile }
  restart: unless-stopped
  depends_on:
    postgres: { condition: service_healthy }

services:
  server-1:
    <<: *server
    environment: *settings
    volumes: ["data-1:/data"]

  server-2:
    <<: *server
    # The first server makes the daily backups.
    environment: { <<: *settings, PIPSUM_DAILY_BACKUPS: "0" }
    volumes: ["data-2:/data"]

  postgres:
    image: postgres:15
    restart: unless-stopped
    environment: { POSTGRES_USER: pipsum, POSTGRES_PASSWORD: "${POSTGRES_PASSWORD}" }
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      test: ["CMD", "pg_isready", "--host=127.0.0.1", "--username=pipsum"]
      interval: 5s

  nginx:
    image: nginx:stable
    restart: unless-stopped
    depends_on:
      # nginx looks their addresses up only when it starts.
      server-1: { condition: service_started, restart: true }
      server-2: { condition: service_started, restart: true }
    ports: ["80:80", "443:443"]
    volumes:
      - ./nginx.conf:/etc/nginx/conf.d/default.conf:ro
      - ${PIPSUM_CERTIFICATES:-/etc/ssl/pipsum}:/etc/ssl/pipsum:ro

volumes:
  data-1:
  data-2:
  postgres:
