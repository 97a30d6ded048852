import { generatePassword } from "#contract/operator"
import { operate } from "../operate"

export async function addAdmin(typedEmail: string, options: { password?: string }): Promise<void> {
  const password = options.password ?? generatePassword()
  await operate(async (operator) => {
    const { email, created } = await operator.saveOwner({ email: typedEmail, password })
    console.log(created ? `${email} is now an owner.` : `${email} has a new password.`)
    if (!options.password) console.log(`  Password:  ${password} (shown only this once)`)
  })
}
