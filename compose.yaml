name: handfoot

services:
  bot:
    build: .
    restart: unless-stopped
    environment:
      DISCORD_TOKEN: ${DISCORD_TOKEN:?put the token in .env}
      DATABASE_URL: postgres://handfoot@postgres/handfoot
      # Kept out of the URL, where some characters would need escaping.
      PGPASSWORD: &password ${POSTGRES_PASSWORD:?choose a password in .env}
      HANDFOOT_SHARDS: ${HANDFOOT_SHARDS:-}
      HANDFOOT_CALLS_PER_SECOND: ${HANDFOOT_CALLS_PER_SECOND:-}
      HANDFOOT_DMS_PER_MINUTE: ${HANDFOOT_DMS_PER_MINUTE:-}
      RUST_LOG: ${RUST_LOG:-}
    volumes:
      - ./config/rules:/rules:ro
      - backups:/data
    depends_on:
      postgres:
        condition: service_healthy
    stop_grace_period: 30s
    read_only: true
    cap_drop: [ALL]
    logging: &logging
      driver: local

  postgres:
    # The volume can be opened only by the major version that made it.
    image: postgres:17-alpine
    restart: unless-stopped
    # An error's detail and statement can quote a row, with its hands.
    command: postgres -c log_error_verbosity=terse -c log_min_error_statement=panic
    environment:
      POSTGRES_USER: handfoot
      POSTGRES_PASSWORD: *password
    volumes:
      - games:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, because the first start runs a temporary server on the socket.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=handfoot]
      interval: 5s
      retries: 12
    logging: *logging

volumes:
  games:
  backups:
