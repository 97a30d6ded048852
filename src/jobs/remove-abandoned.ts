export { removeAbandoned as default } from "../workflows/shop/remove-abandoned"

export const config = { name: "remove-abandoned", schedule: "11 * * * *" }
