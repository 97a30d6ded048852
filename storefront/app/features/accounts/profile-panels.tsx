import { useRef, useTransition, type ChangeEvent, type ReactNode } from "react"
import type { Account, ProfileUpdate } from "#contract/account"
import { t } from "#contract/language"
import { AVATAR_PICTURE, pictureProblem } from "#contract/pictures"
import { profileUpdateSchema } from "#contract/schemas/customer"
import { detailProps } from "~/entities/order/customer-details"
import { statusOf, type Api } from "~/lib/api"
import { useSchemaForm } from "~/lib/form"
import { shrinkPicture } from "~/lib/shrink-picture"
import { Avatar } from "~/ui/avatar"
import { Button } from "~/ui/button"
import { Field, Form, type FormProps } from "~/ui/form"
import { Panel } from "~/ui/panel"
import { TextField } from "~/ui/text-field"
import { showToast } from "~/ui/toast"
import { OrdersPanel } from "./own-orders"
import { SecurityPanel, useAccountChange } from "./security"

export function ProfilePanels({ account }: { account: Account }): ReactNode {
  return (
    <div className="space-y-4 md:space-y-6">
      <ProfilePanel account={account} />
      {account.role === "customer" && (
        <>
          <OrdersPanel accountId={account.id} />
          <DeliveryPanel account={account} />
        </>
      )}
      <SecurityPanel account={account} />
    </div>
  )
}

/** A form for a part of the profile. Its fields follow the account until something is typed. */
function useProfileForm(
  account: Account,
  valuesOf: (account: Account) => ProfileUpdate,
  success: string,
): Pick<FormProps<ProfileUpdate>, "form" | "busy" | "onSubmit"> {
  const form = useSchemaForm({
    schema: profileUpdateSchema,
    values: valuesOf(account),
  })
  const update = useAccountChange({
    send: (api, body: ProfileUpdate) => api("POST /store/account", { body }),
    form,
    success,
    failure: (error) =>
      showToast({
        tone: "error",
        title: t("Error updating profile"),
        description: statusOf(error) === 400 ? error.message : t("Could not update your profile"),
      }),
  })
  const onSuccess = (saved: { account: Account }): void =>
    form.reset(valuesOf(saved.account), { keepDirtyValues: false })
  return { form, busy: update.isPending, onSubmit: (body) => update.mutate(body, { onSuccess }) }
}

function ProfilePanel({ account }: { account: Account }): ReactNode {
  const form = useProfileForm(account, ({ full_name }) => ({ full_name }), t("Profile updated"))
  return (
    <Panel title={t("Your profile")}>
      <AvatarPicker account={account} />
      <Form {...form} action={t("Update Profile")} busyLabel={t("Updating...")}>
        <TextField label={t("Email")} readOnly value={account.email} />
        <Field field="full_name" {...detailProps("name")} label={t("Full Name")} />
      </Form>
    </Panel>
  )
}

function DeliveryPanel({ account }: { account: Account }): ReactNode {
  const form = useProfileForm(
    account,
    ({ delivery }) => ({ delivery: { phone: "", city: "", address: "", ...delivery } }),
    t("Delivery details saved"),
  )
  return (
    <Panel title={t("Delivery details")}>
      <p className="-mt-3 mb-4 text-sm text-muted">
        {t("These and your name fill in the checkout.")}
      </p>
      <Form {...form} action={t("Save Details")} busyLabel={t("Saving...")} variant="soft">
        {(["phone", "city", "address"] as const).map((name) => (
          <Field key={name} field={`delivery.${name}`} {...detailProps(name)} />
        ))}
      </Form>
    </Panel>
  )
}

const UPLOAD_FAILURE = /* i18n */ "Error uploading avatar"

/** Leaves enough pixels for the square that is cut from a long picture. */
const SENT_SIDE = 1024

function AvatarPicker({ account }: { account: Account }): ReactNode {
  const chooser = useRef<HTMLInputElement>(null)
  const upload = useAccountChange({
    send: sendAvatar,
    success: t("Avatar updated"),
    failure: UPLOAD_FAILURE,
  })
  const remove = useAccountChange({
    send: (api) => api("DELETE /store/account/avatar"),
    success: t("Avatar removed"),
    failure: t("Error removing avatar"),
  })
  const [shrinking, startShrinking] = useTransition()
  const uploading = shrinking || upload.isPending
  const busy = uploading || remove.isPending

  function choose({ target }: ChangeEvent<HTMLInputElement>): void {
    const file = target.files?.[0]
    // Otherwise the same file, chosen again after a failure, would be no change.
    target.value = ""
    if (file) startShrinking(() => send(file))
  }

  async function send(chosen: File): Promise<void> {
    const file = await shrinkPicture(chosen, SENT_SIDE)
    const description = pictureProblem(file, AVATAR_PICTURE)
    if (description) showToast({ tone: "error", title: UPLOAD_FAILURE, description })
    else upload.mutate(file)
  }

  return (
    <div className="mb-4 flex items-center gap-4">
      <Avatar name={account.full_name || account.email} src={account.avatar_url} size="large" />
      <div>
        <input ref={chooser} hidden type="file" accept="image/*" onChange={choose} />
        <div className="flex flex-wrap gap-1">
          <Button variant="outline" disabled={busy} onClick={() => chooser.current?.click()}>
            {uploading ? t("Uploading...") : t("Upload")}
            <span className="sr-only"> {t("avatar")}</span>
          </Button>
          {account.avatar_url && !uploading && (
            <Button variant="ghost" size="compact" disabled={busy} onClick={() => remove.mutate()}>
              {t("Remove")}
              <span className="sr-only"> {t("avatar")}</span>
            </Button>
          )}
        </div>
        <p className="mt-1.5 text-xs text-muted">{t("A picture under 5MB.")}</p>
      </div>
    </div>
  )
}

function sendAvatar(api: Api, file: File): Promise<{ account: Account }> {
  const body = new FormData()
  body.append("file", file)
  // On mobile data, no timeout is long enough.
  return api("POST /store/account/avatar", { body, signal: null })
}
