import type { MiddlewareRoute } from "@medusajs/framework/http"

/** Medusa runs these after its own validator. An entry without a method would run before it. */
export function on(
  method: "GET" | "POST" | "DELETE",
  matcher: string,
  ...middlewares: NonNullable<MiddlewareRoute["middlewares"]>
): MiddlewareRoute {
  return { matcher, methods: [method], middlewares }
}
