import { SLIDE_PICTURE } from "#contract/carousel"
import { useQueryClient } from "@tanstack/react-query"
import { describeFailure } from "~/ui/failure-toast"
import { showToast } from "~/ui/toast"
import { useUploads } from "../pictures/use-uploads"
import { refreshShop } from "../refresh-shop"
import type { UploadProps } from "../upload-button"
import { SLIDES_PATH } from "./use-slides"

export function useSlideUploads(onAdded: () => void): UploadProps {
  const client = useQueryClient()
  const { send, progress } = useUploads({
    path: SLIDES_PATH,
    field: "file",
    rules: SLIDE_PICTURE,
    explain: describeFailure,
  })

  async function onFiles(files: File[]): Promise<void> {
    const { answers, failure } = await send(files)
    if (failure) showToast({ tone: "error", title: "Upload failed", description: failure })
    else if (answers.length > 0) {
      showToast({
        title: "Image uploaded successfully!",
        description: "New carousel image has been added",
      })
    }
    await refreshShop(client)
    if (answers.length > 0) onAdded()
  }

  return { onFiles, progress }
}
