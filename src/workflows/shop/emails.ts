import type { MedusaContainer } from "@medusajs/framework/types"
import { Modules } from "@medusajs/framework/utils"
import type { SendMailOptions } from "nodemailer"
import { inLocale } from "#contract/language-scope"
import { formatRupees } from "#contract/money"
import { describeChoice } from "#contract/product"
import { customerOf, toChatOrder } from "../../domain/orders/view"
import { renderEmail, writeLinkEmail, type Email, type EmailKind } from "../../domain/shop/emails"
import { environment } from "../../environment"
import { sendBySmtp } from "../../modules/mail"
import { SHOP_SETTINGS } from "../../modules/shop-settings"
import { findOrder, findOrderExtension } from "../../queries/orders/order"
import type { JobKind } from "../outbox"

export async function sendEmail(
  container: MedusaContainer,
  kind: EmailKind,
  to: string,
  token: string,
  asked?: { locale?: unknown },
): Promise<void> {
  const { name } = await container.resolve(SHOP_SETTINGS).read()
  await send(
    container,
    to,
    kind,
    inLocale(asked?.locale === "ur" ? "ur" : "en", () =>
      writeLinkEmail(kind, { name, url: environment.PUBLIC_URL }, token),
    ),
  )
}

/** Tells the owner of a new order, if they have asked to be told. */
export async function mailNewOrder(container: MedusaContainer, id: string): Promise<void> {
  const shop = await container.resolve(SHOP_SETTINGS).read()
  if (!shop.desk.order_mail) return
  const [order, extension] = await Promise.all([
    findOrder(container, id),
    findOrderExtension(container, id),
  ])
  // Nobody has to act on a sale at the counter.
  if (!order || extension?.channel === "counter") return

  const { number, total, items } = toChatOrder(order)
  const lines = items.map((line) =>
    [`${line.quantity} × ${line.title}`, describeChoice(line)].filter(Boolean).join(", "),
  )
  const details = Object.values(customerOf(order)).filter(Boolean)
  const email = renderEmail(shop, {
    title: `New order #${number}: ${formatRupees(total)}`,
    reason: [...lines, "", ...details].join("\n").trim(),
    action: "Open the order",
    link: `${environment.PUBLIC_URL}/staff/orders/${id}`,
    small: "This mail can be turned off in the shop's settings.",
  })
  await send(container, shop.desk.order_mail, "order", email)
}

// Medusa stores a notification's `data`, where any member of staff can read it, but not its content.
async function send(
  container: MedusaContainer,
  to: string,
  template: string,
  content: Email,
): Promise<void> {
  await container
    .resolve(Modules.NOTIFICATION)
    .createNotifications({ to, channel: "email", template, content })
}

export function emailJobs(smtpUrl: string, log: (line: string) => void): JobKind<SendMailOptions> {
  return {
    run: ({ payload }) => sendBySmtp(smtpUrl, payload),
    longestPauseSeconds: 5 * 60,
    forget: true,
    log,
  }
}
