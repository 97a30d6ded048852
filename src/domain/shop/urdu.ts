/** The places in the Store API's answers that hold words to read. Names of models, colours and options stay, since they identify. */
const WORDS = new RegExp(
  `(^|\\.)(${[
    "(category|categories)\\.name",
    "(facets\\.\\w+|chips)\\.label|left_out",
    "products?\\.(description|notes)|warranty",
    "shop\\.(promises\\.\\w+|delivery_terms|payment_terms|opening_hours|contacts\\.address)",
    "page\\.(title|text)|images\\.(title|subtitle|alt)",
    "payment_instructions|discount_label|code_problem\\.message",
  ].join("|")})$`,
)

/** A copy of an answer in which each of its words has been through `change`. */
export function withWords(answer: unknown, change: (text: string) => string, path = ""): unknown {
  if (typeof answer === "string") return WORDS.test(path) ? change(answer) : answer
  if (Array.isArray(answer)) return answer.map((each) => withWords(each, change, path))
  if (typeof answer !== "object" || answer === null || "toJSON" in answer) return answer
  return Object.fromEntries(
    Object.entries(answer).map(([name, value]) => [
      name,
      withWords(value, change, `${path}.${name}`),
    ]),
  )
}
