import { afterEach, beforeEach, expect, test, vi } from "vitest"
import { retryGatewayErrors } from "./api"

const refusal = (status: number) => Object.assign(new Error("Refused"), { status })

beforeEach(() => void vi.useFakeTimers({ now: 0 }))
afterEach(() => void vi.useRealTimers())

test.each([502, 503, 504])("a passing %i is sat out", async (status) => {
  const call = vi.fn().mockRejectedValueOnce(refusal(status)).mockResolvedValue("answer")
  const answer = retryGatewayErrors(call)
  await vi.runAllTimersAsync()
  expect(await answer).toBe("answer")
})

test("the pauses start at 200 ms and double, and the last failure is thrown", async () => {
  const times: number[] = []
  const failure = retryGatewayErrors(() => {
    times.push(Date.now())
    return Promise.reject(refusal(503))
  }).catch((error) => error)
  await vi.runAllTimersAsync()
  expect(times).toEqual([0, 200, 600, 1400, 3000])
  expect(await failure).toMatchObject({ status: 503 })
})

test.each([refusal(401), refusal(429), refusal(500), new TypeError("Failed to fetch")])(
  "any other failure is thrown at once",
  async (error) => {
    const call = vi.fn().mockRejectedValue(error)
    await expect(retryGatewayErrors(call)).rejects.toBe(error)
    expect(call).toHaveBeenCalledOnce()
  },
)
