// How the players' screens join, and how many have.

import { $, draw } from "./dom.js";
import { qrCode } from "./qr.js";

const PRIVATE = "For tablets, start with screen_host:=0.0.0.0";

export function showScreens({ address, code, open, trouble }) {
  $("screens").hidden = false;
  $("screen-count").textContent = `${open} open`;
  $("screen-count").classList.toggle("live", open > 0);
  $("screen-note").textContent = trouble || (code.length ? "" : PRIVATE);
  $("screen-link").href = $("screen-link").title = address;
  draw("screen-code", code, () => code.length && qrCode(code, "The QR code by which a screen joins"));
}
