export { forgetOldDemand as default } from "../workflows/stock/demand"

export const config = { name: "forget-demand", schedule: "29 * * * *" }
