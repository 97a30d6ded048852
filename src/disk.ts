import { freeBytes, FULL_BYTES } from "#contract/disk"
import { unavailable } from "#contract/errors"
import { environment } from "./environment"

export const DISK_IS_FULL = unavailable(
  "disk_full",
  /* i18n */ "The shop can't save anything just now: its disk is full. Try again later.",
)

/** PostgreSQL's code, and the system's. A workflow passes on only the words. */
const NO_ROOM = /^(53100|ENOSPC|EDQUOT) |no space left on device|disk quota exceeded/i

/** The disk of a database on another machine shows only in its refusals. */
const REMEMBERED_MS = 60_000
let refusedAt = -Infinity

export function cameOfFullDisk({ code, message }: NodeJS.ErrnoException): boolean {
  const isSo = NO_ROOM.test(`${code} ${message}`)
  if (isSo) refusedAt = Date.now()
  return isSo
}

export async function diskIsFull(): Promise<boolean> {
  if (Date.now() < refusedAt + REMEMBERED_MS) return true
  return (await freeBytes(environment.GADGETHUB_DATA)) < FULL_BYTES
}
