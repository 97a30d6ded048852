import { LRUCache } from "lru-cache"
import { createSingleFlight } from "../single-flight"
import type { ReadVersion } from "./shop-version"

interface Options<Value> {
  readVersion: ReadVersion
  maxSize: number
  sizeOf: (value: Value) => number
  /** A failure is never kept, and is given out only when there is nothing older. */
  isFailure?: (value: Value) => boolean
}

type VersionedCache<Value> = (key: string, make: () => Promise<Value>) => Promise<Value>

/** Keeps each value with the version read before it was made, so nothing is ever purged. */
export function createVersionedCache<Value>(options: Options<Value>): VersionedCache<Value> {
  const { readVersion, maxSize, sizeOf, isFailure } = options
  const share = createSingleFlight<Value>()
  const entries = new LRUCache<string, { version: string | null; value: Value }>({
    maxSize,
    sizeCalculation: (entry, key): number => key.length + sizeOf(entry.value),
  })

  return async (key, make) => {
    const version = readVersion()
    const kept = entries.get(key)
    if (kept && (version === null || kept.version === version)) return kept.value

    return share(`${version} ${key}`, async () => {
      try {
        const value = await make()
        if (isFailure?.(value)) return kept?.value ?? value
        entries.set(key, { version, value })
        return value
      } catch (error) {
        if (kept) return kept.value
        throw error
      }
    })
  }
}
