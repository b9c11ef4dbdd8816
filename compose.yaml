# Two web and two worker processes on PostgreSQL and S3: see docs/cluster.md.
x-dock: &dock
  build: .
  restart: unless-stopped
  stop_grace_period: 30s
  environment:
    DATABASE_URL: postgresql://dock:${POSTGRES_PASSWORD:?put it in .env}@postgres/dock
    DOCK_S3_BUCKET: dock
    DOCK_S3_ENDPOINT: http://s3:8333
    DOCK_S3_ACCESS_KEY: dock
    DOCK_S3_SECRET_KEY: ${S3_SECRET_KEY:?put it in .env}
    DOCK_PUBLIC_URL: ${DOCK_PUBLIC_URL:-}
    DOCK_PROXIES: ${DOCK_PROXIES:-0}
  depends_on:
    postgres: { condition: service_healthy }
    bucket: { condition: service_completed_successfully }

services:
  web:
    <<: *dock
    deploy: { replicas: 2 }
    ports: ["127.0.0.1:3000-3001:3000"]

  worker:
    <<: *dock
    deploy: { replicas: 2 }
    command: [worker, --port, "3000"]

  postgres:
    image: postgres:18
    restart: unless-stopped
    command: [postgres, -c, max_connections=300]
    environment:
      POSTGRES_USER: dock
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    healthcheck: { test: [CMD, pg_isready, -h, 127.0.0.1, -U, dock], interval: 5s }
    volumes: ["postgres:/var/lib/postgresql"]

  s3:
    image: chrislusf/seaweedfs:4.18
    restart: unless-stopped
    command: [server, -s3, -dir=/data, -ip=s3]
    environment:
      AWS_ACCESS_KEY_ID: dock
      AWS_SECRET_ACCESS_KEY: ${S3_SECRET_KEY}
    volumes: ["s3:/data"]

  bucket:
    image: chrislusf/seaweedfs:4.18
    depends_on: [s3]
    entrypoint: [sh, -c]
    # SeaweedFS syncs a write before it answers only where it is told to.
    command:
      - |
        ask() { echo "$$1" | weed shell -master=s3:9333; }
        until ask s3.bucket.list | grep -qw dock; do ask "s3.bucket.create -name dock"; sleep 1; done
        ask "fs.configure -locationPrefix=/buckets/dock/ -fsync -apply"

volumes:
  postgres:
  s3:
