# docs/operator/deploying.md says what goes into .env.
name: gadgethub

# Docker keeps every line for ever, unless told otherwise.
x-service: &service
  restart: unless-stopped
  logging: { driver: local, options: { max-size: 10m, max-file: "3" } }

services:
  shop:
    build: .
    <<: *service
    stop_grace_period: 30s
    ports: ["127.0.0.1:8000:8000"]
    volumes: [shop:/data]
    env_file: [{ path: .env, required: false }]
    environment:
      GADGETHUB_SECRET: ${GADGETHUB_SECRET:?}
      DATABASE_URL: postgres://gadgethub:${POSTGRES_PASSWORD:?}@postgres/gadgethub
      REDIS_URL: redis://:${REDIS_PASSWORD:?}@redis
      S3_ENDPOINT: http://s3:8333
      S3_BUCKET: files
      S3_ACCESS_KEY_ID: gadgethub
      S3_SECRET_ACCESS_KEY: ${S3_SECRET_ACCESS_KEY:?}
      # The shop and a browser must both reach it. Browsers take any *.localhost for this machine.
      S3_FILE_URL: ${PUBLIC_URL:-http://s3.localhost:8333}/files
      # Only Caddy and programs on this machine can reach the port.
      TRUST_PROXY: "1"
    depends_on:
      postgres: { condition: service_healthy }
      redis: { condition: service_started }
      s3: { condition: service_started }

  postgres:
    image: postgres:17
    <<: *service
    volumes: [postgres:/var/lib/postgresql/data]
    environment:
      POSTGRES_USER: gadgethub
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?}
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1]
      interval: 5s
      start_period: 1m

  redis:
    image: redis:8
    <<: *service
    command: [redis-server, --requirepass, "${REDIS_PASSWORD:?}", --appendonly, "yes"]
    volumes: [redis:/data]

  s3:
    image: chrislusf/seaweedfs:4.18
    <<: *service
    # Its other ports ask for no login, so they stay inside the container.
    command: [server, -ip=127.0.0.1, -s3, -s3.ip.bind=0.0.0.0, -s3.config=/etc/s3.json]
    ports: ["127.0.0.1:8333:8333"]
    volumes: [s3:/data]
    configs: [{ source: s3, target: /etc/s3.json }]
    networks: { default: { aliases: [s3.localhost] } }

  caddy:
    image: caddy:2
    profiles: [https]
    <<: *service
    ports: ["80:80", "443:443", "443:443/udp"]
    volumes: [caddy:/data]
    configs: [{ source: caddy, target: /etc/caddy/Caddyfile }]

configs:
  s3:
    content: |
      {
        "identities": [
          {
            "name": "shop",
            "credentials": [{ "accessKey": "gadgethub", "secretKey": "${S3_SECRET_ACCESS_KEY:?}" }],
            "actions": ["Admin", "Read", "Write"]
          },
          { "name": "anonymous", "actions": ["Read"] }
        ]
      }
  caddy:
    content: |
      ${PUBLIC_URL:-http://localhost} {
        handle /files/* {
          header Content-Security-Policy "default-src 'none'; sandbox"
          reverse_proxy s3:8333
        }
        handle {
          reverse_proxy shop:8000
        }
      }

volumes: { shop, postgres, redis, s3, caddy }
