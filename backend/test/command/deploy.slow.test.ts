import { copyFileSync, readFileSync, writeFileSync } from "node:fs"
import { execa } from "execa"
import { expect, onTestFinished, test } from "vitest"
import { parseEnvironment } from "#contract/environment"
import { packageRoot } from "#setup/places"
import { freePort } from "../../cli/free-port"
import { removeFolder, scratchFolder } from "../support/shop"

const SECRETS = ["GADGETHUB_SECRET", "POSTGRES_PASSWORD", "REDIS_PASSWORD", "S3_SECRET_ACCESS_KEY"]
const secrets = SECRETS.map((name) => `${name}=0123456789abcdef0123`)

function compose(settings: string[]) {
  const cwd = scratchFolder()
  onTestFinished(() => removeFolder(cwd))
  copyFileSync(`${packageRoot}/docker-compose.yml`, `${cwd}/docker-compose.yml`)
  writeFileSync(`${cwd}/.env`, settings.join("\n"))
  const program = process.env.COMPOSE_PATH ?? "docker-compose"
  const env = { PATH: process.env.PATH }
  return execa({ cwd, env, extendEnv: false, reject: false })`${program} config --format json`
}

test.each(SECRETS)("the compose file has no default for %s", async (name) => {
  const { failed, stderr } = await compose(secrets.filter((each) => !each.startsWith(name)))

  expect([failed, stderr]).toEqual([true, expect.stringContaining(name)])
})

test("it gives the shop settings that it accepts, and opens no port to the network", async () => {
  const { services } = JSON.parse((await compose(secrets)).stdout)

  expect(parseEnvironment(services.shop.environment)).toMatchObject({
    PUBLIC_URL: "http://localhost:8000",
    S3_FILE_URL: "http://s3.localhost:8333/files",
  })
  const hosts = Object.values(services).flatMap(({ ports = [] }) => ports.map((p) => p.host_ip))
  expect(hosts).toEqual(["127.0.0.1", "127.0.0.1"])
})

test("with the https profile, Caddy serves the shop and its files at PUBLIC_URL", async () => {
  const settings = [...secrets, "COMPOSE_PROFILES=https", "PUBLIC_URL=https://shop.example.com"]

  const { services, configs } = JSON.parse((await compose(settings)).stdout)

  expect(configs.caddy.content).toMatch(/^https:\/\/shop.example.com {/)
  expect(parseEnvironment(services.shop.environment)).toMatchObject({
    PUBLIC_URL: "https://shop.example.com",
    S3_FILE_URL: "https://shop.example.com/files",
  })
})

test("the image's health check passes on a running shop, and fails without one", async () => {
  const [, command] = /HEALTHCHECK[^]*?CMD (.*)/.exec(readFileSync("Dockerfile", "utf8"))
  const [program, ...args] = JSON.parse(command)
  const check = async (PORT) =>
    (await execa(program, args, { env: { PORT }, reject: false })).exitCode

  expect(await check(new URL(process.env.TEST_SHOP_URL).port)).toBe(0)
  expect(await check(String(await freePort()))).toBe(1)
})
