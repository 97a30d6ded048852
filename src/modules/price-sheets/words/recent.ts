import { LRUCache } from "lru-cache"

/** Keeps a function's latest answers. A row's readings, and the rows near it, repeat their words. */
export function withRecent<Answer>(work: (words: string) => Answer): (words: string) => Answer {
  const recent = new LRUCache<string, [Answer]>({ max: 1000, memoMethod: (words) => [work(words)] })
  return (words) => recent.memo(words)[0]
}
