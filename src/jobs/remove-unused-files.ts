export { removeUnusedFiles as default } from "../workflows/remove-unused-files"

export const config = { name: "remove-unused-files", schedule: "7 21 * * *" }
