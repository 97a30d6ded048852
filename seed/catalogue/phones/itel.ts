import { phones } from "../phone"

export const itelPhones = phones("itel", [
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
