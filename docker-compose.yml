# A broker, the world and two workers for its NPCs' minds. See docs/deploying.md.
#
#   docker compose up --build
#
# Or, from the profile `api`, replicas of the HTTP service behind HAProxy. See docs/api.md.
#
#   docker compose up --build balancer
#
# TOWNSFOLK_GAME     the game's folder; by default this one, the village of Moraf
# TOWNSFOLK_PUBLISH  the address that players connect to; by default this machine alone
# TOWNSFOLK_TOKEN    what callers of the HTTP service must send; by default one is made

x-service: &service
  restart: unless-stopped
  logging:
    driver: json-file
    options: {max-size: 10m, max-file: "3"}

x-townsfolk: &townsfolk
  <<: *service
  build: .
  init: true
  cap_drop: [ALL]
  depends_on: [broker]

x-environment: &environment
  TOWNSFOLK_BROKER: mqtt://broker:1883
  TOWNSFOLK_GAME: /game

# Folders, not files: a mounted file keeps its old contents once an editor has replaced it.
x-game:
  - &world
    {type: bind, source: "${TOWNSFOLK_GAME:-.}/world", target: /game/world, read_only: true}
  - &knowledge
    {type: bind, source: "${TOWNSFOLK_GAME:-.}/knowledge", target: /game/knowledge, read_only: true}

x-health: &health
  interval: 10s
  timeout: 5s
  retries: 3
  start_period: 60s

x-probe: &probe |
  import http.client, os, ssl, sys
  server = http.client.HTTPConnection(sys.argv[1])
  if os.environ.get("TOWNSFOLK_CERTIFICATE") and os.environ.get("TOWNSFOLK_WEB_PORT"):
      # The certificate is for the public name, and this asks only whether the server answers.
      server = http.client.HTTPSConnection(sys.argv[1], context=ssl._create_unverified_context())
  server.request("GET", "/healthz")
  sys.exit(server.getresponse().status != 200)

services:
  broker:
    <<: *service
    image: eclipse-mosquitto:2.0
    command: [mosquitto, -c, /mosquitto/config/mosquitto.conf]
    volumes:
      - type: bind
        source: ./deploy/mosquitto.conf
        target: /mosquitto/config/mosquitto.conf
        read_only: true
    networks: [bus]
    healthcheck:
      <<: *health
      test: [CMD, mosquitto_pub, -h, 127.0.0.1, -p, "1883", -t, health, -n]

  world:
    <<: *townsfolk
    command: [townsfolk, serve]
    environment:
      <<: *environment
      TOWNSFOLK_HOST: 0.0.0.0
      TOWNSFOLK_PUBLISHED_ON: ${TOWNSFOLK_PUBLISH:-127.0.0.1}
      TOWNSFOLK_PORT: 4000
      TOWNSFOLK_WEB_PORT: 4001
      TOWNSFOLK_DATA: /data
    volumes: [*world, *knowledge, {type: volume, source: saves, target: /data}]
    networks: [default, bus]
    ports:
      - ${TOWNSFOLK_PUBLISH:-127.0.0.1}:4000:4000
      - ${TOWNSFOLK_PUBLISH:-127.0.0.1}:4001:4001
    ulimits:
      nofile: 65536
    healthcheck:
      <<: *health
      test: [CMD, python, -c, *probe, "127.0.0.1:4001"]

  minds:
    <<: *townsfolk
    command: [townsfolk, minds]
    environment:
      <<: *environment
      TOWNSFOLK_HEALTH_PORT: 4002
    volumes: [*world, *knowledge]
    networks: [bus]
    deploy:
      replicas: 2
    healthcheck:
      <<: *health
      test: [CMD, python, -c, *probe, "127.0.0.1:4002"]

  api:
    <<: *townsfolk
    profiles: [api]
    depends_on: []
    command: [townsfolk, api]
    environment:
      TOWNSFOLK_GAME: /game
      TOWNSFOLK_HOST: 0.0.0.0
      TOWNSFOLK_PORT: 4010
      TOWNSFOLK_DATA: /data
      TOWNSFOLK_TOKEN: ${TOWNSFOLK_TOKEN:-}
    volumes: [*world, *knowledge, {type: volume, source: questions, target: /data}]
    networks: [replicas]
    deploy:
      replicas: 2
    healthcheck:
      <<: *health
      test: [CMD, python, -c, *probe, "127.0.0.1:4010"]

  balancer:
    <<: *service
    profiles: [api]
    image: haproxy:3.2-alpine
    command: [haproxy, -f, /usr/local/etc/haproxy/haproxy.cfg]
    cap_drop: [ALL]
    depends_on: [api]
    environment:
      LISTEN: 0.0.0.0:4010
      REPLICAS: api:4010
      NAMESERVER: 127.0.0.11:53
    volumes:
      - type: bind
        source: ./deploy/haproxy.cfg
        target: /usr/local/etc/haproxy/haproxy.cfg
        read_only: true
    networks: [default, replicas]
    ports:
      - ${TOWNSFOLK_PUBLISH:-127.0.0.1}:4010:4010
    ulimits:
      nofile: 65536

networks:
  bus:
    internal: true
  replicas:
    internal: true

volumes:
  saves:
  questions:
