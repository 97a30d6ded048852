import { phones } from "./phone"

const iphonePhones = phones("iphone", [
  {
    title: "iPhone 16 Pro Max",
    pitch: "The largest screen and the longest battery life in the 16 range.",
    specs: ["6.9-inch 120Hz OLED", "A18 Pro", 48, 4685],
    design: ["iphone", "triangle", "satin", "orbs"],
    colors: {
      "Desert Titanium": "#cdb094",
      "Natural Titanium": "#b9b5ad",
      "Black Titanium": "#38383b",
    },
    prices: { "256": 524_999, "512": 599_999 },
    stock: { "Desert Titanium": 3, "Natural Titanium": 8, "Black Titanium": 6 },
  },
  {
    title: "iPhone 16",
    pitch: "Bold colors, and a button just for the camera.",
    specs: ["6.1-inch OLED", "A18", 48, 3561],
    design: ["iphone", "capsule", "satin", "orbs"],
    colors: {
      Ultramarine: "#8196f0",
      Teal: "#9ccfcb",
      Pink: "#f0a9d6",
      White: "#f3f3f1",
      Black: "#34373b",
    },
    prices: { "128": 334_999, "256": 374_999 },
  },
  {
    title: "iPhone 15 Pro Max",
    pitch: "Light titanium, a 5x zoom lens and USB-C.",
    specs: ["6.7-inch 120Hz OLED", "A17 Pro", 48, 4441],
    design: ["iphone", "triangle", "satin", "silk"],
    colors: {
      "Blue Titanium": "#3f4b60",
      "Natural Titanium": "#b9b5ad",
      "White Titanium": "#ecebe7",
    },
    prices: { "256": 449_999, "512": 509_999 },
    nonPtaPrices: { "256": 309_999, "512": 364_999 },
  },
  {
    title: "iPhone 15",
    pitch: "Frosted glass, the Dynamic Island and USB-C.",
    specs: ["6.1-inch OLED", "A16 Bionic", 48, 3349],
    design: ["iphone", "diagonal", "satin", "silk"],
    colors: { Pink: "#f4cdd5", Blue: "#cfdfea", Green: "#d0e2cd", Black: "#34373b" },
    prices: { "128": [274_999, 294_999], "256": 314_999 },
  },
  {
    title: "iPhone 13 (Used)",
    pitch: "A dependable iPhone for much less than new.",
    specs: ["6.1-inch OLED", "A15 Bionic", 12, 3240],
    design: ["notched", "diagonal", "gloss", "bloom"],
    colors: { Red: "#c8202f" },
    prices: { "128": 134_999 },
    wear: "Condition 9/10, battery health 88%. Never opened, and Face ID works. With its box.",
  },
])

const samsungPhones = phones("samsung", [
  {
    title: "Samsung Galaxy S24 Ultra",
    pitch: "A titanium frame, a 5x zoom lens and an S Pen tucked inside.",
    specs: ["6.8-inch 120Hz AMOLED", "Snapdragon 8 Gen 3", 200, 5000],
    design: ["squared", "ultra", "satin", "facets"],
    colors: {
      "Titanium Violet": "#756d96",
      "Titanium Gray": "#a8a39b",
      "Titanium Black": "#35363a",
      "Titanium Yellow": "#e9dcae",
    },
    prices: { "12/256": [369_999, 399_999], "12/512": 419_999 },
  },
  {
    title: "Samsung Galaxy S24+",
    pitch: "The S24 with a larger, sharper screen and a longer day.",
    specs: ["6.7-inch 120Hz AMOLED", "Exynos 2400", 50, 4900],
    design: ["flagship", "column", "satin", "facets"],
    colors: { "Onyx Black": "#2f3034", "Cobalt Violet": "#5f5b8c" },
    prices: { "12/256": 289_999, "12/512": 319_999 },
  },
  {
    title: "Samsung Galaxy S24",
    pitch: "A flagship that still fits one hand.",
    specs: ["6.2-inch 120Hz AMOLED", "Exynos 2400", 50, 4000],
    design: ["flagship", "column", "satin", "facets"],
    colors: { "Amber Yellow": "#f0dc9c", "Marble Gray": "#cfd0d3", "Onyx Black": "#2f3034" },
    prices: { "8/128": 219_999, "8/256": [239_999, 254_999] },
  },
  {
    title: "Samsung Galaxy A55",
    pitch: "Metal, glass and water resistance at half a flagship's price.",
    specs: ["6.6-inch 120Hz AMOLED", "Exynos 1480", 50, 5000],
    design: ["midrange", "column", "gloss", "orbs"],
    colors: { "Ice Blue": "#c4dcf2", Lilac: "#d9c6ea", Navy: "#252d47" },
    prices: { "8/128": 119_999, "8/256": [129_999, 139_999] },
    stock: { "Ice Blue": 12, Lilac: 2, Navy: 0 },
  },
  {
    title: "Samsung Galaxy A16",
    pitch: "A slim everyday phone with six years of updates.",
    specs: ["6.7-inch 90Hz AMOLED", "Helio G99", 50, 5000],
    design: ["budget", "island", "satin", "silk"],
    colors: { Gray: "#c9cbd0", "Light Green": "#bfe3d0", Black: "#26282e" },
    prices: { "6/128": 49_999, "8/256": 62_999 },
  },
  {
    title: "Samsung Galaxy A15",
    pitch: "A bright AMOLED screen on a small budget.",
    specs: ["6.5-inch 90Hz AMOLED", "Helio G99", 50, 5000],
    design: ["budget", "column", "gloss", "dunes"],
    colors: { "Blue Black": "#232a3d", "Light Blue": "#b4cdee", Yellow: "#eeeaa4" },
    prices: { "6/128": [43_999, 47_999], "8/256": 55_999 },
  },
  {
    title: "Samsung Galaxy S22 Ultra (Used)",
    pitch: "A past flagship with its S Pen, tested at our counter.",
    specs: ["6.8-inch 120Hz AMOLED", "Snapdragon 8 Gen 1", 108, 5000],
    design: ["squared", "ultra", "satin", "silk"],
    colors: { Burgundy: "#7a4655" },
    prices: { "12/256": 154_999 },
    wear: "Condition 9/10, with light marks on the frame. No dots or lines on the screen.",
  },
])

