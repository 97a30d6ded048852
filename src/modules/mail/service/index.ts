import { randomBytes } from "node:crypto"
import { mkdir, rename, writeFile } from "node:fs/promises"
import path from "node:path"
import { container } from "@medusajs/framework"
import type { NotificationTypes } from "@medusajs/framework/types"
import { AbstractNotificationProviderService } from "@medusajs/framework/utils"
import { createTransport, type SendMailOptions } from "nodemailer"
import { emailLifetimeMs } from "../../../domain/shop/emails"

interface Options {
  smtpUrl?: string
  from: string
  /** Where e-mails stay if there is no SMTP. */
  folder: string
}

export class MailProvider extends AbstractNotificationProviderService {
  static override identifier = "mail"

  constructor(
    _: unknown,
    private readonly options: Options,
  ) {
    super()
  }

  override async send({
    to,
    template,
    content,
  }: NotificationTypes.ProviderSendNotificationDTO): Promise<NotificationTypes.ProviderSendNotificationResultsDTO> {
    const { from, folder, smtpUrl } = this.options
    const { subject, text, html } = content ?? {}
    // As an object, an address can't be read as a list of several.
    const mail = { from, to: { name: "", address: to }, subject, text, html }
    if (!smtpUrl) return { id: await writeEmail(folder, mail) }
    const expires_at = new Date(Date.now() + emailLifetimeMs(template))
    // A provider's own container has no other module in it.
    const { id } = await container
      .resolve("outbox")
      .add({ kind: "e-mail", lane: "e-mail", payload: mail, expires_at })
    return { id }
  }
}

/** Whole or not at all, and under a name that sorts by time. Gives that name. */
async function writeEmail(folder: string, mail: SendMailOptions): Promise<string> {
  const { message } = await createTransport({ streamTransport: true }).sendMail(mail)
  const name = `${new Date().toISOString().replaceAll(":", "-")}-${randomBytes(3).toString("hex")}`
  const unfinished = path.join(folder, name)
  await mkdir(folder, { recursive: true })
  await writeFile(unfinished, message, { mode: 0o600, flush: true })
  await rename(unfinished, `${unfinished}.eml`)
  return `${name}.eml`
}
