// Medusa's exports, and the sheets that were uploaded for its import.

/** What Medusa's local provider begins their keys with. */
export const PRIVATE_PREFIX = "private-"

export function isPrivate(key: string): boolean {
  return key.startsWith(PRIVATE_PREFIX)
}

export function privateAddressOf(key: string): string {
  return `/admin/private-files/${encodeURIComponent(key)}`
}
