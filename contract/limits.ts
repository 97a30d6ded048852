export const MAX_BODY_DEPTH = 32

export const MAX_ORDER_LINES = 50
export const MAX_LINE_QUANTITY = 99

/** The longest that each of the shopper's optional details may be, in characters. */
export const CUSTOMER_FIELD_LENGTHS = { name: 80, phone: 30, city: 60, address: 300, note: 500 }

/** What somebody who is not staff may store through Medusa's routes. */
export const MAX_LIST_LENGTH = 50
export const MAX_METADATA_LENGTH = 2000
export const MAX_SAVED_ADDRESSES = 20

/** A cart, an unconfirmed account or the record of an e-mail is removed after this long unused. */
export const ABANDONED_DAYS = 30

export const UNCONFIRMED_DAYS = 7
export const MAX_REPLY_LENGTH = 1000

export const DEFAULT_DELIVERY_CHARGE = 250
export const MAX_PRICE = 100_000_000

/** Shoppers learn a variant's stock only at or below this number. */
export const LOW_STOCK = 5

export const DEFAULT_PAGE_SIZE = 24
export const MAX_PAGE_SIZE = 100
export const MAX_STORE_PAGE_SIZE = 1000
export const MAX_OFFSET = 1_000_000
export const MAX_SEARCH_LENGTH = 100

export const MAX_PRODUCT_PICTURE_BYTES = 10 * 1024 * 1024
export const MAX_PICTURE_PIXELS = 64_000_000

/** Chat apps and their browsers cut or refuse links much longer than this. */
export const MAX_CHAT_LINK_LENGTH = 2000

export const MAX_EMAIL_LENGTH = 254
export const MIN_PASSWORD_LENGTH = 6
export const MAX_PASSWORD_LENGTH = 200
export const MAX_AVATAR_BYTES = 5 * 1024 * 1024

export interface Paging {
  limit: number
  offset: number
}
