import { useEffect, useState, type CSSProperties, type ReactNode } from "react"

const DELAY_MS = 700
const GAP = 4
const DISMISSALS = ["pointerdown", "keydown", "scroll"]

interface Tip {
  label: string
  place: CSSProperties
}

/** Names the wordless control that a mouse rests on. One serves the page, where a list has hundreds. */
export function Tooltip(): ReactNode {
  const [tip, setTip] = useState<Tip>()
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined
    let hovered: Element | null | undefined
    function hide(): void {
      clearTimeout(timer)
      setTip(undefined)
    }
    function follow({ target, pointerType }: PointerEvent): void {
      if (pointerType !== "mouse" || !(target instanceof Element)) return
      const control = target.closest<HTMLElement>(":is(a, button)[aria-label]")
      if (control === hovered) return
      hovered = control
      hide()
      if (control) timer = setTimeout(() => setTip(tipFor(control)), DELAY_MS)
    }
    const listening = new AbortController()
    const { signal } = listening
    addEventListener("pointerover", follow, { signal })
    for (const type of DISMISSALS) addEventListener(type, hide, { capture: true, signal })
    document.documentElement.addEventListener("mouseleave", hide, { signal })
    return () => listening.abort()
  }, [])

  // A screen reader has the label from the control.
  return (
    tip && (
      <div
        aria-hidden
        data-tooltip={tip.label}
        style={tip.place}
        className="pointer-events-none fixed z-50 max-w-[45vw] animate-fade-in rounded-md bg-ink px-2.5 py-1.5 text-xs text-white before:content-[attr(data-tooltip)]"
      />
    )
  )
}

/** It opens towards the middle of the screen, where there is room. */
function tipFor(control: HTMLElement): Tip | undefined {
  // A count, as on the cart, doesn't say what the control is for.
  if (!control.isConnected || /\p{L}/u.test(control.innerText)) return undefined
  const { left, right, top, bottom } = control.getBoundingClientRect()
  const { clientWidth, clientHeight } = document.documentElement
  const across = left < clientWidth / 2 ? { left } : { right: clientWidth - right }
  const down = top < clientHeight / 2 ? { top: bottom + GAP } : { bottom: clientHeight - top + GAP }
  return { label: control.getAttribute("aria-label") ?? "", place: { ...across, ...down } }
}
