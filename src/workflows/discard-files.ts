import { Modules } from "@medusajs/framework/utils"
import { createStep, StepResponse } from "@medusajs/framework/workflows-sdk"

/** Only warns. A file left behind harms nobody, where a slide that can't be deleted would. */
export const discardFilesStep = createStep(
  "discard-files",
  async (ids: string[], { container }) => {
    try {
      if (ids.length > 0) await container.resolve(Modules.FILE).deleteFiles(ids)
    } catch (error) {
      // Medusa's logger prints only errors, unless LOG_LEVEL says otherwise.
      console.warn(`Warning: an unused file could not be removed. ${String(error)}`)
    }
    return new StepResponse(undefined)
  },
)
