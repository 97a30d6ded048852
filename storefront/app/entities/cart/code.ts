import { storedValue, type StoredValue } from "~/lib/stored-value"

/** The promotion's code that the shopper has typed, or that a link has brought. */
export const storedCode: StoredValue<string> = storedValue<string>({
  key: "gadgethub.code",
  empty: "",
  encode: (code) => (code ? { version: 1, code } : undefined),
  decode(stored) {
    const { version, code } = stored as { version: unknown; code: unknown }
    return version === 1 && typeof code === "string" ? code : ""
  },
})
