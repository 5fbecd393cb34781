# The whole stack on one host. docs/deployment.md has the steps; scripts/compose-secrets writes the .env file.
name: flashsale

x-guarded: &guarded
  restart: unless-stopped
  security_opt: ["no-new-privileges:true"]
  logging: { driver: local }

x-servers: &servers
  FLASHSALE_KAFKA: kafka:9092
  FLASHSALE_REDIS_URL: redis://default:${REDIS_PASSWORD:?run scripts/compose-secrets}@redis:6379

x-ingress: &ingress
  <<: *guarded
  build: { context: ., target: ingress }
  user: "10001"
  stop_grace_period: 20s
  ulimits: { nofile: 200000 }
  environment:
    <<: *servers
    JDK_JAVA_OPTIONS: -XX:+UseParallelGC -Xms512m -Xmx512m
    FLASHSALE_JWT_SECRET: ${FLASHSALE_JWT_SECRET:?run scripts/compose-secrets}
    FLASHSALE_PAYMENT_SECRET: ${FLASHSALE_PAYMENT_SECRET:?run scripts/compose-secrets}
    FLASHSALE_SIGNING_SECRET: ${FLASHSALE_SIGNING_SECRET:?run scripts/compose-secrets}
    FLASHSALE_OIDC_ISSUER: ${FLASHSALE_OIDC_ISSUER:-}
    FLASHSALE_OIDC_CLIENT_ID: ${FLASHSALE_OIDC_CLIENT_ID:-}
    FLASHSALE_METRICS_PORT: "8087"
    FLASHSALE_TRUSTED_PROXIES: 172.29.40.0/24
  networks: [front, back]
  depends_on:
    kafka: { condition: service_healthy }
    redis: { condition: service_healthy }

