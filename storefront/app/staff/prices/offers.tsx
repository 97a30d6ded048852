import { useQueryClient } from "@tanstack/react-query"
import { Share2 } from "lucide-react"
import { useState, type ReactNode } from "react"
import { useSearchParams } from "react-router"
import { formatMarkup, parseMarkup } from "#contract/markup"
import { parseRupees } from "#contract/money"
import { MAX_OFFER_NAME_LENGTH, type NewCode, type NewSale, type Offer } from "#contract/offers"
import { discountCodeSchema, saleSchema } from "#contract/schemas/offers"
import { formatShopDay } from "#contract/time"
import { useAccount } from "~/entities/session/account"
import { useSessionApi, useSessionMutation } from "~/entities/session/api"
import { useShop } from "~/entities/shop/shop"
import { countOf } from "~/lib/count-of"
import { useSchemaForm } from "~/lib/form"
import { useSite } from "~/lib/site"
import { useSelection } from "~/staff/bulk"
import { useDraft } from "~/staff/drafts"
import { RowGroup } from "~/staff/link-row"
import { LoadStatus, refreshShop, useOwnRules } from "~/staff/queries"
import { RemovalDialog } from "~/staff/removal-dialog"
import { DIALOG_BAR } from "~/staff/styles"
import { Button, IconButton } from "~/ui/button"
import { Field, FormDialog } from "~/ui/form"
import { MoreButton, useGrowingList } from "~/ui/growing-list"
import { SelectField } from "~/ui/select-field"
import { share } from "~/ui/share"
import { showToast } from "~/ui/toast"

/** Under the shop's key, it is read again after each of the staff's saves. */
const OFFERS_KEY = ["shop", "offers"]

export function Offers(): ReactNode {
  const api = useSessionApi()
  const isOwner = useAccount().account?.role === "owner"
  const maySell = useOwnRules().max_discount === null
  const fromSelection = useSearchParams()[0].has("selected")
  const selection = useSelection<string>("products")
  const [making, setMaking] = useState<Offer["kind"] | undefined>(
    fromSelection && selection.ids?.length ? "sale" : undefined,
  )
  const [ending, setEnding] = useState<Offer>()
  const list = useGrowingList({
    queryKey: OFFERS_KEY,
    fetchPage: (query) => api("GET /admin/offers", { query }),
  })
  const offers = list.data?.pages.flatMap((page) => page.offers)
  const may = { sale: maySell, code: isOwner }

  return (
    <div className="space-y-5">
      <div className="flex gap-3 *:flex-1">
        {may.sale && (
          <Button size="compact" onClick={() => setMaking("sale")}>
            Start a Sale
          </Button>
        )}
        {may.code && (
          <Button variant="soft" size="compact" onClick={() => setMaking("code")}>
            Make a Code
          </Button>
        )}
      </div>
      <LoadStatus of="the offers" query={list} />
      {offers?.length === 0 && (
        <p className="rounded-lg bg-surface p-4 text-sm text-muted">
          None is running. A sale lowers prices for everybody. A code takes something off for those
          who type it at the checkout.
        </p>
      )}
      {offers && offers.length > 0 && (
        <RowGroup title="Running and coming">
          {offers.map((offer) => (
            <OfferRow
              key={offer.id}
              offer={offer}
              onEnd={may[offer.kind] ? () => setEnding(offer) : undefined}
            />
          ))}
        </RowGroup>
      )}
      <MoreButton list={list} className="w-full">
        Show More
      </MoreButton>
      {making && (
        <OfferDialog
          kind={making}
          selected={(fromSelection && selection.ids) || []}
          onMade={() => fromSelection && selection.set(null)}
          onClose={() => setMaking(undefined)}
        />
      )}
      {ending && (
        <RemovalDialog
          title={`End ${ending.name}?`}
          action="End It Now"
          busyLabel="Ending..."
          failure="Could not end it"
          done={{ title: "Ended", description: ending.name }}
          onClose={() => setEnding(undefined)}
          remove={(send) =>
            ending.kind === "sale"
              ? send("POST /admin/price-lists/{id}", {
                  params: { id: ending.id },
                  body: { status: "draft" },
                })
              : send("POST /admin/promotions/{id}", {
                  params: { id: ending.id },
                  body: { status: "inactive" },
                })
          }
        >
          <p className="text-muted">Orders that were placed with it keep their prices.</p>
        </RemovalDialog>
      )}
    </div>
  )
}

