import type { MedusaContainer } from "@medusajs/framework/types"
import { INFO_PAGES, INFO_TITLES } from "#contract/info-pages"
import { t } from "#contract/language"
import { inLocale } from "#contract/language-scope"
import type { Paging } from "#contract/limits"
import { inReadingOrder, cleanText } from "#contract/text"
import type { UrduText } from "#contract/urdu-texts"
import { databaseOf } from "../../database"
import { withWords } from "../../domain/shop/urdu"
import { CAROUSEL } from "../../modules/carousel"
import { SHOP_SETTINGS } from "../../modules/shop-settings"

/** Gives each text's Urdu: the owner's, else the catalogue's, else the original. */
export async function readUrdu(
  container: MedusaContainer,
  texts: string[],
): Promise<(text: string) => string> {
  const own = await container.resolve(SHOP_SETTINGS).urduOf(texts)
  return (text) => own.get(cleanText(text)) ?? inLocale("ur", () => t(text))
}

export async function answerInUrdu(container: MedusaContainer, answer: unknown): Promise<unknown> {
  const texts = new Set<string>()
  withWords(answer, (text) => (texts.add(text), text))
  if (texts.size === 0) return answer
  const urduOf = await readUrdu(container, [...texts])
  return withWords(answer, (text) => inReadingOrder(urduOf(text)))
}

const TEXTS = `(
  select distinct on (original) * from (
    select place, btrim(text, E' \\n\\r\\t') as original, rank from (
      select place, text, 0 as rank from unnest(:places::text[], :texts::text[]) as own (place, text)
      union all select 'Category', name, 1 from product_category where deleted_at is null
      union all select distinct 'Warranty', metadata ->> 'warranty', 2 from product_variant where deleted_at is null
      union all select title, unnest(array[description, metadata ->> 'notes']), 3 from product where deleted_at is null
    ) as texts
  ) as trimmed
  where original <> '' order by original, rank, place
) as text`

/** The shop's own texts first, and then the products'. */
export async function readUrduTexts(
  container: MedusaContainer,
  { q = "", limit, offset }: Paging & { q?: string },
): Promise<{ texts: UrduText[]; count: number }> {
  const [database, settings] = [databaseOf(container), container.resolve(SHOP_SETTINGS)]
  const [shop, slides] = await Promise.all([
    settings.read(),
    container.resolve(CAROUSEL).activeSlides(),
  ])
  const own = Object.entries({
    Slide: slides.flatMap(({ title, subtitle, alt }) => [title, subtitle, alt]),
    Promise: Object.values(shop.promises),
    "Delivery terms": [shop.delivery_terms],
    "Payment terms": [shop.payment_terms],
    "Payment instructions": [shop.desk.payment_instructions],
    Address: [shop.contacts.address],
    "Opening hours": [shop.opening_hours],
    "WhatsApp reply": Object.values(shop.desk.replies),
    ...Object.fromEntries(
      INFO_PAGES.map((name) => [`${INFO_TITLES[name]} page`, [shop.pages[name]]]),
    ),
  }).flatMap(([place, texts]) => texts.map((text) => ({ place, text: text ?? "" })))

  const all = database(
    database.raw(TEXTS, {
      places: own.map(({ place }) => place),
      texts: own.map(({ text }) => text),
    }),
  ).whereRaw("strpos(lower(place || ' ' || original), lower(?)) > 0", [q])
  const [page, [counted]] = await Promise.all([
    all
      .clone()
      .orderBy(["rank", "place", "original"])
      .limit(limit)
      .offset(offset)
      .select<Omit<UrduText, "urdu">[]>("place", "original"),
    all.count<{ count: string }[]>(),
  ])
  const urduOf = await readUrdu(
    container,
    page.map(({ original }) => original),
  )
  const texts = page.map((text) => ({
    ...text,
    urdu: urduOf(text.original) === text.original ? null : urduOf(text.original),
  }))
  return { texts, count: Number(counted?.count) }
}
