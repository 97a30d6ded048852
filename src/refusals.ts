import { MedusaError } from "@medusajs/framework/utils"

// Each of these ends the work, with a message for whoever asked for it.

const { FORBIDDEN, INVALID_DATA, NOT_ALLOWED, NOT_FOUND, UNAUTHORIZED } = MedusaError.Types

/** The request itself is at fault, or its file. */
export function invalid(message: string): never {
  throw new MedusaError(INVALID_DATA, message)
}

/** The shop's state is against it. A 400, which the desk and the price sheets answer as a 409. */
export function notAllowed(message: string, code?: string): never {
  throw new MedusaError(NOT_ALLOWED, message, code)
}

export function notFound(message: string): never {
  throw new MedusaError(NOT_FOUND, message)
}

export function unauthorized(message = "Unauthorized"): never {
  throw new MedusaError(UNAUTHORIZED, message)
}

export function forbidden(message: string, code?: string): never {
  throw new MedusaError(FORBIDDEN, message, code)
}
