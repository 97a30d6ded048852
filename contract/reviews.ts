export const BEST_RATING = 5

/** Shown for a reviewer who gave no name. */
export const NAMELESS = /* i18n */ "A buyer"

/** The longest that each text may be, in characters. */
export const REVIEW_LENGTHS = { name: 60, text: 1000, answer: 1000 }

/** Of the reviews that are not hidden. */
export interface Rating {
  /** To one decimal. */
  average: number
  count: number
}

/** The body of `POST /store/chat-orders/:token/reviews`. */
export interface NewReview {
  /** The product's. */
  handle: string
  rating: number
  text?: string
  name?: string
}

/** What anyone may read. It doesn't tell which order it came from. */
export interface Review {
  id: string
  /** A whole number from 1 to 5. */
  rating: number
  text: string | null
  name: string | null
  /** The shop's. */
  answer: string | null
  created_at: string
}

/** The newest first. */
export interface ReviewPage {
  reviews: Review[]
  count: number
  /** `null` while there are none. */
  average: number | null
}

/** A product that an order delivered. */
export interface Reviewable {
  handle: string
  title: string
  /** What this order has said of it. */
  review: (Review & Pick<StaffReview, "hidden">) | null
}

export interface StaffReview extends Review {
  order_id: string
  /** As it was called on the order. */
  product_title: string
  hidden: boolean
}

/** The body of `POST /admin/reviews/:id`. An empty answer removes it. */
export type ReviewEdit = Partial<Pick<StaffReview, "answer" | "hidden">>
