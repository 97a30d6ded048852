/** A form that posts here has its order recorded, and is led on into the chat app. */
export const SEND_PATH = "/checkout/send"

/** That form's field for the order, as JSON. */
export const ORDER_FIELD = "order"

/** A product's form also names its page, to come back to if nothing can be sent. */
export const PAGE_FIELD = "page"
