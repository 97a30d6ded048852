export interface Candidate {
  id: string
  is_deleted: boolean
  /** It has products, or stock levels. */
  is_used: boolean
  /** The shop's pages have sold from it at some time. */
  was_shops: boolean
}

/**
 * Which sales channel or stock location the shop should stand on, of all that it has had, oldest
 * first. The goods decide, but never those that were kept apart from the shop.
 */
export function chooseDefault<Each extends Candidate>(
  all: Each[],
  currentId: string,
): Each | undefined {
  const used = all.filter(({ is_used }) => is_used)
  const live = all.filter(({ is_deleted }) => !is_deleted)
  return (
    used.find(({ id }) => id === currentId) ??
    used.find(({ was_shops }) => was_shops) ??
    live.find(({ id }) => id === currentId) ??
    live.find(({ was_shops }) => was_shops) ??
    live[0]
  )
}
