import { clsx } from "clsx"
import { X } from "lucide-react"
import { Dialog as Radix } from "radix-ui"
import { useState, type ReactNode } from "react"
import { t } from "#contract/language"
import { IconButton } from "./button"

const SHAPES = {
  dialog: "md:m-auto md:max-w-lg md:rounded-xl",
  wide: "md:m-auto md:max-w-5xl md:rounded-xl",
  drawer: "md:ms-auto md:h-full md:max-h-full md:max-w-sm md:rounded-xl",
}

const DOUBLE_TAP_MS = 500

export interface DialogProps {
  title: string
  /** For content that shows the title itself. */
  titleHidden?: boolean
  /** What it becomes on a wide screen. On a phone it always rises from the bottom. */
  shape?: keyof typeof SHAPES
  /** Stays in reach while the content scrolls. */
  footer?: ReactNode
  /** Stays open at a tap outside, which on a long form is mostly a slip. */
  guarded?: boolean
  onClose: () => void
  children: ReactNode
}

/** A modal that is open while it is mounted. Load its user through `useLazyModule`. */
export function Dialog(props: DialogProps): ReactNode {
  const { title, titleHidden, shape = "dialog", footer, guarded, onClose, children } = props
  const [opener] = useState(() => document.activeElement)

  const [openedAt] = useState(() => performance.now())

  function judgeOutside(event: Event): void {
    // The second tap of an impatient pair lands outside what the first has opened.
    const isEcho = performance.now() - openedAt < DOUBLE_TAP_MS
    if (guarded || isEcho || isOnToast(event)) event.preventDefault()
  }

  function returnFocus(): void {
    if (opener instanceof HTMLElement) opener.focus({ preventScroll: true })
  }

  return (
    <Radix.Root open onOpenChange={onClose}>
      <Radix.Portal>
        <Radix.Overlay className="fixed inset-0 z-40 flex animate-fade-in items-end bg-scrim pt-6 md:p-6">
          <Radix.Content
            aria-describedby={undefined}
            onCloseAutoFocus={returnFocus}
            onInteractOutside={judgeOutside}
            className={clsx(
              "relative flex max-h-full w-full animate-rise flex-col overflow-hidden rounded-t-xl bg-white shadow-floating outline-none",
              SHAPES[shape],
            )}
          >
            <Radix.Title asChild>
              <h2 hidden={titleHidden} className="py-4 ps-5 pe-16 text-lg font-semibold">
                <bdi>{title}</bdi>
              </h2>
            </Radix.Title>
            <Radix.Close asChild>
              <IconButton
                icon={X}
                label={t("Close")}
                className={clsx(
                  "absolute end-2 top-2 z-10 bg-white",
                  titleHidden && "shadow-raised",
                )}
              />
            </Radix.Close>
            {/* The scroll padding keeps a focused field clear of a button that sticks to the bottom. */}
            <div className="grow scroll-pb-24 overflow-y-auto overscroll-contain px-5 pb-5">
              {children}
            </div>
            {footer && <div className="border-t border-line px-5 py-3">{footer}</div>}
          </Radix.Content>
        </Radix.Overlay>
      </Radix.Portal>
    </Radix.Root>
  )
}

/** Swiping a toast away must not close the form that it speaks of. */
function isOnToast({ target }: Event): boolean {
  return target instanceof Element && target.closest("[data-sonner-toaster]") !== null
}
