# The server has no authentication, so its ports are open to this machine only.
services:
  dst:
    build:
      context: ..
      dockerfile: serving/Dockerfile
    platform: linux/amd64
    # The server has no handler for SIGTERM, so as process 1 it would ignore it.
    init: true
    ports:
      - "127.0.0.1:8500:8500"
      - "127.0.0.1:8501:8501"
    volumes:
      - ../exports/dst:/models/dst:ro
    read_only: true
    restart: unless-stopped
  prometheus:
    image: prom/prometheus:v3.5.0
    profiles: [monitoring]
    ports:
      - "127.0.0.1:9090:9090"
    volumes:
      - ./prometheus.yml:/etc/prometheus/prometheus.yml:ro
