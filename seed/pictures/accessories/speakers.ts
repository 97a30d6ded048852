import { ACROSS, DOWN, cylinder, dome, linear, metal, shade, tones } from "../drawing/paint"
import { FLOOR, contactShadow, tube } from "../drawing/solids"
import { clip, dashes, edge, ellipse, group, line, path, repeat } from "../drawing/svg"

/** Rows of stitches that follow an upright cylinder's curve. */
function weave(outline: string, radius: number, sag: number): string {
  const rows = repeat(74, (row) =>
    line(
      `M${500 - radius - (row % 2) * 6} ${140 + row * 10}a${radius + 4} ${sag} 0 0 0 ${2 * radius + 8} 0`,
      "#00000042",
      4.5,
      dashes(6, 6),
    ),
  )
  return clip(path(outline, "#000000"), [rows])
}

function volumeKeys(y: number, hex: string): string {
  const keys = `M452 ${y}h96m-48-48v96M452 ${y + 170}h96`
  return (
    line(keys, "#00000040", 28, { transform: "translate(2 5)" }) + line(keys, shade(hex, 0.8), 22)
  )
}

export function towerSpeaker(hex: string): string {
  const body = "M310 170V836a190 62 0 0 0 380 0V170Z"
  const lights = linear(ACROSS, { 0: "#ff4fa3", 35: "#ffc14f", 65: "#4fffd0", 100: "#6a7bff" })
  return group([
    contactShadow([500, FLOOR - 26, 220, 38]),
    tube("M680 240C830 230 840 520 770 540S700 340 680 262", shade(hex, -0.2), 17),
    path(body, cylinder(hex)),
    weave(body, 190, 62),
    path("M308 790v48a192 62 0 0 0 384 0v-48a192 62 0 0 1-384 0Z", cylinder(shade(hex, -0.35))),
    path("M308 168v40a192 62 0 0 0 384 0v-40Z", cylinder(shade(hex, -0.35))),
    ellipse([500, 168, 192, 62], tones(hex, DOWN, { 0: -0.3, 100: 0.05 })),
    ellipse([500, 168, 162, 49], "#101116", edge(lights, 9)),
    ellipse([500, 166, 104, 30], metal("#5a5e69")),
    volumeKeys(440, hex),
  ])
}

export function roundSpeaker(hex: string): string {
  const body = "M290 270C60 430 100 790 340 866Q500 902 660 866C900 790 940 430 710 270Z"
  const lights = linear(ACROSS, { 0: "#6a7bff", 35: "#ff7ac8", 65: "#ffe3f1", 100: "#4fe0ff" })
  return group([
    contactShadow([500, FLOOR - 22, 250, 30]),
    path(body, dome(hex)),
    weave(body, 380, 110),
    ellipse([500, 276, 216, 72], tones(hex, DOWN, { 0: -0.3, 100: 0.2 })),
    ellipse([500, 274, 196, 61], "#14151b", edge(lights, 10)),
    line("M380 274h48M572 274h48m-24-11v22", "#ffffffd0", 6),
    path("M486 260l38 14-38 14Z", "#ffffffd0"),
  ])
}
