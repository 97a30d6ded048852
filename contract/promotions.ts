export const MAX_CODE_LENGTH = 100

export const CODE_PROBLEMS = {
  code_unknown: /* i18n */ "We don't know this code. Check its spelling.",
  code_expired: /* i18n */ "This code has expired.",
  code_used_up: /* i18n */ "This code is used up.",
  code_needs_account: /* i18n */ "This code is for customers with an account. Sign in to use it.",
  code_not_applicable: /* i18n */ "This code takes nothing off this order.",
}

export interface CodeProblem {
  code: keyof typeof CODE_PROBLEMS
  message: string
}

/** What Medusa's promotions take off, automatic or by a code, in whole rupees. */
export interface PromotionQuote {
  /** Off the goods. */
  discount: number
  /** Off the delivery charge, which is given without it wherever it is shown. */
  delivery_discount: number
  /** Names them, as in `Code EID10`. */
  discount_label: string | null
  /** Why the code that was given takes nothing off. */
  code_problem: CodeProblem | null
  /** Whether the shop has any code that works just now. */
  takes_code: boolean
}

export const NO_PROMOTIONS: PromotionQuote = {
  discount: 0,
  delivery_discount: 0,
  discount_label: null,
  code_problem: null,
  takes_code: false,
}

/** The body of `POST /admin/chat-order-promotions`. */
export interface PromotionRequest {
  /** For an edit, which works out only the order's own promotions and `code`, and not for delivery. */
  order_id?: string
  items: { variant_id: string; quantity: number; unit_price: number }[]
  code?: string | null
  delivery_charge?: number
}
