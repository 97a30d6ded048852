import {
  createStep,
  createWorkflow,
  StepResponse,
  WorkflowResponse,
} from "@medusajs/framework/workflows-sdk"
import { sendNotificationsStep } from "@medusajs/medusa/core-flows"
import { environment } from "../../environment"
import { writeLetter, type LetterKind } from "../../modules/mail/letters"
import { SHOP_SETTINGS } from "../../modules/shop-settings"

interface Input {
  kind: LetterKind
  to: string
  token: string
}

const writeLetterStep = createStep(
  "write-letter",
  async ({ kind, to, token }: Input, { container }) => {
    const { name } = await container.resolve(SHOP_SETTINGS).read()
    // Medusa stores a notification's `data`, where any member of staff can read it, but not its content.
    const content = writeLetter(kind, { name, url: environment.PUBLIC_URL }, token)
    return new StepResponse([{ to, channel: "email", template: kind, content }])
  },
)

export const sendLetterWorkflow = createWorkflow("send-letter", (input: Input) => {
  sendNotificationsStep(writeLetterStep(input))
  return new WorkflowResponse(undefined)
})
