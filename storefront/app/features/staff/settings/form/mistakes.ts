export type Mistakes = Partial<Record<string, string>>

/** The server words a refusal as `contacts.phone: What is wrong.`, for one field after another. */
export function mistakesIn(refusal: string): Mistakes {
  const causes = refusal.matchAll(/(?:^| )([a-z_.]+): (.+?\.)(?= [a-z_.]+: |$)/g)
  return Object.fromEntries(Array.from(causes, ([, name = "", words = ""]) => [name, words]))
}
