import { disc, eye, flash, lens, plate, ringLight, sensor, type CameraPart } from "./camera-parts"

const IPHONE_PRO_PLATE = plate([14, 14, 196, 202, 50])
const GALAXY_COLUMN = [lens(68, 72, 35), lens(68, 156, 35), lens(68, 240, 35)]

export const CAMERA_LAYOUTS = {
  diagonal: [
    plate([16, 16, 166, 166, 46]),
    lens(65, 65, 38),
    lens(133, 133, 38),
    flash(140, 56, 13),
    sensor(56, 142, 4),
  ],
  capsule: [plate([24, 22, 98, 184, 49]), lens(73, 71, 40), lens(73, 157, 40), flash(150, 114, 13)],
  triangle: [
    IPHONE_PRO_PLATE,
    lens(66, 67, 42),
    lens(66, 163, 42),
    lens(156, 115, 42),
    flash(160, 48, 15),
    sensor(160, 183, 14),
  ],
  column: [...GALAXY_COLUMN, flash(138, 112)],
  island: [
    plate([26, 28, 84, 256, 42], "dark"),
    eye(68, 72, 29),
    eye(68, 156, 29),
    eye(68, 240, 24),
    flash(140, 76),
  ],
  ultra: [
    lens(66, 74, 40),
    lens(66, 168, 40),
    lens(66, 262, 40),
    lens(146, 78, 21),
    flash(146, 126),
    lens(146, 174, 23),
  ],
  visor: [
    plate([-2, 84, 374, 104, 6]),
    plate([38, 100, 156, 72, 36], "dark"),
    eye(75, 136, 26),
    eye(155, 136, 22),
    flash(312, 136, 13),
  ],
  bar: [
    plate([24, 66, 322, 118, 59]),
    plate([36, 78, 226, 94, 47], "dark"),
    eye(84, 125, 31),
    eye(152, 125, 25),
    eye(216, 125, 25),
    flash(298, 108, 12),
    sensor(298, 146, 10),
  ],
  square: [
    plate([22, 24, 190, 190, 42]),
    lens(74, 75, 38),
    lens(74, 163, 38),
    lens(160, 75, 32),
    flash(160, 163, 17),
  ],
  window: [
    plate([22, 24, 186, 200, 34], "dark"),
    lens(76, 78, 36),
    lens(76, 168, 36),
    eye(160, 78, 20),
    ringLight(160, 166, 20),
  ],
  twin: [lens(76, 82, 46), lens(76, 190, 46), lens(160, 82, 19), flash(160, 136)],
  shelf: [
    plate([14, 14, 342, 216, 32]),
    lens(78, 72, 43),
    lens(78, 172, 43),
    lens(166, 72, 18),
    flash(166, 172, 13),
  ],
  halo: [
    disc(185, 168, 122, "gold"),
    eye(138, 124, 32),
    eye(232, 124, 32),
    eye(138, 212, 32),
    eye(232, 212, 22),
    flash(185, 168, 9),
  ],
  ring: [
    disc(185, 168, 118, "gold"),
    disc(185, 168, 52),
    eye(185, 86, 22),
    eye(104, 180, 22),
    eye(266, 180, 22),
    flash(185, 250, 10),
  ],
  moon: [
    disc(185, 160, 112, "dark"),
    lens(144, 120, 33),
    lens(226, 120, 33),
    lens(144, 202, 33),
    flash(226, 202, 14),
  ],
  oval: [
    plate([26, 26, 150, 250, 75]),
    plate([42, 42, 118, 218, 59], "dark"),
    eye(101, 100, 38),
    eye(101, 202, 38),
    flash(208, 70),
  ],
  tablet: [
    plate([24, 24, 126, 262, 34]),
    lens(87, 84, 42),
    lens(87, 178, 42),
    eye(66, 252, 15),
    flash(112, 252),
  ],
  twinPlate: [plate([26, 26, 116, 222, 58]), lens(84, 84, 45), lens(84, 190, 45), flash(172, 137)],
  porthole: [
    disc(122, 128, 96, "dark"),
    lens(122, 86, 34),
    lens(122, 170, 34),
    flash(182, 128, 10),
    sensor(62, 128, 10),
  ],
  aura: [
    plate([26, 26, 124, 282, 62]),
    disc(88, 88, 54, "dark"),
    eye(88, 88, 34),
    lens(88, 178, 30),
    ringLight(88, 256, 27),
  ],
  pill: [
    plate([26, 26, 124, 236, 62], "gold"),
    lens(88, 90, 43),
    lens(88, 198, 43),
    flash(180, 90, 12),
  ],
  wedge: [
    plate([22, 24, 212, 204, 76], "gold"),
    lens(90, 124, 50),
    lens(178, 84, 28),
    lens(178, 166, 28),
    flash(132, 56, 8),
  ],
} satisfies Record<string, CameraPart[]>

export type CameraLayout = keyof typeof CAMERA_LAYOUTS

export function camera(layout: CameraLayout, hex: string): string {
  return CAMERA_LAYOUTS[layout].map((part) => part(hex)).join("")
}
