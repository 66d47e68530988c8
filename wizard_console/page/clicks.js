// A double click counts once. Its second half would land on whatever the first drew in that place.

import { $ } from "./dom.js";

const DOUBLE_CLICK = 500;

let lowering;

// Not every touch screen counts taps, so the spot is also covered for a moment.
function cover({ clientX, clientY }) {
  Object.assign($("cover").style, { left: `${clientX}px`, top: `${clientY}px` });
  $("cover").hidden = false;
  clearTimeout(lowering);
  lowering = setTimeout(() => ($("cover").hidden = true), DOUBLE_CLICK);
}

addEventListener("click", (event) => {
  const isByPointer = event.detail > 0;
  if (!isByPointer || !event.target.closest("button:not(#stop, #hold)")) return;
  if (event.detail === 1) return cover(event);
  event.preventDefault();
  event.stopPropagation();
}, true);

$("cover").onmousedown = (event) => event.preventDefault(); // which would take the focus
