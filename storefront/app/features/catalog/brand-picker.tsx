import { clsx } from "clsx"
import type { ReactNode } from "react"
import { Link } from "react-router"
// As files, the marks stay out of the script that every page shares.
import apple from "simple-icons/icons/apple.svg?no-inline"
import google from "simple-icons/icons/google.svg?no-inline"
import honor from "simple-icons/icons/honor.svg?no-inline"
import huawei from "simple-icons/icons/huawei.svg?no-inline"
import oppo from "simple-icons/icons/oppo.svg?no-inline"
import samsung from "simple-icons/icons/samsung.svg?no-inline"
import vivo from "simple-icons/icons/vivo.svg?no-inline"
import { t } from "#contract/language"
import type { Navigation } from "#contract/shop"
import { BRAND_NAMES, type BrandHandle } from "#contract/taxonomy"
import { useStaffControls } from "~/entities/session/staff-controls"
import { brandPath, categoryPath } from "~/entities/shop/addresses"
import { useShop } from "~/entities/shop/shop"
import { countOf } from "~/lib/count-of"
import { ButtonLink } from "~/ui/button"
import { Container, PageHeading } from "~/ui/page"
import { Picture } from "~/ui/picture"
import { BudgetLinks } from "./budget-links"

export function BrandPicker(): ReactNode {
  const staff = useStaffControls()
  // A brand that staff added may sell only accessories.
  const brands = useShop().brands.filter(
    ({ handle, phone_count }) => handle in BRAND_NAMES || phone_count > 0,
  )
  return (
    <Container>
      <PageHeading
        title={t("Phones")}
        description={t("Choose a brand, or start from your budget.")}
      />
      <BudgetLinks />
      <ul
        aria-label={t("Brands")}
        className="mt-3 grid grid-cols-3 gap-x-3 gap-y-4 md:gap-x-5 md:gap-y-8 lg:grid-cols-5"
      >
        {brands.map((brand) => (
          <li key={brand.handle}>
            <BrandTile brand={brand} />
          </li>
        ))}
      </ul>
      <p className="mt-10 text-center">
        <ButtonLink to={categoryPath("phone")} variant="outline">
          {t("See All Phones")}
        </ButtonLink>
      </p>
      {staff && <staff.AddProductButton scope={{ category: ["phone"] }} />}
    </Container>
  )
}

type Brand = Navigation["brands"][number]

const FACE =
  "flex h-18 items-center justify-center overflow-hidden rounded-lg px-1.5 transition-opacity group-hover:opacity-90 md:h-32"

function BrandTile({ brand }: { brand: Brand }): ReactNode {
  return (
    <Link to={brandPath(brand.handle)} prefetch="intent" className="group block rounded-lg">
      <BrandLogoTile {...brand} />
      <span className="mt-1.5 flex justify-between gap-x-2 px-1 max-md:flex-col md:items-baseline">
        <bdi className="truncate text-sm font-semibold">{brand.name}</bdi>{" "}
        <span className="shrink-0 text-xs text-muted">{countOf(brand.phone_count, "phone")}</span>
      </span>
    </Link>
  )
}

export function BrandLogoTile({ handle, name, logo }: Omit<Brand, "phone_count">): ReactNode {
  // Most logos are drawn for white, and many come with it.
  if (logo) {
    return (
      <span className={clsx(FACE, "border border-line bg-white")}>
        <Picture src={logo} alt="" sizes="240px" className="h-2/3 w-5/6" />
      </span>
    )
  }
  const { background, color, icon, wide, word = name } = BRAND_LOGOS.get(handle) ?? {}
  return (
    <span aria-hidden style={{ background, color }} className={clsx(FACE, "bg-muted text-white")}>
      {icon ? (
        <span
          style={{ WebkitMask: `url(${icon}) center / contain no-repeat` }}
          className={clsx("bg-current", wide ? "size-20 shrink-0 md:size-28" : "size-9 md:size-13")}
        />
      ) : (
        <bdi className="truncate text-xl font-bold tracking-tight md:text-3xl">{word}</bdi>
      )}
    </span>
  )
}

interface BrandLogo {
  background: string
  color?: string
  icon?: string
  /** For an icon that spells the name out, and so fills only a strip of its square. */
  wide?: boolean
  /** The name as the brand writes it, for those that have no icon. */
  word?: string
}

const LOGOS: Record<BrandHandle, BrandLogo> = {
  samsung: { background: "#1428a0", icon: samsung, wide: true },
  iphone: { background: "#18181b", icon: apple },
  infinix: { background: "#101010", color: "#b6f500", word: "Infinix" },
  "google-pixel": { background: "#e8f0fe", color: "#1a73e8", icon: google },
  realme: { background: "#ffc915", color: "#18181b", word: "realme" },
  sparkx: { background: "#4c1d95", word: "SPARK X" },
  tecno: { background: "#0064fe", word: "TECNO" },
  vivo: { background: "#415fff", icon: vivo, wide: true },
  redmi: { background: "#f25c00", word: "Redmi" },
  honor: { background: "#18181b", icon: honor, wide: true },
  oppo: { background: "#046a38", icon: oppo, wide: true },
  itel: { background: "#f00037", word: "itel" },
  huawei: { background: "#c7000b", icon: huawei },
}

const BRAND_LOGOS = new Map<string, BrandLogo>(Object.entries(LOGOS))
