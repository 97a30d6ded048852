import { useEffect, useEffectEvent, useState } from "react"
import { prefersReducedMotion } from "~/lib/reduced-motion"
import { useHydrated } from "~/lib/use-hydrated"

const ADVANCE_MS = 5000

interface Autoplay {
  playing: boolean
  toggle: () => void
  /** Holds the slide while the shopper points at it or has the focus in it. */
  hold: (held: boolean) => void
}

/** Calls `advance` after each slide has had its full time, however it came on show. */
export function useAutoplay(index: number, advance: () => void): Autoplay {
  const hydrated = useHydrated()
  const [wish, setWish] = useState<boolean>()
  const [held, hold] = useState(false)
  const playing = wish ?? !(hydrated && prefersReducedMotion())
  const tick = useEffectEvent(() => {
    if (!document.hidden) advance()
  })

  useEffect(() => {
    if (!playing || held) return
    const timer = setInterval(() => tick(), ADVANCE_MS)
    return () => clearInterval(timer)
  }, [playing, held, index])

  return { playing, hold, toggle: () => setWish(!playing) }
}