services:
  gateway:
    <<: *guarded
    build: { context: ., target: gateway }
    user: "101"
    ports: ["${GATEWAY_PORT:-443}:8443"]
    ulimits: { nofile: 200000 }
    environment:
      GATEWAY_LISTEN: "8443"
      GATEWAY_HEALTH_LISTEN: 127.0.0.1:8080
      GATEWAY_SERVERS: server ingress-1:8080; server ingress-2:8080;
      GATEWAY_TLS: /etc/flashsale/tls
      GATEWAY_WEB: /srv/flashsale
      GATEWAY_CACHE: /tmp/cache
      GATEWAY_ADDRESS_RATE: ${GATEWAY_ADDRESS_RATE:-1000}
      GATEWAY_ADDRESS_BURST: ${GATEWAY_ADDRESS_BURST:-5000}
      GATEWAY_FLEET_CAP: ${GATEWAY_FLEET_CAP:-4000}
    volumes: ["./tls:/etc/flashsale/tls:ro"]
    healthcheck:
      test: ["CMD", "wget", "-q", "--spider", "http://127.0.0.1:8080/"]
      interval: 5s
    networks: [front]
    depends_on:
      ingress-1: { condition: service_healthy }
      ingress-2: { condition: service_healthy }

  ingress-1: *ingress
  ingress-2: *ingress

  projector:
    <<: *guarded
    build: { context: ., target: projector }
    user: "10001"
    stop_grace_period: 20s
    ports: ["127.0.0.1:8081:8081"]
    environment:
      <<: *servers
      JDK_JAVA_OPTIONS: -XX:+UseParallelGC -Xms512m -Xmx512m
      FLASHSALE_INSTANCE: projector-1
      FLASHSALE_MYSQL_URL: jdbc:mysql://flashsale:${MYSQL_PASSWORD:?run scripts/compose-secrets}@mysql:3306/flashsale
      FLASHSALE_ADMIN_TOKEN: ${FLASHSALE_ADMIN_TOKEN:?run scripts/compose-secrets}
      FLASHSALE_ANALYST_TOKEN: ${FLASHSALE_ANALYST_TOKEN:?run scripts/compose-secrets}
      FLASHSALE_WEBHOOK_SECRET: ${FLASHSALE_WEBHOOK_SECRET:?run scripts/compose-secrets}
      FLASHSALE_WEBHOOK_URL: ${FLASHSALE_WEBHOOK_URL:-}
      FLASHSALE_SHOP_URL: ${FLASHSALE_SHOP_URL:-https://localhost}
    networks: [back]
    depends_on:
      kafka: { condition: service_healthy }
      redis: { condition: service_healthy }
      mysql: { condition: service_healthy }

  kafka:
    <<: *guarded
    image: apache/kafka:4.4.0
    user: appuser
    environment:
      KAFKA_NODE_ID: "1"
      KAFKA_PROCESS_ROLES: broker,controller
      KAFKA_LISTENERS: PLAINTEXT://:9092,CONTROLLER://:9093
      KAFKA_ADVERTISED_LISTENERS: PLAINTEXT://kafka:9092
      KAFKA_CONTROLLER_LISTENER_NAMES: CONTROLLER
      KAFKA_CONTROLLER_QUORUM_VOTERS: 1@kafka:9093
      KAFKA_LOG_DIRS: /var/lib/kafka/data
      KAFKA_AUTO_CREATE_TOPICS_ENABLE: "false"
      KAFKA_OFFSETS_TOPIC_REPLICATION_FACTOR: "1"
      KAFKA_GROUP_INITIAL_REBALANCE_DELAY_MS: "0"
    volumes: ["kafka:/var/lib/kafka/data"]
    healthcheck:
      test: ["CMD", "bash", "-c", ": </dev/tcp/127.0.0.1/9092"]
      interval: 5s
      start_period: 60s
    networks: [back]

  # Redis is rebuilt from MySQL after every restart, so it keeps no files.
  redis:
    <<: *guarded
    image: redis:8.8.0
    user: redis
    environment:
      REDISCLI_AUTH: ${REDIS_PASSWORD:?run scripts/compose-secrets}
    command:
      - sh
      - -c
      - echo "requirepass $$REDISCLI_AUTH" >/tmp/redis.conf && exec redis-server /tmp/redis.conf --save "" --maxmemory-policy noeviction
    healthcheck:
      test: ["CMD-SHELL", "redis-cli ping | grep -q PONG"]
      interval: 5s
    networks: [back]

  mysql:
    <<: *guarded
    image: mysql:8.4.2
    user: mysql
    command: [--skip-log-bin, --innodb-buffer-pool-size=1G, --innodb-redo-log-capacity=1G]
    environment:
      MYSQL_RANDOM_ROOT_PASSWORD: "yes"
      MYSQL_ROOT_HOST: localhost
      MYSQL_DATABASE: flashsale
      MYSQL_USER: flashsale
      MYSQL_PASSWORD: ${MYSQL_PASSWORD:?run scripts/compose-secrets}
    volumes: ["mysql:/var/lib/mysql"]
    healthcheck:
      test: ["CMD", "mysqladmin", "--host=127.0.0.1", "ping"]
      interval: 5s
      start_period: 60s
    networks: [back]

  prometheus:
    <<: *guarded
    image: prom/prometheus:v3.5.0
    user: nobody
    volumes:
      - ./docs/deploy/compose/prometheus.yml:/etc/prometheus/prometheus.yml:ro
      - ./docs/deploy/alerts.yml:/etc/prometheus/alerts.yml:ro
      - prometheus:/prometheus
    healthcheck:
      test: ["CMD", "wget", "-q", "--spider", "http://127.0.0.1:9090/-/ready"]
      interval: 10s
    networks: [back]

  grafana:
    <<: *guarded
    image: grafana/grafana:12.1.0
    user: "472"
    ports: ["127.0.0.1:3000:3000"]
    environment:
      GF_SECURITY_ADMIN_PASSWORD: ${GRAFANA_PASSWORD:?run scripts/compose-secrets}
    volumes:
      - ./docs/deploy/compose/grafana-source.yml:/etc/grafana/provisioning/datasources/flashsale.yml:ro
      - ./docs/deploy/compose/grafana-dashboards.yml:/etc/grafana/provisioning/dashboards/flashsale.yml:ro
      - ./docs/deploy/dashboard.json:/etc/grafana/dashboards/flashsale.json:ro
      - grafana:/var/lib/grafana
    healthcheck:
      test: ["CMD", "wget", "-q", "--spider", "http://127.0.0.1:3000/api/health"]
      interval: 10s
    networks: [back]

networks:
  # Only the gateway and the ingress instances, which therefore believe X-Forwarded-For from this range.
  front:
    ipam: { config: [{ subnet: 172.29.40.0/24 }] }
  back: {}

volumes:
  kafka: {}
  mysql: {}
  prometheus: {}
  grafana: {}
