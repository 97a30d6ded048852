import path from "node:path"
import { z } from "@medusajs/framework/zod"
import { BACKUPS_FOLDER } from "#contract/backups"
import { parseEnvironment } from "#contract/environment"
import { deriveKey, type KeyPurpose } from "#contract/operator"

export const environment = parseEnvironment(process.env)

// The `gadgethub` command settles these two before it starts Medusa.
const settled = z
  .object({ DATABASE_URL: z.string(), GADGETHUB_SECRET: z.string() })
  .parse(environment)

export const databaseUrl = settled.DATABASE_URL

export const publicFilesFolder = path.resolve(environment.GADGETHUB_DATA, "uploads")
export const privateFilesFolder = path.resolve(environment.GADGETHUB_DATA, "private")
export const backupsFolder = path.resolve(environment.GADGETHUB_DATA, BACKUPS_FOLDER)
export const mailFolder = path.resolve(environment.GADGETHUB_DATA, "mail")

// Medusa's default is always `Secure`, with which nobody can sign in on plain http.
export const cookieOptions = {
  secure: environment.PUBLIC_URL.startsWith("https:"),
  sameSite: "lax",
  httpOnly: true,
} as const

export function keyFor(purpose: KeyPurpose): string {
  return deriveKey(settled.GADGETHUB_SECRET, purpose)
}
