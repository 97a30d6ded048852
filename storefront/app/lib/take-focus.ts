/** A ref for what must be noticed as it appears: it is scrolled to, and read out. */
export function takeFocus(element: HTMLElement | null): void {
  element?.focus()
}
