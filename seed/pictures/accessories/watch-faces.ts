import { numerals } from "../drawing/numerals"
import { fade } from "../drawing/paint"
import { circle, dashes, edge, group, line, repeat, type Disc } from "../drawing/svg"

const ACTIVITIES = [
  { color: "#ff3d6e", done: 0.82 },
  { color: "#a4f53c", done: 0.66 },
  { color: "#2fe0f0", done: 0.52 },
]

export function activityRings([x, y, radius]: Disc): string {
  const width = radius * 0.2
  const rings = ACTIVITIES.map(({ color, done }, index) => {
    const ring: Disc = [0, 0, radius - index * width * 1.18]
    const progress = { ...dashes(2 * Math.PI * ring[2] * done, 9999), "stroke-linecap": "round" }
    return (
      circle(ring, "none", edge(fade(color, 0.2), width)) +
      circle(ring, "none", { ...edge(color, width), ...progress })
    )
  })
  return group(rings, `translate(${x} ${y}) rotate(-90)`)
}

/** A dial of radius 190 around the origin. */
export function analogueDial(): string {
  const ticks = repeat(60, (minute) => {
    const transform = `rotate(${minute * 6})`
    return minute % 5
      ? line("M0-182v10", "#7f8796", 2, { transform })
      : line("M0-180v28", "#f1f3f8", 7, { transform })
  })
  return group([
    ticks,
    activityRings([0, 84, 44]),
    numerals("25", [104, 0], 26, "#ffb056"),
    numerals("86", [-104, 0], 26, "#6fd4ff"),
    line("M0 0-84-58", "#f1f3f8", 15),
    line("M0 0 122-92", "#f1f3f8", 10),
    line("M14-26-80 146", "#ff7a3d", 3.5),
    circle([0, 0, 11], "#0a0b10", edge("#ff7a3d", 5)),
  ])
}
