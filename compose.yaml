# Metier on PostgreSQL and OpenSearch, on one machine, to try it out. docs/operations.md says what production adds.
# The project's tests validate this file with `docker compose config`. They have not run it.
#
#   POSTGRES_PASSWORD=$(openssl rand -hex 16) docker compose up
name: metier

x-metier: &metier
  build: .
  init: true
  restart: unless-stopped
  stop_grace_period: 30s
  environment:
    METIER_POOL: postgres://metier@postgres/metier
    PGPASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD}
    METIER_INDEX: http://opensearch:9200
  depends_on:
    postgres: { condition: service_healthy }
    opensearch: { condition: service_healthy }

services:
  server:
    <<: *metier
    command: [serve, --host, 0.0.0.0, --url, "http://localhost:7700", --no-open, --no-work]
    ports: ["127.0.0.1:7700:7700"]
    networks: [default, private]
    healthcheck:
      test: [CMD, node, -e, "fetch('http://127.0.0.1:7700/readyz').then((reply) => process.exit(reply.ok ? 0 : 1))"]
      interval: 10s

  worker:
    <<: *metier
    command: [worker]
    networks: [private]
    deploy: { replicas: 2 }

  postgres:
    image: postgres:18
    restart: unless-stopped
    shm_size: 256m
    environment:
      POSTGRES_USER: metier
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD}
    volumes: ["record:/var/lib/postgresql"]
    networks: [private]
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, metier]
      interval: 5s

  # It has no sign-in, so it is on the private network alone and publishes no port.
  opensearch:
    image: opensearchproject/opensearch:3.5.0
    restart: unless-stopped
    environment:
      discovery.type: single-node
      DISABLE_SECURITY_PLUGIN: "true"
      DISABLE_INSTALL_DEMO_CONFIG: "true"
      OPENSEARCH_JAVA_OPTS: -Xms1g -Xmx1g
    volumes: ["index:/usr/share/opensearch/data"]
    networks: [private]
    healthcheck:
      test: [CMD, curl, -fs, "http://127.0.0.1:9200/_cluster/health?wait_for_status=yellow"]
      interval: 5s
      start_period: 120s

networks:
  private: { internal: true }

volumes:
  record:
  index:
