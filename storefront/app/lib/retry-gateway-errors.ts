import { statusOf } from "./api"

const GATEWAY_STATUSES = [502, 503, 504]
const PAUSES_MS = [200, 400, 800, 1600]

export async function retryGatewayErrors<Answer>(call: () => Promise<Answer>): Promise<Answer> {
  for (const pause of PAUSES_MS) {
    try {
      return await call()
    } catch (error) {
      if (!GATEWAY_STATUSES.includes(statusOf(error) ?? 0)) throw error
      await new Promise((resume) => setTimeout(resume, pause))
    }
  }
  return call()
}
