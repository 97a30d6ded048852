/** @format binary */
export type Download = string

export type Nothing = Record<string, never>

export interface Deletion {
  id: string
  object: string
  deleted: true
}
