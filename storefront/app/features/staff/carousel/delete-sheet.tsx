import { useQueryClient } from "@tanstack/react-query"
import type { ReactNode } from "react"
import { useSessionMutation } from "~/features/account/session/use-session-mutation"
import { ConfirmSheet } from "~/ui/confirm-sheet"
import { showToast } from "~/ui/toast"
import { refreshShop } from "../refresh-shop"
import { SlidePicture, type SlideSheetProps } from "./slide-picture"
import { SLIDES_PATH } from "./use-slides"

export function DeleteSheet({ slide, onClose }: SlideSheetProps): ReactNode {
  const client = useQueryClient()
  const remove = useSessionMutation({
    send: (api) => api(`${SLIDES_PATH}/${slide.id}`, { method: "DELETE" }),
    failure: "Delete failed",
    async onSuccess() {
      await refreshShop(client)
      showToast({
        title: "Image deleted successfully!",
        description: "Carousel image has been removed",
      })
      onClose()
    },
  })
  return (
    <ConfirmSheet
      title="Delete this image?"
      onClose={onClose}
      action="Delete Image"
      busyLabel="Deleting..."
      busy={remove.isPending}
      onSubmit={remove.mutate}
    >
      <SlidePicture slide={slide} />
      <p className="text-muted">This can't be undone. To keep it for later, hide it instead.</p>
    </ConfirmSheet>
  )
}
