export { OrdersLink } from "./orders-link"
