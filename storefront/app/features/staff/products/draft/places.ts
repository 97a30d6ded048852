import { at, type Draft, type Place } from "./draft"

/** Every configuration in every colour, sold or not, and without one where it is sold so. */
export function placesOf({ configurations, colors, variants }: Draft): Place[] {
  return configurations.flatMap(({ key: configuration }) =>
    [null, ...colors.map(({ key }) => key)]
      .map((color) => ({ configuration, color }))
      .filter((place) => place.color || variants.some(at(place))),
  )
}

/** `8GB / 256GB, Black`. */
export function namePlace(draft: Draft, place: Place): string {
  const values = draft.configurations.find(({ key }) => key === place.configuration)?.values
  const configuration = draft.options.flatMap(({ key }) => values?.[key]?.trim() || []).join(" / ")
  const color = draft.colors.find(({ key }) => key === place.color)?.name
  return [configuration, color].filter(Boolean).join(", ")
}