function OfferRow({ offer, onEnd }: { offer: Offer; onEnd?: () => void }): ReactNode {
  const { kind, name, terms, starts_at, ends_at, count } = offer
  const { publicUrl } = useSite()
  const facts = [
    terms,
    kind === "sale" ? countOf(count, "product") : count > 0 && countOf(count, "use"),
    starts_at && `from ${formatShopDay(starts_at)}`,
    ends_at ? `last day ${formatShopDay(ends_at)}` : "no last day",
  ]
  return (
    <li className="flex items-center gap-1 py-2 ps-4 pe-2 text-sm">
      <p className="min-w-0 grow">
        <bdi className="block font-semibold">{kind === "code" ? `Code ${name}` : name}</bdi>{" "}
        <span className="text-xs text-muted">{facts.filter(Boolean).join(" · ")}</span>
      </p>
      {kind === "code" && (
        <IconButton
          icon={Share2}
          label={`Share a link with ${name}`}
          className="text-accent"
          onClick={() => void share(name, `${publicUrl}/?code=${encodeURIComponent(name)}`)}
        />
      )}
      {onEnd && (
        <Button
          variant="ghost"
          size="compact"
          aria-label={`End ${name}`}
          className="min-w-11 shrink-0"
          onClick={onEnd}
        >
          End
        </Button>
      )}
    </li>
  )
}

const BLANK = { name: "", code: "", off: "", scope: "", from: "", to: "", limit: "", min_total: "" }

interface OfferDialogProps {
  kind: Offer["kind"]
  /** The ids of the products that were selected for it. */
  selected: string[]
  onMade: () => void
  onClose: () => void
}

function OfferDialog({ kind, selected, onMade, onClose }: OfferDialogProps): ReactNode {
  const client = useQueryClient()
  const { brands, categories } = useShop()
  const draft = useDraft(`offer.${kind}`, BLANK)
  const { name, code, off, from, to, limit, min_total, scope: chosen } = draft.values
  const scope = selected.length > 0 ? "selected" : chosen
  const [group = "", handle] = scope.split(/:(.*)/)

  // A field's rule has stopped the form by the time that a wrong amount would be sent.
  const terms = { off: parseMarkup(off)!, from: from || undefined, to: to || undefined }
  const number = (typed: string): number | undefined =>
    typed.trim() ? (parseRupees(typed) ?? NaN) : undefined
  const sale: NewSale = {
    ...terms,
    name,
    ...(handle && { [group]: handle }),
    ...(scope === "selected" && { product_ids: selected }),
  }
  const discount: NewCode = { ...terms, code, limit: number(limit), min_total: number(min_total) }

  const form = useSchemaForm({
    draft,
    ...(kind === "sale"
      ? { schema: saleSchema, body: sale }
      : { schema: discountCodeSchema, body: discount }),
  })
  const save = useSessionMutation({
    send: (api) =>
      kind === "sale"
        ? api("POST /admin/sales", { body: sale })
        : api("POST /admin/discount-codes", { body: discount }),
    form,
    failure: "Not saved",
    async onSuccess({ offer }) {
      await refreshShop(client)
      draft.discard()
      onMade()
      onClose()
      showToast({
        title: kind === "sale" ? "Sale saved" : "Code saved",
        description: `${offer.name}: ${offer.terms}`,
      })
    },
  })

  const scopes: [string, string][] =
    selected.length > 0
      ? [["selected", `The ${countOf(selected.length, "selected product")}`]]
      : [
          ["", "All products"],
          ...categories
            .filter((each) => each.product_count > 0)
            .map(({ handle, name }): [string, string] => [`category:${handle}`, name]),
          ...brands
            .filter((each) => each.phone_count > 0)
            .map(({ handle, name }): [string, string] => [`brand:${handle}`, name]),
        ]

  return (
    <FormDialog
      title={kind === "sale" ? "Start a sale" : "Make a code"}
      action="Save"
      busyLabel="Saving..."
      form={form}
      busy={save.isPending}
      barClassName={DIALOG_BAR}
      onSubmit={() => save.mutate()}
      onClose={onClose}
    >
      {kind === "sale" ? (
        <>
          <Field
            field="name"
            label="Name"
            placeholder="Eid sale"
            autoComplete="off"
            maxLength={MAX_OFFER_NAME_LENGTH}
          />
          <SelectField
            label="For"
            value={scope}
            choices={scopes}
            onChoose={(next) => draft.change({ scope: next })}
          />
        </>
      ) : (
        <Field
          field="code"
          label="Code"
          placeholder="EID10"
          autoComplete="off"
          autoCapitalize="characters"
        />
      )}
      <Field
        field="off"
        label="Takes off"
        placeholder="10%, or 500"
        autoComplete="off"
        rule={(typed) =>
          !parseMarkup(typed) && "Type a percentage, as in 10%, or rupees, as in 500."
        }
        hint={`${terms.off ? formatMarkup(terms.off) : "It comes"} off ${kind === "sale" ? "each price, also after you change it" : "the order’s goods"}.`}
      />
      <div className="grid grid-cols-2 gap-3">
        <Field field="from" type="date" label="First day" hint="Empty: now" />
        <Field field="to" type="date" label="Last day" hint="Empty: until ended" />
        {kind === "code" && (
          <>
            <Field field="limit" label="How many orders" placeholder="Any" inputMode="numeric" />
            <Field
              field="min_total"
              label="From a total of"
              placeholder="Any"
              inputMode="numeric"
            />
          </>
        )}
      </div>
    </FormDialog>
  )
}
