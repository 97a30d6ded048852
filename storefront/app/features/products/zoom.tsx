import { Dialog as Radix } from "radix-ui"
import { useEffect, useEffectEvent, useState, type ReactNode } from "react"
import { t } from "#contract/language"
import { prefersReducedMotion } from "~/lib/browser"
import { isOwnFile, resizedAddress } from "~/lib/picture-address"
import { useSite } from "~/lib/site"
import { useBackToClose } from "~/lib/use-back-to-close"
import { showFailure } from "~/ui/toast"

interface ZoomProps {
  title: string
  pictures: string[]
  index: number
  onMove: (index: number) => void
  onClose: () => void
}

/** The whole pictures, to pinch and swipe. A dialog of its own, since it may lie over the product's. */
export function Zoom({ title, pictures, index, onMove, onClose }: ZoomProps): ReactNode {
  const { fileUrl } = useSite()
  const { dismiss } = useBackToClose(onClose)
  const [opener] = useState(() => document.activeElement as HTMLElement | null)
  const [box, setBox] = useState<HTMLElement | null>(null)

  const open = useEffectEvent(async (parent: HTMLElement) => {
    try {
      const { openViewer } = await import("./zoom-viewer")
      const addresses = pictures.map((src) =>
        isOwnFile(src, fileUrl) ? resizedAddress(src, 1920) : src,
      )
      if (!parent.isConnected) return undefined
      return openViewer({
        parent,
        addresses,
        title,
        index,
        isStill: prefersReducedMotion(),
        onMove,
        onClose: dismiss,
      })
    } catch (error) {
      showFailure(t("Could not open the picture"), error as Error)
      return void dismiss()
    }
  })
  useEffect(() => {
    const opening = box && open(box)
    return (): void => void opening?.then((close) => close?.())
  }, [box])

  return (
    <Radix.Root open onOpenChange={dismiss}>
      <Radix.Portal>
        <Radix.Overlay className="fixed inset-0 z-50 bg-ink">
          <Radix.Content
            ref={setBox}
            dir="ltr"
            aria-describedby={undefined}
            onCloseAutoFocus={() => opener?.focus({ preventScroll: true })}
            className="size-full outline-none"
          >
            <Radix.Title hidden>{t("Pictures of {title}", { title })}</Radix.Title>
          </Radix.Content>
        </Radix.Overlay>
      </Radix.Portal>
    </Radix.Root>
  )
}
