// How the players' screens join, and how many have.

import { $, draw } from "./dom.js";
import { qrCode } from "./qr.js";

const PRIVATE = "Start the run with screen_host:=0.0.0.0";

export function showScreens({ address, code, open, trouble }) {
  $("joining").hidden = false;
  $("screen-count").textContent = `${open} open`;
  $("screen-note").textContent = trouble;
  $("screen-link").href = $("screen-link").title = address;
  draw("screen-code", code, () => {
    $("screen-joining").open = code.length > 0;
    return code.length ? qrCode(code, "The QR code by which a screen joins") : PRIVATE;
  });
}
