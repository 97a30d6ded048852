import type { MedusaContainer } from "@medusajs/framework/types"
import { ContainerRegistrationKeys } from "@medusajs/framework/utils"
import { environment } from "../environment"
import { OUTBOX } from "../modules/outbox"
import { pushJobs } from "./accounts/push"
import { keepReadModelFresh } from "./catalog/read-model"
import { workThrough } from "./outbox"
import { photoJobs } from "./prices/photos"
import { statementJobs } from "./shipping/statements"
import { emailJobs, noticeJobs } from "./shop/emails"
import { webhookJobs } from "./shop/webhooks"

/** Starts what goes on for as long as the server runs. */
export function startBackgroundWork(container: MedusaContainer): void {
  const { SMTP_URL } = environment
  const logger = container.resolve(ContainerRegistrationKeys.LOGGER)
  const log = (line: string): void => logger.error(line)
  keepReadModelFresh(container)
  workThrough(container.resolve(OUTBOX), {
    ...(SMTP_URL && { "e-mail": emailJobs(SMTP_URL, log) }),
    notice: noticeJobs(container, log),
    webhook: webhookJobs(container),
    photos: photoJobs(container),
    push: pushJobs(container),
    statement: statementJobs(container),
  })
}
