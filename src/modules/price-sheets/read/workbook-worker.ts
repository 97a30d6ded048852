// Runs in a thread of its own, and answers with a `WorkbookAnswer`.
import { parentPort, workerData } from "node:worker_threads"
import { Unzip, UnzipInflate } from "fflate"
import readExcelFile from "read-excel-file/node"
import type { Grid } from "./grid"

export interface WorkbookTask {
  bytes: Uint8Array
  limits: { unpackedBytes: number; rows: number; columns: number }
}

export type WorkbookAnswer = Grid[] | "too large" | "too long"

/** Small, because deflate can unpack it to a thousand times its size. */
const CHUNK_BYTES = 16_384

/** By unpacking it, since the sizes that an archive declares may be false. */
function unpacksPast(bytes: Uint8Array, most: number): boolean {
  let size = 0
  const archive = new Unzip((file) => {
    file.ondata = (error, chunk) => {
      if (error) throw error
      size += chunk.length
    }
    file.start()
  })
  archive.register(UnzipInflate)
  for (let at = 0; at < bytes.length && size <= most; at += CHUNK_BYTES) {
    archive.push(bytes.subarray(at, at + CHUNK_BYTES), at + CHUNK_BYTES >= bytes.length)
  }
  return size > most
}

function asText(value: unknown): string {
  if (value instanceof Date) return value.toISOString().slice(0, 10)
  // A spreadsheet shows fifteen digits, and hides a formula's 44999.99999999999.
  if (typeof value === "number") return String(Number(value.toPrecision(15)))
  return typeof value === "string" || typeof value === "boolean" ? String(value) : ""
}

async function read({ bytes, limits }: WorkbookTask): Promise<WorkbookAnswer> {
  if (unpacksPast(bytes, limits.unpackedBytes)) return "too large"
  const grids = (await readExcelFile(Buffer.from(bytes))).map(({ sheet, data }) => ({
    tab: sheet,
    rows: data.flatMap((row, at) => {
      const cells = row.slice(0, limits.columns).map(asText)
      return cells.some(Boolean) ? { line: at + 1, cells } : []
    }),
  }))
  return grids.flatMap(({ rows }) => rows).length > limits.rows ? "too long" : grids
}

void read(workerData as WorkbookTask).then((answer) => parentPort?.postMessage(answer))
