import { route, type RouteConfig } from "@react-router/dev/routes"

export default [
  route("cart", "routes/cart.tsx"),
  route("checkout", "routes/checkout.tsx"),
  route("checkout/send", "routes/checkout-send.ts"),
  route("orders/:token", "routes/order.tsx"),
  route("*", "routes/not-found.ts"),
] satisfies RouteConfig
