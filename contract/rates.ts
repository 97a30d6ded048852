/**
 * How often one network address may do each thing. Mobile carriers put many shoppers behind one
 * address, so these are wide. `RATE_LIMITS` changes the counts.
 */
export const RATES = {
  guesses: { count: 300, minutes: 15 },
  "sign-ins": { count: 500, minutes: 10 },
  "sign-ups": { count: 200, minutes: 60 },
  mail: { count: 200, minutes: 60 },
  orders: { count: 1000, minutes: 10 },
  carts: { count: 300, minutes: 60 },
  writes: { count: 2000, minutes: 10 },
  codes: { count: 60, minutes: 15 },
  alerts: { count: 100, minutes: 60 },
  searches: { count: 300, minutes: 60 },
  feeds: { count: 60, minutes: 10 },
}

export type RateName = keyof typeof RATES
