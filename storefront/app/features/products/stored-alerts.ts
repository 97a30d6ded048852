import { storedValue, type StoredValue } from "~/lib/stored-value"

const VERSION = 1

type Keys = Partial<Record<string, string>>

/** By variant, the key that withdraws a number. The server has a customer's keys too. */
export const storedAlerts: StoredValue<Keys> = storedValue<Keys>({
  key: "gadgethub.stock-alerts",
  empty: {},
  encode: (keys) => ({ version: VERSION, keys }),
  decode(stored) {
    const { version, keys } = stored as { version?: unknown; keys: object }
    const sound = Object.entries(keys).filter(([, key]) => typeof key === "string")
    return version === VERSION ? Object.fromEntries(sound) : {}
  },
})

export function keepAlertKey(variantId: string, key: string | undefined): void {
  storedAlerts.set({ ...storedAlerts.get(), [variantId]: key })
}

export const WAITING_KEY = "stock-alert"
