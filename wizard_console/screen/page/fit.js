// Finds the largest type at which a box holds its content. Below the least, the box scrolls.

export function fit(box, least, most) {
  const parts = [box, ...box.querySelectorAll("h1, button, button span")];
  const fits = (size) => {
    box.style.fontSize = `${size}px`;
    return box.scrollHeight <= box.clientHeight && parts.every((each) => each.scrollWidth <= each.clientWidth);
  };
  box.classList.remove("breaking");
  if (fits(most)) return most;
  let [low, high] = [least, most];
  while (high - low > 0.5) {
    const middle = (low + high) / 2;
    if (fits(middle)) low = middle;
    else high = middle;
  }
  box.classList.toggle("breaking", !fits(low)); // a word is split only if nothing else helps
  return low;
}
