import type { BrandHandle } from "#contract/taxonomy"
// As files, the marks stay out of the script that every page shares.
import apple from "simple-icons/icons/apple.svg?no-inline"
import google from "simple-icons/icons/google.svg?no-inline"
import honor from "simple-icons/icons/honor.svg?no-inline"
import huawei from "simple-icons/icons/huawei.svg?no-inline"
import oppo from "simple-icons/icons/oppo.svg?no-inline"
import samsung from "simple-icons/icons/samsung.svg?no-inline"
import vivo from "simple-icons/icons/vivo.svg?no-inline"

interface BrandMark {
  background: string
  color?: string
  icon?: string
  /** For an icon that spells the name out, and so fills only a strip of its square. */
  wide?: boolean
  /** The name as the brand writes it, for those that have no icon. */
  word?: string
}

const MARKS: Record<BrandHandle, BrandMark> = {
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

export const BRAND_MARKS = new Map<string, BrandMark>(Object.entries(MARKS))
