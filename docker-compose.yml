# `docker compose up` serves the game on http://localhost:8080, to this machine alone.
# For a public realm with TLS, put these two lines in a file named .env, as docs/operators/deploying.md says:
#
#   COMPOSE_PROFILES=tls
#   LOFTD_PUBLIC_URL=https://loft.example.org
#
# Any other option of `loftd serve` can be a LOFTD_* line there too.

x-confined: &confined
  read_only: true
  tmpfs:
    - /tmp # for SQLite's large sorts
  cap_drop:
    - ALL
  security_opt:
    - no-new-privileges:true

services:
  loftd:
    build: .
    restart: unless-stopped
    ports:
      - "${LOFTD_LISTEN:-127.0.0.1:8080}:8080"
    # Compose passes on from .env only what is named here. `env_file` would need .env to exist.
    environment:
      - LOFTD_DB=${LOFTD_DB:-/data/loftkeeper.db}
      - LOFTD_TRUSTED_PROXY=172.29.84.1,${LOFTD_TRUSTED_PROXY:-} # the host, where Caddy is
      - LOFTD_NEW_REALM
      - LOFTD_PUBLIC_URL
      - LOFTD_CLIENT_DIR
      - LOFTD_TIME_SCALE
      - LOFTD_MARKET_FROM_DAY
      - LOFTD_DEFER_WRITES_FROM
      - LOFTD_ADMISSION
      - LOFTD_SIGNUPS_PER_HOUR
      - LOFTD_LOGINS_PER_MINUTE
      - LOFTD_COMMANDS_PER_SECOND
      - LOFTD_CHAT_LINES_PER_MINUTE
      - LOFTD_CONNECTIONS_PER_ADDRESS
      - LOFTD_MAX_CONNECTIONS
      - LOFTD_PING_INTERVAL_MS
      - LOFTD_METRICS_LISTEN
      - LOFTD_BACKUP_DIR
      - LOFTD_BACKUP_INTERVAL_S
      - LOFTD_BACKUPS_KEPT
      - LOFTD_BACKUP_DISK_PERCENT
      - LOFTD_BACKUP_COMMAND
      - LOFTD_BACKUP_COMMAND_TIMEOUT_S
    volumes:
      - realm:/data
    <<: *confined
    stop_grace_period: 1m
    logging:
      driver: local # rotates, unlike the default

  caddy:
    profiles:
      - tls
    image: caddy:2
    restart: unless-stopped
    # Through a published port, many Docker engines would show it all IPv6 visitors as one address.
    network_mode: host
    environment:
      - PUBLIC_URL=${LOFTD_PUBLIC_URL:-https://localhost}
      - UPSTREAM=${LOFTD_LISTEN:-127.0.0.1:8080}
    # Caddy takes a site and a path apart, so the public URL is split. $$ is the shell's $.
    command:
      - sh
      - -ec
      - |
        url=$${PUBLIC_URL%/}
        site=$$(echo "$$url" | cut -d / -f 1-3)
        path=$${url#"$$site"}
        exec caddy run --adapter caddyfile --config - <<END
        {
          admin off
        }
        $$site {
          $${path:+redir $$path $$path/ permanent}
          handle_path $$path/* {
            reverse_proxy $$UPSTREAM
          }
          handle_errors {
            respond "The loft is out of reach. Your birds are safe. Try again in a moment." 502
          }
        }
        END
    depends_on:
      - loftd
    volumes:
      - certificates:/data
    read_only: true
    tmpfs:
      - /config
    cap_drop:
      - ALL
    cap_add:
      - NET_BIND_SERVICE
    security_opt:
      - no-new-privileges:true
    logging:
      driver: local

  # `docker compose --profile soak run --rm soak` plays a second realm from the same image, so that
  # no bot ever joins the real one. See docs/contributors/soak.md.
  soak-realm:
    profiles:
      - soak
    build: .
    network_mode: none
    environment:
      - LOFTD_TIME_SCALE=120
      - LOFTD_MARKET_FROM_DAY=3
      - LOFTD_SIGNUPS_PER_HOUR=0
      - LOFTD_LOGINS_PER_MINUTE=0
      - LOFTD_CONNECTIONS_PER_ADDRESS=0
    volumes:
      - soak-realm:/data
    <<: *confined

  # It shares that realm's loopback, sees its process, and may read its file.
  soak:
    profiles:
      - soak
    build:
      context: .
      target: soak
    command: >-
      --url=http://127.0.0.1:8080 --db=/data/loftkeeper.db --pid=1
      --duration=${DURATION:-60} --bots=${BOTS:-300} --seed=${SEED:-1}
    depends_on:
      soak-realm:
        condition: service_healthy
    network_mode: service:soak-realm
    pid: service:soak-realm
    volumes:
      - soak-realm:/data:ro
    <<: *confined

# The range is fixed so that the host's address on it, the first, is known.
networks:
  default:
    ipam:
      config:
        - subnet: 172.29.84.0/24

volumes:
  realm:
  certificates:
  soak-realm:
