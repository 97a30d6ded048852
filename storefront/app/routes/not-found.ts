import { throwNotFound } from "~/lib/page-error"

export function loader(): never {
  throwNotFound()
}

/** Without a component the route would answer with data instead of the error page. */
export default function NotFound(): null {
  return null
}
