import { ContainerRegistrationKeys, Modules } from "@medusajs/framework/utils"
import { createStep, StepResponse } from "@medusajs/framework/workflows-sdk"

/** A file left behind harms nobody, where a slide that can't be deleted would. */
export const discardFileStep = createStep(
  "discard-file",
  async (id: string | null, { container }) => {
    try {
      if (id) await container.resolve(Modules.FILE).deleteFiles(id)
    } catch (error) {
      const logger = container.resolve(ContainerRegistrationKeys.LOGGER)
      logger.warn(`The slide is deleted, but its file ${id} could not be removed: ${String(error)}`)
    }
    return new StepResponse(undefined)
  },
)
