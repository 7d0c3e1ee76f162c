# Ten Steps behind Caddy, which gets its own certificates. See docs/deployment.md.
services:
  tensteps:
    build: ..
    restart: unless-stopped
    environment:
      TENSTEPS_PUBLIC_URL: https://${DOMAIN:?put DOMAIN=cards.example.com in deploy/.env}
      # Only Caddy can reach this service, so long as it publishes no port.
      TENSTEPS_TRUSTED_PROXY: "*"
      TENSTEPS_BACKUP_DIR: /data/backups
    volumes:
      - data:/data
    init: true
    stop_grace_period: 30s
    read_only: true
    tmpfs:
      - /tmp
    cap_drop:
      - ALL
    security_opt:
      - no-new-privileges:true
    logging: &rotated
      driver: local

  caddy:
    image: caddy:2
    restart: unless-stopped
    depends_on:
      - tensteps
    environment:
      DOMAIN: ${DOMAIN}
      UPSTREAM: tensteps:8000
    ports:
      - "80:80"
      - "443:443"
      - "443:443/udp"
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    logging: *rotated

volumes:
  data:
    name: tensteps-data
  certificates:
    name: tensteps-certificates
