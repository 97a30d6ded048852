import type { FileDTO, MedusaContainer } from "@medusajs/framework/types"
import {
  createStep,
  createWorkflow,
  StepResponse,
  transform,
} from "@medusajs/framework/workflows-sdk"
import {
  acquireLockStep,
  createCustomerAddressesWorkflow,
  releaseLockStep,
  updateCustomerAddressesWorkflow,
  updateCustomersWorkflow,
  updateUsersWorkflow,
  uploadFilesStep,
} from "@medusajs/medusa/core-flows"
import type { Account, DeliveryDetails, ProfileUpdate } from "#contract/account"
import { ACCOUNT } from "../../modules/account"
import { findDeliveryAddress } from "../../queries/accounts/account"
import { lockOn } from "../lock"
import { discardFilesStep } from "../shop/files"

interface ProfileInput {
  account: Account
  update: ProfileUpdate
}

const saveNameStep = createStep(
  "save-name",
  async ({ account, update }: ProfileInput, { container }) => {
    await saveName(container, { ...account, full_name: update.full_name ?? account.full_name })
    return new StepResponse(undefined, account)
  },
  async (before, { container }) => {
    if (before) await saveName(container, before)
  },
)

const saveDeliveryStep = createStep(
  "save-delivery",
  async ({ account, update }: ProfileInput, { container }) => {
    if (update.delivery && account.role === "customer")
      await saveDelivery(container, account.id, update.delivery)
  },
)

export const updateProfileWorkflow = createWorkflow("update-profile", (input: ProfileInput) => {
  saveNameStep(input)
  saveDeliveryStep(input)
})

// Many names here don't part into a first and a last, so the whole is kept as the first.
async function saveName(
  container: MedusaContainer,
  { id, role, full_name }: Account,
): Promise<void> {
  const name = { first_name: full_name, last_name: null }
  await (role === "customer"
    ? updateCustomersWorkflow(container).run({ input: { selector: { id }, update: name } })
    : updateUsersWorkflow(container).run({ input: { updates: [{ id, ...name }] } }))
}

async function saveDelivery(
  container: MedusaContainer,
  customer_id: string,
  { phone = "", city = "", address = "" }: DeliveryDetails,
): Promise<void> {
  const update = { phone, city, address_1: address, country_code: "pk" }
  const { id } = (await findDeliveryAddress(container, customer_id)) ?? {}
  await (id
    ? updateCustomerAddressesWorkflow(container).run({ input: { selector: { id }, update } })
    : createCustomerAddressesWorkflow(container).run({
        input: { addresses: [{ ...update, customer_id, is_default_shipping: true }] },
      }))
}

interface AvatarFiles {
  id: string
  /** The new picture, or none. */
  files: FileDTO[]
}

/** Gives the ids of the files that are not needed any more. */
const setAvatarStep = createStep(
  "set-avatar",
  async (input: AvatarFiles, { container }) => {
    const old = await container.resolve(ACCOUNT).listAvatars({ id: input.id })
    await setAvatar(container, input)
    const files = old.map(({ file_id, url }) => ({ id: file_id, url }))
    return new StepResponse(
      files.map(({ id }) => id),
      { id: input.id, files },
    )
  },
  async (before, { container }) => {
    if (before) await setAvatar(container, before)
  },
)

async function setAvatar(container: MedusaContainer, { id, files }: AvatarFiles): Promise<void> {
  const accounts = container.resolve(ACCOUNT)
  await accounts.deleteAvatars(id)
  await accounts.createAvatars(files.map((file) => ({ id, url: file.url, file_id: file.id })))
}

interface AvatarInput {
  /** A customer's or a user's. */
  id: string
  /** A WebP in base64. Without it, the avatar is removed. */
  picture?: string
}

export const replaceAvatarWorkflow = createWorkflow("replace-avatar", (input: AvatarInput) => {
  const lock = transform(input, ({ id }) => lockOn(`avatar:${id}`))
  const upload = transform(input, ({ picture }) => {
    const file = { filename: "avatar.webp", mimeType: "image/webp", access: "public" as const }
    return { files: picture ? [{ ...file, content: picture }] : [] }
  })
  acquireLockStep(lock)
  const files = uploadFilesStep(upload)
  discardFilesStep(setAvatarStep({ id: input.id, files }))
  releaseLockStep(lock)
})
