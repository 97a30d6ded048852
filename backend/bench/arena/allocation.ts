import { once } from "node:events"
import type { HeapProfiler } from "node:inspector"
import { setTimeout } from "node:timers/promises"
import { execa } from "execa"
import { stopping } from "#setup/stopping"
import { MEDUSA_CHILD } from "../../cli/child"
import type { Shop } from "./shop"

/** The MB that the backend allocates during the work, collected or not, by V8's sampling profiler. */
export async function allocatedDuring(shop: Shop, work: () => Promise<unknown>): Promise<number> {
  const backend = await execa("pgrep", ["-P", String(shop.pid), "-f", MEDUSA_CHILD])
  process.kill(Number(backend.stdout), "SIGUSR1")
  const socket = new WebSocket(await inspectorAddress(shop.inspectorPort))
  await once(socket, "open")
  async function call<Answer>(method: string, params = {}): Promise<Answer> {
    socket.send(JSON.stringify({ id: 1, method, params }))
    const [{ data }] = (await once(socket, "message")) as [{ data: string }]
    return (JSON.parse(data) as { result: Answer }).result
  }

  await call("HeapProfiler.startSampling", {
    includeObjectsCollectedByMajorGC: true,
    includeObjectsCollectedByMinorGC: true,
  })
  await work()
  const { profile } = await call<HeapProfiler.StopSamplingReturnType>("HeapProfiler.stopSampling")
  socket.close()
  return bytesUnder(profile.head) / 2 ** 20
}

async function inspectorAddress(port: number): Promise<string> {
  for (;;) {
    await setTimeout(200, null, { signal: stopping })
    const answer = await fetch(`http://127.0.0.1:${port}/json`).catch(() => undefined)
    if (!answer) continue
    const [target] = (await answer.json()) as [{ webSocketDebuggerUrl: string }]
    return target.webSocketDebuggerUrl
  }
}

function bytesUnder({ selfSize, children }: HeapProfiler.SamplingHeapProfileNode): number {
  return children.reduce((sum, child) => sum + bytesUnder(child), selfSize)
}
