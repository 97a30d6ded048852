import type { EmblaCarouselType } from "embla-carousel"
import { useEffect, useState, type ReactNode } from "react"
import { direction, t } from "#contract/language"
import { prefersReducedMotion } from "~/lib/browser"
import { useLazyModule } from "~/lib/use-lazy-module"

const loadEmbla = (): Promise<typeof import("embla-carousel")> => import("embla-carousel")

/** Embla counts in frames of a spring, and this many settle in about 500 ms. */
const DURATION = 25

export interface Slider {
  /** The ref of a clipping element whose only child is a flex row of the slides. */
  attach: (viewport: HTMLElement | null) => void
  index: number
  /** Wraps around at both ends. */
  goTo: (index: number) => void
  /** Until then only the first slide can be seen, so the others' pictures can wait. */
  ready: boolean
}

/** Swiping and sliding, loaded after the first screen. */
export function useSlider(count: number): Slider {
  const createEmbla = useLazyModule(loadEmbla, false)?.default
  const [viewport, attach] = useState<HTMLElement | null>(null)
  const [embla, setEmbla] = useState<EmblaCarouselType>()
  const [position, setPosition] = useState(0)
  const index = (position + count) % count || 0

  useEffect(() => {
    if (!createEmbla || !viewport || count < 2) return
    const slider = createEmbla(viewport, { loop: true, direction: direction(), duration: DURATION })
    slider.on("init", setEmbla).on("select", () => setPosition(slider.selectedScrollSnap()))
    return () => {
      slider.destroy()
      setEmbla(undefined)
    }
  }, [createEmbla, viewport, count])

  useEffect(() => {
    if (embla?.selectedScrollSnap() !== index) embla?.scrollTo(index, prefersReducedMotion())
  }, [embla, index])

  return { attach, index, goTo: setPosition, ready: embla !== undefined }
}

interface PictureStepperProps {
  /** What the pictures show. */
  subject: string
  index: number
  count: number
  onChange: (index: number) => void
}

const ARROW =
  "chevron pointer-events-auto flex size-11 items-end justify-center rounded-lg pb-1.5 -outline-offset-2"

/** Arrows and `n/total` along the bottom of a picture's box. They wrap around. */
export function PictureStepper({
  subject,
  index,
  count,
  onChange,
}: PictureStepperProps): ReactNode {
  if (count < 2) return null
  return (
    <div className="pointer-events-none absolute inset-x-0 bottom-0 z-1 flex items-end justify-between text-muted">
      <button
        type="button"
        aria-label={t("Previous picture of {subject}", { subject })}
        className={`${ARROW} ltr:mirror`}
        onClick={() => onChange((index + count - 1) % count)}
      />
      <span
        aria-live="polite"
        className="mb-1.75 rounded-full bg-surface px-1.5 text-2xs tabular-nums"
      >
        {`${index + 1}/${count}`}
      </span>
      <button
        type="button"
        aria-label={t("Next picture of {subject}", { subject })}
        className={`${ARROW} rtl:mirror`}
        onClick={() => onChange((index + 1) % count)}
      />
    </div>
  )
}
