import { statfs } from "node:fs/promises"

/** With less, the shop takes no write. PostgreSQL would stop altogether at the last byte. */
export const FULL_BYTES = 50e6

/** With less, owners are warned. */
export const LOW_BYTES = 1e9

// How long each is kept.
export const EXPORT_DAYS = 7
export const EMAIL_DAYS = 30
export const UNUSED_PICTURE_DAYS = 35

export async function freeBytes(folder: string): Promise<number> {
  const { bavail, bsize } = await statfs(folder)
  return bavail * bsize
}