const pixelPhones = phones("google-pixel", [
  {
    title: "Google Pixel 9 Pro",
    pitch: "Three fine cameras and seven years of Android updates.",
    specs: ["6.3-inch 120Hz OLED", "Tensor G4", 50, 4700],
    design: ["rounded", "bar", "satin", "bloom"],
    colors: { "Rose Quartz": "#efc9cd", Hazel: "#8b938c", Porcelain: "#eee9e2" },
    prices: { "16/128": 289_999, "16/256": 319_999 },
  },
  {
    title: "Google Pixel 8a",
    pitch: "The Pixel camera in a small, rounded body.",
    specs: ["6.1-inch 120Hz OLED", "Tensor G3", 64, 4492],
    design: ["rounded", "visor", "satin", "bloom"],
    colors: { Aloe: "#a5dfa9", Bay: "#8dbcf2" },
    prices: { "8/128": [129_999, 139_999] },
  },
  {
    title: "Google Pixel 7 (Used)",
    pitch: "Clean Android and a camera that still impresses.",
    specs: ["6.3-inch 90Hz OLED", "Tensor G2", 50, 4355],
    design: ["midrange", "visor", "gloss", "dunes"],
    colors: { Lemongrass: "#e2ebc4" },
    prices: { "8/128": 74_999 },
    wear: "Condition 8/10, with a small scuff on the camera bar. Phone and cable only.",
  },
])

const honorPhones = phones("honor", [
  {
    title: "Honor X9b",
    pitch: "A curved screen that is hard to crack.",
    specs: ["6.78-inch 120Hz AMOLED", "Snapdragon 6 Gen 1", 108, 5800],
    design: ["flagship", "ring", "leather", "dunes"],
    colors: { "Sunrise Orange": "#ee7d36", "Emerald Green": "#1f7563" },
    prices: { "12/256": [94_999, 104_999] },
  },
  {
    title: "Honor 200",
    pitch: "Studio-style portraits and 100W charging.",
    specs: ["6.7-inch 120Hz OLED", "Snapdragon 7 Gen 3", 50, 5200],
    design: ["flagship", "oval", "ripple", "silk"],
    colors: { "Moonlight White": "#ecedf0", "Emerald Green": "#3f8573" },
    prices: { "12/512": 144_999 },
  },
])

const huaweiPhones = phones("huawei", [
  {
    title: "Huawei Pura 70",
    pitch: "A variable aperture and a 5x periscope zoom.",
    specs: ["6.6-inch 120Hz OLED", "Kirin 9000S1", 50, 4900],
    design: ["flagship", "wedge", "satin", "bloom"],
    colors: { "Cherry Pink": "#f0b3c3", Black: "#2a2b30" },
    prices: { "12/256": 219_999 },
    stock: { "Cherry Pink": 1, Black: 4 },
  },
  {
    title: "Huawei Nova 12i",
    pitch: "A big screen and a battery that fills in an hour.",
    specs: ["6.7-inch 90Hz LCD", "Snapdragon 680", 108, 5000],
    design: ["midrange", "porthole", "ripple", "facets"],
    colors: { Black: "#2a2b30", Green: "#6fc7a6" },
    prices: { "8/256": 59_999 },
    soldOut: true,
  },
])

