const MOST_KEPT = 2000

/** Keeps a function's latest answers. A row's readings, and the rows near it, repeat their words. */
export function withRecent<Answer>(work: (words: string) => Answer): (words: string) => Answer {
  // Starting afresh is several times as fast as keeping the answers in the order of their use.
  const recent = new Map<string, Answer>()
  return (words) => {
    if (recent.size > MOST_KEPT) recent.clear()
    if (!recent.has(words)) recent.set(words, work(words))
    return recent.get(words) as Answer
  }
}
