export { forgetOldDemand as default } from "../workflows/demand"

export const config = { name: "forget-demand", schedule: "29 * * * *" }
