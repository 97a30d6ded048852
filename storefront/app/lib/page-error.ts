import { data } from "react-router"
import { statusOf } from "./api"

export function throwNotFound(): never {
  throw data(null, { status: 404, statusText: "Not Found" })
}

/** For a loader's `.catch()`: turns a failed call into the error page with the true status. */
export function throwPageError(error: unknown): never {
  const status = statusOf(error)
  if (status === 404 || status === 400) throwNotFound()
  throw data(null, { status: 503, statusText: "Service Unavailable" })
}
