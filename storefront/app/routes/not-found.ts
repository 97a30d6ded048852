import { throwNotFound } from "~/lib/loaders"

export function loader(): never {
  throwNotFound()
}

/** Without a component the route would answer with data instead of the error page. */
export default function NotFound(): null {
  return null
}
