import type { ReactNode } from "react"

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
        aria-label={`Previous picture of ${subject}`}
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
        aria-label={`Next picture of ${subject}`}
        className={`${ARROW} rtl:mirror`}
        onClick={() => onChange((index + 1) % count)}
      />
    </div>
  )
}
