export { removeUnusedFiles as default } from "../workflows/shop/files"

export const config = { name: "remove-unused-files", schedule: "7 21 * * *" }
