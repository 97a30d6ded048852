import { MedusaError } from "@medusajs/framework/utils"

/** The file or the request is at fault. */
export function reject(message: string): never {
  throw new MedusaError(MedusaError.Types.INVALID_DATA, message)
}

/** The sheet's status doesn't allow it. */
export function refuse(message: string): never {
  throw new MedusaError(MedusaError.Types.NOT_ALLOWED, message)
}
