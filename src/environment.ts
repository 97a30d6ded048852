import { existsSync, readFileSync } from "node:fs"
import path from "node:path"
import { BACKUPS_FOLDER } from "#contract/backups"
import { parseEnvironment, SettingError } from "#contract/environment"
import { DATABASE_URL_FILE, deriveKey, type KeyPurpose } from "#contract/operator"

export const environment = parseEnvironment(process.env)

/** The `gadgethub` command sets these. Medusa's own command finds them in the running shop's folder. */
function settled(name: "DATABASE_URL" | "GADGETHUB_SECRET", file: string): string {
  const stored = path.resolve(environment.GADGETHUB_DATA, file)
  if (environment[name]) return environment[name]
  if (existsSync(stored)) return readFileSync(stored, "utf8").trim()
  throw new SettingError(
    "The shop is not running here. Start it with `npm run dev`, and try again.",
  )
}

export const databaseUrl = settled("DATABASE_URL", DATABASE_URL_FILE)

const secret = settled("GADGETHUB_SECRET", "secret")

/** For each API, the origins whose pages may call it, as Medusa takes them. */
export const allowedOrigins = {
  store: [environment.PUBLIC_URL, ...environment.STORE_CORS].join(),
  admin: [environment.PUBLIC_URL, ...environment.ADMIN_CORS].join(),
  auth: [environment.PUBLIC_URL, ...environment.AUTH_CORS].join(),
}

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
  return deriveKey(secret, purpose)
}
