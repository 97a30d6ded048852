export { removeUnusedFiles as default } from "../workflows/shop/files"

// In UTC, which is 2:07 at night in Karachi.
export const config = { name: "remove-unused-files", schedule: "7 21 * * *" }
