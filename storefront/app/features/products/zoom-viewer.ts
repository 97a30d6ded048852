// Fetched only when somebody zooms.
import PhotoSwipe from "photoswipe"
import "photoswipe/style.css"
import { direction, t } from "#contract/language"

interface Viewer {
  parent: HTMLElement
  addresses: string[]
  title: string
  index: number
  isStill: boolean
  onMove: (index: number) => void
  onClose: () => void
}

/** Stands in for a picture's size until it has come. */
const GUESS = { width: 1920, height: 1920 }

/** Returns how to take it away. */
export function openViewer(viewer: Viewer): () => void {
  const { parent, addresses, title, index, isStill, onMove, onClose } = viewer
  // PhotoSwipe only goes from left to right, so in Urdu it gets the pictures backwards.
  const isMirrored = direction() === "rtl"
  const placeOf = (at: number): number => (isMirrored ? addresses.length - 1 - at : at)
  const slides = addresses.map((_, at) => ({ src: addresses[placeOf(at)], alt: title, ...GUESS }))
  const arrows = [t("Previous"), t("Next")]
  if (isMirrored) arrows.reverse()
  const swipe = new PhotoSwipe({
    dataSource: slides,
    index: placeOf(index),
    counter: !isMirrored,
    arrowPrevTitle: arrows[0],
    arrowNextTitle: arrows[1],
    closeTitle: t("Close"),
    zoomTitle: t("Zoom"),
    errorMsg: t("Could not open the picture"),
    appendToEl: parent,
    bgOpacity: 1,
    showHideAnimationType: "none",
    zoomAnimationDuration: isStill ? false : 250,
    // The dialog around it does these.
    escKey: false,
    trapFocus: false,
    returnFocus: false,
  })

  function fit(
    { naturalWidth: width, naturalHeight: height }: HTMLImageElement,
    place: number,
  ): void {
    const slide = slides[place]
    if (!slide || (width === slide.width && height === slide.height) || swipe.isDestroying) return
    Object.assign(slide, { width, height })
    swipe.refreshSlideContent(place)
  }

  swipe.on("contentLoadImage", ({ content: { element, index: place } }) => {
    if (element instanceof HTMLImageElement)
      element.addEventListener("load", () => fit(element, place))
  })
  swipe.on("change", () => onMove(placeOf(swipe.currIndex)))
  swipe.on("close", onClose)
  swipe.init()
  swipe.element?.removeAttribute("role")

  return () => {
    swipe.off("close", onClose)
    swipe.destroy()
  }
}
