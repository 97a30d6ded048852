import { useEffect, useEffectEvent, useRef } from "react"

const isOwnEntry = (): boolean => Boolean((history.state as { sheet?: true } | null)?.sheet)

/**
 * Gives an open sheet an entry in the history, so that Back closes it and stays on the page. Returns
 * how to close it by hand. A link in the sheet should `replace` that entry, and call `onClose`.
 */
export function useBackToClose(onClose: () => void): () => void {
  const close = useEffectEvent(onClose)
  const isLeaving = useRef(false)
  useEffect(() => {
    const { href } = location
    const entry = history.state as { idx?: number } | null
    if (!isOwnEntry()) history.pushState({ ...entry, idx: (entry?.idx ?? 0) + 1, sheet: true }, "")
    function onBack(event: Event): void {
      // The router would load the page again, which fails offline.
      if (location.href === href) event.preventDefault()
      close()
    }
    addEventListener("back", onBack)
    return () => removeEventListener("back", onBack)
  }, [])

  return () => {
    if (!isOwnEntry()) onClose()
    else if (!isLeaving.current) history.back()
    isLeaving.current = true
  }
}
