import { PRODUCT_PICTURE, UPLOAD_FAILURES } from "#contract/pictures"
import { statusOf } from "~/lib/api"
import { showToast } from "~/ui/toast"
import { useUploads } from "./use-uploads"

interface PictureUploads {
  /** Gives the addresses of the files that were stored, in order, and a toast for the others. */
  upload: (files: File[]) => Promise<string[]>
  /** From 0 to 1, or `null` while nothing is being sent. */
  progress: number | null
}

export function usePictureUploads(kind: keyof typeof UPLOAD_FAILURES = "pictures"): PictureUploads {
  const { send, progress } = useUploads<{ files: { url: string }[] }>({
    path: "/admin/uploads",
    field: "files",
    rules: PRODUCT_PICTURE,
    explain: (error) =>
      statusOf(error) === 400 ? `Error uploading image: ${error.message}` : UPLOAD_FAILURES[kind],
  })

  async function upload(files: File[]): Promise<string[]> {
    const { answers, failure } = await send(files)
    if (failure) showToast({ tone: "error", title: "Upload Failed", description: failure })
    return answers.flatMap((answer) => answer.files.map(({ url }) => url))
  }

  return { upload, progress }
}
