// Words that are known to say nothing of a brand, a category, PTA approval or the condition.
// Any word that is missing here is asked about, so leave out whatever could describe the goods:
// "old", "second", "local", "box", "sim", "tax", "other", "installment".
import { PTA } from "./facts"
import { phrase, plain } from "./text"

const GREETINGS = `
  assalam assalamu assalamo asalam aslam assalamualaikum assalamoalaikum asalamualaikum salam salaam
  aslamoalaikum alaikum alaykum alikum alekum aleikum walaikum alaikom wa warahmatullah rahmatullah
  rahmatullahi wabarakatuh barakatuh aoa slm bismillah hir rahman nir rahim raheem allah khuda hafiz
  jazakallah jazak khair mashallah inshallah insha sha alhamdulillah shukriya shukria meherbani dua
  duaon yaad wassalam mubarak eid ramadan ramzan jumma juma jummah subah subha bakhair hello hi hey
  dear good morning afternoon evening night welcome greeting thank thanks thankyou regard best kind
  warm wish happy blessed great nice valued respected esteemed sir madam everyone friend dost doston
  bhai bhaijan g jan ji jee bro guys bhaiyo bhaiyon janab mohtaram muazzaz hazrat customer client dealer retailer shopkeeper
  reseller partner member team group family sorry please plz pls kindly attention important urgent
  alert announcement notice note nb reminder forwarded message edited
  السلام سلام علیکم وعلیکم ورحمۃ ورحمتہ اللہ وبرکاتہ بسم الرحمن الرحیم جزاک خیر شکریہ مبارک عید صبح بخیر
  محترم معزز حضرات صاحبان بھائی دوستو جناب کسٹمر کسٹمرز ڈیلر ڈیلرز خوش آمدید حافظ خدا نوٹ براہ کرم مہربانی`

const TIMES = `
  monday tuesday wednesday thursday friday saturday sunday mon tue tues wed thu thur thurs fri sat sun
  peer mangal budh jumerat jumeraat hafta itwar january february march april may june july august
  september october november december jan feb mar apr jun jul aug sep sept oct nov dec today tonight
  tomorrow daily weekly monthly day week weekend month year date dated time timing hour hrs minute am pm
  now current currently latest effective wef valid validity till until onward aaj aj abhi roz rozana
  din tareekh tarikh waqt baje bajay sham shaam raat saal mahina holiday closed close
  آج تاریخ بروز پیر منگل بدھ جمعرات جمعہ ہفتہ اتوار جنوری فروری مارچ اپریل مئی جون جولائی اگست ستمبر اکتوبر
  نومبر دسمبر دن سال وقت بجے شام رات روزانہ`

const TRADE = `
  rate price pricing priced cost regular mrp rrp dp tp rp list pricelist ratelist sheet tab table page data catalog catalogue update
  updated revised revision stock inventory model item product brand company series range lineup variant
  color colour storage memory ram rom qty quantity sr no serial name description detail remark status
  condition category android device set piece pcs pc unit wholesale retail trade distributor authorized
  authorised official officially genuine original warranty guarantee claim available availability
  unavailable ready limited fresh arrival arrived arriving coming soon launch launched restock restocked
  short finished sold out left few hot selling seller fast slow moving demand popular trending top
  special super mega big bumper dhamaka offer deal sale promo promotion scheme discount gift free bonus
  net final fixed fix firm lowest low competitive reasonable cheap margin profit bulk minimum min moq
  order ordering booking book booked confirm confirmed confirmation payment pay paid cash cod advance
  credit udhaar udhar bank account transfer online jazzcash easypaisa cheque invoice bill receipt total
  subtotal grand amount balance delivery deliver delivered shipping dispatch dispatched courier cargo
  bilty freight packing charge extra separate included including inclusive exclusive excluding gst tcs
  leopard pickup service subject change changed changing vary fluctuate fluctuation fluctuating prior
  anytime dollar term apply applicable policy error omission excepted oe return refund exchange sold
  buy buying purchase purchasing sell visit join share save follow reply text msg sms dm inbox ask
  query queries inquiry inquiries enquiry info information number support trust trusted quality
  flagship midrange budget premium entry level segment structure target incentive protection penalty
  channel circular memo ref reference attn summary report quotation quote quoted code tsm rsm asm sales
  keypad feature button gb export exported csv print printed prepared issued generated signature stamp ntn strn
  tel ph fax email web website facebook instagram tiktok youtube broadcast maps map near opposite opp
  break namaz lunch chutti holidays off opening hours parcel transport freight insurance deposit
  token due dues recovery ledger incentive rebate slab activation imei allocation supply
  shortage abundant plenty enough few little kam zyada ziyada thora thori sirf baqi paray para pic
  pis dana danay piece carton ctn dozen moq bundle packet rest remaining
  drop dropped down increase increased decrease decreased reduced carlcare airlink mercantile
  mem full qnty avail rem
  business hurry grab miss first come served serve basis last stable same unchanged rs pkr rupee
  naya naye nayi nai new taza taaza qeemat qeematein qimat keemat maal mojood maujood dastiyab khatam
  mehdood tabdeel tabdeeli badal munasib naqad adaigi kharcha kiraya alag ilawa zimma wapsi wapis itla
  ریٹ ریٹس لسٹ قیمت قیمتیں قیمتوں نرخ نامہ فہرست تازہ ترین نئی نیا نئے اسٹاک سٹاک مال دستیاب موجود محدود ختم
  وارنٹی آفیشل کمپنی ماڈل ماڈلز آرڈر بکنگ ڈیلیوری ڈلیوری ادائیگی کیش نقد ایڈوانس تبدیل تبدیلی اطلاع ہول سیل
  کم زیادہ مقدار تعداد پیس عدد نمبر آفر خصوصی فری چارجز مطابق روپے کنفرم سیریز`

