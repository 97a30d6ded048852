export * from "./carousel/controls"
export * from "./orders/controls"
export * from "./products/controls"
export * from "./settings/controls"
