# Two replicas under one daily cap. See docs/deploying.md.
services:
  tl:
    build: .
    command: >
      serve --host 0.0.0.0 --model ${TL_MODEL:-mock} --strategy native
      --redis redis://redis --max-cost 0.25 --max-total-cost ${TL_DAILY_USD:-10} --cap-period day
    environment:
      TL_SERVER_KEY: ${TL_SERVER_KEY:?the key that clients must send}
      TL_REDIS_PASSWORD: ${TL_REDIS_PASSWORD:?a password for Redis}
      # Passed on from your shell, where they are set.
      ANTHROPIC_API_KEY:
      OPENAI_API_KEY:
      OPENROUTER_API_KEY:
    deploy:
      replicas: 2
    ports: ["127.0.0.1:8787-8788:8787"]
    healthcheck:
      test: [CMD, node, -e, "fetch('http://127.0.0.1:8787/ready').then(({ ok }) => process.exit(ok ? 0 : 1))"]
    # Longer than --drain-seconds, so that requests under way can finish.
    stop_grace_period: 40s
    restart: unless-stopped
    depends_on: [redis]

  redis:
    image: redis:7
    command: >
      redis-server --appendonly yes --appendfsync always --maxmemory-policy noeviction
      --requirepass "${TL_REDIS_PASSWORD}"
    volumes: ["redis:/data"]
    restart: unless-stopped

volumes:
  redis:
