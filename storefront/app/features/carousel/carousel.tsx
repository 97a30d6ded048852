import { clsx } from "clsx"
import { ChevronLeft, ChevronRight, Pause, Play } from "lucide-react"
import { useEffect, useEffectEvent, useState, type CSSProperties, type ReactNode } from "react"
import { Link } from "react-router"

import { t } from "#contract/language"
import { SLIDE_RATIO, type Slide } from "#contract/shop"
import { useStaffControls } from "~/entities/session/staff-controls"
import { browserApi, type Api } from "~/lib/api"
import { prefersReducedMotion, useHydrated } from "~/lib/browser"
import { resizedAddress } from "~/lib/picture-address"
import { useLoadedQuery, type Query } from "~/lib/use-loaded-query"
import { IconButton } from "~/ui/button"
import { Picture } from "~/ui/picture"
import { useSlider, type Slider } from "~/ui/slider"

export async function fetchSlides(api: Api): Promise<Slide[]> {
  return (await api("GET /store/carousel")).images
}

const slidesQuery: Query<Slide[]> = {
  queryKey: ["slides"],
  queryFn: () => fetchSlides(browserApi),
}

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

const TALLEST_RATIO = 4 / 3

function SlideShow({ slides, slider }: { slides: Slide[]; slider: Slider }): ReactNode {
  const { attach, index, goTo, ready } = slider
  const { playing, toggle, hold } = useAutoplay(index, () => goTo(index + 1))
  // On a phone the box grows towards the squarest upload, as far as the prices below it allow.
  const boxRatio = Math.max(
    Math.min(...slides.map(({ ratio }) => ratio), SLIDE_RATIO),
    TALLEST_RATIO,
  )
  // A slide that is more than one swipe away may never be seen, and its picture costs mobile data.
  const isShown = (position: number): boolean =>
    position === 0 || (ready && (position - index + 1 + slides.length) % slides.length <= 2)

  return (
    <section aria-roledescription={t("carousel")} aria-label={t("Featured")}>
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
              aria-roledescription={t("slide")}
              aria-label={t("{number} of {count}", { number: position + 1, count: slides.length })}
              aria-hidden={position !== index}
              style={slideStyle(slide, boxRatio, isShown(position))}
              className="relative flex aspect-(--box) w-full shrink-0 items-center justify-center overflow-hidden sm:aspect-[5/2]"
            >
              {isShown(position) && (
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

/** The picture is enlarged until the upload fills the box. A wider one stands on its own top edge, smeared. */
function slideStyle(
  { ratio, image_url }: Slide,
  boxRatio: number,
  isShown: boolean,
): CSSProperties {
  const isWider = isShown && ratio > boxRatio && boxRatio < SLIDE_RATIO
  return {
    "--box": boxRatio,
    "--zoom": SLIDE_RATIO / Math.min(Math.max(ratio, boxRatio), SLIDE_RATIO),
    background: isWider ? `url("${resizedAddress(image_url, 96)}") top / 100% 9000%` : undefined,
  } as CSSProperties
}

interface SlideViewProps {
  slide: Slide
  first: boolean
  current: boolean
}

function SlideView({ slide, first, current }: SlideViewProps): ReactNode {
  const { image_url, alt, title, subtitle, link } = slide
  const content = (
    <>
      <Picture
        src={image_url}
        alt={alt ?? (title ? "" : t("Featured offer"))}
        sizes={`(min-width: 1024px) 64vw, ${slide.ratio < SLIDE_RATIO ? 160 : 92}vw`}
        priority={first ? "first" : "eager"}
        className="aspect-[5/2] w-[calc(var(--zoom)*100%)] shrink-0 sm:w-full"
      />
      {(title ?? subtitle) && (
        // The picture is not mirrored, so its words keep their side.
        <div
          dir="ltr"
          className="absolute inset-y-0 start-0 flex w-[65%] flex-col justify-center gap-1 bg-[linear-gradient(90deg,var(--color-scrim)_55%,transparent)] ps-[5%] pe-[20%] text-white md:gap-3"
        >
          <p
            dir="auto"
            className="line-clamp-3 text-[length:clamp(0.9375rem,4.2vw,2.5rem)] leading-[1.15] font-semibold tracking-tight"
          >
            {title}
          </p>
          <p
            dir="auto"
            className="line-clamp-3 text-[length:clamp(0.6875rem,1.7vw,1.125rem)] leading-tight"
          >
            {subtitle}
          </p>
        </div>
      )}
    </>
  )
  if (!link) return content
  return (
    <Link
      to={link}
      tabIndex={current ? undefined : -1}
      className="flex size-full items-center justify-center outline-none"
    >
      {content}
    </Link>
  )
}

interface CarouselControlsProps {
  index: number
  count: number
  playing: boolean
  onGoTo: (index: number) => void
  onToggle: () => void
}

function CarouselControls(props: CarouselControlsProps): ReactNode {
  const { index, count, playing, onGoTo, onToggle } = props
  return (
    <div className="-my-1.5 flex items-center justify-center ps-11 text-muted">
      <IconButton
        icon={ChevronLeft}
        label={t("Previous slide")}
        className="rtl:mirror"
        onClick={() => onGoTo(index - 1)}
      />
      <div className="flex flex-wrap justify-center">
        {Array.from({ length: count }, (_, position) => (
          <button
            key={position}
            type="button"
            aria-label={t("Go to slide {number}", { number: position + 1 })}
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
        label={t("Next slide")}
        className="rtl:mirror"
        onClick={() => onGoTo(index + 1)}
      />
      <IconButton
        icon={playing ? Pause : Play}
        label={playing ? t("Pause slides") : t("Play slides")}
        className="*:size-4"
        onClick={onToggle}
      />
    </div>
  )
}

const ADVANCE_MS = 5000

interface Autoplay {
  playing: boolean
  toggle: () => void
  /** Holds the slide while the shopper points at it or has the focus in it. */
  hold: (held: boolean) => void
}

/** Calls `advance` after each slide has had its full time, however it came on show. */
function useAutoplay(index: number, advance: () => void): Autoplay {
  const hydrated = useHydrated()
  const [chosen, setChosen] = useState<boolean>()
  const [held, hold] = useState(false)
  const playing = chosen ?? !(hydrated && prefersReducedMotion())
  const tick = useEffectEvent(() => {
    if (!document.hidden) advance()
  })

  useEffect(() => {
    if (!playing || held) return
    const timer = setInterval(() => tick(), ADVANCE_MS)
    return () => clearInterval(timer)
  }, [playing, held, index])

  return { playing, hold, toggle: () => setChosen(!playing) }
}
