export const REQUEST_ID = "x-request-id"

/** Knex puts the failed statement before the cause, with values such as a password's hash in it. */
const STATEMENT = /\b(select|insert into|update|delete from) .* - /s

/** MikroORM adds the refused row after the cause. */
const DETAIL = /\s+- detail: .*/s

/** One line of JSON, with the field names of Medusa's own lines. */
export function logFault(
  error: unknown,
  about: { doing?: string; request_id?: string } = {},
): void {
  // A workflow's error has been through JSON, and is no `Error` any more.
  const { message = String(error), stack = "" } = Object(error) as Partial<Error>
  const line = {
    level: "error",
    timestamp: new Date().toISOString(),
    ...about,
    message: message.replace(DETAIL, "").replace(STATEMENT, ""),
    stack: stack.replace(message, "").match(/(?<=^ +at ).*/gm) ?? undefined,
  }
  console.error(JSON.stringify(line))
}
