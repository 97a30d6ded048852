import { Modules } from "@medusajs/framework/utils"
import { createStep } from "@medusajs/framework/workflows-sdk"
import { logFault } from "#contract/log"

/** Only logs a failure. A file left behind harms nobody, where a slide that can't be deleted would. */
export const discardFilesStep = createStep(
  "discard-files",
  async (ids: string[], { container }) => {
    try {
      if (ids.length > 0) await container.resolve(Modules.FILE).deleteFiles(ids)
    } catch (error) {
      logFault(error, { doing: "removing an unused file" })
    }
  },
)
