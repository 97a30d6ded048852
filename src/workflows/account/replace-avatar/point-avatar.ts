import type { FileDTO, MedusaContainer } from "@medusajs/framework/types"
import { createStep, StepResponse } from "@medusajs/framework/workflows-sdk"
import { ACCOUNT } from "../../../modules/account"

interface Input {
  id: string
  /** The new picture, or none. */
  files: FileDTO[]
}

/** Gives the ids of the files that are not needed any more. */
export const pointAvatarStep = createStep(
  "point-avatar",
  async (input: Input, { container }) => {
    const old = await container.resolve(ACCOUNT).listAvatars({ id: input.id })
    await point(container, input)
    const files = old.map(({ file_id, url }) => ({ id: file_id, url }))
    return new StepResponse(
      files.map(({ id }) => id),
      { id: input.id, files },
    )
  },
  async (before, { container }) => {
    if (before) await point(container, before)
  },
)

async function point(container: MedusaContainer, { id, files }: Input): Promise<void> {
  const accounts = container.resolve(ACCOUNT)
  await accounts.deleteAvatars(id)
  await accounts.createAvatars(files.map((file) => ({ id, url: file.url, file_id: file.id })))
}
