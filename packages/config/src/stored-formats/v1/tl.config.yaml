version: 1
model: [mock:0.9, mock:0.8]
models:
  "mock:0.9":
    price: { inputPerMillion: 1, outputPerMillion: 5 }
    concurrency: 4
    perMinute: 6000
  compatible:in-house:
    baseUrl: http://127.0.0.1:8080/v1
    apiKeyEnv: IN_HOUSE_KEY
    headers: { x-team: support }
    thinkingTokens: 1024
    effort: low
    idleTimeoutMs: 60000
    stream: true
  gpt-6-luna: { api: chat }
  local: { contextTokens: 4096, threads: 2 }
system: Answer for a support team.
budget: { maxTokens: 40000, maxOutputTokens: 20000, maxCostUsd: 0.5, maxSeconds: 45, maxCalls: 40 }
retry: { attempts: 2, baseDelayMs: 100, maxWaitMs: 5000 }
seed: 7

loops:
  default:
    answerKind: short
    stages:
      - strategies: [direct, cot]
        acceptAt: 0.8
      - strategies:
          - use: self-consistency
            name: vote
            options: { samples: 3 }
            model: mock:1
            roles: { main: { temperature: 0.9, topP: 0.95, maxOutputTokens: 600 } }
            prompts: { solve: { file: solve.txt } }
            budget: { maxCalls: 6 }
    critic: { model: "mock:1", always: true, temperature: 0 }
    verify: ./checks.mjs
    verifyTimeoutSeconds: 5
    grader: ./checks.mjs
    abstainBelow: 0.01

  triage:
    strategies:
      - use: assess-first
        options:
          hard: { use: fallback, options: { primary: aot, fallback: direct } }
    critic: none
    schema:
      type: object
      properties:
        category: { enum: [bug, billing] }
        summary: { type: string }
      required: [category, summary]
    voteOn: [category]

  tone:
    strategies: [direct]
    choices: [positive, negative]
    calibration:
      version: 1
      fingerprint: of-another-loop
      verifier: false
      stages: [{ intercept: 0, terms: {} }]

  hosted:
    model: [compatible:in-house, gpt-6-luna, local]
