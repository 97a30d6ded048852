import { createWorkflow, transform } from "@medusajs/framework/workflows-sdk"
import { acquireLockStep, releaseLockStep, uploadFilesStep } from "@medusajs/medusa/core-flows"
import { discardFilesStep } from "../../discard-files"
import { lockOn } from "../../lock"
import { pointAvatarStep } from "./point-avatar"

interface Input {
  /** A customer's or a user's. */
  id: string
  /** A WebP in base64. Without it, the avatar is removed. */
  picture?: string
}

export const replaceAvatarWorkflow = createWorkflow("replace-avatar", (input: Input) => {
  const lock = transform(input, ({ id }) => lockOn(`avatar:${id}`))
  const upload = transform(input, ({ picture }) => {
    const file = { filename: "avatar.webp", mimeType: "image/webp", access: "public" as const }
    return { files: picture ? [{ ...file, content: picture }] : [] }
  })
  acquireLockStep(lock)
  const files = uploadFilesStep(upload)
  discardFilesStep(pointAvatarStep({ id: input.id, files }))
  releaseLockStep(lock)
})