const infinixPhones = phones("infinix", [
  {
    title: "Infinix Note 40 Pro",
    pitch: "A curved screen, a leather feel and wireless charging.",
    specs: ["6.78-inch 120Hz AMOLED", "Helio G99 Ultimate", 108, 5000],
    design: ["flagship", "window", "leather", "silk"],
    colors: { "Vintage Green": "#4f7f6a", "Titan Gold": "#e3cba2" },
    prices: { "8/256": [64_999, 69_999], "12/256": 72_999 },
  },
  {
    title: "Infinix Hot 50",
    pitch: "Thin, light and quick enough for games.",
    specs: ["6.78-inch 120Hz LCD", "Helio G100", 50, 5000],
    design: ["midrange", "island", "ripple", "facets"],
    colors: { "Sleek Black": "#26282e", "Sage Green": "#a7c9ae" },
    prices: { "8/128": 37_999 },
  },
  {
    title: "Infinix Smart 8",
    pitch: "A first smartphone that gets the basics right.",
    specs: ["6.6-inch 90Hz LCD", "Unisoc T606", 13, 5000],
    design: ["budget", "square", "ripple", "dunes"],
    colors: { "Galaxy White": "#eeeff2", "Shiny Gold": "#e6cf9f" },
    prices: { "4/64": 21_999 },
    soldOut: true,
  },
])

const itelPhones = phones("itel", [
  {
    title: "Itel S24",
    pitch: "A 108MP camera at a starter price.",
    specs: ["6.6-inch 90Hz LCD", "Helio G91", 108, 5000],
    design: ["midrange", "porthole", "gloss", "silk"],
    colors: { "Coastline Blue": "#7cc3e6", "Starry Black": "#26282e" },
    prices: { "8/128": 27_999, "8/256": 31_999 },
  },
  {
    title: "Itel A70",
    pitch: "Calls, chats and videos for very little.",
    specs: ["6.6-inch LCD", "Unisoc T603", 13, 5000],
    design: ["budget", "square", "satin", "dunes"],
    colors: { "Brilliant Gold": "#e8cd94", "Field Green": "#7fb59a" },
    prices: { "4/64": 18_499, "4/128": 20_999 },
  },
])

const oppoPhones = phones("oppo", [
  {
    title: "Oppo Reno 12",
    pitch: "Slim and curved, with a back that shines like water.",
    specs: ["6.7-inch 120Hz AMOLED", "Dimensity 7300", 50, 5000],
    design: ["flagship", "tablet", "ripple", "bloom"],
    colors: { "Sunset Pink": "#f5b5a8", "Astro Silver": "#d3d3de" },
    prices: { "12/256": [124_999, 134_999], "12/512": 144_999 },
  },
  {
    title: "Oppo A60",
    pitch: "Built to shrug off drops and splashes.",
    specs: ["6.67-inch 90Hz LCD", "Snapdragon 680", 50, 5000],
    design: ["midrange", "pill", "ripple", "silk"],
    colors: { "Midnight Purple": "#3a2f55", "Ripple Blue": "#9fcdea" },
    prices: { "8/128": 46_999, "8/256": 52_999 },
  },
])

const realmePhones = phones("realme", [
  {
    title: "Realme 12 Pro+",
    pitch: "A periscope zoom behind a watch-like dial.",
    specs: ["6.7-inch 120Hz AMOLED", "Snapdragon 7s Gen 2", 50, 5000],
    design: ["flagship", "halo", "leather", "orbs"],
    colors: { "Submarine Blue": "#24488f", "Navigator Beige": "#e6d8bd" },
    prices: { "8/256": 124_999, "12/512": 149_999 },
  },
  {
    title: "Realme C67",
    pitch: "A sharp camera in a thin, affordable phone.",
    specs: ["6.72-inch 90Hz LCD", "Snapdragon 685", 108, 5000],
    design: ["midrange", "twinPlate", "gloss", "facets"],
    colors: { "Sunny Oasis": "#b5d98a", "Black Rock": "#2b2d31" },
    prices: { "8/128": [42_999, 45_999] },
  },
])

