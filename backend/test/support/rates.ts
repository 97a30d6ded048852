/** The shop with services has these, so that a test reaches each in a few requests. */
export const SMALL_RATES = {
  guesses: 20,
  "sign-ins": 25,
  "sign-ups": 4,
  mail: 6,
  orders: 7,
  carts: 8,
  writes: 15,
  codes: 4,
  alerts: 3,
  searches: 5,
  feeds: 2,
}
