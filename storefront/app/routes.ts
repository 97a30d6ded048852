import { index, route, type RouteConfig } from "@react-router/dev/routes"
import { CATEGORY_PATHS } from "./entities/shop/addresses"

export default [
  index("routes/home.tsx"),
  route("phones/new", "routes/brands.tsx"),
  route("phones/new/:brand", "routes/brand.tsx"),
  route("phones/used", "routes/used-phones.tsx"),
  route("categories/:handle", "routes/category.tsx"),
  ...Array.from(CATEGORY_PATHS, ([id, path]) => route(path, "routes/category.tsx", { id })),
  route("products/:handle", "routes/product.tsx"),
  route("search", "routes/search.tsx"),
  route("compare", "routes/compare.tsx"),
  route("price-drops", "routes/price-drops.tsx"),
  route("pages/:name", "routes/info-page.tsx"),

  route("cart", "routes/cart.tsx"),
  route("checkout", "routes/checkout.tsx"),
  route("checkout/send", "routes/checkout-send.ts"),
  route("orders", "routes/orders.tsx"),
  route("orders/:token", "routes/order.tsx"),

  route("profile", "routes/profile.tsx"),
  route("account/confirm", "routes/account-confirm.tsx"),
  route("account/reset", "routes/account-reset.tsx"),

  route("staff/orders", "routes/staff-orders.tsx"),
  route("staff/orders/new", "routes/staff-order-new.tsx"),
  route("staff/orders/:id", "routes/staff-order.tsx"),
  route("staff/products", "routes/staff-products.tsx"),
  route("staff/prices", "routes/staff-prices.tsx"),
  route("staff/prices/:id", "routes/staff-price-sheet.tsx"),
  route("staff/demand", "routes/staff-demand.tsx"),
  route("staff/reviews", "routes/staff-reviews.tsx"),
  route("staff/settings", "routes/staff-settings.tsx"),
  route("staff/team", "routes/staff-team.tsx"),

  route("*", "routes/not-found.ts"),
] satisfies RouteConfig
