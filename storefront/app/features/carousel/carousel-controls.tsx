import { clsx } from "clsx"
import { ChevronLeft, ChevronRight, Pause, Play } from "lucide-react"
import type { ReactNode } from "react"
import { IconButton } from "~/ui/icon-button"

interface CarouselControlsProps {
  index: number
  count: number
  playing: boolean
  onGoTo: (index: number) => void
  onToggle: () => void
}

export function CarouselControls(props: CarouselControlsProps): ReactNode {
  const { index, count, playing, onGoTo, onToggle } = props
  return (
    <div className="flex items-center justify-center ps-11 text-muted">
      <IconButton
        icon={ChevronLeft}
        label="Previous slide"
        className="rtl:mirror"
        onClick={() => onGoTo(index - 1)}
      />
      <div className="flex flex-wrap justify-center">
        {Array.from({ length: count }, (_, position) => (
          <button
            key={position}
            type="button"
            aria-label={`Go to slide ${position + 1}`}
            aria-current={position === index}
            onClick={() => onGoTo(position)}
            className="grid size-6 place-items-center rounded-full"
          >
            <span
              className={clsx(
                "h-1.5 rounded-full transition-colors",
                position === index ? "w-4 bg-ink" : "w-1.5 bg-line-strong",
              )}
            />
          </button>
        ))}
      </div>
      <IconButton
        icon={ChevronRight}
        label="Next slide"
        className="rtl:mirror"
        onClick={() => onGoTo(index + 1)}
      />
      <IconButton
        icon={playing ? Pause : Play}
        label={playing ? "Pause slides" : "Play slides"}
        className="*:size-4"
        onClick={onToggle}
      />
    </div>
  )
}
