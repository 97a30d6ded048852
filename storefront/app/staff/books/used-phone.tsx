import { X } from "lucide-react"
import type { ReactNode } from "react"
import { useNavigate, useSearchParams } from "react-router"
import type { DeskOrder, MoneyMethod } from "#contract/desk"
import { formatRupees } from "#contract/money"
import { CONDITION_LABELS, PTA_LABELS, type PtaStatus } from "#contract/product"
import { PRODUCT_FIELD_LENGTHS } from "#contract/product-form"
import type { UsedPhone } from "#contract/purchases"
import { usedPhoneSchema } from "#contract/schemas/books"
import { useShop } from "~/entities/shop/shop"
import { purchasePath } from "~/staff/addresses"
import { AmountField, MethodChoice, rupeesIn } from "~/staff/amounts"
import { ChipChoices } from "~/staff/chip-choices"
import { LoadStatus, useStaffQuery } from "~/staff/queries"
import { THUMB_BAR } from "~/staff/styles"
import { localPhone } from "~/staff/text"
import { UploadButton } from "~/staff/upload-button"
import { usePictureUploads } from "~/staff/uploads"
import { Field, Form } from "~/ui/form"
import { Picture } from "~/ui/picture"
import { SelectField } from "~/ui/select-field"
import { BOOKS_KEY, ImeiListField, imeisOf, useBookForm } from "./forms"

const FRESH = {
  ...{
    title: "",
    brand: "",
    ram: "",
    storage: "",
    notes: "",
    warranty: "",
    imeis: "",
    cost: "",
    price: "",
  },
  condition: "used" as UsedPhone["condition"],
  pta_status: "" as PtaStatus | "",
  images: [] as string[],
  method: "cash" as MoneyMethod,
  seller: { name: "", phone: "", cnic: "", address: "" },
}

/** With `?order=ID` it is a trade-in, and its seller is that order's customer. */
export function UsedPhoneForm(): ReactNode {
  const id = useSearchParams()[0].get("order")
  const query = useStaffQuery({
    queryKey: [BOOKS_KEY, "order", id],
    read: (api) => api("GET /admin/chat-orders/{id}", { params: { id: id ?? "" } }),
    enabled: id !== null,
  })
  return id && !query.data ? (
    <LoadStatus of="the order" query={query} />
  ) : (
    <PhoneFields order={query.data?.order} />
  )
}

function PhoneFields({ order }: { order: DeskOrder | undefined }): ReactNode {
  const navigate = useNavigate()
  const { brands } = useShop()
  const { name = "", phone = "", address = "" } = order?.customer ?? {}
  const { draft, body, props } = useBookForm({
    name: `used-phone.${order?.id}`,
    fresh: { ...FRESH, seller: { name, phone: localPhone(phone), address, cnic: "" } },
    schema: usedPhoneSchema,
    bodyOf: ({ method, ...typed }): Omit<UsedPhone, "key"> => ({
      ...typed,
      ...(order ? { order_id: order.id } : { method }),
      ...{
        brand: typed.brand || null,
        pta_status: typed.pta_status || null,
        warranty: typed.warranty || null,
      },
      ...{ imeis: imeisOf(typed.imeis), cost: rupeesIn(typed.cost), price: rupeesIn(typed.price) },
    }),
    send: (api, used) => api("POST /admin/used-phones", { body: used }),
    done: "Bought, and on sale",
    onDone: ({ purchase }) => void navigate(purchasePath(purchase.id), { replace: true }),
  })
  const { values, change } = draft
  const upload = usePictureUploads("pictures", (added) =>
    change({ images: [...values.images, ...added] }),
  )
  const { new: _new, ...conditions } = CONDITION_LABELS
  const rest = order && order.balance - body.cost

  return (
    <Form
      action={
        order
          ? `Take ${formatRupees(body.cost)} Off #${order.number}`
          : `Buy for ${formatRupees(body.cost)}`
      }
      barClassName={`${THUMB_BAR} md:mx-0 md:px-0`}
      {...props}
      busy={props.busy || upload.progress !== null}
    >
      <Field
        field="title"
        label="Phone"
        placeholder="Samsung Galaxy A54"
        autoComplete="off"
        maxLength={PRODUCT_FIELD_LENGTHS.title}
      />
      <SelectField
        label="Brand"
        value={values.brand}
        choices={[["", "None"], ...brands.map(({ handle, name }) => [handle, name] as const)]}
        onChoose={(brand) => change({ brand })}
      />
      <div className="grid grid-cols-2 gap-3">
        <Field field="ram" label="RAM" placeholder="8GB" autoComplete="off" />
        <Field field="storage" label="Storage" placeholder="128GB" autoComplete="off" />
      </div>
      <ImeiListField field="imeis" label="IMEI" required />
      <ChipChoices
        legend="Condition"
        choices={conditions}
        value={values.condition}
        onChoose={(condition) => change({ condition })}
      />
      <ChipChoices<PtaStatus | "">
        legend="PTA"
        choices={PTA_LABELS}
        value={values.pta_status}
        onChoose={(pta_status) => change({ pta_status })}
      />
      <Field
        field="notes"
        label="Its state, for shoppers"
        rows={2}
        placeholder="Battery 88%, a scratch on the back, with its box"
      />
      <Field
        field="warranty"
        label="Your warranty"
        placeholder="7 days checking"
        autoComplete="off"
        maxLength={PRODUCT_FIELD_LENGTHS.warranty}
      />
      <div className="flex flex-wrap items-center gap-2">
        {values.images.map((image, place) => (
          <button
            key={image}
            type="button"
            aria-label={`Remove photo ${place + 1}`}
            className="relative"
            onClick={() => change({ images: values.images.filter((each) => each !== image) })}
          >
            <Picture src={image} alt="" sizes="64px" className="size-16 rounded-sm bg-surface" />
            <X className="absolute end-0.5 top-0.5 size-5 rounded-full bg-white p-0.5 shadow-raised" />
          </button>
        ))}
        <UploadButton multiple variant="soft" {...upload}>
          Add Photos
        </UploadButton>
      </div>
      <div className="grid grid-cols-2 gap-3">
        <AmountField field="cost" label={order ? "You allow" : "You pay"} required least={1} />
        <AmountField field="price" label="You sell it for" required least={1} />
      </div>
      {body.price > 0 && body.price < body.cost && (
        <p className="text-sm text-warning">That sells it below your cost.</p>
      )}
      {rest === undefined ? (
        <MethodChoice legend="Paid by" />
      ) : (
        <p className="text-sm text-muted">
          {rest < 0
            ? `You then owe the customer ${formatRupees(-rest)}.`
            : `The customer then has ${formatRupees(rest)} left to pay.`}
        </p>
      )}
      <fieldset className="min-w-0 space-y-3">
        <legend className="font-semibold">
          The seller <span className="text-sm font-normal text-muted">(only owners see this)</span>
        </legend>
        <Field field="seller.name" label="Name" autoComplete="off" />
        <Field field="seller.phone" label="Mobile number" type="tel" autoComplete="off" />
        <Field
          field="seller.cnic"
          label="CNIC"
          placeholder="61101-1234567-1"
          inputMode="numeric"
          autoComplete="off"
        />
        <Field field="seller.address" label="Address" autoComplete="off" />
      </fieldset>
    </Form>
  )
}
