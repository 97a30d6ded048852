import { useMutation } from "@tanstack/react-query"
import { usePictureUploads } from "../../pictures/use-picture-uploads"

/** By this the form knows to wait, whichever of its buttons is uploading. */
export const UPLOAD_KEY = ["product-photo"]

/** Gives the props of an `UploadButton`. */
export function usePhotoUpload(
  kind: Parameters<typeof usePictureUploads>[0],
  onStored: (addresses: string[]) => void,
): { onFiles: (files: File[]) => void; progress: number | null } {
  const { upload, progress } = usePictureUploads(kind)
  const { mutate } = useMutation({
    mutationKey: UPLOAD_KEY,
    mutationFn: upload,
    onSuccess: (addresses) => addresses.length > 0 && onStored(addresses),
  })
  return { onFiles: mutate, progress }
}
