// Tells the style sheet how much of the page an on-screen keyboard has left in sight.
//
// Android makes the page shorter for its keyboard. An iPhone lays it over the page, and then
// scrolls where it likes. On both, `visualViewport` is the part that can be seen.

const CRAMPED_PX = 520; // A phone's whole screen is taller than this, and what its keyboard leaves is not.

export function followKeyboard() {
  const seen = window.visualViewport;
  if (!seen) return;
  const measure = () => {
    const { classList, style } = document.documentElement;
    const isPinched = seen.scale > 1.01; // Someone who has zoomed in must be free to look around.
    classList.toggle("keyboard-up", seen.height < CRAMPED_PX && !isPinched);
    style.setProperty("--seen-height", `${seen.height}px`);
    style.setProperty("--seen-top", `${seen.offsetTop}px`);
  };
  seen.addEventListener("resize", measure);
  seen.addEventListener("scroll", measure);
  measure();
}
