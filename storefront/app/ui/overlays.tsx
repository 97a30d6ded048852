import type { ReactNode } from "react"
import { Toaster } from "./toaster"
import { Tooltip } from "./tooltip"

/** What floats over any page. It loads as one file, once the page is idle. */
export function Overlays(): ReactNode {
  return (
    <>
      <Toaster />
      <Tooltip />
    </>
  )
}
