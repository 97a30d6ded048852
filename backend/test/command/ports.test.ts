import { readFileSync } from "node:fs"
import { execa } from "execa"
import { expect, test } from "vitest"
import { packageRoot } from "#setup/places"

// Of so many ports picked by chance alone, about 19 would be picked twice.
const [PROCESSES, EACH] = [4, 200]

const CHOOSE_AND_WAIT = `
  const { freePort } = await import("./backend/cli/free-port.ts")
  process.send(await Promise.all(Array.from({ length: ${EACH} }, freePort)))
  process.stdin.resume()`

test("running processes never get one port, though none is bound yet, nor one of the kernel's", async () => {
  const choosers = Array.from({ length: PROCESSES }, () =>
    execa(process.execPath, ["--input-type=module", "-e", CHOOSE_AND_WAIT], {
      cwd: packageRoot,
      ipc: true,
    }),
  )
  const ports = (await Promise.all(choosers.map((each) => each.getOneMessage()))).flat()
  for (const { stdin } of choosers) stdin.end()
  await Promise.all(choosers)

  const kernels = parseInt(readFileSync("/proc/sys/net/ipv4/ip_local_port_range", "utf8"))
  expect(new Set(ports).size).toBe(PROCESSES * EACH)
  expect(Math.max(...ports)).toBeLessThan(kernels)
})
