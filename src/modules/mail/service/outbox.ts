import { randomBytes } from "node:crypto"
import { mkdir, readdir, readFile, rename, rm, writeFile } from "node:fs/promises"
import path from "node:path"
import type { Logger } from "@medusajs/framework/types"
import { createTransport, type SendMailOptions } from "nodemailer"

const FIRST_PAUSE_MS = 5000
const LONGEST_PAUSE_MS = 5 * 60_000

const WAITING = ".json"

/** A login that is missing, a quota or a policy: the operator can put those right. */
const OF_THE_SHOP = /\b530\b|\b5\.[47]\.\d/

const THIS_MACHINE = ["localhost", "127.0.0.1", "[::1]"]

/** Nodemailer would give the password and the e-mail in the clear to a server without STARTTLS. */
function demandingTls(smtpUrl: string): string {
  const url = new URL(smtpUrl)
  if (THIS_MACHINE.includes(url.hostname)) return smtpUrl
  for (const name of ["ignoreTLS", "opportunisticTLS"]) url.searchParams.delete(name)
  url.searchParams.set("requireTLS", "true")
  return url.href
}

type QueuedEmail = { mail: SendMailOptions; until: number }

type SmtpError = Error & { code?: string; command?: string; responseCode?: number }

/**
 * E-mails wait in a folder until SMTP has taken them. Nothing waits for them in turn: on Redis,
 * events are handled one by one, and a slow mail server would hold up a new price.
 */
export class Outbox {
  #rounds = Promise.resolve()
  #pause = FIRST_PAUSE_MS
  #timer?: NodeJS.Timeout

  static async open(folder: string, smtpUrl: string, logger: Logger): Promise<Outbox> {
    await mkdir(folder, { recursive: true })
    const outbox = new Outbox(folder, smtpUrl, logger)
    outbox.#later()
    return outbox
  }

  private constructor(
    private readonly folder: string,
    private readonly smtpUrl: string,
    private readonly logger: Logger,
  ) {}

  async add(mail: SendMailOptions, lifeMs: number): Promise<string> {
    const waiting: QueuedEmail = { mail, until: Date.now() + lifeMs }
    const name = await putEmail(this.folder, WAITING, JSON.stringify(waiting))
    this.#empty()
    return name
  }

  #empty(): void {
    this.#rounds = this.#rounds.then(async () => {
      clearTimeout(this.#timer)
      const isEmpty = await this.#sendAll().catch((error: Error) => {
        this.logger.error(`Mail can't be sent just now, and is kept: ${error.message}`)
      })
      if (isEmpty) this.#pause = FIRST_PAUSE_MS
      else this.#later()
    })
  }

  #later(): void {
    this.#timer = setTimeout(() => this.#empty(), this.#pause).unref()
    this.#pause = Math.min(this.#pause * 2, LONGEST_PAUSE_MS)
  }

  async #sendAll(): Promise<boolean> {
    const names = (await readdir(this.folder)).filter((name) => name.endsWith(WAITING)).sort()
    let isEmpty = true
    for (const file of names.map((name) => path.join(this.folder, name))) {
      if (await this.#settle(file)) await rm(file)
      else isEmpty = false
    }
    return isEmpty
  }

  /** Whether the e-mail is done with. Throws for a fault that the next one would meet too. */
  async #settle(file: string): Promise<boolean> {
    const { mail, until } = JSON.parse(await readFile(file, "utf8")) as QueuedEmail
    if (Date.now() > until) {
      this.logger.error("An e-mail has waited too long, and is given up.")
      return true
    }
    try {
      await createTransport(demandingTls(this.smtpUrl)).sendMail(mail)
      return true
    } catch (error) {
      // An address that Nodemailer itself refuses has no `responseCode`.
      const { code = "", command, responseCode = 500, message } = error as SmtpError
      if (!["EENVELOPE", "EMESSAGE"].includes(code) || command === "MAIL FROM") throw error
      const isFinal = responseCode >= 500 && !OF_THE_SHOP.test(message)
      this.logger.error(
        `An e-mail was refused, and is ${isFinal ? "given up" : "kept"}: ${message}`,
      )
      return isFinal
    }
  }
}

/** Whole or not at all, and under a name that sorts by time. Gives that name. */
export async function putEmail(
  folder: string,
  extension: string,
  content: Parameters<typeof writeFile>[1],
): Promise<string> {
  const name = `${new Date().toISOString().replaceAll(":", "-")}-${randomBytes(3).toString("hex")}`
  const draft = path.join(folder, name)
  await mkdir(folder, { recursive: true })
  await writeFile(draft, content, { mode: 0o600, flush: true })
  await rename(draft, draft + extension)
  return name + extension
}
