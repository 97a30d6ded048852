import type { Slide } from "#contract/shop"
import type { ReactNode } from "react"
import type { Slider } from "~/ui/use-slider"
import { CarouselControls } from "./carousel-controls"
import { SlideView } from "./slide-view"
import { useAutoplay } from "./use-autoplay"

export function SlideShow({ slides, slider }: { slides: Slide[]; slider: Slider }): ReactNode {
  const { attach, index, goTo, ready } = slider
  const { playing, toggle, hold } = useAutoplay(index, () => goTo(index + 1))
  // A slide that is more than one swipe away may never be seen, and its picture costs mobile data.
  const isNear = (position: number): boolean =>
    (position - index + 1 + slides.length) % slides.length <= 2

  return (
    <section aria-roledescription="carousel" aria-label="Featured">
      <div
        ref={attach}
        onPointerEnter={() => hold(true)}
        onPointerLeave={() => hold(false)}
        onFocus={() => hold(true)}
        onBlur={() => hold(false)}
        className="isolate overflow-hidden rounded-lg bg-ink outline-offset-2 outline-accent focus-within:outline-2 md:rounded-xl"
      >
        <div aria-live={playing ? "off" : "polite"} className="flex touch-pan-y touch-pinch-zoom">
          {slides.map((slide, position) => (
            <div
              key={slide.id}
              role="group"
              aria-roledescription="slide"
              aria-label={`${position + 1} of ${slides.length}`}
              aria-hidden={position !== index}
              className="relative aspect-[5/2] w-full shrink-0"
            >
              {(position === 0 || (ready && isNear(position))) && (
                <SlideView slide={slide} first={position === 0} current={position === index} />
              )}
            </div>
          ))}
        </div>
      </div>
      {slides.length > 1 && (
        <CarouselControls
          index={index}
          count={slides.length}
          playing={playing}
          onGoTo={goTo}
          onToggle={toggle}
        />
      )}
    </section>
  )
}
