/** Brings the element to notice, out of a closed `<details>` if need be. Serves as a ref, too. */
export function takeFocus(element: HTMLElement | null): void {
  element?.closest("details")?.setAttribute("open", "")
  element?.focus()
}
