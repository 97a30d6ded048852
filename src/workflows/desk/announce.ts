import {
  createStep,
  createWorkflow,
  StepResponse,
  WorkflowResponse,
} from "@medusajs/framework/workflows-sdk"
import { sendNotificationsStep } from "@medusajs/medusa/core-flows"
import { formatRupees } from "#contract/money"
import { describeChoice } from "#contract/product"
import { environment } from "../../environment"
import { customerOf, viewOf } from "../../modules/chat-checkout/order-view"
import { layOut } from "../../modules/mail/letters"
import { findOrder, findTicket } from "../../queries/order"

type Input = Record<"id" | "name" | "to", string>

const writeNoticeStep = createStep(
  "write-notice",
  async ({ id, name, to }: Input, { container }) => {
    const [order, ticket] = await Promise.all([findOrder(container, id), findTicket(container, id)])
    // Nobody has to act on a sale at the counter.
    if (!order || ticket?.channel === "counter") return new StepResponse([])

    const { number, total, items } = viewOf(order)
    const lines = items.map((line) =>
      [`${line.quantity} × ${line.title}`, describeChoice(line)].filter(Boolean).join(", "),
    )
    const details = Object.values(customerOf(order)).filter(Boolean)
    const content = layOut(
      { name },
      {
        title: `New order #${number}: ${formatRupees(total)}`,
        reason: [...lines, "", ...details].join("\n").trim(),
        action: "Open the order",
        link: `${environment.PUBLIC_URL}/staff/orders/${id}`,
        small: "This mail can be turned off in the shop's settings.",
      },
    )
    return new StepResponse([{ to, channel: "email", template: "order", content }])
  },
)

export const announceOrderWorkflow = createWorkflow("announce-order", (input: Input) => {
  sendNotificationsStep(writeNoticeStep(input))
  return new WorkflowResponse(undefined)
})
