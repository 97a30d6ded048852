export { removeAbandoned as default } from "../workflows/remove-abandoned"

export const config = { name: "remove-abandoned", schedule: "11 * * * *" }
