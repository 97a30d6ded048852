import { phones } from "../phone"

export const vivoPhones = phones("vivo", [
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
