import type { PriceSheet } from "#contract/price-sheet"
import { useState } from "react"

export interface Ticks {
  /** The indexes of the steep rows that staff have ticked. */
  rows: number[]
  set: (index: number, ticked: boolean) => void
}

/** A tick is for one change, and goes when the preview gives its row another. */
export function useTicks({ rows }: PriceSheet): Ticks {
  const [ticked, setTicked] = useState<Record<number, string | undefined>>({})
  const changeOf = (index: number): string => {
    const { title, choice, old_price, price } = rows[index] ?? {}
    return [title, choice, old_price, price].join()
  }
  return {
    rows: Object.keys(ticked)
      .map(Number)
      .filter((index) => ticked[index] === changeOf(index)),
    set: (index, isTicked) =>
      setTicked({ ...ticked, [index]: isTicked ? changeOf(index) : undefined }),
  }
}
