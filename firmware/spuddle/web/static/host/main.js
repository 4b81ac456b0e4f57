// Shows each view of the host's page, part by part.

import { showSeason } from "../season/host.js";
import { listActions } from "../shared/actions.js";
import { stayAwake } from "../shared/awake.js";
import { byId } from "../shared/dom.js";
import { noticeBoard } from "../shared/toast.js";
import { showButtons } from "./buttons.js";
import { listen, now } from "./console.js";
import { showHealth } from "./health.js";
import { showNext } from "./next.js";
import { showResults } from "./results.js";
import { showRound } from "./round.js";
import { showTeams } from "./teams.js";
import { showWords } from "./words.js";

const announce = noticeBoard();
stayAwake();

listen({
  view(view) {
    const { table } = view.screen;
    byId("lost").hidden = true;
    for (const part of document.querySelectorAll("body > main, body > footer")) part.removeAttribute("hidden");
    listActions([...view.actions, ...Object.values(view.team_actions), ...view.words.flatMap((word) => word.actions)]);
    for (const show of [showButtons, showRound, showNext, showWords, showTeams, showResults, showSeason, showHealth]) show(view);
    announce(table, now());
    // Each phase puts what the host needs at the top.
    if (table.phase !== document.body.dataset.phase && !document.activeElement?.matches("input")) scrollTo(0, 0);
    document.body.dataset.phase = table.phase;
  },
  lost: () => byId("lost").removeAttribute("hidden"),
});
