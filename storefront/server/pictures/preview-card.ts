import { htmlEscape } from "escape-goat"
import { createRequire } from "node:module"
import sharp, { type OverlayOptions, type Sharp } from "sharp"
import { shorten } from "~/lib/head-tags"

const CARD = { width: 1200, height: 800 }
const MARGIN = 48
const BAND_HEIGHT = 210
const MAX_NAME_LENGTH = 64

/** A server may have no font of its own, and the web's formats can't be drawn with. */
const FONT_FILE = "@expo-google-fonts/inter/600SemiBold/Inter_600SemiBold.ttf"

/** The font has nothing else. */
const DRAWABLE = /^[ -~\u00a0-\u024f\u2010-\u2027\u2122]+$/

/** The photo above the product's name. Chat apps that crop it keep the middle. */
export async function previewCard(photo: Sharp, title: string, background: string): Promise<Sharp> {
  const name = shorten(title, MAX_NAME_LENGTH)
  const words = DRAWABLE.test(name) ? await draw(name) : undefined
  const band = words ? BAND_HEIGHT : MARGIN
  const box = { width: CARD.width - 2 * MARGIN, height: CARD.height - band - MARGIN }
  const fitted = await photo
    .resize({ ...box, fit: "contain", background })
    .png()
    .toBuffer()
  const layers: OverlayOptions[] = [{ input: fitted, left: MARGIN, top: MARGIN }]
  if (words) {
    layers.push({
      input: words.data,
      left: Math.round((CARD.width - words.info.width) / 2),
      top: Math.round(CARD.height - (band + words.info.height) / 2),
    })
  }
  return sharp({ create: { ...CARD, channels: 3, background } }).composite(layers)
}

function draw(name: string): Promise<{ data: Buffer; info: { width: number; height: number } }> {
  const text = {
    text: `<span foreground="#18181b">${htmlEscape(name)}</span>`,
    font: `Inter SemiBold ${name.length > 28 ? 48 : 68}`,
    fontfile: createRequire(import.meta.url).resolve(FONT_FILE),
    width: CARD.width - 2 * MARGIN,
    align: "centre",
    wrap: "word-char",
    rgba: true,
  } as const
  return sharp({ text }).png().toBuffer({ resolveWithObject: true })
}
