import { phones } from "../phone"

export const infinixPhones = phones("infinix", [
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
