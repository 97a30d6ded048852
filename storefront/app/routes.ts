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

  route("staff", "routes/staff.tsx", [
    index("routes/staff-today.tsx"),
    route("orders", "routes/staff-orders.tsx"),
    route("orders/new", "routes/staff-order-new.tsx"),
    route("orders/:id", "routes/staff-order.tsx"),
    route("products", "routes/staff-products.tsx"),
    route("prices", "routes/staff-prices.tsx"),
    route("prices/:id", "routes/staff-price-sheet.tsx"),
    route("demand", "routes/staff-demand.tsx"),
    route("reviews", "routes/staff-reviews.tsx"),
    route("settings", "routes/staff-settings.tsx"),
    route("team", "routes/staff-team.tsx"),
    route("print", "routes/staff-print.tsx"),
    route("couriers", "routes/staff-couriers.tsx"),
    route("couriers/:id", "routes/staff-statement.tsx"),
    route("photos", "routes/staff-photos.tsx"),
    route("offers", "routes/staff-offers.tsx"),
    route("search", "routes/staff-search.tsx"),
    route("more", "routes/staff-more.tsx"),
  ]),

  route("*", "routes/not-found.ts"),
] satisfies RouteConfig
