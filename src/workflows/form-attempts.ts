// What became of a form's press. An answer may hold a new password, so it is stored encrypted under
// the press's key, of which the table has only a digest.
import { createCipheriv, createDecipheriv, hash, randomBytes } from "node:crypto"
import type { Knex } from "@medusajs/framework/mikro-orm/postgresql"
import type { MedusaContainer } from "@medusajs/framework/types"
import type { AttemptOutcome } from "#contract/attempts"
import { databaseOf } from "../database"
import { outsideTransaction } from "../medusa-patches/transaction"

type Answer = Omit<Extract<AttemptOutcome, { outcome: "answered" }>, "outcome">

const HEARTBEAT_MS = 2000
const SILENCE = "10 seconds"

const CIPHER = "aes-256-ctr"
const IV_BYTES = 16

const digestOf = (key: string): string => hash("sha256", `name ${key}`)
const secretOf = (key: string): Buffer => hash("sha256", `secret ${key}`, "buffer")

function encrypt(key: string, answer: Answer): Buffer {
  const iv = randomBytes(IV_BYTES)
  const cipher = createCipheriv(CIPHER, secretOf(key), iv)
  return Buffer.concat([iv, cipher.update(JSON.stringify(answer))])
}

function decrypt(key: string, sealed: Buffer): Answer {
  const cipher = createDecipheriv(CIPHER, secretOf(key), sealed.subarray(0, IV_BYTES))
  return JSON.parse(String(cipher.update(sealed.subarray(IV_BYTES)))) as Answer
}

async function claim(database: Knex, key: string, alive_at: Knex.Raw | null): Promise<boolean> {
  const row = { digest: digestOf(key), alive_at }
  const added = await database("form_attempt").insert(row).onConflict().ignore().returning("digest")
  return added.length > 0
}

/** Gives the way to store the request's answer, or `undefined` if its key has been used. */
export async function beginAttempt(
  container: MedusaContainer,
  key: string,
): Promise<((answer?: Answer) => void) | undefined> {
  const database = databaseOf(container)
  if (!(await claim(database, key, database.fn.now()))) return undefined
  // If a note fails, the attempt falls silent and counts as cut.
  const note = (fields: object): void =>
    void outsideTransaction(() =>
      database("form_attempt")
        .where({ digest: digestOf(key) })
        .update(fields)
        .catch(() => undefined),
    )
  const heartbeat = setInterval(() => note({ alive_at: database.fn.now() }), HEARTBEAT_MS).unref()
  return (answer) => {
    clearInterval(heartbeat)
    if (answer) note({ answer: encrypt(key, answer) })
  }
}

export async function readAttemptOutcome(
  container: MedusaContainer,
  key: string,
): Promise<AttemptOutcome> {
  const database = databaseOf(container)
  await claim(database, key, null)
  const { answer, is_alive } = await database("form_attempt")
    .where({ digest: digestOf(key) })
    .first<{ answer: Buffer | null; is_alive: boolean | null }>(
      database.raw(`answer, alive_at > now() - interval '${SILENCE}' as is_alive`),
    )
  if (answer) return { outcome: "answered", ...decrypt(key, answer) }
  if (is_alive === null) return { outcome: "unsent" }
  return { outcome: is_alive ? "running" : "cut" }
}
