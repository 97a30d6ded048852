import { edge, group, rect, type Point } from "../drawing/svg"

const RIM = edge("#b9bcc4", 3)

export function usbCPort([x, y]: Point): string {
  return group([
    rect([x - 46, y - 17, 92, 34, 17], "#0b0b0e", RIM),
    rect([x - 28, y - 4, 56, 8, 3], "#6b6e78"),
  ])
}

export function usbAPort([x, y]: Point): string {
  return group([
    rect([x - 58, y - 25, 116, 50, 6], "#0b0b0e", RIM),
    rect([x - 48, y - 16, 96, 17, 2], "#ff8a2b"),
  ])
}
