import { createHmac, randomBytes } from "node:crypto"

export type KeyPurpose = "jwt" | "cookie" | "device" | "mfa" | "operator" | "order-id" | "push"

/** Every key comes from the shop's one secret, so that a backup or a second server needs no other. */
export function deriveKey(secret: string, purpose: KeyPurpose): string {
  return createHmac("sha256", secret).update(purpose).digest("hex")
}

/** What `POST /operator/set-up` tells the `gadgethub` command. */
export interface SetUpResult {
  publishable_key: string
  has_owner: boolean
  /** Whether the demo is still to be loaded, or was cut off while loading. */
  demo_due: boolean
}

export function generatePassword(): string {
  return randomBytes(10).toString("hex")
}

/** In the data folder, while the private PostgreSQL runs: its address, for Medusa's own command. */
export const DATABASE_URL_FILE = "database-url"
