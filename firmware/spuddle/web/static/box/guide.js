// The line that says what to do next, and under it a hint, fresh news, or a hold's progress.

import { byId } from "../shared/dom.js";

const NEWS_SECONDS = 6;
const TAP_MS = 350;

export function makeGuide(box) {
  const holds = new Set();
  let heard = -1;
  let newsTimer;

  function tell(news) {
    byId("notice").textContent = news;
    clearTimeout(newsTimer);
    if (news) newsTimer = setTimeout(tell, NEWS_SECONDS * 1000, "");
  }

  function draw({ table: { line, notices, meanings, prompt }, hint }) {
    if (byId("line").textContent !== line) {
      byId("line").textContent = line;
      byId("line").classList.toggle("long", line.length > 64);
      if (box.now() - (notices.at(-1)?.at ?? 0) > 2) tell("");
    }
    const meaning = meanings.find(({ word }) => word === prompt.word);
    byId("hint").textContent = meaning ? `${meaning.word.toUpperCase()}: ${meaning.text}` : hint;
    const fresh = notices.filter(({ number, at }) => number > heard && box.now() - at < NEWS_SECONDS);
    if (fresh.length) tell(fresh.slice(-2).map((notice) => notice.line).join(" "));
    heard = notices.at(-1)?.number ?? -1;
  }

  /** Gives the function that ends it. A tap shows nothing, so JOKER and NO stay secret. */
  function showHold(purpose) {
    const timer = setTimeout(() => {
      holds.add(timer);
      Object.assign(byId("hold"), { hidden: false, textContent: `Keep holding to ${purpose}` });
    }, TAP_MS);
    return () => {
      clearTimeout(timer);
      holds.delete(timer);
      byId("hold").hidden = !holds.size;
    };
  }

  function lost() {
    byId("line").textContent = "The console has stopped. Start it again, and the game will carry on.";
    byId("hint").textContent = "";
    heard = -1;
  }

  return { draw, tell, showHold, lost };
}