const redmiPhones = phones("redmi", [
  {
    title: "Redmi Note 13 Pro",
    pitch: "Very detailed photos, and 67W charging in the box.",
    specs: ["6.67-inch 120Hz AMOLED", "Helio G99 Ultra", 200, 5000],
    design: ["midrange", "shelf", "satin", "dunes"],
    colors: { "Lavender Purple": "#bfb0e6", "Forest Green": "#3f6a5e" },
    prices: { "8/256": 69_999, "12/512": 84_999 },
  },
  {
    title: "Redmi Note 13",
    pitch: "Thin bezels and a smooth screen for the money.",
    specs: ["6.67-inch 120Hz AMOLED", "Snapdragon 685", 108, 5000],
    design: ["midrange", "twin", "gloss", "silk"],
    colors: { "Mint Green": "#a9dcc6", "Ice Blue": "#b7d6f2", "Midnight Black": "#26282e" },
    prices: { "8/128": [46_999, 51_999], "8/256": 52_999 },
  },
  {
    title: "Redmi 14C",
    pitch: "A very large screen for classes and dramas.",
    specs: ["6.88-inch 120Hz LCD", "Helio G81 Ultra", 50, 5160],
    design: ["budget", "moon", "ripple", "orbs"],
    colors: { "Starry Blue": "#4a6fd0", "Sage Green": "#9db59b" },
    prices: { "4/128": 28_999, "6/128": 31_999 },
  },
])

const sparkxPhones = phones("sparkx", [
  {
    title: "Spark X Edge 20",
    pitch: "A curved AMOLED screen, assembled in Pakistan.",
    specs: ["6.67-inch 120Hz AMOLED", "Helio G99", 108, 5000],
    design: ["flagship", "window", "gloss", "facets"],
    colors: { "Aurora Teal": "#3aa6ad", Graphite: "#3a3c42" },
    prices: { "8/256": [49_999, 54_999] },
  },
  {
    title: "Spark X Neo 7 Ultra",
    pitch: "A roomy, long-lasting phone on a tight budget.",
    specs: ["6.5-inch LCD", "Unisoc T606", 50, 5000],
    design: ["budget", "triangle", "gloss", "orbs"],
    colors: { Violet: "#9a86d9", Black: "#26282e" },
    prices: { "6/128": 22_999 },
  },
])

const tecnoPhones = phones("tecno", [
  {
    title: "Tecno Camon 30",
    pitch: "Steady night shots and a 50MP selfie camera.",
    specs: ["6.78-inch 120Hz AMOLED", "Helio G99 Ultimate", 50, 5000],
    design: ["midrange", "porthole", "leather", "dunes"],
    colors: { "Sahara Brown": "#b9814f", "Basalt Black": "#2c2d31" },
    prices: { "8/256": 54_999, "12/256": 59_999 },
  },
  {
    title: "Tecno Spark 20",
    pitch: "Stereo speakers and plenty of room for photos.",
    specs: ["6.6-inch 90Hz LCD", "Helio G85", 50, 5000],
    design: ["midrange", "square", "gloss", "orbs"],
    colors: { "Magic Skin Blue": "#4f93dc", "Neon Gold": "#ecd7a6", "Cyber White": "#eeeff2" },
    prices: { "8/128": [29_999, 32_999], "8/256": 34_999 },
  },
  {
    title: "Tecno Pova 6",
    pitch: "A gaming phone with a battery that lasts the weekend.",
    specs: ["6.78-inch 120Hz AMOLED", "Helio G99 Ultimate", 108, 6000],
    design: ["midrange", "shelf", "ripple", "facets"],
    colors: { "Meteorite Gray": "#55585f", "Comet Green": "#58c49a" },
    prices: { "8/256": 57_999 },
  },
])

const vivoPhones = phones("vivo", [
  {
    title: "Vivo V40",
    pitch: "Made for portraits, with a soft ring light on the back.",
    specs: ["6.78-inch 120Hz AMOLED", "Snapdragon 7 Gen 3", 50, 5500],
    design: ["flagship", "aura", "ripple", "bloom"],
    colors: { "Nebula Purple": "#a58fd6", "Stellar Silver": "#cfd2d8" },
    prices: { "12/256": 139_999 },
  },
  {
    title: "Vivo Y28",
    pitch: "Two days between charges for most people.",
    specs: ["6.68-inch 90Hz LCD", "Helio G85", 50, 6000],
    design: ["midrange", "pill", "ripple", "dunes"],
    colors: { "Gleaming Orange": "#f6a56f", "Agate Green": "#2f5f55" },
    prices: { "8/128": 42_999, "8/256": 47_999 },
  },
  {
    title: "Vivo Y03",
    pitch: "A simple, splash-resistant phone for calls and chats.",
    specs: ["6.56-inch 90Hz LCD", "Helio G85", 13, 5000],
    design: ["budget", "tablet", "satin", "bloom"],
    colors: { "Space Black": "#2a2b30", "Gem Green": "#8fd0bd" },
    prices: { "4/64": 23_999, "4/128": 26_999 },
  },
])

export const phonesByBrand = [
  samsungPhones,
  iphonePhones,
  pixelPhones,
  redmiPhones,
  infinixPhones,
  tecnoPhones,
  vivoPhones,
  oppoPhones,
  realmePhones,
  honorPhones,
  huaweiPhones,
  itelPhones,
  sparkxPhones,
]
