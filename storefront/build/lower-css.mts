import type { Plugin } from "postcss"

/**
 * Removes what Vite's own lowering leaves in Tailwind's output and Chrome 90 can't read. The
 * stylesheet imports Tailwind without layers, so the one that remains orders nothing.
 */
export const lowerCss: Plugin = {
  postcssPlugin: "lower-css",
  AtRule: {
    layer(rule): void {
      rule.replaceWith(rule.nodes ?? [])
    },
    supports(rule): void {
      // Tailwind puts a plain colour before each of these.
      if (rule.params.includes("color-mix")) rule.remove()
    },
  },
}
