import type { Slide } from "#contract/shop"
import type { ReactNode } from "react"
import { useStaffControls } from "~/features/account/session/staff-controls"
import { useLoadedQuery } from "~/lib/use-loaded-query"
import { useSlider } from "~/ui/use-slider"
import { SlideShow } from "./slide-show"
import { slidesQuery } from "./slides-query"

export function Carousel({ slides: loaded }: { slides: Slide[] }): ReactNode {
  const slides = useLoadedQuery(slidesQuery, loaded)
  const slider = useSlider(slides.length)
  const staff = useStaffControls()
  return (
    <div className="relative empty:hidden">
      {slides.length > 0 && <SlideShow slides={slides} slider={slider} />}
      {staff && (
        <staff.CarouselTools slide={slides[slider.index]} onAdded={() => slider.goTo(-1)} />
      )}
    </div>
  )
}
