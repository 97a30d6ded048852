import { createHash } from "node:crypto"

/** Something that an attribute points to, such as a gradient, and that travels with it. */
export interface Definition {
  id: string
  markup: string
}

type Paint = string | Definition
type Attributes = Record<string, Paint | number>
export type Point = readonly [x: number, y: number]
export type Disc = readonly [x: number, y: number, radius: number]
export type Oval = readonly [x: number, y: number, radiusX: number, radiusY: number]
export type Box = readonly [x: number, y: number, width: number, height: number, corner: number]

export function element(tag: string, attributes: Attributes, children: string[] = []): string {
  let definitions = ""
  let opening = tag
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "object") definitions += value.markup
    opening += ` ${name}="${typeof value === "object" ? `url(#${value.id})` : value}"`
  }
  return `${definitions}<${opening}>${children.join("")}</${tag}>`
}

// Named after their content, so drawings can be combined freely without their ids clashing.
export function define(tag: string, attributes: Attributes, children: string[]): Definition {
  const content = element(tag, attributes, children)
  const id = `d${createHash("sha256").update(content).digest("hex").slice(0, 12)}`
  return { id, markup: element(tag, { id, ...attributes }, children) }
}

export function canvas([width, height]: Point, children: string[]): string {
  return element("svg", { xmlns: "http://www.w3.org/2000/svg", width, height }, children)
}

export function group(children: string[], transform?: string): string {
  return element("g", transform ? { transform } : {}, children)
}

export function clip(shape: string, children: string[]): string {
  return element("g", { "clip-path": define("clipPath", {}, [shape]) }, children)
}

export function rect([x, y, width, height, rx]: Box, fill: Paint, more: Attributes = {}): string {
  return element("rect", { x, y, width, height, rx, fill, ...more })
}

export function circle([cx, cy, r]: Disc, fill: Paint, more: Attributes = {}): string {
  return element("circle", { cx, cy, r, fill, ...more })
}

export function ellipse([cx, cy, rx, ry]: Oval, fill: Paint, more: Attributes = {}): string {
  return element("ellipse", { cx, cy, rx, ry, fill, ...more })
}

export function path(d: string, fill: Paint, more: Attributes = {}): string {
  return element("path", { d, fill, ...more })
}

export function edge(stroke: Paint, width: number): Attributes {
  return { stroke, "stroke-width": width, "stroke-linejoin": "round" }
}

export function line(d: string, stroke: Paint, width: number, more: Attributes = {}): string {
  return path(d, "none", { ...edge(stroke, width), "stroke-linecap": "round", ...more })
}

/** Dash lengths and gaps for a `line`, cut square. */
export function dashes(...lengths: number[]): Attributes {
  return { "stroke-dasharray": lengths.join(" "), "stroke-linecap": "butt" }
}

export function inset([x, y, width, height, corner]: Box, by: number): Box {
  return [x + by, y + by, width - 2 * by, height - 2 * by, Math.max(corner - by, 2)]
}

export function repeat(count: number, draw: (index: number) => string): string {
  return Array.from({ length: count }, (_, index) => draw(index)).join("")
}
