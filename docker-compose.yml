# `docker compose up` serves the game on http://localhost:8080, to this machine alone.
# For a public realm with TLS, put these two lines in a file named .env, as docs/deploying.md says:
#
#   COMPOSE_PROFILES=tls
#   LOFTD_PUBLIC_URL=https://loft.example.org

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
      - "127.0.0.1:8080:8080"
    environment:
      - LOFTD_PUBLIC_URL
      - LOFTD_TRUSTED_PROXY=172.29.84.254 # Caddy, below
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
    command: caddy reverse-proxy --from ${LOFTD_PUBLIC_URL:-https://localhost} --to loftd:8080
    depends_on:
      - loftd
    ports:
      - "80:80"
      - "443:443"
      - "443:443/udp"
    networks:
      default:
        ipv4_address: 172.29.84.254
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
  # no bot ever joins the real one. See docs/soak.md.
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

# The range is fixed so that Caddy's address is known, and loftd need trust no other.
networks:
  default:
    ipam:
      config:
        - subnet: 172.29.84.0/24

volumes:
  realm:
  certificates:
  soak-realm:
