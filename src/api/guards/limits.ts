import type { MedusaResponse } from "@medusajs/framework/http"
import * as ipaddr from "ipaddr.js"
import { LRUCache } from "lru-cache"
import {
  RateLimiterMemory,
  RateLimiterRedis,
  RateLimiterRes,
  type RateLimiterAbstract,
} from "rate-limiter-flexible"
import { RATES, type RateName } from "#contract/rates"
import type { EmailKind } from "../../domain/shop/emails"
import { environment } from "../../environment"
import { findByCode } from "../../queries/orders/promotions"
import { redis } from "../../redis"
import { knownDevice } from "../session"
import { guard, type Check, type GuardedRequest } from "./guard"

const MINUTE = 60

function limit(keyPrefix: string, points: number, minutes: number): RateLimiterAbstract {
  const options = { keyPrefix, points, duration: minutes * MINUTE }
  const own = new RateLimiterMemory(options)
  return redis
    ? new RateLimiterRedis({ ...options, storeClient: redis, insuranceLimiter: own })
    : own
}

function rate(name: RateName): RateLimiterAbstract {
  const { count, minutes } = RATES[name]
  return limit(`${name}-by-address`, environment.RATE_LIMITS?.[name] ?? count, minutes)
}

const guessesByGuesser = limit("guesses-by-guesser", 10, 5)
const guessesByAddress = rate("guesses")
const guessesByAccount = limit("guesses-by-account", 50, 15)
const signInsByLogin = rate("sign-ins")
const mailByAddress = rate("mail")
const mailByRecipient = limit("mail-by-recipient", 5, 60)

export const limitSignUp = byAddress(rate("sign-ups"))
export const limitCarts = byAddress(rate("carts"))
export const limitWrites = byAddress(rate("writes"))
export const limitOrders = guard(byAddress(rate("orders")))
export const limitStockAlerts = guard(byAddress(rate("alerts")))
export const limitEmptySearches = guard(byAddress(rate("searches")))
export const limitFeeds = guard(byAddress(rate("feeds")))

/** One subscriber has a whole /64 of IPv6 addresses. */
function addressOf({ ip = "" }: GuardedRequest): string {
  if (!ipaddr.isValid(ip)) return ip
  return ipaddr.process(ip).toByteArray().slice(0, 8).join(".")
}

type Charge = [limiter: RateLimiterAbstract, key: string]

/** Takes a point from each in turn, and answers 429 at the first that has none left. */
async function charge(res: MedusaResponse, charges: Charge[]): Promise<void> {
  try {
    for (const [limiter, key] of charges) await limiter.consume(key)
  } catch (refusal) {
    if (!(refusal instanceof RateLimiterRes)) throw refusal
    const seconds = Math.ceil(refusal.msBeforeNext / 1000)
    const minutes = Math.ceil(seconds / MINUTE)
    const message = `Too many attempts. Try again in ${minutes} ${minutes === 1 ? "minute" : "minutes"}.`
    res
      .status(429)
      .set("Retry-After", String(seconds))
      .json({ type: "too_many_requests", code: "too_many_requests", message })
  }
}

/**
 * Counts a guess before it is judged, so that many at once can't slip by, and gives it back if it
 * was right. A browser that has signed in to the account before has an allowance of its own, which
 * no stranger can use up.
 */
export async function limitGuess(
  req: GuardedRequest,
  res: MedusaResponse,
  email: string,
): Promise<void> {
  const device = await knownDevice(req, email)
  const charges: Charge[] = device
    ? [
        [guessesByGuesser, device],
        [guessesByAccount, `known ${email}`],
      ]
    : [
        [guessesByGuesser, `${addressOf(req)} ${email}`],
        [guessesByAddress, addressOf(req)],
        [guessesByAccount, email],
      ]
  await charge(res, [...charges, signIn(req, email)])
  res.once("finish", () => {
    if (res.statusCode < 400) for (const [limiter, key] of charges) void limiter.reward(key)
  })
}

function signIn(req: GuardedRequest, email: string): Charge {
  return [signInsByLogin, `${addressOf(req)} ${email}`]
}

/** Each right password stores a session, so these count too. */
export function limitSessions(
  req: GuardedRequest,
  res: MedusaResponse,
  email: string,
): Promise<void> {
  return charge(res, [signIn(req, email)])
}

function byAddress(limiter: RateLimiterAbstract): Check {
  return (req, res) => charge(res, [[limiter, addressOf(req)]])
}

/** Counts whether or not the address is known, so that the limit doesn't tell. */
export function limitMail(
  req: GuardedRequest,
  res: MedusaResponse,
  kind: EmailKind | "sign-up",
  email: string,
): Promise<void> {
  return charge(res, [
    [mailByAddress, addressOf(req)],
    [mailByRecipient, `${kind} ${email}`],
  ])
}

const wrongCodes = rate("codes")

/** An open checkout asks with the same code every half minute, which is no new guess. */
const triedCodes = new LRUCache<string, true>({
  max: 10_000,
  ttl: RATES.codes.minutes * MINUTE * 1000,
})

/** Counts each code before it is looked up, and gives back those that exist. Gives their spellings. */
export async function lookUpCodes(
  req: GuardedRequest,
  res: MedusaResponse,
  codes: string[],
): Promise<string[]> {
  const spellings: string[] = []
  for (const code of codes) {
    const tried = `${addressOf(req)} ${code.toLowerCase()}`
    const isNew = !triedCodes.has(tried)
    if (isNew) await charge(res, [[wrongCodes, addressOf(req)]])
    if (res.headersSent) break
    const found = await findByCode(req.scope, code)
    if (isNew && found) await wrongCodes.reward(addressOf(req))
    if (isNew) triedCodes.set(tried, true)
    spellings.push(found?.code ?? code)
  }
  return spellings
}
