import { useLazyModule } from "~/lib/use-lazy-module"

export interface Phone {
  /** In international form. */
  number?: string
  error?: string
}

const loadReader = (): Promise<typeof import("#contract/phone")> => import("#contract/phone")

/** The numbering plans outweigh the whole checkout, so until they come a number passes as typed. */
export function usePhone(typed: string | undefined): Phone {
  const reader = useLazyModule(loadReader, false)
  if (!typed || !reader) return {}
  const number = reader.normalizePhone(typed)
  return number ? { number } : { error: reader.PHONE_MESSAGE }
}
