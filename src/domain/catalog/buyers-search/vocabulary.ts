// What buyers call things, in English, Roman Urdu and Urdu. One spelling of a word is enough.
import { distance } from "fastest-levenshtein"
import type { Sort } from "#contract/catalog"
import type { CategoryHandle, TaxonomyEntry } from "#contract/taxonomy"
import { OTHER_BRAND_NAMES } from "../../prices/words/brands"

export interface Goods {
  label: string
  /** All of it is meant, unless `isPart`. Then it is only the nearest thing. */
  category?: CategoryHandle
  isPart?: boolean
  /** In a product's name, or its category's. */
  named?: RegExp
}

export type Meaning =
  | { is: "filler" | "sale" | "not" | "except" }
  | { is: "goods"; goods: Goods }
  | { is: "brand"; brand: TaxonomyEntry }
  | { is: "sort"; sort: Sort }
  | { is: "word"; words: string[] }

export const PHONES: Goods = { label: "Phones", category: "phone" }

const GOODS: [Goods, string][] = [
  [
    PHONES,
    "phone mobile mobail mobl smartphone cell cellphone handset set android touch فون موبائل موبائلز سمارٹفون اسمارٹفون سیٹ",
  ],
  [
    { label: "Covers", category: "cover", named: /\b(cover|case|pouch)/ },
    "cover case casing backcover backcase pouch kavar kover کور کورز کیس پاؤچ",
  ],
  [
    { label: "Protectors", category: "cover", isPart: true, named: /\b(protector|glass|guard)/ },
    "protector screenprotector glassprotector glass temperedglass tempered screenguard shisha پروٹیکٹر گلاس شیشہ",
  ],
  [
    { label: "Chargers", category: "charger", named: /\b(charg|adapt)/ },
    "charger charjar adapter adaptor چارجر اڈاپٹر",
  ],
  [
    { label: "Cables", category: "charger", isPart: true, named: /\b(cable|lead|cord)/ },
    "cable datacable chargingcable chargercable wire chargingwire lead cord taar کیبل ڈیٹاکیبل چارجنگکیبل تار لیڈ",
  ],
  [
    { label: "Headphones", category: "headphone", named: /\b(headphone|headset)/ },
    "headphone headset ہیڈفون ہیڈفونز",
  ],
  [
    { label: "Headphones", category: "headphone", named: /\b(earphone|hands? ?free)/ },
    "earphone handsfree handfree ہینڈفری ہینڈزفری ائیرفون",
  ],
  [
    { label: "Earbuds", category: "headphone", isPart: true, named: /(buds|pods|\btws)\b/ },
    "earbud airbud airpod earpod bud tws ایئربڈز ایئرپوڈز ایئرپوڈ بڈز",
  ],
  [
    { label: "Watches", named: /watch|\b(smart|fitness) ?band/ },
    "watch smartwatch smartband fitnessband ghari ghadi گھڑی گھڑیاں واچ سمارٹواچ اسمارٹواچ",
  ],
  [
    { label: "Power banks", named: /power ?bank/ },
    "powerbank pawarbank batterybank batterypack portablecharger پاوربینک",
  ],
  [{ label: "Speakers", named: /speaker/ }, "speaker سپیکر اسپیکر"],
]

const FILLERS = `price prices rate rates cost qeemat kimat keemat pakistan pak pk islamabad lahore karachi rawalpindi online buy shop
  forsale forsell order delivery in for of the with and or ya aur is are me my i an to any all some do you have what whats which how much
  want need looking show find please plz pls best good top nice latest model models today original genuine official available stock
  ka ki ke kay k ko mein main hai hain he h kya kia kitna kitne kitni konsa kaunsa koi mujhe mujhy hamein chahiye chaiye chahye chahie
  chaye dikhao dikhain dikhaen batao bataen btao bhai sir acha achi ache behtreen wala wali wale walay milega mile ga gi lena leni liye
  sabse sab range budget rupees rs pkr list withbox withcharger inch only just sirf
  sy sb mera meri mere sa si hy aj aaj abhi mil jaye jayega sare sab pe par on cash cod aoa salam hello hi lye liay warranty condition saaf kit
  simple memory variant colour color rang brand company
  قیمت ریٹ پاکستان میں کا کی کے کو ہے ہیں کیا کتنے کتنا کتنی کوئی مجھے چاہیے چاہئے دکھائیں دکھاؤ بتائیں اچھا اچھی اچھے بہترین
  والا والی والے لیے لئے اور یا سب سے نیا ماڈل اصلی رینج بھائی`

