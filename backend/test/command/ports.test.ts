import { readFileSync } from "node:fs"
import { execa } from "execa"
import { expect, test } from "vitest"
import { packageRoot } from "#setup/places"

const CHOOSE_TWO = `
  const { freePort } = await import("./backend/cli/free-port.ts")
  console.log(await freePort(), await freePort())`

test("processes that start together get different ports, none of them the kernel's", async () => {
  const choose = () =>
    execa(process.execPath, ["--input-type=module", "-e", CHOOSE_TWO], {
      cwd: packageRoot,
      env: { FORCE_COLOR: "0" },
    })
  const runs = await Promise.all(Array.from({ length: 4 }, choose))
  const ports = runs.flatMap(({ stdout }) => stdout.split(" ").map(Number))

  const kernels = parseInt(readFileSync("/proc/sys/net/ipv4/ip_local_port_range", "utf8"))
  expect(new Set(ports).size).toBe(8)
  expect(Math.max(...ports)).toBeLessThan(kernels)
})
