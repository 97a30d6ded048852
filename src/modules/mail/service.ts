import { randomBytes } from "node:crypto"
import { mkdir, writeFile } from "node:fs/promises"
import path from "node:path"
import type { NotificationTypes } from "@medusajs/framework/types"
import { AbstractNotificationProviderService } from "@medusajs/framework/utils"
import { createTransport, type SendMailOptions } from "nodemailer"

interface Options {
  smtpUrl?: string
  from: string
  /** Where mail is written when there is no `smtpUrl`. */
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
    content,
  }: NotificationTypes.ProviderSendNotificationDTO): Promise<NotificationTypes.ProviderSendNotificationResultsDTO> {
    const { smtpUrl, from } = this.options
    const { subject, text, html } = content ?? {}
    // As an object, an address can't be read as a list of several.
    const mail = { from, to: { name: "", address: to }, subject, text, html }
    if (!smtpUrl) return { id: await this.write(mail) }
    return { id: (await createTransport(smtpUrl).sendMail(mail)).messageId }
  }

  private async write(mail: SendMailOptions): Promise<string> {
    const { folder } = this.options
    const { message } = await createTransport({ streamTransport: true, buffer: true }).sendMail(
      mail,
    )
    const name = `${new Date().toISOString().replaceAll(":", "-")}-${randomBytes(3).toString("hex")}.eml`
    await mkdir(folder, { recursive: true })
    await writeFile(path.join(folder, name), message, { mode: 0o600 })
    return name
  }
}
