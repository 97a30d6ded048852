import { Modules } from "@medusajs/framework/utils"
import { createStep, StepResponse } from "@medusajs/framework/workflows-sdk"

export const ensureUserStep = createStep(
  "ensure-user",
  async (email: string, { container }) => {
    const users = container.resolve(Modules.USER)
    const [existing] = await users.listUsers({ email })
    const { id } = existing ?? (await users.createUsers({ email }))
    return new StepResponse({ id, created: !existing })
  },
  async (user, { container }) => {
    if (user?.created) await container.resolve(Modules.USER).deleteUsers([user.id])
  },
)
