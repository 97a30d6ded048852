export const INFO_TITLES = {
  about: /* i18n */ "About Us",
  delivery: /* i18n */ "Delivery",
  returns: /* i18n */ "Returns",
  warranty: /* i18n */ "Warranty",
}

export type InfoName = keyof typeof INFO_TITLES

export const INFO_PAGES = Object.keys(INFO_TITLES) as InfoName[]

export const MAX_INFO_LENGTH = 5000

/** A page that the owner writes. */
export interface InfoPage {
  name: InfoName
  title: string
  /** Plain text. The about page may have none, and show only the photo and the address. */
  text: string
}
