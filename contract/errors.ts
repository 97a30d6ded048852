export type FieldPath = (string | number)[]

export interface FieldIssue {
  /** Where the field is in the body or the query, as in `["items", 0, "quantity"]`. */
  path: FieldPath
  code: string
  message: string
}

/** The body of every error. */
export interface ApiError {
  type: string
  /** The same as `type`, unless there is a narrower one that a client can act on. */
  code: string
  message: string
  /** In a 400: each field that is wrong. Empty if the cause is in no one field. */
  issues?: FieldIssue[]
}

/** The body of a 503. `code` names what is down. */
export function unavailable(code: string, message: string): ApiError {
  return { type: "unavailable", code, message }
}
