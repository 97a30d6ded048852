import { ACROSS, DOWN, STEEL, cylinder, dome, glow, metal, shade, tones } from "../drawing/paint"
import { FLOOR, OUTLINE, contactShadow, indicator, mirrored, tube } from "../drawing/solids"
import { edge, ellipse, group, line, path, rect, repeat } from "../drawing/svg"

function earCup(hex: string): string {
  const cushion = shade(hex, -0.5)
  const padding = tones(cushion, ACROSS, { 45: -0.7, 70: -0.1, 86: 0.2, 100: -0.3 })
  const creases = repeat(9, (crease) => {
    const y = -128 + crease * 32
    return line(`M${96 - y ** 2 / 420} ${y}q18 ${y / 22} 34 ${y / 9}`, "#0000001f", 2.5)
  })
  return group(
    [
      ellipse([46, 0, 116, 186], padding),
      creases,
      path(
        "M-24-180H8A104 180 0 0 1 8 180H-24Z",
        tones(hex, DOWN, { 0: -0.05, 16: 0.2, 55: -0.22, 100: -0.5 }),
      ),
      ellipse([-24, 0, 106, 180], metal(shade(hex, 0.25))),
      ellipse([-26, 0, 100, 174], dome(hex), OUTLINE),
      ellipse([-58, -64, 52, 96], glow("#ffffff", 0.3)),
      ellipse([-40, 6, 30, 50], "none", edge(metal(shade(hex, 0.1)), 4)),
      line("M-30 140v8M-14 138v8M-46 136v8", shade(hex, -0.55), 5),
      rect([-46, -270, 26, 110, 6], cylinder(STEEL), OUTLINE),
      rect([-56, -206, 46, 126, 23], "#00000022", { transform: "translate(4 6)" }),
      rect([-56, -206, 46, 126, 23], cylinder(shade(hex, 0.08)), OUTLINE),
    ],
    "translate(300 712) rotate(-9)",
  )
}

export function overEarHeadphones(hex: string): string {
  return group([
    contactShadow([345, FLOOR - 4, 150, 17]),
    contactShadow([655, FLOOR - 4, 150, 17]),
    tube("M272 320C326 122 674 122 728 320", shade(hex, -0.5), 62),
    earCup(hex),
    mirrored(earCup(hex)),
    tube("M226 446C186 20 814 20 774 446", hex, 54),
  ])
}

function cordedBud(hex: string, transform: string): string {
  return group(
    [
      ellipse([62, -14, 38, 42], dome(shade(hex, -0.3))),
      ellipse([82, -18, 10, 17], "#0a0a0d"),
      rect([-34, 10, 30, 100, 14], cylinder(hex), OUTLINE),
      ellipse([0, 0, 62, 56], dome(hex), OUTLINE),
      ellipse([-20, 0, 30, 38], metal(STEEL)),
      ellipse([-21, 0, 24, 31], dome(hex)),
    ],
    transform,
  )
}

export function neckband(hex: string): string {
  const side = group([
    tube("M252 720C270 930 420 880 398 560", shade(hex, -0.2), 11),
    tube("M204 490C206 570 222 650 248 730", hex, 62),
    rect([176, 516, 60, 6, 0], STEEL),
    cordedBud(hex, "translate(412 470) scale(0.86)"),
  ])
  return group([
    contactShadow([500, FLOOR, 270, 16]),
    tube("M204 500C180 0 820 0 796 500", shade(hex, -0.12), 36),
    side,
    mirrored(side),
    line("M770 590h22m-11-11v22M760 655h20", shade(hex, 0.55), 4),
    indicator([757, 702], "#56d7ff"),
  ])
}

export function wiredEarphones(hex: string): string {
  return group([
    contactShadow([500, FLOOR, 260, 16]),
    tube("M322 320C322 480 440 480 440 620M690 360C690 520 440 470 440 620", hex, 13),
    tube("M440 620C440 900 200 900 210 770S480 720 560 830 780 900 780 740", hex, 15),
    rect([421, 590, 38, 110, 17], cylinder(hex), OUTLINE),
    line("M432 618h16m-8-8v16M432 672h16", shade(hex, -0.45), 3),
    rect([761, 590, 38, 60, 9], tones(STEEL, DOWN, { 0: 0.4, 100: -0.3 }), OUTLINE),
    rect([752, 640, 56, 110, 16], cylinder(hex), OUTLINE),
    cordedBud(hex, "translate(350 190) scale(1.45)"),
    cordedBud(hex, "translate(662 230) scale(-1.45 1.45)"),
  ])
}