const PLACES = `
  pakistan nationwide islamabad isb rawalpindi rwp pindi lahore lhr karachi khi peshawar quetta multan
  faisalabad gujranwala sialkot hyderabad sargodha abbottabad saddar hafeez hall area city twin
  cities address location branch office main ground basement counter warehouse godown
  پاکستان اسلام آباد راولپنڈی لاہور کراچی پشاور`

const SMALL_WORDS = `
  a an the and or of for from to in on at by with per as is are was be been will shall can could must
  should would do does has have had get it its this that these those there here we our us you your
  my me i all any every each some more most many only just also too very so if when while before after
  below above following given attached mentioned under over within across about up due because but
  again still yet always once then than via check see find let know need want make take send keep stay
  placing place making start end continue continued
  o u e ul wo woh jo ab ne to tou toh phir lekin magar agar jab jaise aisa kya kab kis yahan wahan aye aya ayi aaya aaye aayi ayega pohanch mil milega milay jaye jayega jaega chahiye bata batayen bhej bhejen likh karega karenge hoga hua hui hue wali khud ka ki ke k kay ko se sy say mein main may par pe pr aur ya hai hain hy hn hen ho hoga hogi
  honge hon gi ga ge gay tha ye yeh is us in sab sub sara saara sare saare gya gye tamam har koi kisi kuch bhi b sirf tak liye lye lie
  liay sath saath pehle pehlay baad jald jaldi zaroor lazmi kar karo karen karein krein kren karain karne
  karna karwayen karwain len lein lain dein den sakte sakta sakti saktay skte aap ap apna apne apni hum
  hamare hamara hamari pas paas wala wale wali walay gaya gaye gai aa agaya rahe raha rahi rahega rakhein
  waja wajah mutabiq mazeed maloomat khidmat hazir neeche upar
  کا کی کے کو سے میں پر اور یا ہے ہیں ہو ہوگی ہوگا ہوں گے گی گا یہ اس تمام سب ہر کسی کوئی بھی صرف تک لیے لئے
  ساتھ پہلے بعد کریں کر لیں سکتے سکتی سکتا آپ اپنا ہم ہمارے پاس والے والا مزید معلومات و اوپر درج ذیل`

const WORDS = new Set([GREETINGS, TIMES, TRADE, PLACES, SMALL_WORDS].join(" ").trim().split(/\s+/))

/** For one word in lower case. */
export function isHarmless(word: string): boolean {
  return WORDS.has(word) || WORDS.has(word.replace(/s$/, "")) || /^\d+$/.test(word)
}

/** Harmless in "no delivery on Sunday", and not in "not used". */
export const NEGATIONS = phrase(
  "no|not|dont|cannot|without|nahi+n?|nhi|na|bina|ba?gh?air|نہیں|بغیر",
)

/** They tell one model from another of the same number. */
export const SUFFIXES = new Set(
  `pro max plus ultra lite mini fe se neo prime play power note air edge smart go xl gt fold flip
  turbo premier classic core zoom pad tab band`.split(/\s+/),
)

export const SERIES = new Set(
  "spark camon pova pop phantom hot smart zero note reno find narzo nova pura mate magic edge neo".split(
    " ",
  ),
)

const GIFT = String.raw`(?:\p{L}+ )?(?:gifts?|covers?|chargers?|hands?free|(?:ear)?buds|watch|glass|delivery)`

