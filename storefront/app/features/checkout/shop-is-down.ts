/** Well within the second for which the strictest browser still counts a tap as the cause. */
const LONGEST_LOOK_MS = 500

/** Whether the shop fails outright. One that is only slow gets the benefit of the doubt. */
export function shopIsDown(): Promise<boolean> {
  return new Promise((resolve) => {
    setTimeout(() => resolve(false), LONGEST_LOOK_MS)
    fetch("/health", { cache: "no-store" }).then(
      (answer) => resolve(!answer.ok),
      () => resolve(true),
    )
  })
}
