import type { LoaderOptions, Logger, NotificationTypes } from "@medusajs/framework/types"
import { AbstractNotificationProviderService } from "@medusajs/framework/utils"
import { createTransport } from "nodemailer"
import { emailLifetimeMs } from "../../../domain/shop/emails"
import { Outbox, putEmail } from "./outbox"

interface Options {
  smtpUrl?: string
  from: string
  /** Where e-mails wait for SMTP, or stay if there is none. */
  folder: string
}

let outbox: Outbox | undefined

/** Medusa makes a provider only for its first e-mail, and some may wait from before a restart. */
export async function openOutbox({ logger, options }: LoaderOptions<object>): Promise<void> {
  const { folder, smtpUrl } = options as Options
  if (smtpUrl) outbox ??= await Outbox.open(folder, smtpUrl, logger as Logger)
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
    const { from, folder } = this.options
    const { subject, text, html } = content ?? {}
    // As an object, an address can't be read as a list of several.
    const mail = { from, to: { name: "", address: to }, subject, text, html }
    if (outbox) return { id: await outbox.add(mail, emailLifetimeMs(template)) }
    const { message } = await createTransport({ streamTransport: true }).sendMail(mail)
    return { id: await putEmail(folder, ".eml", message) }
  }
}
