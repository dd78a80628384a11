# Ouro behind Caddy, with a real certificate. The name must lead to this computer's ports 80 and 443.
#
#     DOMAIN=snake.school.example docker compose up --detach
name: ouro

services:
  caddy:
    image: caddy:2
    restart: unless-stopped
    ports: ["80:80", "443:443"]
    environment:
      DOMAIN: ${DOMAIN:?set DOMAIN to the server's name}
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

  ouro:
    image: ouro:latest
    pull_policy: never # it comes from `docker load` or `docker build`
    restart: unless-stopped
    # Sharing Caddy's network makes Caddy a proxy on loopback, which is the only kind that Ouro
    # believes. It also leaves no way in but through Caddy.
    network_mode: service:caddy
    command: ["serve", "--public-url", "https://${DOMAIN}/"]
    read_only: true
    tmpfs: [/tmp]
    volumes:
      - course:/data/ouro

volumes:
  certificates:
  course:
