export const ROW_LIST_CLASS = "divide-y divide-line overflow-hidden rounded-lg border border-line"

/** The bar that keeps a page's main action under the thumb. */
export const THUMB_BAR =
  "sticky bottom-[var(--tabs,0px)] z-10 -mx-4 mt-6 border-t border-line bg-white px-4 py-3"

/** The same, in a dialog. */
export const DIALOG_BAR = "sticky -bottom-5 z-2 -mx-5 -mb-5 bg-white px-5 pt-2 pb-4"
