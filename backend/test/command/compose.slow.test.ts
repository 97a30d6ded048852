import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs"
import path from "node:path"
import { execa } from "execa"
import { expect, onTestFinished, test } from "vitest"
import { packageRoot } from "#setup/places"
import { eventually } from "../support/api"
import { ownMachine } from "../support/machine"
import { postgresTool } from "../support/postgres"
import { COMMAND, OWNER, removeFolder, scratchFolder, startShop } from "../support/shop"

const DOMAIN = "shop.example.com"
const SECRETS = ["GADGETHUB_SECRET", "POSTGRES_PASSWORD", "REDIS_PASSWORD", "S3_SECRET_ACCESS_KEY"]
const SETTINGS = {
  ...Object.fromEntries(SECRETS.map((name) => [name, `${name.length}0123456789abcdef`])),
  ...OWNER,
  COMPOSE_PROFILES: "https",
  PUBLIC_URL: `https://${DOMAIN}`,
}

/** No public CA can be asked from here, and Caddy's own must stay out of this machine's trust. */
const OWN_CA = "{\n local_certs\n skip_install_trust\n}\n"

async function readComposeFile(cwd: string) {
  copyFileSync(`${packageRoot}/docker-compose.yml`, `${cwd}/docker-compose.yml`)
  const lines = Object.entries(SETTINGS).map((pair) => pair.join("="))
  writeFileSync(`${cwd}/.env`, lines.join("\n"))
  const options = { cwd, env: { PATH: process.env.PATH }, extendEnv: false }
  const program = process.env.COMPOSE_PATH ?? "docker-compose"
  return JSON.parse((await execa(options)`${program} config --format json`).stdout)
}

// Each service is a process with the file's own command and variables, and its name leads to an
// address that isn't 127.0.0.1. Only what an image would add is written here.
test("the compose file's services take an order with a photo through Caddy", async () => {
  const root = scratchFolder()
  onTestFinished(() => removeFolder(root))
  const { services, configs } = await readComposeFile(root)
  const names = [...Object.keys(services), DOMAIN]
  const addresses = names.map((_, at) => `10.0.0.${at + 2}`)
  const hosts = names.map((name, at) => `${addresses[at]} ${name}`)
  writeFileSync(`${root}/hosts`, ["127.0.0.1 localhost", ...hosts, ""].join("\n"))
  const machine = await ownMachine(`ip link set lo up; mount --bind ${root}/hosts /etc/hosts
    for address in ${addresses.join(" ")}; do ip address add $address dev lo; done`)
  onTestFinished(() => machine.stop())
  const folder = (name: string) => `${root}/${name}`
  for (const name of Object.keys(services)) mkdirSync(folder(name))

  function run(name: string, command: string[], options = {}) {
    const [program, ...args] = [...machine.inside(folder(name)), ...command]
    return execa(program, args, { env: services[name].environment, reject: false, ...options })
  }
  function serve(name: string, command: string[], killSignal = "SIGKILL") {
    const server = run(name, command, { killSignal, stdio: "ignore" })
    onTestFinished(async () => void (server.kill(), await server))
  }
  function configOf(name: string, before = "") {
    const [{ source, target }] = services[name].configs
    writeFileSync(`${folder(name)}/config`, before + configs[source].content)
    return { target, file: `${folder(name)}/config` }
  }

  const { POSTGRES_USER, POSTGRES_PASSWORD } = services.postgres.environment
  const postgres = (tool: string, ...args: string[]) => [
    ...["unshare", "--user", "--map-user=nobody", postgresTool(tool), ...args],
  ]
  writeFileSync(`${root}/password`, POSTGRES_PASSWORD)
  await run(
    "postgres",
    postgres("initdb", "-D.", "-EUTF8", "-U", POSTGRES_USER, "--pwfile=../password"),
  )
  writeFileSync(`${root}/postgres/pg_hba.conf`, "host all all all scram-sha-256\n")
  const create = `create database ${POSTGRES_USER}`
  await run("postgres", postgres("postgres", "--single", "-D.", "postgres"), { input: create })
  serve("postgres", postgres("postgres", "-D.", "-h*", "-k", "", "-F"), "SIGINT")

  serve("redis", [process.env.REDIS_PATH!, ...services.redis.command.slice(1)])
  const s3 = configOf("s3")
  const s3Command = services.s3.command.map((word) => word.replace(s3.target, s3.file))
  serve("s3", [process.env.SEAWEEDFS_PATH!, ...s3Command, `-dir=${folder("s3")}`])
  const caddy = [process.env.CADDY_PATH!, "run", "--adapter=caddyfile", "--config"]
  const homes = ["XDG_DATA_HOME", "XDG_CONFIG_HOME"].map((name) => `${name}=${folder("caddy")}`)
  serve("caddy", [...homes, ...caddy, configOf("caddy", OWN_CA).file])

  const [, check, ...flags] = services.postgres.healthcheck.test
  await eventually("PostgreSQL is healthy", async () => {
    return !(await run("postgres", [postgresTool(check), ...flags])).failed
  })
  const image = /^ENV (.*)/m.exec(readFileSync(`${packageRoot}/Dockerfile`, "utf8"))![1].split(" ")
  const trust = `NODE_EXTRA_CA_CERTS=${folder("caddy")}/caddy/pki/authorities/local/root.crt`
  const inShop = machine.inside(folder("shop"), ...image, `GADGETHUB_DATA=${folder("shop")}`, trust)
  const shop = await startShop({
    cwd: folder("shop"),
    env: services.shop.environment,
    command: [...inShop, ...COMMAND],
  })
  onTestFinished(async () => void (await shop.stop()))

  const script = path.join(import.meta.dirname, "../support/first-order.ts")
  const shopper = [trust, process.execPath, script, SETTINGS.PUBLIC_URL]
  const { stdout, stderr } = await run("caddy", shopper)

  expect(stdout, stderr + shop.output()).not.toBe("")
  expect(JSON.parse(stdout)).toEqual({
    cookies: expect.arrayContaining([expect.stringMatching(/^connect.sid=.*; Secure/)]),
    picture: [expect.stringContaining(`https://${DOMAIN}/files/`), "image/webp"],
    preview: "image/jpeg",
    listing: 403,
    order: expect.objectContaining({ total: 1250, url: expect.stringContaining(DOMAIN) }),
    backup: expect.toBeOneOf([200, 202]),
  })
  const redis = [path.join(path.dirname(process.env.REDIS_PATH!), "redis-cli"), "-h", "redis"]
  const login = ["-a", SETTINGS.REDIS_PASSWORD]
  const jobs = await run("redis", [...redis, ...login, "xlen", "bull:medusa-workflows-jobs:events"])
  // Each run of a scheduled job leaves four events, and none is more frequent than hourly.
  expect(Number(jobs.stdout)).toBeGreaterThan(0)
  expect(Number(jobs.stdout)).toBeLessThan(40)
})
