/** A ref for news at the head of a page. Focus alone can leave it under the top bar. */
export function showAtTop(element: HTMLElement | null): void {
  if (!element) return
  element.focus({ preventScroll: true })
  window.scrollTo(0, 0)
}
