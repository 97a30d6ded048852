import { createTransport, type SendMailOptions } from "nodemailer"

/** A login that is missing, a quota or a policy: the operator can put those right. */
const MENDABLE_REFUSAL = /\b530\b|\b5\.[47]\.\d/

const THIS_MACHINE = ["localhost", "127.0.0.1", "[::1]"]

/** Nodemailer would give the password and the e-mail in the clear to a server without STARTTLS. */
function demandingTls(smtpUrl: string): string {
  const url = new URL(smtpUrl)
  if (THIS_MACHINE.includes(url.hostname)) return smtpUrl
  for (const name of ["ignoreTLS", "opportunisticTLS"]) url.searchParams.delete(name)
  url.searchParams.set("requireTLS", "true")
  return url.href
}

type SmtpError = Error & { code?: string; command?: string; responseCode?: number }

/** Its error `isFinal` if the server has refused this very e-mail for good. */
export async function sendBySmtp(smtpUrl: string, mail: SendMailOptions): Promise<void> {
  try {
    await createTransport(demandingTls(smtpUrl)).sendMail(mail)
  } catch (error) {
    // An address that Nodemailer itself refuses has no `responseCode`.
    const { code = "", command, responseCode = 500, message } = error as SmtpError
    const isOfThisOne = ["EENVELOPE", "EMESSAGE"].includes(code) && command !== "MAIL FROM"
    const isFinal = isOfThisOne && responseCode >= 500 && !MENDABLE_REFUSAL.test(message)
    throw Object.assign(error as Error, { isFinal })
  }
}
