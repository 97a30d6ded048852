import type { LucideProps } from "lucide-react"
import { createElement, type ReactNode } from "react"

type Shape = [tag: string, attributes: object]

/**
 * The build puts this in place of Lucide's own maker of icons, which works out every attribute and
 * shape anew at each drawing. A page has some hundred icons.
 */
export default function createIcon(shapes: Shape[]): (props: LucideProps) => ReactNode {
  const drawing = shapes.map(([tag, attributes], key) => createElement(tag, { ...attributes, key }))
  return ({ size = 24, ...props }) => (
    <svg
      width={size}
      height={size}
      viewBox="0 0 24 24"
      fill="none"
      stroke="currentColor"
      strokeWidth={2}
      strokeLinecap="round"
      strokeLinejoin="round"
      aria-hidden={props["aria-label"] ? undefined : true}
      {...props}
    >
      {drawing}
    </svg>
  )
}
