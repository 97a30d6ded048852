import { useEffect, useEffectEvent, useRef } from "react"

const isOwnEntry = (): boolean => Boolean((history.state as { sheet?: true } | null)?.sheet)

interface Closing {
  dismiss: () => void
  /** For what changes the page's own entry in the history, and so must wait until that is back. */
  dismissThen: (next: () => void) => void
}

/**
 * Gives an open sheet an entry in the history, so that Back closes it and stays on the page. Returns
 * how to close it by hand. A link in the sheet should `replace` that entry, and call `onClose`.
 */
export function useBackToClose(onClose: () => void): Closing {
  const isOpen = useRef(false)
  /** What is to follow, once the way back has begun. */
  const waiting = useRef<(() => void)[]>([])
  const close = useEffectEvent(() => {
    isOpen.current = false
    onClose()
    for (const next of waiting.current.splice(0)) next()
  })
  useEffect(() => {
    isOpen.current = true
    const { href } = location
    const entry = history.state as { idx?: number } | null
    if (!isOwnEntry()) history.pushState({ ...entry, idx: (entry?.idx ?? 0) + 1, sheet: true }, "")
    function onBack(event: Event): void {
      // The router would load the page again, which fails offline.
      if (location.href === href) event.preventDefault()
      close()
    }
    addEventListener("back", onBack)
    return () => {
      isOpen.current = false
      removeEventListener("back", onBack)
    }
  }, [])

  function dismissThen(next: () => void): void {
    if (isOpen.current && isOwnEntry()) {
      if (waiting.current.push(next) === 1) history.back()
      return
    }
    // A form's answer may come after its sheet has gone.
    if (isOpen.current) onClose()
    next()
  }

  return { dismiss: () => dismissThen(() => {}), dismissThen }
}
