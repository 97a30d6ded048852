import { operate } from "../operate"

export async function printKey(): Promise<void> {
  console.log((await operate((operator) => operator.setUp())).publishable_key)
}