const TRANSLATIONS = {
  ...{
    pro: "پرو",
    max: "میکس",
    ultra: "الٹرا",
    plus: "پلس",
    note: "نوٹ",
    hot: "ہاٹ",
    spark: "اسپارک سپارک",
    smart: "سمارٹ اسمارٹ",
  },
  ...{
    camon: "کیمون",
    reno: "رینو",
    nova: "نووا",
    a: "اے",
    s: "ایس",
    c: "سی",
    v: "وی",
    x: "ایکس",
    y: "وائی",
    xiaomi: "شاؤمی شیاؤمی shaomi mi",
  },
  ...{
    black: "kala kali kalay کالا سیاہ بلیک",
    white: "safed sufaid سفید وائٹ",
    blue: "neela neeli نیلا بلیو",
    red: "laal surkh لال سرخ",
  },
  ...{
    green: "hara sabz ہرا سبز",
    pink: "gulabi گلابی",
    gold: "golden sunehra سنہری",
    car: "gari gaari گاڑی کار",
    fast: "tez فاسٹ",
  },
  ...{
    "wireless bluetooth": "wireless bluetooth binataar binatar cordless وائرلیس بلوٹوتھ",
    leather: "chamra چمڑا لیدر",
    clear: "transparent shafaf",
    "usb-c": "ctype ٹائپسی",
  },
  ...{
    promax: "pm",
    "magsafe magnetic": "magsafe",
    box: "daba dabba ڈبہ",
    mini: "chota chhota چھوٹا",
    iphone: "ip",
  },
}

const OTHERS: [Meaning, string][] = [
  // The first kind follows what it rules out, and the second stands before it.
  [{ is: "not" }, "ilawa alawa siwa nahi nahin nhi علاوہ سوا نہیں"],
  [{ is: "except" }, "except otherthan not without besides"],
  [{ is: "sale" }, "sale onsale discount discounted deal offer سیل ڈسکاؤنٹ آفر رعایت"],
  [
    { is: "sort", sort: "price_asc" },
    "cheap cheapest lowprice lowestprice lowbudget affordable sasta sasti saste sastay kamqeemat kamprice سستا سستی سستے کمقیمت",
  ],
  [
    { is: "sort", sort: "price_desc" },
    "expensive mostexpensive flagship mehnga mehngi mehanga مہنگا مہنگی مہنگے",
  ],
]

/** Equal for the ways in which one word is spelled by ear, and on Urdu and Arabic keyboards. */
function soundOf(word: string): string {
  const plain = word
    .normalize("NFKD")
    .replace(/[^\p{L}\d]/gu, "")
    .replace(/[يىےئ]/g, "ی")
    .replaceAll("ك", "ک")
    .replace(/[هةھ]/g, "ہ")
    .replaceAll("ph", "f")
    .replace(/e[ea]/g, "i")
    .replace(/(\p{L})\1+/gu, "$1")
  // Urdu's vowels are written or left out at will.
  const bare = plain.replace(/(?<=.)[اوی]/g, "")
  return (bare.length > 2 ? bare : plain).replace(/(?<=.{3})(e?s|e|i|ay|y)$/, "")
}

export class Vocabulary {
  readonly #bySpelling = new Map<string, Meaning>()
  readonly #bySound = new Map<string, Meaning>()

  constructor(brands: TaxonomyEntry[]) {
    this.#add({ is: "filler" }, FILLERS.split(/\s+/))
    for (const [meaning, names] of OTHERS) this.#add(meaning, names.split(" "))
    for (const [words, names] of Object.entries(TRANSLATIONS))
      this.#add({ is: "word", words: words.split(" ") }, names.split(" "))
    for (const [goods, names] of GOODS)
      this.#add(
        { is: "goods", goods },
        names.split(" ").flatMap((name) => [name, `${name}s`]),
      )
    for (const brand of brands)
      this.#add({ is: "brand", brand }, [brand.name, ...(OTHER_BRAND_NAMES[brand.handle] ?? [])])
  }

  /** `words` are one or more in a row, as "power bank" is. */
  exactly(words: string[]): Meaning | undefined {
    return this.#bySpelling.get(words.join(""))
  }

  /** For words that no product has. */
  roughly(words: string[]): Meaning | undefined {
    const sound = soundOf(words.join(""))
    const alike = sound.length > 2 ? this.#bySound.get(sound) : undefined
    if (alike || words.length > 1 || sound.length < 5) return alike
    return [...this.#bySound].find(
      ([known]) => known[0] === sound[0] && distance(known, sound) === 1,
    )?.[1]
  }

  #add(meaning: Meaning, names: string[]): void {
    for (const name of names.map((each) => each.toLowerCase().replace(/[^\p{L}\p{M}\d]/gu, ""))) {
      this.#bySpelling.set(name, meaning)
      this.#bySound.set(soundOf(name), meaning)
    }
  }
}
