import type { FileDTO, MedusaContainer } from "@medusajs/framework/types"
import { Modules } from "@medusajs/framework/utils"
import type { DemoPicture } from "../../../seed/types"

export async function storePicture(
  container: MedusaContainer,
  picture: DemoPicture,
): Promise<FileDTO> {
  const { renderPicture } = await import("../../../seed/render.js")
  return container.resolve(Modules.FILE).createFiles({
    filename: `demo-${picture.name}.webp`,
    mimeType: "image/webp",
    content: (await renderPicture(picture)).toString("base64"),
    access: "public",
  })
}
