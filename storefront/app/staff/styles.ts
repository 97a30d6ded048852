export const ROW_LIST_CLASS = "divide-y divide-line overflow-hidden rounded-lg border border-line"

/** The bar that keeps a page's main action under the thumb. */
export const THUMB_BAR = "sticky bottom-0 z-10 -mx-4 mt-6 border-t border-line bg-white px-4 py-3"