/** What sellers add to a model's name without meaning another model. */
export const REMARKS = phrase(
  String.raw`(?:with )?(?:(?:\d+|one|two) ?(?:y(?:ea)?rs?|months?) )?(?:(?:official|company|brand|local) )?warranty`,
  String.raw`(?:limited|fresh|ready|new|low|in|out of|no) stock|stock (?:available|limited|out|ready|short)`,
  "(?:not )?available|sold out|coming soon|(?:new|fresh) arrivals?|just arrived|limited(?! edition)|official",
  "(?:hot|best|fast) (?:selling|seller|deal|item|moving)|(?:new|today'?s?|dealer|net|final) (?:price|rate)",
  `(?:in )?all colou?rs?|dual sim|(?:with )?free ${GIFT}|${GIFT} (?:free|saa?th|included)|n/a`,
  "non[ -]?activ(?:e|ated)|no change|same (?:rate|price)|unchanged|original|genuine|invoice|gift box|pre[ -]?booking",
  "mojood|maujood|dastiyab|khatam|دستیاب|موجود|ختم",
)

/** A row about one of these is no product. */
export const FOOTERS = phrase(
  "(?:grand |sub ?)?totals?|delivery|charges|shipping|courier|cargo|freight|bilty|kiraya|packing",
  "advance|booking|balance|baqaya|discount|commission|tax|gst|minimum|orders?|payments?|fees?",
  "ٹوٹل|ڈیلیوری|چارجز|کرایہ|بقایا|میزان",
)

const MONTH = `(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(?:uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?`
const CROSS = String.raw`[❌✖✗✘🚫⛔❎]\ufe0f?`

/** As a chat marks it, and as the reader of workbooks does. */
export const STRUCK_OUT = /~[^~\s](?:[^~]*[^~\s])?~/g

export const PHONE_NUMBER =
  /(?<!\d)(?:\+?92|0)[ -]?(?:3\d\d[ -]?\d{3}[ -]?\d{4}|\d{2,3}-\d{7,8})\b/g

/** Pictures that say something, and the words that stand for them. */
const SIGNS: [RegExp, string][] = [
  [new RegExp(`${CROSS}[ *]?(?=${PTA})|(?<=${PTA}[ *]?)${CROSS}`, "giu"), " crossed "],
  [/[$€£¥]/g, " foreign currency "],
  [/🇵🇰/gu, " "],
  [/\p{Regional_Indicator}{2}/gu, " imported "],
  [/[⬇🔻🔽📉▼↓]\ufe0f? ?(?=\d)/gu, " -"],
  [/[⬆🔺🔼📈▲↑]\ufe0f? ?(?=\d)/gu, " +"],
]

/** What a chat puts around a list's words, and the numbers in it that are no prices. */
const NOISE = [
  // WhatsApp's own start of a copied message, in both of its forms.
  /^\[[^\]]*\d:\d\d[^\]]*\] [^:]*:|^[\d/.]+, \d+:\d\d(?: ?[ap]m)? - [^:]*:/gi,
  STRUCK_OUT,
  /[\d#]\ufe0f?\u20e3|\p{Extended_Pictographic}|\p{Emoji_Modifier}|\p{Regional_Indicator}|\ufe0f/gu,
  /[*_`~•●▪◦·>✓✗✘★☆\u2190-\u21ff\u2500-\u25ff\u2794-\u27be﷽]/g,
  // A bullet or a row's number. The 13 of "13: 128GB" is a model.
  /^[^\p{L}\d(]*(?:\(?(?!1\d\W+(?:pro|plus|\d+ ?gb|128|256|512))\d{1,3}(?:[.:] |[.)](?=\p{L})|\) | ?- (?=\p{L})))?/giu,
  /https?:\/\/\S+|www\.\S+|\S+@\p{L}\S+\.\p{L}+/gu,
  PHONE_NUMBER,
  /\b\d{1,2}([/.-])\d{1,2}\1(?:20)?\d\d\b|\b20\d\d-\d\d-\d\d\b/g,
  new RegExp(
    `\\b(?:\\d{1,2}(?:st|nd|rd|th)?[ -]${MONTH}|${MONTH} \\d{1,2})\\b(?:[, -]+20\\d\\d\\b)?`,
    "gi",
  ),
  new RegExp(`\\b${MONTH},? 20\\d\\d\\b`, "gi"),
]

export function withoutNoise(line: string): string {
  const worded = SIGNS.reduce((text, [sign, words]) => text.replace(sign, words), plain(line))
  return NOISE.reduce((text, noise) => text.replace(noise, " ").trim(), worded).replace(/\s+/g, " ")
}
