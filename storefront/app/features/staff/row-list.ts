export const ROW_LIST_CLASS = "divide-y divide-line overflow-hidden rounded-lg border border-line"
