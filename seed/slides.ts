import { stemEarbuds } from "./pictures/accessories/earbuds"
import { giftBox } from "./pictures/accessories/gift-box"
import { overEarHeadphones } from "./pictures/accessories/headphones"
import { banner, centred, fanned } from "./pictures/banner"
import type { PhoneLook } from "./pictures/phone/design"
import { PALETTES } from "./pictures/phone/palettes"
import { turnedBack, turnedFront } from "./pictures/phone/views"
import type { DemoSlide } from "./types"

/** The backs of a model in several colours, and its screen last. */
function lineUp(model: Omit<PhoneLook, "hex">, backs: string[], front: string): string[] {
  return fanned([
    ...backs.map((hex) => turnedBack({ ...model, hex }, 16)),
    turnedFront({ ...model, hex: front }, 16),
  ])
}

function iphoneBanner(): string {
  const model = { brand: "iphone", design: ["iphone", "capsule", "satin", "orbs"] } as const
  return banner(
    PALETTES.ocean,
    lineUp(model, ["#f3f3f1", "#f0a9d6", "#9ccfcb", "#8196f0"], "#f0a9d6"),
  )
}

function galaxyBanner(): string {
  const model = { brand: "samsung", design: ["squared", "ultra", "satin", "facets"] } as const
  return banner(PALETTES.violet, lineUp(model, ["#35363a", "#a8a39b", "#756d96"], "#e9dcae"))
}

function audioBanner(): string {
  return banner(PALETTES.lagoon, [
    centred(overEarHeadphones("#e2d3bd"), 1060, 316, 0.66),
    centred(stemEarbuds("#f4f4f6"), 1410, 412, 0.42),
  ])
}

function giftBanner(): string {
  return banner(PALETTES.ember, [
    centred(giftBox("#17a398"), 900, 420, 0.36),
    centred(giftBox("#d8344f"), 1440, 410, 0.38),
    centred(giftBox("#6a3fd6"), 1170, 330, 0.66),
  ])
}

export const demoSlides: DemoSlide[] = [
  {
    picture: { name: "banner-iphone", svg: iphoneBanner },
    alt: "The iPhone 16 in white, pink, teal and ultramarine",
    title: "iPhone 16",
    subtitle: "PTA approved, in every color",
    link: "/products/iphone-16",
  },
  {
    picture: { name: "banner-galaxy", svg: galaxyBanner },
    alt: "New Samsung Galaxy phones",
    title: "Samsung Galaxy",
    subtitle: "From the A15 to the S24 Ultra",
    link: "/phones/new/samsung",
  },
  {
    picture: { name: "banner-audio", svg: audioBanner },
    alt: "Wireless headphones and earbuds",
    title: "Hear it all",
    subtitle: "Wireless headphones and earbuds",
    link: "/headphones",
  },
  {
    picture: { name: "banner-gifts", svg: giftBanner },
    alt: "Mystery boxes tied with gold ribbon",
    title: "Feeling lucky?",
    subtitle: "Open a mystery box",
    link: "/products/premium-mystery-box",
  },
]
