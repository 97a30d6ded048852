import { htmlEscape } from "escape-goat"
import { CONFIRM_PATH, RESET_MINUTES, RESET_PATH } from "#contract/account"
import { direction, locale, localePath, t } from "#contract/language"

export const CONFIRMATION_HOURS = 24

/** These repeat nothing that a visitor typed: one may be on its way to a stranger. */
const EMAILS = {
  confirm: {
    path: CONFIRM_PATH,
    title: /* i18n */ "Confirm your e-mail address",
    reason: /* i18n */ "One tap, and your account is ready.",
    action: /* i18n */ "Confirm my address",
    small:
      /* i18n */ "The link works once, for {hours} hours. If you didn't sign up, don't open it, and nothing will happen.",
  },
  reset: {
    path: RESET_PATH,
    title: /* i18n */ "Choose a new password",
    reason: /* i18n */ "Somebody asked to reset the password of your account.",
    action: /* i18n */ "Choose a new password",
    small:
      /* i18n */ "The link works once, for {minutes} minutes. If it wasn't you, ignore this mail: your password stays as it is.",
  },
}

export type EmailKind = keyof typeof EMAILS

export interface Email {
  subject: string
  text: string
  html: string
}

/** For how long an e-mail is worth sending. */
export function emailLifetimeMs(template: string): number {
  return (template === "reset" ? RESET_MINUTES : CONFIRMATION_HOURS * 60) * 60_000
}

/** A browser sends nothing after the `#` to any server, so the token is in no log. */
export function linkOf(kind: EmailKind, shopUrl: string, token: string): string {
  return `${shopUrl}${localePath(EMAILS[kind].path)}#token=${token}`
}

export function writeLinkEmail(
  kind: EmailKind,
  shop: { name: string; url: string },
  token: string,
): Email {
  const { title, reason, action, small } = EMAILS[kind]
  return renderEmail(shop, {
    title: t(title),
    reason: t(reason),
    action: t(action),
    link: linkOf(kind, shop.url, token),
    small: t(small, { hours: CONFIRMATION_HOURS, minutes: RESET_MINUTES }),
  })
}

export function renderEmail(
  shop: { name: string },
  {
    title,
    reason,
    action,
    link,
    small,
  }: Record<"title" | "reason" | "action" | "link" | "small", string>,
): Email {
  return {
    subject: `${title} · ${shop.name}`,
    text: [shop.name, reason, `${action}:\n${link}`, small].join("\n\n"),
    html: htmlEscape`<!doctype html>
<html lang="${locale()}">
<head><meta name="viewport" content="width=device-width, initial-scale=1"><title>${title}</title></head>
<body style="margin:0;padding:24px 12px;background:#f4f4f5;color:#18181b;font:16px/1.5 system-ui,Arial,sans-serif">
  <div dir="${direction()}" style="max-width:440px;margin:auto;padding:28px;border-radius:16px;background:#fff">
    <p dir="auto" style="margin:0;font-weight:700">${shop.name}</p>
    <h1 style="margin:24px 0 8px;font-size:24px;line-height:1.25">${title}</h1>
    <p style="margin:0 0 24px;white-space:pre-line;unicode-bidi:plaintext">${reason}</p>
    <a href="${link}" style="display:inline-block;padding:12px 24px;border-radius:24px;background:#18181b;color:#fff;font-weight:600;text-decoration:none">${action}</a>
    <p style="margin:24px 0 0;font-size:14px;color:#52525b">${small}</p>
  </div>
</body>
</html>`,
  }
}
