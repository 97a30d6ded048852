import { once } from "node:events"
import path from "node:path"
import { Worker } from "node:worker_threads"
import { invalid } from "../../../refusals"
import { MAX_COLUMNS, MAX_GRID_ROWS, refuseLength, type Grid } from "./grid"
import type { WorkbookAnswer, WorkbookTask } from "./workbook-worker"

const MAX_UNPACKED_MB = 50
const MAX_MEMORY_MB = 256
const PATIENCE_MS = 30_000

/** In a thread with its own memory: one cell in a far corner makes a table of billions. */
export async function readWorkbook(
  file: Omit<WorkbookTask, "limits">,
  name: string,
): Promise<Grid[]> {
  const unpackedBytes = MAX_UNPACKED_MB * 1024 * 1024
  const limits = { unpackedBytes, rows: MAX_GRID_ROWS, columns: MAX_COLUMNS }
  await using worker = new Worker(path.join(__dirname, "workbook-worker.js"), {
    workerData: { ...file, limits } satisfies WorkbookTask,
    resourceLimits: { maxOldGenerationSizeMb: MAX_MEMORY_MB },
  })
  const answer = await once(worker, "message", { signal: AbortSignal.timeout(PATIENCE_MS) }).then(
    ([message]) => message as WorkbookAnswer,
    ({ code }: { code?: string }) =>
      code === "ERR_WORKER_OUT_OF_MEMORY" || code === "ABORT_ERR"
        ? ("too large" as const)
        : invalid(
            `"${name}" can't be opened as a workbook. Save it again, without a password, as .xlsx or "CSV UTF-8".`,
          ),
  )
  if (answer === "too long") refuseLength()
  if (answer === "too large") {
    invalid(
      `"${name}" unpacks to more than ${MAX_UNPACKED_MB} MB. Copy its prices into a new workbook, or save it as "CSV UTF-8".`,
    )
  }
  return answer
}
