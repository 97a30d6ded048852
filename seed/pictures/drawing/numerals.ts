import { group, line, type Point } from "./svg"

// Strokes in a 60 × 100 cell, because the machine that draws them may have no fonts.
const GLYPHS: Record<string, { d: string; advance: number }> = {
  "0": { d: "M30 0C8 0 2 24 2 50S8 100 30 100 58 76 58 50 52 0 30 0Z", advance: 80 },
  "1": { d: "M2 18 28 0V100", advance: 54 },
  "2": { d: "M4 24C6-8 56-8 56 26 56 48 26 68 4 100H58", advance: 80 },
  "5": { d: "M52 0H11L6 48C24 28 58 36 58 68 58 106 10 110 3 80", advance: 80 },
  "6": { d: "M54 16C40-12 2-4 2 56 2 114 58 112 58 68 58 28 8 28 2 62", advance: 80 },
  "8": { d: "M30 46C-2 46-2 0 30 0S62 46 30 46C-7 46-7 100 30 100S67 46 30 46Z", advance: 80 },
  ":": { d: "M5 30v2M5 70v2", advance: 32 },
  "?": { d: "M4 22C6-8 56-8 56 24 56 46 30 46 30 68M30 98v1", advance: 80 },
  W: { d: "M0 0 24 100 50 4 76 100 100 0", advance: 122 },
}

const LETTER_GAP = 20

/** `text` centred on a point, `height` tall. */
export function numerals(text: string, [x, y]: Point, height: number, color: string): string {
  let width = 0
  const strokes = [...text].map((character) => {
    const glyph = GLYPHS[character]
    if (!glyph) throw new Error(`There is no outline for "${character}"`)
    const transform = `translate(${width} 0)`
    width += glyph.advance
    return line(glyph.d, color, 13, { transform })
  })
  const centring = `translate(${(LETTER_GAP - width) / 2} -50)`
  return group(strokes, `translate(${x} ${y}) scale(${height / 100}) ${centring}`)
}
