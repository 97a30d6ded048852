import { setTimeout } from "node:timers/promises"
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
import { findOrder } from "../../queries/orders/order"
import type { JobKind } from "../outbox"

type Log = (line: string) => void

const PAUSES_SECONDS = [1, 2, 5, 15, 30, 60, 120, 300]

/** For a subscriber, whose event is gone once it has failed, as it does while the database is away. */
export async function untilQueued(mail: () => Promise<void>): Promise<void> {
  for (const seconds of PAUSES_SECONDS) {
    try {
      return await mail()
    } catch {
      await setTimeout(seconds * 1000, null, { ref: false })
    }
  }
  await mail()
}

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

/** Tells the owner of a new order, if they have asked to be told. The order's own transaction queues it. */
export function noticeJobs(container: MedusaContainer, log: Log): JobKind<{ order_id: string }> {
  return {
    run: ({ payload }) => mailNewOrder(container, payload.order_id),
    longestPauseSeconds: 5 * 60,
    log,
  }
}

async function mailNewOrder(container: MedusaContainer, id: string): Promise<void> {
  const [shop, order] = await Promise.all([
    container.resolve(SHOP_SETTINGS).read(),
    findOrder(container, id),
  ])
  if (!shop.desk.order_mail || !order) return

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

export function emailJobs(smtpUrl: string, log: Log): JobKind<SendMailOptions> {
  return {
    run: ({ payload }) => sendBySmtp(smtpUrl, payload),
    longestPauseSeconds: 5 * 60,
    forget: true,
    log,
  }
}
