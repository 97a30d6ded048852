import { PRODUCT_PICTURE, UPLOAD_FAILURES } from "#contract/pictures"
import { useMutation } from "@tanstack/react-query"
import { statusOf } from "~/lib/api"
import { showToast } from "~/ui/toast"
import type { UploadProps } from "../upload-button"
import { useUploads } from "./use-uploads"

/** By this a form knows to wait, whichever of its buttons is uploading. */
export const UPLOAD_KEY = ["picture-upload"]

/** `onStored` gets the addresses of the files that were stored, in order. The others get a toast. */
export function usePictureUploads(
  kind: keyof typeof UPLOAD_FAILURES,
  onStored: (addresses: string[]) => unknown,
): UploadProps {
  const { send, progress } = useUploads<{ files: { url: string }[] }>({
    path: "/admin/uploads",
    field: "files",
    rules: PRODUCT_PICTURE,
    explain: (error) =>
      statusOf(error) === 400 ? `Error uploading image: ${error.message}` : UPLOAD_FAILURES[kind],
  })

  const { mutate } = useMutation({
    mutationKey: UPLOAD_KEY,
    mutationFn: send,
    async onSuccess({ answers, failure }) {
      if (failure) showToast({ tone: "error", title: "Upload Failed", description: failure })
      if (answers.length > 0)
        await onStored(answers.flatMap(({ files }) => files.map(({ url }) => url)))
    },
  })
  return { onFiles: mutate, progress }
}
