import { Banknote, Store, Truck, type LucideIcon } from "lucide-react"
import type { ReactNode } from "react"
import { Link } from "react-router"
import { INFO_TITLES } from "#contract/info-pages"
import { t } from "#contract/language"
import { formatRupees } from "#contract/money"
import { isUsed, type Product, type Variant } from "#contract/product"
import type { Spec } from "#contract/specs"
import type { Suggestions } from "#contract/suggestions"
import { SuggestionRow } from "~/entities/product/suggestion-row"
import { bullets } from "~/entities/product/variants"
import { infoPath } from "~/entities/shop/addresses"
import { useShop } from "~/entities/shop/shop"

interface DescriptionProps {
  product: Product
  variant: Variant
  heading: "h2" | "h3"
}

export function Description({ product, variant, heading: Heading }: DescriptionProps): ReactNode {
  const points = bullets(product.description ?? "")
  const hasChoices = product.options.length > 0 || product.colors.length > 0

  return (
    <>
      {points.length > 0 && (
        <section>
          <Heading className="mb-2 font-semibold">{t("Description")}</Heading>
          <ul className="space-y-1.5 text-muted">
            {points.map((point, index) => (
              <li key={index} dir="auto" className={points.length > 1 ? "ms-5 list-disc" : ""}>
                {point}
              </li>
            ))}
          </ul>
        </section>
      )}
      {/* A used phone's notes stand beside its price. */}
      {product.notes && !isUsed(variant) && !hasChoices && (
        <section>
          <Heading className="mb-2 font-semibold">{t("Additional Information")}</Heading>
          <p dir="auto" className="whitespace-pre-line text-muted">
            {product.notes}
          </p>
        </section>
      )}
    </>
  )
}

interface SpecTableProps {
  specs: Spec[]
  heading: "h2" | "h3"
}

export function SpecTable({ specs, heading: Heading }: SpecTableProps): ReactNode {
  if (specs.length === 0) return null
  return (
    <section className="[--guess:20rem] max-md:when-near">
      <Heading className="font-semibold">{t("Specifications")}</Heading>
      <table className="w-full table-fixed text-sm">
        <tbody className="divide-y divide-line align-top">
          {specs.map(({ name, value }, place) => (
            <tr key={place}>
              <th scope="row" className="w-1/3 py-2.5 pe-3 text-start font-normal text-muted">
                <bdi>{t(name)}</bdi>
              </th>
              <td className="py-2.5">
                <bdi>{value}</bdi>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  )
}

export function BuyingTerms(): ReactNode {
  const shop = useShop()
  const delivery = shop.delivery_charge
    ? t("Delivery {delivery_charge}", { delivery_charge: formatRupees(shop.delivery_charge) })
    : t("Free delivery")
  return (
    <ul className="grid gap-4 rounded-lg bg-surface p-4 text-sm">
      <Term icon={Truck} title={delivery} detail={shop.delivery_terms} />
      <Term icon={Banknote} title={t("Nothing to pay on this site")} detail={shop.payment_terms} />
      {shop.pickup && <Term icon={Store} title={t("Free pickup")} detail={shop.contacts.address} />}
      {shop.pages.length > 0 && (
        <li className="-my-3 flex flex-wrap gap-x-5 ps-8">
          {shop.pages.map((page) => (
            <Link
              key={page}
              to={infoPath(page)}
              className="py-3 font-medium text-accent hover:underline"
            >
              {t(INFO_TITLES[page])}
            </Link>
          ))}
        </li>
      )}
    </ul>
  )
}

interface TermProps {
  icon: LucideIcon
  title: string
  detail: string | null
}

function Term({ icon: Icon, title, detail }: TermProps): ReactNode {
  return (
    <li className="flex min-w-0 gap-3">
      <Icon strokeWidth={1.5} className="size-5 shrink-0" />
      <div className="min-w-0">
        <p className="font-semibold">{title}</p>
        {detail && (
          <p dir="auto" className="whitespace-pre-line text-muted">
            {detail}
          </p>
        )}
      </div>
    </li>
  )
}

interface SuggestedProps {
  suggestions: Suggestions
  heading: "h2" | "h3"
}

/** What goes with a product, below its details. */
export function Suggested({ suggestions, heading: Heading }: SuggestedProps): ReactNode {
  const { fits, accessories, similar } = suggestions
  return (
    <>
      {fits.length > 0 && (
        <section aria-label={t("Fits these phones")} className="mt-8">
          <Heading className="text-lg font-semibold tracking-tight">
            {t("Fits these phones")}
          </Heading>
          <p dir="auto" className="mt-2 text-sm text-muted">
            {fits.map(({ name }) => name).join(", ")}
          </p>
        </section>
      )}
      <SuggestionRow
        title={t("Accessories that fit")}
        heading={Heading}
        suggestions={accessories}
      />
      <SuggestionRow title={t("At a similar price")} heading={Heading} suggestions={similar} />
    </>
  )
}
