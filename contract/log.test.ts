import { expect, onTestFinished, test, vi } from "vitest"
import { logFault } from "./log"

function logged(...args: Parameters<typeof logFault>) {
  const stderr = vi.spyOn(console, "error").mockImplementation(() => undefined)
  onTestFinished(() => stderr.mockRestore())
  logFault(...args)
  return stderr.mock.calls[0][0]
}

test("a fault is one line of JSON, whatever its message holds", () => {
  const line = logged(new Error('two\n"lines"'), { request_id: "r1" })

  expect(line).not.toContain("\n")
  expect(JSON.parse(line)).toMatchObject({
    level: "error",
    request_id: "r1",
    message: 'two\n"lines"',
    stack: expect.arrayContaining([expect.stringContaining("log.test.ts")]),
  })
})

test("a failed statement is logged without its values", () => {
  const line = logged(
    new Error(
      "insert into x values ('a - hash\n   at hash') - disk full\n - detail: Failing row contains (hash)",
    ),
  )

  expect(JSON.parse(line).message).toBe("disk full")
  expect(line).not.toContain("hash")
})

test.each([["text"], [{ message: "text" }]])("%o is logged by its words", (thrown) => {
  expect(JSON.parse(logged(thrown)).message).toBe("text")
})
