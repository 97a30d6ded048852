import type { KeyboardEvent } from "react"

/** For a field in which Enter must not send the form: a barcode scanner presses it, for one. */
export function ignoreEnter(event: KeyboardEvent): void {
  if (event.key === "Enter") event.preventDefault()
}
