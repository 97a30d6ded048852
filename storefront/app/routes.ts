import { route, type RouteConfig } from "@react-router/dev/routes"

export default [route("*", "routes/not-found.ts")] satisfies RouteConfig
